#include "engine/os/quit.h"

#include <signal.h>

static volatile sig_atomic_t requested;

static void note_request(int number) {
    (void)number;
    requested = 1;
}

void quit_watch(void) {
    // The second request is not caught, so that a stuck program can still be stopped.
    const struct sigaction action = {.sa_handler = note_request, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool quit_requested(void) {
    return requested;
}
