// Carries out requests. Nothing else moves the player between screens, packs and runs, except a hot reload.
#include "game/shell/shell_private.h"

#include "game/core/session/games.h"

#include <string.h>

static void pause_run(shell *host) {
    shell_push(host, request_push(host->given->pause, NULL));
}

static void pause_if_running(shell *host) {
    if (host->screens.depth == 0 && session_clock_runs(host->run.session)) {
        pause_run(host);
    }
}

static void close_screen_named(shell *host, const char *name) {
    for (int i = 0; i < host->screens.depth; i++) {
        if (strcmp(host->screens.open[i].kind->name, name) == 0) {
            while (host->screens.depth > i) {
                shell_pop(host);
            }
            ui_card_view_refocus(&host->card_view); // the card keeps its name, but not its items
        }
    }
}

static void open_over_run(shell *host, const request *push) {
    if (push->screen->is_unique) {
        close_screen_named(host, push->screen->name);
    }
    pause_if_running(host);
    shell_push(host, *push);
}

static request choose_level(const shell *host) {
    return host->given->choose_level(&host->context);
}

void shell_hand_to_player(shell *host) {
    if (host->run.session->kind->presentation->hand_to_player) {
        host->run.session->kind->presentation->hand_to_player(host->run.session);
    }
}

// Call as a run begins.
static void enter_run(shell *host) {
    shell_close_screens(host);
    host->clock = (frame_clock){0};
}

void shell_play(shell *host, run_desc run) {
    enter_run(host);
    runs_begin(&host->runs, host->run.session, run);
    shell_hand_to_player(host);
}

static void play_plan(shell *host, run_plan plan) {
    enter_run(host);
    current_run_play(&host->run, plan);
    shell_hand_to_player(host);
}

static request play_seed(shell *host, run_desc run) {
    const run_plan plan = {run, .keeps_seed = true};
    if (!session_offers_levels(host->run.session)) {
        play_plan(host, plan);
        return NO_REQUEST;
    }
    host->run.plan = plan;
    return screen_stack_top(&host->screens) == host->given->title ? choose_level(host) : NO_REQUEST;
}

static void resume(shell *host, const request *asked) {
    const bool began = asked->kind == REQUEST_RESUME_SAVED
                           ? current_run_resume_saved(&host->run, asked->text.text)
                           : current_run_resume_replay(&host->run, asked->text.text);
    if (began) {
        enter_run(host);
        shell_hand_to_player(host);
        pause_if_running(host);
    }
}

static void race(shell *host, request *asked) {
    if (current_run_race(&host->run, &asked->replay, asked->text.text[0] ? asked->text.text : NULL)) {
        enter_run(host);
        shell_hand_to_player(host);
    }
}

void shell_start(shell *host) {
    current_run_plan_afresh(&host->run);
    if (game_is_scene(host->run.session->kind)) {
        shell_play(host, host->run.plan.run);
        return;
    }
    shell_close_screens(host);
    shell_push(host, request_push(host->given->title, NULL));
    current_run_attract(&host->run);
}

void shell_go_to_title(shell *host) {
    current_run_go_home(&host->run);
    if (!game_is_scene(host->run.session->kind)) { // a scene stays if the home pack has broken meanwhile
        shell_start(host);
    }
}

static void return_to_title(shell *host) {
    const bool was_there = screen_stack_top(&host->screens) == host->given->title;
    const int chosen = *shell_last_chosen(host);
    shell_go_to_title(host);
    if (was_there) {
        *shell_last_chosen(host) = chosen;
    }
}

// Where each level is a run by itself, the list opens on the one that was played. Its items' ids are the
// levels.
static request return_to_levels(shell *host) {
    const int played = host->run.session->began.first_level;
    runs_end(&host->runs, host->run.session);
    shell_start(host);
    const request list = choose_level(host);
    open_over_run(host, &list);
    return host->run.session->style.single_level ? (request){REQUEST_FOCUS, .number = played} : NO_REQUEST;
}

static void make_title_pack(shell *host, const request *asked) {
    if (!current_run_use_pack(&host->run,
                              &(pack_request){asked->text.text, .warn_unwinnable = asked->warn_unwinnable})) {
        return;
    }
    if (asked->notice) {
        notices_tell(&host->notices, PHRASE(host->ui.phrases, asked->notice, host->run.session->title).text);
    }
    current_run_make_home(&host->run);
    shell_go_to_title(host);
    ui_card_view_refocus(&host->card_view); // if the title was up already, its focus would stay behind
}

static void switch_game(shell *host, const char *name) {
    const game_kind *game = games_find(name);
    if (game && current_run_switch_game(&host->run, game)) {
        shell_start(host);
    }
}

static void queue_for_window(window_queue *queue, const request *asked) {
    int place = 0;
    while (place < queue->count && queue->waiting[place].kind != asked->kind) {
        place++;
    }
    queue->waiting[place] = *asked;
    queue->count = max_int(queue->count, place + 1);
}

