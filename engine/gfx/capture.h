// A capture is a drawn frame read back from the GPU, for screenshots and tests. A video's frames come
// through readback/frame_queue.h.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/diag.h"
#include "engine/base/pixel_layout.h"
#include "engine/gfx/draw/atlas.h"

// Where a frame is read to: one of OpenGL's pixel buffers, which does not wait for the drawing, or else
// memory.
typedef struct {
    pixel_layout layout;
    unsigned pixel_buffer;
    uint8_t *memory;
} pixel_destination;

// Ready to use when zeroed, and keeps its memory from one frame to the next.
typedef struct {
    int width, height;
    buffer bytes; // RGBA, straight alpha, the top row first
} capture;

texel capture_pixel(const capture *picture, int x, int y);
bool capture_encode_png(const capture *picture, buffer *png); // false when memory runs out
bool capture_save_png(const capture *picture, const char *path, diag_list *problems);
void capture_free(capture *picture);
