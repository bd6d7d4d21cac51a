// Crumbling floor: a crack underfoot, and then falling rubble.
#include "game/maze/view/sound/mechanic_sound.h"

static const audio_patch RUBBLE = {.wave = WAVE_NOISE,
                                   .gain = 0.6F,
                                   .width = 0.6F,
                                   .decay = 0.3F,
                                   .cutoff_hz = 420,
                                   .resonance = 0.4F,
                                   .sweep = {2, 0.15F},
                                   .reverb = 0.2F};

static const audio_note CRACK[] = {{&PATCH_SHUTTER, .decibels = -11, .brightness = 1},
                                   {&PATCH_SHUTTER, .decibels = -14, .brightness = 0.4F, .delay = 0.04F}};
static const audio_note FALL[] = {{&RUBBLE},
                                  {&PATCH_DRUM, .pitch = -24, .decibels = -5},
                                  {&PATCH_WOOD, .pitch = -2, .decibels = -12, .delay = 0.09F}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    if (event->kind == EVENT_STEP && maze_tile_def_at(state, MECHANIC_CRUMBLE, event->at)) {
        *out = (event_sound){AUDIO_SOUND(CRACK), {.pan = sound_pan_at(state, event->at)}};
    } else if (event->kind == EVENT_MECHANIC && event->mechanic == MECHANIC_CRUMBLE) {
        *out = (event_sound){AUDIO_SOUND(FALL), {.pan = sound_pan_at(state, event->at)}};
    }
}

const mechanic_sound CRUMBLE_MECHANIC_SOUND = {.on_event = on_event};
