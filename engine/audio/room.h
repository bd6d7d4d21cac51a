// The echo and the reverb of one bus. The echo bounces between the speakers, and the reverb is a network of
// delay lines that sounds like a small hall.
#pragma once

#include "engine/audio/block.h"

enum { ROOM_ECHO_FRAMES = 1 << 16, ROOM_LINES = 8, ROOM_LINE_FRAMES = 1 << 12 };

// Zero is a silent room.
typedef struct {
    uint32_t at; // frames so far; every line is written here
    int ringing; // blocks until the room counts as silent

    float echo[ROOM_ECHO_FRAMES][SIDES];
    float echo_tone;
    float wanted_seconds;
    uint32_t tap, old_tap; // frames back
    float old_share;       // a new echo time fades in, since a jump would click

    float lines[ROOM_LINES][ROOM_LINE_FRAMES];
    float line_tone[ROOM_LINES];
    float rumble;
    float offset[SIDES];
} audio_room;

void room_set_echo(audio_room *room, float seconds);

// Adds the echo and the reverberation to `bus->dry`, and takes out any constant offset.
void room_render(audio_room *room, bus_input *bus);

// It then need not be rendered until it has input.
static inline bool room_is_silent(const audio_room *room) {
    return room->ringing == 0;
}
