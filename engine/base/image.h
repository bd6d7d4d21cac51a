// A decoded picture.
#pragma once

#include "engine/base/common.h"

enum { IMAGE_MAX_SIDE = 4096 };

typedef struct {
    int width, height;
    const uint8_t *rgba; // straight alpha, the top row first
    uint64_t id;         // a hash of the file's bytes, by which caches know it
} image;
