// One-way tiles: a ratchet that clicks upward as it lets the player in, and buzzes when it does not.
#include "game/maze/view/sound/mechanic_sound.h"

static const audio_patch BUZZ = {.wave = WAVE_SQUARE,
                                 .gain = 0.13F,
                                 .detune_cents = 30,
                                 .bend = {3, 0.08F},
                                 .decay = 0.16F,
                                 .cutoff_hz = 900};

static const audio_note THROUGH[] = {{&PATCH_WOOD, .pitch = 12, .decibels = -7},
                                     {&PATCH_WOOD, .pitch = 19, .decibels = -7, .delay = 0.035F}};
static const audio_note REFUSED[] = {{&BUZZ, .pitch = -12}, {&PATCH_WOOD, .pitch = -5, .decibels = -5}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    if ((event->kind == EVENT_STEP || event->kind == EVENT_BUMP) &&
        maze_tile_def_at(state, MECHANIC_ONE_WAY, event->at)) {
        *out = (event_sound){event->kind == EVENT_STEP ? (audio_sound)AUDIO_SOUND(THROUGH)
                                                       : (audio_sound)AUDIO_SOUND(REFUSED),
                             {.pan = sound_pan_at(state, event->at)}};
    }
}

const mechanic_sound ONE_WAY_MECHANIC_SOUND = {.on_event = on_event};
