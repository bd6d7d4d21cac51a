// Spikes: two dry ticks as a warning, and then a ring of steel. They are heard only from nearby.
#include "game/maze/view/sound/mechanic_sound.h"

enum { EARSHOT = 6 }; // steps
static const float DECIBELS_A_STEP = -3;

static const audio_patch STEEL = {.gain = 0.13F,
                                  .detune_cents = 18,
                                  .bend = {-7, 0.04F},
                                  .fm = {2.4F, 0.15F},
                                  .fm_ratio = 3.41F,
                                  .decay = 0.25F,
                                  .reverb = 0.2F};
static const audio_patch SCRAPE = {.wave = WAVE_NOISE,
                                   .gain = 0.3F,
                                   .decay = 0.1F,
                                   .filter = FILTER_BAND_PASS,
                                   .cutoff_hz = 6000,
                                   .resonance = 0.5F,
                                   .sweep = {-1.5F, 0.08F}};

static const audio_note WARNED[] = {{&PATCH_WOOD, .pitch = 24, .decibels = -10},
                                    {&PATCH_WOOD, .pitch = 24, .decibels = -8, .delay = 0.12F}};
static const audio_note ROSE[] = {{&SCRAPE}, {&STEEL, .pitch = 19}};

// Returns its distance, which is above EARSHOT if there is none so near.
static int find_nearest(const maze_state *state, int record, cell *nearest) {
    int least = EARSHOT + 1;
    for (cell at = {0, state->player.y - EARSHOT}; at.y <= state->player.y + EARSHOT; at.y++) {
        for (at.x = state->player.x - EARSHOT; at.x <= state->player.x + EARSHOT; at.x++) {
            if (cell_distance(at, state->player) < least &&
                maze_record_at(state, MECHANIC_SPIKES, at) == record) {
                least = cell_distance(at, state->player);
                *nearest = at;
            }
        }
    }
    return least;
}

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    if (event->kind != EVENT_MECHANIC || event->mechanic != MECHANIC_SPIKES) {
        return;
    }
    cell at = {0, 0};
    const int distance = find_nearest(state, spikes_event_record(event->detail), &at);
    if (distance <= EARSHOT) {
        *out = (event_sound){spikes_event_is_rise(event->detail) ? (audio_sound)AUDIO_SOUND(ROSE)
                                                                 : (audio_sound)AUDIO_SOUND(WARNED),
                             {.decibels = DECIBELS_A_STEP * (float)distance, .pan = sound_pan_at(state, at)}};
    }
}

const mechanic_sound SPIKES_MECHANIC_SOUND = {.on_event = on_event};
