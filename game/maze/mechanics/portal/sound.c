// Portals: a rush of air and a tone that swoops up, then a bell at the exit. Each pair has a note of its own.
#include "game/maze/view/sound/mechanic_sound.h"
#include "game/maze/view/sound/music_composition.h"

static const audio_patch SWOOP = {.wave = WAVE_TRIANGLE,
                                  .gain = 0.3F,
                                  .detune_cents = 22,
                                  .width = 0.7F,
                                  .bend = {-24, 0.22F},
                                  .decay = 0.3F,
                                  .echo = 0.15F,
                                  .reverb = 0.3F,
                                  .duck = 0.3F};
static const audio_patch RUSH = {.wave = WAVE_NOISE,
                                 .gain = 0.45F,
                                 .width = 0.9F,
                                 .attack = 0.02F,
                                 .decay = 0.3F,
                                 .filter = FILTER_BAND_PASS,
                                 .cutoff_hz = 3400,
                                 .resonance = 0.7F,
                                 .sweep = {-2.8F, 0.3F},
                                 .reverb = 0.3F};
static const audio_patch GLASS = {.gain = 0.18F,
                                  .detune_cents = 8,
                                  .fm = {1, 0.2F},
                                  .fm_ratio = 3,
                                  .decay = 0.6F,
                                  .echo = 0.18F,
                                  .reverb = 0.4F};

static const audio_note JUMP[] = {{&SWOOP, .pitch = 12}, {&RUSH}, {&GLASS, .pitch = 24, .delay = 0.09F}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    if (event->kind == EVENT_MOVED && event->mechanic == MECHANIC_PORTAL) {
        const int pair =
            max_int(maze_record_at(state, MECHANIC_PORTAL, event->at), 0); // a script may have removed it
        *out = (event_sound){AUDIO_SOUND(JUMP),
                             {.pitch = music_pentatonic(pair % 5), .pan = sound_pan_at(state, event->at)}};
    }
}

const mechanic_sound PORTAL_MECHANIC_SOUND = {.on_event = on_event};
