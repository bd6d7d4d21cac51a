// Reads a video's frames back without waiting for the GPU: a frame is taken out only after the next ones have
// been put in, by when it has arrived. It needs the renderer's context, and does not work in a browser.
//
//     frame_queue queue = {gpu, PIXELS_YUV420};
//     for each frame: frame_queue_put, and then frame_queue_take if frame_queue_is_full
//     while (!frame_queue_is_empty(&queue)): frame_queue_take
//     frame_queue_free(&queue);
#pragma once

#include "engine/gfx/renderer.h"

enum { FRAMES_IN_FLIGHT = 3, FRAME_QUEUE_SLOTS = FRAMES_IN_FLIGHT + 1 }; // one more is with the caller

typedef struct {
    unsigned pixel_buffer;
    size_t size;
    bool mapped;
} frame_slot;

// The caller sets the first two, and leaves the rest zero.
typedef struct {
    renderer *gpu;
    pixel_layout layout;
    frame_slot slots[FRAME_QUEUE_SLOTS];
    int64_t put, taken;
} frame_queue;

bool frame_queue_is_full(const frame_queue *queue);
bool frame_queue_is_empty(const frame_queue *queue);

// Draws the canvas and begins to read it back. The queue must not be full.
bool frame_queue_put(frame_queue *queue, canvas *frame, diag_list *problems);

// The oldest frame, in the driver's own memory. Any thread may read it until the put that follows the next
// take. The queue must not be empty.
bool frame_queue_take(frame_queue *queue, byte_span *out, diag_list *problems);

void frame_queue_free(frame_queue *queue);
