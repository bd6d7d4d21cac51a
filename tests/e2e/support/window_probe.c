// A bare window for the tests of the platform layer. It prints a line for each event, and obeys commands
// on its standard input, answering each with "ok" and the result. Its argument is a gamecontrollerdb.txt.

#include "engine/base/utf8.h"
#include "engine/os/time/clock.h"
#include "engine/platform/window.h"
#include "game/lang/lang.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    window *win;
    const char *mappings;
    input_bindings bindings;
    pad_setup_phase phase;
    input_action asked;
    diag_list problems;
} probe;

static void print_event(const input_event *event) {
    char letter[UTF8_MAX_BYTES + 1] = "";
    if (event->kind == INPUT_PRESS || event->kind == INPUT_RELEASE) {
        printf("%c%s\n", event->kind == INPUT_PRESS ? '+' : '-', action_name(event->action));
    } else if (event->kind == INPUT_TEXT) {
        utf8_encode(event->character, letter);
        printf("text %s\n", event->character == INPUT_BACKSPACE ? "backspace" : letter);
    } else if (event->kind == INPUT_DROP) {
        printf("drop %s\n", event->path);
    } else if (event->kind == INPUT_CONTROL) {
        printf("control %s\n", control_name(event->device, event->control));
    } else if (event->kind == INPUT_PAD_UNMAPPED || event->kind == INPUT_PAD_LOST) {
        puts(event->kind == INPUT_PAD_LOST ? "lost" : "unmapped");
    }
}

static void follow_setup(probe *self) {
    const pad_setup *setup = window_pad_setup(self->win);
    if (setup->phase == self->phase && setup->asking == self->asked) {
        return;
    }
    self->phase = setup->phase;
    self->asked = setup->asking;
    if (setup->phase == PAD_SETUP_DONE) {
        pad_mappings_append(self->mappings, &setup->mapping, &self->problems);
    }
    printf("setup %s\n", setup->phase == PAD_SETUP_ASKING ? action_name(setup->asking)
                         : setup->phase == PAD_SETUP_DONE ? "done"
                                                          : "off");
}

static void print_answer(const probe *self, const char *question, const char *argument) {
    const window_state state = window_get_state(self->win);
    printf("ok");
    if (strcmp(question, "key") == 0 || strcmp(question, "button") == 0) {
        const input_device device = question[0] == 'k' ? DEVICE_KEYBOARD : DEVICE_PAD;
        printf(" %s", window_control_label(self->win, device, control_named(device, argument)).text);
    } else if (strcmp(question, "clipboard") == 0) {
        printf(" %s", window_clipboard(self->win));
    } else if (strcmp(question, "refresh") == 0) {
        window_swap(self->win);
        printf(" %d", state.refresh_hz);
    } else if (strcmp(question, "state") == 0) {
        printf(" %dx%d %s", state.width, state.height, state.focused ? "focused" : "unfocused");
    }
    puts("");
}

static input_mode mode_named(const char *name) {
    return strcmp(name, "typing") == 0      ? INPUT_MODE_TYPING
           : strcmp(name, "listening") == 0 ? INPUT_MODE_LISTENING
                                            : INPUT_MODE_PLAY;
}

static void obey(probe *self, char *command) {
    char *argument = command + strcspn(command, " \n");
    *argument++ = 0;
    argument[strcspn(argument, "\n")] = 0;
    const int number = (int)strtol(argument, NULL, 10);
    if (strcmp(command, "mode") == 0) {
        window_set_input_mode(self->win, mode_named(argument));
    } else if (strcmp(command, "copy") == 0) {
        window_set_clipboard(self->win, argument);
    } else if (strcmp(command, "square") == 0) {
        window_set_size(self->win, number, number);
    } else if (strcmp(command, "setup") == 0) {
        window_start_pad_setup(self->win);
    } else if (strcmp(command, "swap") == 0) {
        bindings_swap_confirm(&self->bindings);
        window_set_bindings(self->win, &self->bindings);
    } else if (strcmp(command, "sleep") == 0) {
        puts("sleeping");
        window_sleep(self->win, number / 1000.0);
        int queued = 0;
        for (input_event event; window_next_event(self->win, &event);) {
            queued++;
        }
        printf("queued %d\n", queued);
    } else if (strcmp(command, "idle") == 0) { // prints how often the wait returned
        int returns = 0;
        for (const double end = clock_seconds() + number / 1000.0; clock_seconds() < end; returns++) {
            window_poll(self->win, end - clock_seconds());
        }
        printf("returns %d\n", returns);
    }
    print_answer(self, command, argument);
}

static void print_problems(diag_list *problems) {
    for (int i = 0; i < problems->count; i++) {
        puts(diag_line(problems, &problems->items[i]).text);
    }
    diag_free(problems);
}

// Returns false at the end of the input.
static bool take_command(probe *self) {
    char command[256] = "";
    if (poll(&(struct pollfd){.events = POLLIN}, 1, 0) <= 0) {
        return true;
    }
    if (!fgets(command, sizeof command - 1, stdin)) {
        return false;
    }
    obey(self, command);
    return true;
}

int main(int count, char **arguments) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    static lang_set languages;
    probe self = {.mappings = count > 1 ? arguments[1] : NULL, .bindings = bindings_default()};
    lang_load(&languages, &self.problems);
    self.problems.phrases = &languages.books[LANG_ENGLISH];
    self.win = window_open(&(window_desc){.width = 200, .height = 100, .pad_mappings = self.mappings},
                           &self.problems);
    print_problems(&self.problems);
    if (!self.win) {
        return 1;
    }
    do {
        window_poll(self.win, 0.005);
        for (input_event event; window_next_event(self.win, &event);) {
            print_event(&event);
        }
        follow_setup(&self);
        print_problems(&self.problems);
    } while (take_command(&self));
    window_close(self.win);
    return 0;
}
