// A page can start no program, so there is never a process for the rest to be given.
#include "engine/os/process/process.h"

process *process_start(const process_desc *desc, diag_list *problems) {
    DIAG_FAIL(problems, NOWHERE, "browser.no_programs", desc->arguments[0]);
    return NULL;
}

void process_close(process *child) {
    (void)child;
}

void process_release(process *child) {
    (void)child;
}

bool process_write(process *child, byte_span bytes) {
    (void)child, (void)bytes;
    return false;
}

const char *process_next_line(process *child) {
    (void)child;
    return NULL;
}

process_state process_poll(process *child) {
    (void)child;
    return PROCESS_FAILED;
}

bool process_wait(process *child, diag_list *problems) {
    (void)child, (void)problems;
    return false;
}

void process_end(process *child) {
    (void)child;
}

const char *process_errors(const process *child) {
    (void)child;
    return "";
}

void process_end_with_parent(void) {
}

os_path process_own_path(void) {
    return path_of("");
}
