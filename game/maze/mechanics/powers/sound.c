// Powers: a deep blow for a slam, a rush of air for a dash, and a small chime for a charge that is back.
#include "game/maze/view/sound/mechanic_sound.h"

static const audio_patch BLOW = {
    .gain = 0.6F, .bend = {26, 0.09F}, .decay = 0.42F, .reverb = 0.2F, .duck = 0.6F};
static const audio_patch CRACK = {.wave = WAVE_NOISE,
                                  .gain = 0.3F,
                                  .decay = 0.16F,
                                  .cutoff_hz = 900,
                                  .sweep = {2.5F, 0.08F},
                                  .reverb = 0.3F};
static const audio_patch AIR = {.wave = WAVE_NOISE,
                                .gain = 0.42F,
                                .attack = 0.02F,
                                .decay = 0.34F,
                                .filter = FILTER_BAND_PASS,
                                .cutoff_hz = 4200,
                                .resonance = 0.5F,
                                .sweep = {-2.6F, 0.3F}};
static const audio_patch ZIP = {
    .wave = WAVE_SAW, .gain = 0.12F, .bend = {-19, 0.2F}, .decay = 0.24F, .cutoff_hz = 3000, .echo = 0.2F};
static const audio_patch MUTE = {.wave = WAVE_SQUARE, .gain = 0.16F, .decay = 0.1F, .cutoff_hz = 700};

static const audio_note SLAM[] = {{&BLOW, .pitch = -24}, {&CRACK}};
static const audio_note DASH[] = {{&AIR}, {&ZIP, .pitch = 19}};
static const audio_note RECHARGED[] = {{&PATCH_DROPLET, .pitch = 19, .decibels = -7},
                                       {&PATCH_DROPLET, .pitch = 24, .decibels = -7, .delay = 0.07F}};
static const audio_note REFUSED[] = {{&MUTE, .pitch = -7}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    static const audio_sound SOUNDS[] = {
        [POWERS_SLAMMED] = AUDIO_SOUND(SLAM),         [POWERS_DASH_BEGAN] = AUDIO_SOUND(DASH),
        [POWERS_RECHARGED] = AUDIO_SOUND(RECHARGED),  [POWERS_SLAM_TOO_EARLY] = AUDIO_SOUND(REFUSED),
        [POWERS_SLAM_ON_MARK] = AUDIO_SOUND(REFUSED), [POWERS_NO_DASH] = AUDIO_SOUND(REFUSED),
    };
    if (event->kind == EVENT_MECHANIC && event->mechanic == MECHANIC_POWERS) {
        *out = (event_sound){SOUNDS[event->detail], {.pan = sound_pan_at(state, event->at)}};
    }
}

const mechanic_sound POWERS_MECHANIC_SOUND = {.on_event = on_event};
