// A capture is a drawn frame read back from the GPU, for screenshots, videos and tests.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/diag.h"
#include "engine/gfx/draw/atlas.h"

// Ready to use when zeroed, and keeps its memory from one frame to the next.
typedef struct {
    int width, height;
    buffer bytes; // RGBA, straight alpha, the top row first
} capture;

texel capture_pixel(const capture *picture, int x, int y);
void capture_flip(capture *picture);                          // OpenGL reads the bottom row first
void capture_straighten(capture *picture);                    // from the premultiplied alpha that is drawn
bool capture_encode_png(const capture *picture, buffer *png); // false when memory runs out
bool capture_save_png(const capture *picture, const char *path, diag_list *problems);
void capture_free(capture *picture);
