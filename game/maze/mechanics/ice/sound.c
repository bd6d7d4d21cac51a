// Ice: a hiss, and a glassy tone that falls. A longer slide is louder and begins higher.
#include "game/maze/view/sound/mechanic_sound.h"
#include "game/maze/view/sound/music_composition.h"

static const audio_patch HISS = {.wave = WAVE_NOISE,
                                 .gain = 0.4F,
                                 .width = 0.8F,
                                 .attack = 0.02F,
                                 .decay = 0.42F,
                                 .filter = FILTER_BAND_PASS,
                                 .cutoff_hz = 3800,
                                 .resonance = 0.55F,
                                 .sweep = {1.1F, 0.4F},
                                 .reverb = 0.25F};
static const audio_patch RIME = {.gain = 0.11F,
                                 .detune_cents = 12,
                                 .width = 0.6F,
                                 .bend = {5, 0.25F},
                                 .fm = {0.8F, 0.2F},
                                 .fm_ratio = 5.04F,
                                 .attack = 0.01F,
                                 .decay = 0.45F,
                                 .echo = 0.1F,
                                 .reverb = 0.4F};

static const audio_note SLIDE[] = {{&HISS}, {&RIME, .pitch = 24}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    if (event->kind == EVENT_MOVED && event->mechanic == MECHANIC_ICE) {
        const int cells = min_int(cell_distance(event->from, event->at), 6);
        *out = (event_sound){AUDIO_SOUND(SLIDE),
                             {.pitch = music_pentatonic(cells - 1),
                              .decibels = (float)(cells - 6),
                              .pan = sound_pan_at(state, event->at)}};
    }
}

const mechanic_sound ICE_MECHANIC_SOUND = {.on_event = on_event};
