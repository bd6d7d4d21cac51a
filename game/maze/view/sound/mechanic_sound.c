#include "game/maze/view/sound/mechanic_sound.h"

#include "game/maze/rules/board/marks.h"

#define SOUND_OF(NAME, name) &NAME##_MECHANIC_SOUND,
static const mechanic_sound *const SOUNDS[MECHANIC_COUNT] = {EACH_MECHANIC(SOUND_OF)};

static const float WIDEST_PAN = 0.6F; // nothing is in one ear only

const audio_patch PATCH_SHUTTER = {.wave = WAVE_NOISE,
                                   .gain = 1.2F,
                                   .width = 0.5F,
                                   .decay = 0.07F,
                                   .filter = FILTER_BAND_PASS,
                                   .cutoff_hz = 1300,
                                   .resonance = 0.6F,
                                   .reverb = 0.2F};
const audio_patch PATCH_DRUM = {.wave = WAVE_TRIANGLE, .gain = 0.46F, .bend = {10, 0.12F}, .decay = 0.35F};
const audio_patch PATCH_DROPLET = {
    .gain = 0.2F, .bend = {-5, 0.05F}, .decay = 0.22F, .echo = 0.08F, .reverb = 0.3F};
const audio_patch PATCH_WOOD = {
    .gain = 0.36F, .fm = {1.5F, 0.03F}, .fm_ratio = 2.76F, .decay = 0.11F, .reverb = 0.15F};

float sound_pan_at(const maze_state *state, cell at) {
    return WIDEST_PAN * (2 * (float)at.x / (float)(state->walls.now.width - 1) - 1);
}

float sound_pan_at_middle(const maze_state *state) {
    return sound_pan_at(state, (cell){state->walls.now.width / 2, 0});
}

float sound_shift_decibels(const maze_state *state) {
    return maze_least_shift_gap(maze_current_level(state)) < 2 * TICKS_PER_SECOND ? -5 : 0;
}

static bool is_active(const maze_state *state, mechanic_id id) {
    return state->motion.active >> id & 1U;
}

void mechanic_sounds_on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    for (int priority = 0; priority <= SOUND_TOP_PRIORITY; priority++) {
        for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
            if (is_active(state, id) && SOUNDS[id]->priority == priority && SOUNDS[id]->on_event) {
                SOUNDS[id]->on_event(state, event, out);
            }
        }
    }
}

void mechanic_sounds_set_rhythm(const maze_state *state, music_rhythm *rhythm) {
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        if (is_active(state, id) && SOUNDS[id]->set_rhythm) {
            SOUNDS[id]->set_rhythm(state, rhythm);
        }
    }
}
