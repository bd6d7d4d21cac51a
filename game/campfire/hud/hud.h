// The campfire's interface: it turns keys, a pad and the pointer into choices, and draws over the scene.
//
//   focus      the button that keys and pads are on
//   orbiting   the directions turn the orbit camera instead of moving the focus
//   break      the screen for a streamer's break: a message instead of the buttons, and autoplay.h in charge
#pragma once

#include "engine/audio/cues.h"
#include "game/campfire/hud/autoplay.h"
#include "game/campfire/hud/layout.h"

typedef struct {
    campfire *scene;
    camp_layout layout; // of the frame last drawn
    rng random;

    camp_button focus;
    bool on_buttons; // the directions move the focus even though the camera is the orbit
    bool pointer_used_last;
    camp_button pressed_on; // the button that the pointer went down on
    bool grabbing, dragging;
    point drag_from;
    bool held[ACTION_COUNT]; // while orbiting
    point spin;              // of the orbit: each from -1 to 1

    bool on_break;
    int break_ticks; // left on its countdown; 0 for none
    camp_autoplay autoplay;
    float exit_seconds; // for which the button that ends the break is still shown

    // For the picture.
    bool scene_only;
    float break_fade; // 0 with the buttons up, 1 on the break screen
    float gauge;      // follows the fire
    camp_button pushed;
    float push_left, log_glint; // seconds
    int logs_seen;
} camp_hud;

// The player's settings that it shows.
typedef struct {
    bool muted;
    const char *message; // of the break screen
} camp_hud_settings;

camp_hud camp_hud_begin(campfire *scene, uint32_t seed);

// These return the button that was pressed, or CAMP_BUTTON_NONE. Mute, message and menu are left to the
// caller.
camp_button camp_hud_input(camp_hud *hud, const input_event *event, audio_cues *sounds);
camp_button camp_hud_pointer(camp_hud *hud, const ui_context *ui, const input_event *event,
                             audio_cues *sounds);

// Leaves the break, or gives the directions back to the buttons. False if there was nothing to leave.
bool camp_hud_escape(camp_hud *hud);

void camp_hud_begin_break(camp_hud *hud);
void camp_hud_cut_to_break(camp_hud *hud); // with no fade, and without the button that ends it

// Whether the directions move the camera.
bool camp_hud_is_orbiting(const camp_hud *hud);

// Call before each campfire_tick.
void camp_hud_tick(camp_hud *hud, camp_autoplay_options options);
void camp_hud_animate(camp_hud *hud, float seconds);

// Draws the scene too.
void camp_hud_draw(camp_hud *hud, ui_context *ui, const view_options *look, camp_hud_settings settings);
