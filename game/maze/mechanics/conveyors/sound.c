// Conveyors: the usual sound of sliding walls, from the nearest belt that has just moved.
#include "game/maze/view/sound/mechanic_sound.h"
#include "game/maze/view/sound/music_composition.h"

// A belt never stops, so it is softer from afar, and never twice the same in a row.
static audio_note note_of_belt(const maze_state *state, int index) {
    const conveyor_desc *belt = &maze_current_level(state)->conveyors.items[index];
    const bool level = direction_is_horizontal(belt->way);
    const int along = clamp_int(level ? state->player.x : state->player.y, belt->first, belt->last);
    const cell nearest = level ? (cell){along, belt->line} : (cell){belt->line, along};
    return (audio_note){.pitch = music_pentatonic(state->motion.conveyors.offset[index] % 4),
                        .decibels = -(float)min_int(cell_distance(nearest, state->player), 8),
                        .pan = sound_pan_at(state, nearest)};
}

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    const maze_level *level = maze_current_level(state);
    for (int i = 0, found = 0; i < level->conveyors.count && event->kind == EVENT_WALLS_MOVED; i++) {
        const audio_note note = note_of_belt(state, i);
        const bool has_slid = state->motion.conveyors.slide_in[i] == level->conveyors.items[i].ticks;
        if (has_slid && (found++ == 0 || note.decibels > out->whole.decibels)) {
            out->whole = note;
        }
    }
}

// The first belt gives the pulse.
static void set_rhythm(const maze_state *state, music_rhythm *rhythm) {
    rhythm->pulse.period = maze_current_level(state)->conveyors.items[0].ticks;
    rhythm->pulse.left = state->motion.held + state->motion.conveyors.slide_in[0];
    rhythm->pulse.position = state->motion.conveyors.offset[0];
}

const mechanic_sound CONVEYORS_MECHANIC_SOUND = {.on_event = on_event, .set_rhythm = set_rhythm};
