// Keeps what a level's script prints, and its error, until the program can write them to the terminal.
#pragma once

#include "game/maze/rules/maze.h"

#include <stdio.h>

typedef struct {
    char lines[16 << 10];
    size_t length;
    bool has_lost_lines;
    enum { FAULT_NONE, FAULT_WAITING, FAULT_WRITTEN } fault_stage;
    script_fault fault;
} maze_console;

void maze_console_clear(maze_console *console); // for a new run

// Call it after each action and tick. It empties the state's own few lines.
void maze_console_collect(maze_console *console, maze_state *state);

void maze_console_flush(maze_console *console, const phrasebook *phrases, FILE *out);
