// Runs another program, never through a shell, and talks to it through pipes.
//
//     const char *const arguments[] = {"ffmpeg", "-version", NULL};
//     process *child = process_start(&(process_desc){arguments}, problems);
//     const bool works = child && process_wait(child, problems);
//     process_close(child);
#pragma once

#include "engine/base/diag.h"
#include "engine/os/files/path.h"

typedef struct process process;

typedef struct {
    const char *const *arguments; // the program, which is looked for on the PATH, first; NULL last
    bool takes_input;             // from process_write; otherwise its input is empty
    bool gives_lines;             // to process_next_line; otherwise its output is thrown away
    // It runs at a lower priority, and neither a signal to this program nor this program's end stops it.
    bool independent;
} process_desc;

// Fails with "process.missing" when there is no such program, and otherwise with "process.not_started".
process *process_start(const process_desc *desc, diag_list *problems);

// Ends the program first if it still runs. NULL is fine.
void process_close(process *child);

// Lets an independent program run on by itself. NULL is fine.
void process_release(process *child);

// Waits until all is written. Returns false if the program has stopped reading: process_wait then says why.
// Once quit_requested is true, this and process_wait kill a program that keeps them waiting.
bool process_write(process *child, byte_span bytes);

// The next line of output, which \n or \r ends, or NULL if there is none yet. It lasts until the next call
// on `child`. Empty lines are skipped. Never waits.
const char *process_next_line(process *child);

typedef enum { PROCESS_RUNNING, PROCESS_SUCCEEDED, PROCESS_FAILED } process_state;

process_state process_poll(process *child); // never waits

// Closes the program's input and waits for its end. Unless it succeeded, fails with "process.failed" or
// "process.killed", which quote the last of what it said.
bool process_wait(process *child, diag_list *problems);

// Asks the program to stop, and kills it if it has not within two seconds.
void process_end(process *child);

// The last few hundred bytes of its standard error, in whole lines where they fit.
const char *process_errors(const process *child);

// For a child of process_start that may hang: ends it when the program that started it ends, even by a kill.
void process_end_with_parent(void);

// The running executable; empty when the system does not tell.
os_path process_own_path(void);
