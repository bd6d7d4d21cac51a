// FNV-1a, 64 bits: the same on every machine. It finds accidents and is no defence against forgery.
#pragma once

#include "engine/base/common.h"

#define HASH_START UINT64_C(0xcbf29ce484222325)

// Each continues `hash`, which begins as HASH_START.
uint64_t hash_bytes(uint64_t hash, byte_span bytes);
uint64_t hash_text(uint64_t hash, const char *text);
uint64_t hash_number(uint64_t hash, uint64_t number); // as eight little-endian bytes
