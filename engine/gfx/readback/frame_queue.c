#include "engine/gfx/readback/frame_queue.h"

#include "engine/gfx/gl_variant.h"

#include <glad/gl.h>

bool frame_queue_is_full(const frame_queue *queue) {
    return queue->put - queue->taken == FRAMES_IN_FLIGHT;
}

bool frame_queue_is_empty(const frame_queue *queue) {
    return queue->put == queue->taken;
}

static void prepare_slot(frame_slot *slot, size_t size) {
    if (!slot->pixel_buffer) {
        glGenBuffers(1, &slot->pixel_buffer);
    }
    glBindBuffer(GL_PIXEL_PACK_BUFFER, slot->pixel_buffer);
    if (slot->mapped) {
        gl_variant_unmap_pixels();
    }
    if (slot->size != size) {
        glBufferData(GL_PIXEL_PACK_BUFFER, (GLsizeiptr)size, NULL, GL_STREAM_READ);
    }
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    *slot = (frame_slot){slot->pixel_buffer, size};
}

bool frame_queue_put(frame_queue *queue, canvas *frame, diag_list *problems) {
    frame_slot *slot = &queue->slots[queue->put++ % FRAME_QUEUE_SLOTS];
    prepare_slot(slot,
                 pixel_layout_bytes(queue->layout, (int)frame->bounds.width, (int)frame->bounds.height));
    const bool read =
        renderer_read(queue->gpu, frame, (pixel_destination){queue->layout, slot->pixel_buffer}, problems);
    glFlush(); // or the GPU might not begin until the frame is asked for
    return read;
}

bool frame_queue_take(frame_queue *queue, byte_span *out, diag_list *problems) {
    frame_slot *slot = &queue->slots[queue->taken++ % FRAME_QUEUE_SLOTS];
    glBindBuffer(GL_PIXEL_PACK_BUFFER, slot->pixel_buffer);
    *out = (byte_span){gl_variant_map_pixels(slot->size), slot->size};
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    slot->mapped = out->data != NULL;
    return slot->mapped || DIAG_FAIL(problems, NOWHERE, "gfx.gl_error", NUMERAL(glGetError()));
}

void frame_queue_free(frame_queue *queue) {
    for (int i = 0; i < FRAME_QUEUE_SLOTS; i++) {
        glDeleteBuffers(1, &queue->slots[i].pixel_buffer); // which also unmaps it
    }
    *queue = (frame_queue){0};
}
