// Sweep: surf as the wave enters, and rising droplets that travel with its front.
#include "game/maze/view/sound/mechanic_sound.h"
#include "game/maze/view/sound/music_composition.h"

static const audio_patch SURF = {.wave = WAVE_NOISE,
                                 .gain = 0.95F,
                                 .width = 0.5F,
                                 .attack = 0.16F,
                                 .decay = 1.5F,
                                 .filter = FILTER_BAND_PASS,
                                 .cutoff_hz = 1900,
                                 .resonance = 0.55F,
                                 .sweep = {-2.6F, 1.6F},
                                 .reverb = 0.4F};

static const audio_note WAVE_ENTERS[] = {{&PATCH_DRUM, .pitch = -24}, {&SURF}};
static const audio_note WAVE_PASSES[] = {{&PATCH_DROPLET, .pitch = 12}};

// Of a front that has crossed so many lines. A wave that goes up or down stays in the middle.
static float pan_of_front(const maze_state *state, int lines) {
    const direction way = maze_current_level(state)->sweep.way;
    const int last = state->walls.now.width - 1;
    const int x = clamp_int(way == DIRECTION_RIGHT ? lines : last - lines, 0, last);
    return direction_is_horizontal(way) ? sound_pan_at(state, (cell){x, 0}) : sound_pan_at_middle(state);
}

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    const maze_level *level = maze_current_level(state);
    const sweep_state wave = state->motion.sweep;
    if (event->kind == EVENT_SHIFT) {
        *out = (event_sound){AUDIO_SOUND(WAVE_ENTERS),
                             {.decibels = sound_shift_decibels(state), .pan = pan_of_front(state, 0)}};
    } else if (event->kind == EVENT_WALLS_MOVED && wave.left > 0) {
        const int crossing = sweep_crossing_ticks(level);
        *out = (event_sound){AUDIO_SOUND(WAVE_PASSES),
                             {.pitch = music_pentatonic(9 * (crossing - wave.left) / crossing),
                              .pan = pan_of_front(state, sweep_progress(level, wave) / 100)}};
    }
}

const mechanic_sound SWEEP_MECHANIC_SOUND = {.priority = 2, .on_event = on_event};
