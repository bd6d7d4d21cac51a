#include "game/maze/session/console.h"

#include <string.h>

void maze_console_clear(maze_console *console) {
    console->length = 0;
    console->has_lost_lines = false;
    console->fault_stage = FAULT_NONE;
}

void maze_console_collect(maze_console *console, maze_state *state) {
    script_notes *notes = &state->script_notes;
    const size_t length = strlen(notes->printed);
    if (!console->has_lost_lines && length <= sizeof console->lines - console->length) {
        memcpy(console->lines + console->length, notes->printed, length);
        console->length += length;
        console->has_lost_lines = notes->has_lost_lines;
    } else {
        console->has_lost_lines = true;
    }
    memset(notes->printed, 0, length);
    notes->has_lost_lines = false;

    if (notes->has_fault && console->fault_stage == FAULT_NONE) {
        console->fault = notes->fault;
        console->fault_stage = FAULT_WAITING;
    }
}

void maze_console_flush(maze_console *console, const phrasebook *phrases, FILE *out) {
    fwrite(console->lines, 1, console->length, out);
    if (console->has_lost_lines) {
        fprintf(out, "%s\n", phrase_text(phrases, "script.lost_lines"));
    }
    console->length = 0;
    console->has_lost_lines = false;
    if (console->fault_stage == FAULT_WAITING) {
        fprintf(out, "%s\n", script_fault_line(&console->fault, phrases).text);
        console->fault_stage = FAULT_WRITTEN;
    }
}
