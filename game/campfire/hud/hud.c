// The interface's input and animation; hud_draw.c draws it.
#include "game/campfire/hud/hud.h"

#include "engine/audio/menu_sounds.h"
#include "engine/gfx/draw/easing.h"

#include <string.h>

enum { RANDOM_STREAM = 0xb4ea };

static const float EXIT_SECONDS = 3, PUSH_SECONDS = 0.14f, FADE_SECONDS = 0.35f, GLINT_SECONDS = 1.2f;
static const float GAUGE_LAG = 0.35f, SPIN_LAG = 0.12f; // seconds
static const point TURN_RATE = {1.5f, 0.8f};            // radians a second
static const float ZOOM_RATE = 1.1f;                    // doublings a second
static const float NOTCHES_TO_DOUBLE = 4;
static const float DRAG_SLACK = 5, DRAG_RADIANS = 0.006f; // in pixels at 720p, and for each of them

camp_hud camp_hud_begin(campfire *scene, uint32_t seed) {
    const campfire_status now = campfire_get_status(scene);
    return (camp_hud){scene,
                      .random = rng_seeded(seed, RANDOM_STREAM),
                      .focus = CAMP_BUTTON_ACTION + now.action,
                      .pressed_on = CAMP_BUTTON_NONE,
                      .gauge = now.fire_strength,
                      .logs_seen = now.logs_added};
}

bool camp_hud_is_orbiting(const camp_hud *hud) {
    return !hud->on_break && !hud->on_buttons && campfire_get_status(hud->scene).camera == CAMPFIRE_ORBIT;
}

static void release_input(camp_hud *hud) {
    memset(hud->held, 0, sizeof hud->held);
    hud->pressed_on = CAMP_BUTTON_NONE;
    hud->grabbing = hud->dragging = false;
}

void camp_hud_begin_break(camp_hud *hud) {
    release_input(hud);
    hud->on_break = hud->on_buttons = true;
    hud->autoplay = camp_autoplay_begin(&hud->random);
    hud->exit_seconds = EXIT_SECONDS;
}

void camp_hud_cut_to_break(camp_hud *hud) {
    camp_hud_begin_break(hud);
    hud->break_fade = 1;
    hud->exit_seconds = 0;
}

static bool step_back(camp_hud *hud) {
    const bool was_orbiting = camp_hud_is_orbiting(hud), was_on_break = hud->on_break;
    hud->focus = was_orbiting ? CAMP_BUTTON_CAMERA + CAMPFIRE_ORBIT : hud->focus;
    hud->on_break = false;
    hud->on_buttons = true;
    release_input(hud);
    return was_orbiting || was_on_break;
}

bool camp_hud_escape(camp_hud *hud) {
    return (hud->on_break || !hud->pointer_used_last) && step_back(hud);
}

static camp_button push(camp_hud *hud, camp_button button, audio_cues *sounds) {
    hud->pushed = button;
    hud->push_left = PUSH_SECONDS;
    menu_sound_play(MENU_SOUND_CONFIRM, sounds);
    if (button < CAMP_BUTTON_CAMERA) {
        campfire_choose_action(hud->scene, (campfire_action)(button - CAMP_BUTTON_ACTION));
    } else if (button < CAMP_BUTTON_MUTE) {
        campfire_choose_camera(hud->scene, (campfire_camera)(button - CAMP_BUTTON_CAMERA));
        hud->on_buttons = false;
    } else if (button == CAMP_BUTTON_BREAK) {
        camp_hud_begin_break(hud);
    } else if (button == CAMP_BUTTON_END_BREAK) {
        step_back(hud);
    }
    return button;
}

static camp_button navigate(camp_hud *hud, input_action action, audio_cues *sounds) {
    if (action == ACTION_CONFIRM) {
        return push(hud, hud->focus, sounds);
    }
    if (action == ACTION_SPECIAL) {
        const campfire_camera camera = campfire_get_status(hud->scene).camera;
        return push(hud, CAMP_BUTTON_CAMERA + (camera + 1 < CAMPFIRE_ORBIT ? camera + 1 : 0), sounds);
    }
    const camp_button next =
        action_is_direction(action) ? camp_layout_neighbour(&hud->layout, hud->focus, action) : hud->focus;
    if (next != hud->focus) {
        hud->focus = next;
        menu_sound_play(MENU_SOUND_MOVE, sounds);
    }
    return CAMP_BUTTON_NONE;
}

