// How a mechanic sounds. Each mechanic defines one `mechanic_sound` table in its sound.c; it may be empty.
//
// An event has one sound. It starts as the game's usual one, or as none, and each of the level's mechanics
// may then change or replace it:
//
//     static const audio_note KNOCK[] = {{&PATCH_WOOD, .pitch = 12}};
//
//     static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
//         if (event->kind == EVENT_SHIFT) {
//             out->sound = (audio_sound)AUDIO_SOUND(KNOCK);
//         }
//     }
//
// Every pitch is in semitones from the tonic of a minor key, and is then moved into the key of the level's
// tune.
#pragma once

#include "engine/audio/cues.h"
#include "game/maze/mechanics/list.h"
#include "game/maze/rules/maze.h"

typedef struct {
    audio_sound sound; // empty for silence
    audio_note whole;  // added to each of its notes
} event_sound;

// What the music keeps time with. It starts as the countdown to the shift.
typedef struct {
    int unit_ticks;      // every countdown lasts a whole number of these
    bool follows_shifts; // false if shifts change nothing; the music then follows `pulse`, if there is one
    struct {
        int period, left; // ticks; a period of 0 is no pulse
        int position;     // any number that changes each time `left` runs out
    } pulse;
} music_rhythm;

enum { SOUND_TOP_PRIORITY = 3 };

// Either hook may be NULL, and is called only on a level that uses the mechanic.
typedef struct {
    int priority; // up to SOUND_TOP_PRIORITY; a higher one is asked later, and so has the last word
    void (*on_event)(const maze_state *state, const maze_event *event, event_sound *out);
    void (*set_rhythm)(const maze_state *state, music_rhythm *rhythm);
} mechanic_sound;

#define DECLARE_MECHANIC_SOUND(NAME, name) extern const mechanic_sound NAME##_MECHANIC_SOUND;
EACH_MECHANIC(DECLARE_MECHANIC_SOUND)
#undef DECLARE_MECHANIC_SOUND

// For the hooks: instruments that several mechanics use, and where a sound lies between the speakers.
extern const audio_patch PATCH_SHUTTER, PATCH_DRUM, PATCH_DROPLET, PATCH_WOOD;
float sound_pan_at(const maze_state *state, cell at);
float sound_pan_at_middle(const maze_state *state);
float sound_shift_decibels(const maze_state *state); // lower for frequent shifts, which would drown all else

// Each of these calls one hook of all the level's mechanics.
void mechanic_sounds_on_event(const maze_state *state, const maze_event *event, event_sound *out);
void mechanic_sounds_set_rhythm(const maze_state *state, music_rhythm *rhythm);
