#include "engine/os/process/quit.h"

#include "engine/os/system.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

static atomic_bool requested;
static void (*guarding)(void);
static struct sigaction displaced[COUNT_OF(ENDING_SIGNALS)];

static void note_request(int number) {
    (void)number;
    requested = true;
}

void quit_watch(void) {
    // The second request is not caught, so that a stuck program can still be stopped.
    const struct sigaction action = {.sa_handler = note_request, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    // A terminal that closes may send this twice. Under nohup it stays ignored.
    struct sigaction hang_up;
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) {
        sigaction(SIGHUP, &(struct sigaction){.sa_handler = note_request}, NULL);
    }
}

bool quit_requested(void) {
    return requested;
}

void system_stop_guarding(void) {
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        sigaction(ENDING_SIGNALS[i], &displaced[i], NULL);
    }
}

static void clean_up_and_pass_on(int number) {
    const int error = errno;
    guarding();
    system_stop_guarding();
    raise(number);
    errno = error;
}

void system_guard(void (*clean_up)(void)) {
    guarding = clean_up;
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        sigaction(ENDING_SIGNALS[i], NULL, &displaced[i]);
    }
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        if (displaced[i].sa_handler != SIG_IGN) { // as under nohup
            sigaction(ENDING_SIGNALS[i], &(struct sigaction){.sa_handler = clean_up_and_pass_on}, NULL);
        }
    }
}