bool shell_take_window_request(shell *host, request *out) {
    window_queue *queue = &host->for_window;
    if (queue->count == 0) {
        return false;
    }
    *out = queue->waiting[0];
    memmove(queue->waiting, queue->waiting + 1, (size_t)--queue->count * sizeof *out);
    return true;
}

// Returns the request that comes next, if this one leads to another.
static request carry_out(shell *host, request *asked) {
    current_run *run = &host->run;
    switch (asked->kind) {
    case REQUEST_NONE:
    case REQUEST_PASS_INPUT:
    case REQUEST_REDRAW: // every other request wakes the shell too
        break;
    case REQUEST_PUSH:
        open_over_run(host, asked);
        break;
    case REQUEST_POP:
        shell_pop(host);
        break;
    case REQUEST_BACK:
        shell_answer_card(host, (ui_choice){UI_DISMISSED});
        break;
    case REQUEST_PAUSE:
        pause_run(host);
        break;
    case REQUEST_FOCUS:
        *shell_last_chosen(host) = asked->number;
        ui_card_view_refocus(&host->card_view);
        break;
    case REQUEST_STOP_REPEAT:
        host->held.repeating = ACTION_COUNT;
        break;
    case REQUEST_PLAY_LEVEL:
        play_plan(host, current_run_plan_level(run, asked->number));
        break;
    case REQUEST_PLAY_SEED:
        return play_seed(host, asked->run);
    case REQUEST_RETRY:
        shell_play(host, current_run_retry(run));
        break;
    case REQUEST_RETRY_SEED:
        shell_play(host, current_run_retry_seed(run));
        break;
    case REQUEST_RETRY_LEVEL:
        shell_play(host, run->session->checkpoint);
        break;
    case REQUEST_RESUME_SAVED:
    case REQUEST_RESUME_REPLAY:
        resume(host, asked);
        break;
    case REQUEST_RACE:
        race(host, asked);
        break;
    case REQUEST_TITLE:
        return_to_title(host);
        break;
    case REQUEST_TITLE_LEVELS:
        return return_to_levels(host);
    case REQUEST_BROWSE_PACK:
        if (current_run_use_pack(run, &(pack_request){asked->text.text, .day = asked->number})) {
            return choose_level(host);
        }
        break;
    case REQUEST_VISIT_PACK:
        shell_go_to_title(host);
        return (request){REQUEST_BROWSE_PACK, .number = asked->number, .text = asked->text};
    case REQUEST_TITLE_PACK:
        make_title_pack(host, asked);
        break;
    case REQUEST_SWITCH_GAME:
        switch_game(host, asked->text.text);
        break;
    case REQUEST_SET_LANGUAGE:
        shell_set_language(host, (lang_id)asked->number);
        break;
    default:
        queue_for_window(&host->for_window, asked);
        break;
    }
    return NO_REQUEST;
}

request shell_request_of_game(shell *host, game_request asked) {
    game_session *session = host->run.session;
    switch (asked) {
    case GAME_REQUEST_NOTHING:
        break;
    case GAME_REQUEST_SAVE_SETTINGS:
        return (request){REQUEST_APPLY_SETTINGS};
    case GAME_REQUEST_NEW_RUN:
        return (request){REQUEST_RETRY};
    case GAME_REQUEST_PAUSE:
        return (request){REQUEST_PAUSE};
    case GAME_REQUEST_ASK_TEXT:
        return host->given->ask_text(session);
    case GAME_REQUEST_SHOW_SCENE:
        return host->given->show_scene(&host->context, session->scene);
    }
    return NO_REQUEST;
}

static bool asks_nothing(const request *asked) {
    return asked->kind == REQUEST_NONE && !asked->closes && !asked->back_to;
}

static void close_screens_for(shell *host, const request *asked) {
    if (asked->closes) {
        shell_pop(host);
    }
    while (asked->back_to && host->screens.depth > 0 && screen_stack_top(&host->screens) != asked->back_to) {
        shell_pop(host);
    }
}

// What a screen that has been uncovered asks, or else what the game has asked.
static request waiting_request(shell *host) {
    const screen *top = screen_stack_top(&host->screens);
    const bool uncovered = host->top_was_uncovered && top && top->uncover;
    if (host->top_was_uncovered && !top) { // what the game's card waited for has been seen
        shell_refresh_card(host);
        ui_card_view_skip_delay(&host->card_view);
    }
    host->top_was_uncovered = false;
    const request of_screen = uncovered ? top->uncover(shell_top_state(host), &host->context) : NO_REQUEST;
    return asks_nothing(&of_screen) ? shell_request_of_game(host, session_take_request(host->run.session))
                                    : of_screen;
}

void shell_handle(shell *host, request asked) {
    do {
        if (!asks_nothing(&asked) && asked.kind != REQUEST_PASS_INPUT) {
            shell_wake(host);
        }
        close_screens_for(host, &asked);
        const request next = carry_out(host, &asked);
        asked = asks_nothing(&next) ? waiting_request(host) : next;
    } while (!asks_nothing(&asked));
}
