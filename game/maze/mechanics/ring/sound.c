// Closing ring: a gong, in place of whatever else the shift would sound like.
#include "game/maze/view/sound/mechanic_sound.h"

static const audio_patch GONG = {.gain = 0.34F,
                                 .detune_cents = 18,
                                 .width = 0.8F,
                                 .fm = {2.4F, 1.6F},
                                 .fm_ratio = 1.41F,
                                 .decay = 2.2F,
                                 .reverb = 0.45F,
                                 .duck = 0.5F};

static const audio_note RING_CLOSES[] = {{&GONG, .pitch = -12},
                                         {&GONG, .pitch = -5, .decibels = -5},
                                         {&PATCH_DRUM, .pitch = -29, .decibels = 2},
                                         {&PATCH_SHUTTER, .brightness = -1.5F}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    if (event->kind == EVENT_SHIFT && state->motion.ring.shrank) {
        *out = (event_sound){AUDIO_SOUND(RING_CLOSES),
                             {.decibels = sound_shift_decibels(state), .pan = sound_pan_at_middle(state)}};
    }
}

// The tempo stays as it was once the last ring has closed.
static void set_rhythm(const maze_state *state, music_rhythm *rhythm) {
    (void)state;
    rhythm->follows_shifts = true;
}

const mechanic_sound RING_MECHANIC_SOUND = {.priority = 3, .on_event = on_event, .set_rhythm = set_rhythm};
