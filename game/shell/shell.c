// The shell's life, its stack of screens and its notices.
#include "game/shell/shell.h"

#include "engine/ui/style.h"
#include "game/screens/end_card.h"

#include <stdlib.h>

enum { NOTHING_CHOSEN = -1 };

const screen_stage *shell_stage(const shell *host) {
    for (int i = host->depth - 1; i >= 0; i--) {
        if (host->screens[i]->stage) {
            return host->screens[i]->stage;
        }
    }
    return NULL;
}

game_session *shell_shown(const shell *host) {
    game_session *staged = shell_stage(host) ? shell_stage(host)->session(host) : NULL;
    return staged ? staged : host->session;
}

void shell_refresh_card(shell *host) {
    host->ui.phrases = app_phrases(host->program);
    if (shell_top(host)) {
        shell_top(host)->show(host);
    } else if (host->session->kind->presentation->show_card(host->session, &host->deck, host->ui.phrases)) {
        end_card_extend(host, &host->deck.cards[host->deck.front]);
    } else {
        ui_deck_hide(&host->deck);
    }
    if (host->last_chosen[host->depth] != NOTHING_CHOSEN && host->deck.showing) {
        host->deck.cards[host->deck.front].desc.first_focus = host->last_chosen[host->depth];
    }
}

void shell_push(shell *host, const screen *menu) {
    if (host->depth == 0) {
        shell_point_in_game(host, &(input_event){INPUT_POINTER_CANCEL});
    }
    if (host->depth < SHELL_DEPTH) {
        host->screens[host->depth++] = menu;
        host->last_chosen[host->depth] = NOTHING_CHOSEN;
        if (menu->enter) {
            menu->enter(host);
        }
    }
}

void shell_push_over_run(shell *host, const screen *menu) {
    if (host->depth == 0 && session_clock_runs(host->session)) {
        shell_push(host, &PAUSE_SCREEN);
    }
    shell_push(host, menu);
}

void shell_pop(shell *host) {
    const screen *menu = shell_top(host);
    host->depth = max_int(0, host->depth - 1);
    host->paused_unasked = false;
    if (menu && menu->leave) {
        menu->leave(host);
    }
}

void shell_close_screens(shell *host) {
    while (host->depth > 0) {
        shell_pop(host);
    }
    host->last_chosen[0] = NOTHING_CHOSEN;
}

static const char *answer_prompt(shell *host, const char *text) {
    return host->session->prompt.answer(host->session, text);
}

void shell_grant_wishes(shell *host) {
    const text_prompt *prompt = &host->session->prompt;
    for (game_request request; (request = session_take_request(host->session));) {
        if (request == GAME_REQUEST_SAVE_SETTINGS) {
            host->wishes.settings = true;
        } else if (request == GAME_REQUEST_NEW_RUN) {
            shell_retry(host);
        } else if (request == GAME_REQUEST_PAUSE) {
            shell_push(host, &PAUSE_SCREEN);
        } else {
            shell_ask(host, &(question_desc){prompt->title, prompt->hint, prompt->text,
                                             .longest = prompt->longest, .answer = answer_prompt});
        }
    }
}

void shell_tell(shell *host, const char *text) {
    ui_notice_show(&host->notices[NOTICE_NEWS], text, UI_CYAN);
}

void shell_pin_problems(shell *host, notice_slot slot) {
    const diag_list *problems = &host->program->problems;
    ui_notice *notice = &host->notices[slot];
    shell_stir(host);
    if (problems->errors > 0) {
        ui_notice_pin(notice, problems_headline(problems).text, UI_RED);
    } else if (problems->count > 0) {
        ui_notice_show(notice, problems_headline(problems).text, UI_GOLD);
    } else {
        ui_notice_hide(notice);
    }
    app_report(host->program);
}

static void show_online_news(shell *host, online_news news) {
    const phrasebook *phrases = app_phrases(host->program);
    if (news.ranked.rank > 0) {
        const phrase score = menu_score_text(phrases, news.ranked.unit, news.ranked.score);
        const char *key = news.ranked.is_best ? "online.ranked" : "online.not_best";
        const phrase text = PHRASE(phrases, key, score.text, NUMERAL(news.ranked.rank));
        shell_tell(host, news.ranked.is_earlier ? PHRASE(phrases, "rules.earlier_mark", text.text).text
                                                : text.text);
    }
    if (news.notice.text[0]) {
        shell_tell(host, news.notice.text);
    }
    if (news.changed) {
        shell_stir(host);
    }
}

void shell_poll(shell *host, double now) {
    if (shell_top(host) && shell_top(host)->poll) {
        shell_top(host)->poll(host, now);
    }
    shell_take_waiting_drops(host);
    shell_poll_store(host, now);
    show_online_news(host, online_poll(&host->net, now));
    const diag_list *problems = &host->program->problems;
    if (export_job_poll(&host->export, &host->program->problems)) {
        shell_tell(host, shell_saved_text(host, host->export.output.text).text);
    }
    if (problems->count > 0) {
        ui_notice_show(&host->notices[NOTICE_NEWS], problems_headline(problems).text,
                       problems->errors > 0 ? UI_RED : UI_GOLD);
        shell_stir(host);
        app_report(host->program);
    }
    const bool undisturbed = shell_stage(host) && shell_stage(host)->holds_work;
    if (!undisturbed && watch_poll(&host->pack_watch, now)) {
        shell_reload_pack(host);
    }
}

phrase shell_saved_text(const shell *host, const char *path) {
    return PHRASE(app_phrases(host->program), "menu.saved", path_name(path).text);
}

shell *shell_open(app *program, const shell_desc *desc) {
    game_session *session = app_open_pack(program);
    shell *host = session ? calloc(1, sizeof *host) : NULL;
    if (!host) {
        if (session) {
            DIAG_FAIL(&program->problems, NOWHERE, "diag.no_memory");
        }
        session_close(session);
        return NULL;
    }
    host->program = program;
    host->listener = desc->listener;
    host->steady = desc->steady;
    host->ui.frame = desc->frame;
    host->hands = (shell_hands){ACTION_COUNT, ACTION_COUNT};
    host->home_path = app_pack_path(program);
    host->home_day = session->day;
    runs_open(&host->runs, &program->storage, &program->settings, desc->keep_files);
    online_open(&host->net, &host->runs, desc->goes_online);
    if (game_is_scene(session->kind)) {
        shell_enter_scene(host, session);
    } else {
        shell_adopt(host, session, host->home_path.text);
        shell_go_to_title(host);
    }
    shell_label_controls(host, NULL);
    return host;
}

void shell_close(shell *host) {
    if (host) {
        shell_close_screens(host);
        runs_end(&host->runs, host->session);
        online_close(&host->net);
        runs_close(&host->runs);
        saved_game_free(&host->menus.saved);
        buffer_free(&host->menus.offer.waiting);
        export_job_finish(&host->export, &host->program->problems);
        watch_end(&host->pack_watch);
        session_close(host->session);
        free(host);
    }
}
