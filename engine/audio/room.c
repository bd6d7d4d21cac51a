#include "engine/audio/room.h"

#include <string.h>

static const float USUAL_ECHO = 0.18F, ECHO_CHANGE = 0.05F; // seconds
static const float ECHO_FEEDBACK = 0.42F;
static const float LINE_FEEDBACK = 0.84F; // rings for about two seconds
static const float QUIET = 1e-5F;         // a third of the last bit
static const float FLOOR = 1e-15F;        // added in every loop, so that none decays into slow denormals

// How far a one-pole filter moves in a frame.
static const float ECHO_TONE = 0.35F, LINE_TONE = 0.5F, RUMBLE = 0.03F, OFFSET = 0.002F;

// Primes, so that the reflections never line up.
static const uint32_t LINE_LENGTHS[ROOM_LINES] = {1153, 1499, 1823, 2179, 2521, 2903, 3319, 3761};

void room_set_echo(audio_room *room, float seconds) {
    room->wanted_seconds = audio_clamp(seconds, 0.01F, 1);
}

static void move_tap(audio_room *room) {
    const uint32_t wanted =
        (uint32_t)((room->wanted_seconds > 0 ? room->wanted_seconds : USUAL_ECHO) * AUDIO_RATE);
    if (room->old_share == 0 && wanted != room->tap) {
        room->old_tap = room->tap;
        room->old_share = room_is_silent(room) ? 0 : 1;
        room->tap = wanted;
    }
}

static void add_echo(audio_room *room, bus_input *bus) {
    move_tap(room);
    const float from = room->old_share;
    room->old_share = audio_clamp(from - 1 / (ECHO_CHANGE * BLOCKS_PER_SECOND), 0, 1);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const uint32_t at = room->at + (uint32_t)i;
        const float *fresh = room->echo[(at - room->tap) % ROOM_ECHO_FRAMES];
        const float *old = room->echo[(at - room->old_tap) % ROOM_ECHO_FRAMES];
        const float share = block_glide(from, room->old_share, i);
        const float left = fresh[LEFT] + (old[LEFT] - fresh[LEFT]) * share;
        const float right = fresh[RIGHT] + (old[RIGHT] - fresh[RIGHT]) * share;
        room->echo_tone += (bus->echo[i] + right * ECHO_FEEDBACK + FLOOR - room->echo_tone) * ECHO_TONE;
        room->echo[at % ROOM_ECHO_FRAMES][LEFT] = room->echo_tone;
        room->echo[at % ROOM_ECHO_FRAMES][RIGHT] = left * 0.7F;
        bus->dry.frames[i][LEFT] += left;
        bus->dry.frames[i][RIGHT] += right;
    }
}

// Spreads each line over all the others without gaining or losing energy (a Hadamard matrix).
static void scatter(float lines[ROOM_LINES][BLOCK_FRAMES]) {
    for (int span = 1; span < ROOM_LINES; span *= 2) {
        for (int line = 0; line < ROOM_LINES; line++) {
            for (int i = 0; i < BLOCK_FRAMES && !(line & span); i++) {
                const float a = lines[line][i], b = lines[line + span][i];
                lines[line][i] = (a + b) * (float)M_SQRT1_2;
                lines[line + span][i] = (a - b) * (float)M_SQRT1_2;
            }
        }
    }
}

// A feedback delay network. The bass stays out of it, or the mix would turn to mud.
static void add_reverb(audio_room *room, bus_input *bus) {
    float heard[ROOM_LINES][BLOCK_FRAMES];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (int line = 0; line < ROOM_LINES; line++) {
            const float *past = room->lines[line];
            float *tone = &room->line_tone[line];
            *tone +=
                (past[(room->at + (uint32_t)i - LINE_LENGTHS[line]) % ROOM_LINE_FRAMES] - *tone) * LINE_TONE;
            heard[line][i] = *tone;
        }
        room->rumble += (bus->reverb[i] + FLOOR - room->rumble) * RUMBLE;
        bus->reverb[i] = (bus->reverb[i] - room->rumble) * 0.3F + FLOOR;
    }
    scatter(heard);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        bus->dry.frames[i][LEFT] += heard[1][i];
        bus->dry.frames[i][RIGHT] += heard[2][i];
        for (int line = 0; line < ROOM_LINES; line++) {
            room->lines[line][(room->at + (uint32_t)i) % ROOM_LINE_FRAMES] =
                heard[line][i] * LINE_FEEDBACK + bus->reverb[i];
        }
    }
}

static void remove_offset(audio_room *room, audio_block *block) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (int side = 0; side < SIDES; side++) {
            room->offset[side] += (block->frames[i][side] + FLOOR - room->offset[side]) * OFFSET;
            block->frames[i][side] -= room->offset[side];
        }
    }
}

void room_render(audio_room *room, bus_input *bus) {
    add_echo(room, bus);
    add_reverb(room, bus);
    remove_offset(room, &bus->dry);
    room->at += BLOCK_FRAMES;
    if (block_peak(&bus->dry) > QUIET) {
        // Until whatever is on its way through the lines has had time to come out.
        room->ringing = (int)(room->tap + ROOM_LINE_FRAMES) / BLOCK_FRAMES + 1;
    } else if (room->ringing > 0 && --room->ringing == 0) {
        memset(room->echo, 0, sizeof room->echo); // a longer echo would bring the past back
    }
}
