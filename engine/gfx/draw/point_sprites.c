#include "engine/gfx/draw/point_sprites.h"

enum { FEWEST = 256, LARGEST_SIDE = 128, DOTS_A_FLUSH = 10000 };

bool point_sprites_can_draw(const canvas *frame, const batch *sprites) {
    bool suits = sprites->count >= FEWEST;
    for (int i = 0; suits && i < sprites->count; i++) {
        const sprite_instance *one = &frame->sprites[sprites->first + i];
        const rect box = one->box;
        // A point whose centre is off the screen is not drawn at all.
        suits = box.width == box.height && box.width == (float)one->source[2] &&
                box.height == (float)one->source[3] && box.width <= LARGEST_SIDE &&
                rect_contains(frame->bounds, rect_centre(box));
    }
    return suits;
}

void point_sprites_draw(const instance_list *list, const batch *sprites, const target *surface,
                        const program *in_use) {
    program_set_vector(in_use, UNIFORM_LIGHT, (float)surface->width / surface->extent.x, 0, 0, 0);
    texture_set_filter(GL_NEAREST); // quicker on llvmpipe than fetching a texel by its place
    for (int done = 0; done < sprites->count; done += DOTS_A_FLUSH) {
        if (done > 0) {
            glFlush(); // so that those are filled in while the next are set up
        }
        instances_draw_points(list, sprites->first + done, min_int(DOTS_A_FLUSH, sprites->count - done));
    }
    texture_set_filter(GL_LINEAR);
}
