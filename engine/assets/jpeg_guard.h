// stb_image 2.27 trusts a JPEG's Huffman tables: one that is too long overruns its memory, and one that was
// never given is read uninitialised. This walks the segments first.
#pragma once

#include "engine/assets/image_file.h"

// IMAGE_FINE if the file is whole, and safe to hand to stb_image. Sets its orientation, and whether it omits
// its Huffman tables.
image_verdict jpeg_guard_inspect(image_file *file);

// The first segment of Huffman tables, from its marker on. Empty if there is none.
byte_span jpeg_find_huffman_segment(byte_span bytes);
