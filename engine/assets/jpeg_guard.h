// stb_image 2.27 trusts a JPEG's Huffman tables: one that is too long overruns its memory, and one that was
// never given is read uninitialised. This walks the segments first.
#pragma once

#include "engine/base/common.h"

// Whether the file is whole, and safe to hand to stb_image.
bool jpeg_is_safe(byte_span bytes);
