// Points: a fall for being knocked out, and a rise for coming back.
#include "game/maze/view/sound/mechanic_sound.h"

static const audio_patch FALL = {.wave = WAVE_SAW,
                                 .gain = 0.3F,
                                 .detune_cents = 30,
                                 .bend = {24, 0.7F},
                                 .decay = 0.8F,
                                 .cutoff_hz = 1400,
                                 .reverb = 0.3F,
                                 .duck = 0.9F};
static const audio_patch RISE = {
    .wave = WAVE_TRIANGLE, .gain = 0.3F, .bend = {-12, 0.2F}, .decay = 0.35F, .echo = 0.2F};

static const audio_note KNOCKED_OUT[] = {{&FALL, .pitch = -24}, {&PATCH_DRUM, .pitch = -24}};
static const audio_note BACK_UP[] = {{&RISE, .pitch = 12}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    if (event->kind == EVENT_KNOCKED_OUT) {
        *out = (event_sound){AUDIO_SOUND(KNOCKED_OUT), {.pan = sound_pan_at(state, event->at)}};
    } else if (event->kind == EVENT_BACK_UP) {
        *out = (event_sound){AUDIO_SOUND(BACK_UP), {.pan = sound_pan_at(state, event->at)}};
    }
}

const mechanic_sound SCORE_MECHANIC_SOUND = {.on_event = on_event};
