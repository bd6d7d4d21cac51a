#include "game/app/shell.h"

#include "engine/os/clock.h"

#include <stdlib.h>

static const double LONGEST_FRAME = 0.1; // seconds; so that nobody is crushed while dragging the window

static const screen *top_screen(const shell *host) {
    return host->depth > 0 ? host->screens[host->depth - 1] : NULL;
}

static bool at_title(const shell *host) {
    return host->depth > 0 && host->screens[0] == &TITLE_SCREEN;
}

// Describes whichever card should be in front now.
static void refresh_card(shell *host) {
    host->ui.phrases = app_phrases(host->program);
    if (top_screen(host)) {
        top_screen(host)->show(host);
    } else if (!host->session->kind->show_card(host->session, &host->deck, host->ui.phrases)) {
        ui_deck_hide(&host->deck);
    }
}

void shell_push(shell *host, const screen *menu) {
    if (host->depth < SHELL_DEPTH) {
        host->screens[host->depth++] = menu;
    }
}

void shell_pop(shell *host) {
    host->depth = max_int(0, host->depth - 1);
}

static void start_run(shell *host) {
    host->seed = host->seed_fixed ? host->seed : clock_fresh_seed();
    host->session->kind->start(host->session, host->seed);
}

void shell_new_run(shell *host) {
    host->depth = 0;
    host->unspent = 0;
    start_run(host);
}

void shell_go_to_title(shell *host) {
    host->depth = 0;
    shell_push(host, &TITLE_SCREEN);
    start_run(host);
    host->session->kind->attract(host->session, ~host->seed); // another maze, so as to give nothing away
}

void shell_reopen(shell *host) {
    game_session *fresh =
        host->session->kind->open(app_pack_path(host->program).text, &host->program->problems);
    if (fresh) {
        host->session->kind->close(host->session);
        host->session = fresh;
        shell_go_to_title(host);
    }
}

shell *shell_open(app *program, const shell_desc *desc) {
    game_session *session = app_game(program)->open(app_pack_path(program).text, &program->problems);
    if (!session) {
        return NULL;
    }
    shell *host = calloc(1, sizeof *host);
    if (!host) {
        session->kind->close(session);
        DIAG_FAIL(&program->problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    host->program = program;
    host->session = session;
    host->seed_fixed = desc->steady || program->options.given[OPTION_SEED];
    host->seed = app_steady_seed(program);
    host->ui.frame = desc->frame;
    host->pointer_holds = ACTION_COUNT;
    shell_go_to_title(host);
    return host;
}

void shell_close(shell *host) {
    if (host) {
        host->session->kind->close(host->session);
        free(host);
    }
}

static void answer_card(shell *host, ui_choice choice) {
    if (choice.kind == UI_NOTHING) {
        return;
    }
    if (top_screen(host)) {
        top_screen(host)->choose(host, choice);
        return;
    }
    const game_wish wish = host->session->kind->choose(host->session, choice);
    if (wish == WISH_NEW_RUN) {
        shell_new_run(host);
    } else if (wish == WISH_MENU) {
        shell_go_to_title(host);
    }
}

static void press(shell *host, const input_event *event) {
    const ui_card *card = host->deck.showing ? &host->deck.cards[host->deck.front] : NULL;
    host->ui.held[event->action] = true;
    if (event->action == ACTION_MENU && host->depth == 0 && !(card && card->desc.dismissible)) {
        shell_push(host, &PAUSE_SCREEN);
        return;
    }
    if (host->depth == 0) {
        host->session->kind->input(host->session, event);
    }
    if (card) {
        answer_card(host, ui_deck_input(&host->deck, &host->ui, event));
    }
}

static void release(shell *host, const input_event *event) {
    host->ui.held[event->action] = false;
    host->session->kind->input(host->session, event);
}

// Makes the pointer hold a button of the HUD, or none, as if it were a key.
static void hold_with_pointer(shell *host, input_action action) {
    if (action != host->pointer_holds && host->pointer_holds != ACTION_COUNT) {
        release(host, &(input_event){INPUT_RELEASE, DEVICE_POINTER, host->pointer_holds});
    }
    if (action != host->pointer_holds && action != ACTION_COUNT) {
        press(host, &(input_event){INPUT_PRESS, DEVICE_POINTER, action});
    }
    host->pointer_holds = action;
}

static void point_at(shell *host, const input_event *event) {
    host->ui.pointer = (point){event->x, event->y};
    const ui_target *target = ui_target_at(&host->ui, host->ui.pointer);
    const bool card_showing = host->deck.showing;
    if (event->kind == INPUT_POINTER_UP) {
        hold_with_pointer(host, ACTION_COUNT);
    } else if (target && !card_showing) {
        const bool sliding = action_is_direction(host->pointer_holds) && action_is_direction(target->action);
        if (event->kind == INPUT_POINTER_DOWN || sliding) {
            hold_with_pointer(host, target->action);
        }
    }
    if (card_showing) {
        answer_card(host, ui_deck_input(&host->deck, &host->ui, event));
    }
}

void shell_input(shell *host, const input_event *event) {
    refresh_card(host);
    switch (event->kind) {
    case INPUT_PRESS:
        host->ui.device = event->device;
        press(host, event);
        break;
    case INPUT_RELEASE:
        release(host, event);
        break;
    case INPUT_FOCUS_LOST:
    case INPUT_PAD_LOST:
        hold_with_pointer(host, ACTION_COUNT);
        if (!host->deck.showing) {
            shell_push(host, &PAUSE_SCREEN);
        }
        break;
    default:
        // A pointer that merely rests on the window does not take the prompts away.
        host->ui.device = event->kind == INPUT_POINTER_MOVE ? host->ui.device : DEVICE_POINTER;
        point_at(host, event);
        break;
    }
}

void shell_advance(shell *host, double seconds) {
    seconds = fmin(seconds, LONGEST_FRAME);
    if (host->depth == 0 || at_title(host)) {
        host->unspent += seconds * TICKS_PER_SECOND;
        const int ticks = (int)(host->unspent + 1e-6); // 1/60 s is two ticks, whatever the rounding
        host->unspent -= ticks;
        for (int i = 0; i < ticks; i++) {
            host->session->kind->tick(host->session);
        }
    }
    shell_animate(host, (float)seconds);
}

void shell_animate(shell *host, float seconds) {
    refresh_card(host);
    host->ui.time += (double)seconds;
    host->session->kind->animate(host->session, (float)host->unspent, seconds);
    ui_deck_advance(&host->deck, seconds);
}

void shell_draw(shell *host, int width, int height) {
    canvas_begin(host->ui.frame, width, height);
    ui_begin(&host->ui);
    refresh_card(host);
    host->ui.frame->veil = host->deck.veil;
    host->session->kind->draw(host->session, &host->ui);
    ui_deck_draw(&host->deck, &host->ui);
}

void shell_report(const shell *host, buffer *out) {
    json_writer json = {out};
    json_open_object(&json, NULL);
    const char *phase = at_title(host) ? "title" : host->depth > 0 ? "paused" : NULL;
    host->session->kind->report(host->session, phase, app_phrases(host->program), &json);
    json_open_object(&json, "targets");
    for (int i = 0; i < host->ui.target_count; i++) {
        const point centre = rect_centre(host->ui.targets[i].box);
        json_open_array(&json, host->ui.targets[i].name);
        json_int(&json, NULL, (int)centre.x);
        json_int(&json, NULL, (int)centre.y);
        json_close_array(&json);
    }
    json_close_object(&json);
    json_close_object(&json);
}
