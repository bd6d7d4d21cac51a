// A custom actor is a small robot, with spikes if it is deadly.
#include "game/maze/view/actors/figure.h"

static void draw_actor(canvas *frame, const actor_picture *picture) {
    if (picture->is_deadly) {
        actor_draw_spikes(frame, picture, 4, 0.54f, 0);
    }
    actor_draw_plate(frame, picture, 0.6f, 0.15f);
    actor_draw_eyes(frame, picture);
}

static const char *loss_text(const maze_state *state) {
    return maze_lost_to(state, MECHANIC_CUSTOM_ACTOR) ? "custom_actor.lost" : NULL;
}

const mechanic_view CUSTOM_ACTOR_MECHANIC_VIEW = {
    .title = "custom_actor.title",
    .draw_actor = draw_actor,
    .actor_colour = 0x6f9dff,
    .loss_text = loss_text,
    .loss_title = "custom_actor.lost_title",
    .loss_label = "custom_actor.lost_label",
};
