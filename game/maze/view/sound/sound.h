// All that the maze sounds like: effects, the warning's beeps and the music. It only reads the state, and
// adds notes to the cues (engine/audio/cues.h) of the current tick.
#pragma once

#include "game/maze/view/sound/music.h"

typedef enum {
    SOUND_IN_GAME, // follows the state: the band in play, quiet chords in the shop and on cards
    SOUND_AT_TITLE,
    SOUND_PAUSED, // quiet chords; a recorded track waits in silence
    SOUND_SILENT, // no music and no warning
} maze_sound_scene;

typedef struct {
    maze_sound_scene scene;
    int speed_percent; // of the rules' ticks against real time; 0 means 100
    theme_music music; // of the level being played
} maze_sound_desc;

// Zero is ready to play.
typedef struct {
    maze_music music;
    int beeped_at;   // the countdown at the running warning's last beep; 0 before its first
    int quiet_until; // the tick before which sliding walls are not heard again
    bool held;
} maze_sound;

// After each maze_act and maze_tick, and with EVENT_LEVEL_BEGAN after maze_start.
// Leave it out for a game that should not be heard, such as the one behind the title.
void maze_sound_observe(maze_sound *sound, const maze_state *state, tune_id tune, const maze_events *events,
                        audio_cues *out);

// The music and the warning. Call it once for each 1/120 s of real time, after the rules' tick if there
// was one, on cards and while paused too; then play the cues and zero them.
void maze_sound_tick(maze_sound *sound, const maze_state *state, maze_sound_desc desc, audio_cues *out);
