// Locks: one that holds rattles, two octaves below its key's note.
#include "game/maze/view/sound/mechanic_sound.h"
#include "game/maze/view/sound/music_composition.h"

static const audio_patch IRON = {
    .gain = 0.24F, .fm = {3, 0.06F}, .fm_ratio = 1.41F, .decay = 0.14F, .reverb = 0.15F};

static const audio_note RATTLE[] = {{&IRON, .pitch = -12},
                                    {&PATCH_SHUTTER, .decibels = -12},
                                    {&IRON, .pitch = -12, .decibels = -5, .delay = 0.07F}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    const tile_def *lock = maze_tile_def_at(state, MECHANIC_LOCK, event->at);
    if (event->kind == EVENT_BUMP && lock) {
        *out = (event_sound){
            AUDIO_SOUND(RATTLE),
            {.pitch = music_pentatonic(lock->group % 5), .pan = sound_pan_at(state, event->at)}};
    }
}

const mechanic_sound LOCK_MECHANIC_SOUND = {.on_event = on_event};
