// Frames: a shutter, and a note of its own for each frame.
#include "game/maze/view/sound/mechanic_sound.h"
#include "game/maze/view/sound/music_composition.h"

static const audio_patch MALLET = {
    .gain = 0.36F, .fm = {1.4F, 0.12F}, .fm_ratio = 4, .decay = 0.7F, .echo = 0.1F, .reverb = 0.3F};

static const audio_note FRAME_TURNS[] = {{&PATCH_SHUTTER},
                                         {&PATCH_SHUTTER, .brightness = -0.6F, .delay = 0.06F},
                                         {&PATCH_DRUM, .pitch = -24},
                                         {&MALLET, .pitch = 12}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    if (event->kind == EVENT_SHIFT) {
        out->sound = (audio_sound)AUDIO_SOUND(FRAME_TURNS);
        out->whole.pitch = music_pentatonic(state->motion.frames.index * 2 % 7);
        out->whole.pan = sound_pan_at_middle(state);
    }
}

// Frames of different lengths keep one tempo, that of the greatest common divisor of their lengths.
static void set_rhythm(const maze_state *state, music_rhythm *rhythm) {
    const maze_level *level = maze_current_level(state);
    for (int i = 0; i < level->frames.count; i++) {
        for (int other = level->frames.ticks[i]; other != 0;) {
            const int rest = rhythm->unit_ticks % other;
            rhythm->unit_ticks = other;
            other = rest;
        }
    }
}

const mechanic_sound FRAMES_MECHANIC_SOUND = {.on_event = on_event, .set_rhythm = set_rhythm};