camp_button camp_hud_input(camp_hud *hud, const input_event *event, audio_cues *sounds) {
    if (event->kind == INPUT_RELEASE) {
        hud->held[event->action] = false;
        return CAMP_BUTTON_NONE;
    }
    hud->pointer_used_last = false;
    if (event->action == ACTION_CANCEL) {
        step_back(hud);
    } else if (hud->on_break) {
        hud->exit_seconds = EXIT_SECONDS;
    } else if (camp_hud_is_orbiting(hud)) {
        hud->held[event->action] = true;
    } else {
        return navigate(hud, event->action, sounds);
    }
    return CAMP_BUTTON_NONE;
}

static camp_button button_at(const camp_hud *hud, point at) {
    for (camp_button button = 0; button < CAMP_BUTTON_NONE; button++) {
        const bool shown =
            button == CAMP_BUTTON_END_BREAK ? hud->on_break && hud->exit_seconds > 0 : !hud->on_break;
        if (shown && rect_contains(pixel_rect(&hud->layout.grid, hud->layout.buttons[button].box), at)) {
            return button;
        }
    }
    return CAMP_BUTTON_NONE;
}

// The scene follows the pointer, as if it were held.
static void drag(camp_hud *hud, point at, float scale) {
    hud->dragging |= hud->grabbing && point_distance(at, hud->drag_from) > DRAG_SLACK * scale;
    if (hud->dragging) {
        campfire_orbit(hud->scene, (hud->drag_from.x - at.x) * DRAG_RADIANS / scale,
                       (at.y - hud->drag_from.y) * DRAG_RADIANS / scale);
        hud->drag_from = at;
        hud->on_buttons = false;
    }
}

camp_button camp_hud_pointer(camp_hud *hud, const ui_context *ui, const input_event *event,
                             audio_cues *sounds) {
    const point at = {event->x, event->y};
    const camp_button button = button_at(hud, at), began_on = hud->pressed_on;
    if (event->kind == INPUT_POINTER_DOWN) {
        hud->pointer_used_last = true;
        hud->pressed_on = button;
        hud->grabbing = button == CAMP_BUTTON_NONE && !hud->on_break;
        hud->drag_from = at;
        hud->exit_seconds = hud->on_break ? EXIT_SECONDS : 0;
    } else if (event->kind == INPUT_POINTER_MOVE) {
        drag(hud, at, ui->scale);
    } else if (event->kind == INPUT_SCROLL && !hud->on_break) {
        hud->pointer_used_last = true;
        hud->on_buttons = false;
        campfire_zoom(hud->scene, exp2f(event->scroll / NOTCHES_TO_DOUBLE));
    } else {
        release_input(hud);
    }
    if (event->kind != INPUT_POINTER_UP || button != began_on || button == CAMP_BUTTON_NONE) {
        return CAMP_BUTTON_NONE;
    }
    hud->focus = hud->on_break ? hud->focus : button;
    return push(hud, button, sounds);
}

static float held_axis(const camp_hud *hud, input_action less, input_action more) {
    return (float)(hud->held[more] - hud->held[less]);
}

void camp_hud_tick(camp_hud *hud, camp_autoplay_options options) {
    const float seconds = 1.0f / TICKS_PER_SECOND;
    if (hud->on_break) {
        hud->break_ticks = max_int(0, hud->break_ticks - 1);
        camp_autoplay_tick(&hud->autoplay, hud->scene, options);
    }
    if (!camp_hud_is_orbiting(hud)) {
        hud->spin = (point){0};
        return;
    }
    hud->spin.x = motion_follow(hud->spin.x, held_axis(hud, ACTION_LEFT, ACTION_RIGHT), SPIN_LAG, seconds);
    hud->spin.y = motion_follow(hud->spin.y, held_axis(hud, ACTION_DOWN, ACTION_UP), SPIN_LAG, seconds);
    campfire_orbit(hud->scene, hud->spin.x * TURN_RATE.x * seconds, hud->spin.y * TURN_RATE.y * seconds);
    campfire_zoom(hud->scene, exp2f(held_axis(hud, ACTION_SPECIAL, ACTION_CONFIRM) * ZOOM_RATE * seconds));
}

void camp_hud_animate(camp_hud *hud, float seconds) {
    const campfire_status now = campfire_get_status(hud->scene);
    hud->break_fade = motion_toward(hud->break_fade, hud->on_break ? 1 : 0, FADE_SECONDS, seconds);
    hud->gauge = motion_follow(hud->gauge, now.fire_strength, GAUGE_LAG, seconds);
    hud->exit_seconds = fmaxf(0, hud->exit_seconds - seconds);
    hud->push_left = fmaxf(0, hud->push_left - seconds);
    hud->log_glint = now.logs_added != hud->logs_seen ? GLINT_SECONDS : fmaxf(0, hud->log_glint - seconds);
    hud->logs_seen = now.logs_added;
}
