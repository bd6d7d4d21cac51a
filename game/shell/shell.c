// Opening and closing the shell, and its look at the world outside.
#include "game/shell/shell_private.h"

#include "game/shell/score_text.h"

#include <stdlib.h>

const screen_context *shell_context(const shell *host) {
    return &host->context;
}

static void show_online_news(shell *host, online_news news) {
    const phrasebook *phrases = app_phrases(host->program);
    if (news.ranked.rank > 0) {
        const phrase score = server_score_text(phrases, news.ranked.unit, news.ranked.score);
        const char *key = news.ranked.is_best ? "online.ranked" : "online.not_best";
        const phrase text = PHRASE(phrases, key, score.text, NUMERAL(news.ranked.rank));
        notices_tell(&host->notices, news.ranked.is_earlier
                                         ? PHRASE(phrases, "rules.earlier_mark", text.text).text
                                         : text.text);
    }
    if (news.notice.text[0]) {
        notices_tell(&host->notices, news.notice.text);
    }
    if (news.changed) {
        shell_wake(host);
    }
}

static void finish_task(shell *host) {
    if (host->task.state) {
        host->task.finish(host->task.state, &host->context);
        host->task = (background_task){0};
    }
}

void shell_poll(shell *host, double now) {
    const screen *top = screen_stack_top(&host->screens);
    if (top && top->poll) {
        shell_handle(host, top->poll(shell_top_state(host), &host->context, now));
    }
    glyph_coverage_close_fonts(&host->program->glyphs);
    shell_take_delayed_drops(host);
    shell_poll_store(host, now);
    show_online_news(host, online_poll(&host->net, now));
    if (host->task.state && !host->task.poll(host->task.state, &host->context)) {
        finish_task(host);
    }
    if (audience_poll(host->chat, now)) {
        shell_wake(host);
    }
    if (notices_show_problems(&host->notices)) {
        shell_wake(host);
    }
    if (!shell_work(host) && watch_poll(&host->run.pack_watch, now)) {
        shell_reload_pack(host);
    }
}

shell *shell_open(app *program, const shell_screens *screens, const shell_desc *desc) {
    game_session *session = app_open_pack(program);
    glyph_coverage_close_fonts(&program->glyphs); // before a window opens its own
    shell *host = session ? calloc(1, sizeof *host) : NULL;
    if (host) {
        host->program = host->notices.program = program;
        host->chat = audience_open(&host->notices, &host->ui, desc->reads_chat);
    }
    if (!host || !host->chat) {
        free(host);
        if (session) {
            DIAG_FAIL(&program->problems, NOWHERE, "diag.no_memory");
        }
        session_close(session);
        return NULL;
    }
    host->given = screens;
    host->listener = desc->listener;
    host->context =
        (screen_context){program,     &host->ui,  &host->card_view, &host->notices, &host->runs, &host->net,
                         &host->task, &host->run, &host->screens,   &host->devices, host->chat};
    host->ui = (ui_context){desc->frame, app_phrases(program)};
    host->held = (held_controls){ACTION_COUNT, ACTION_COUNT};
    host->run = (current_run){.program = program, &host->runs, &host->notices, desc->steady};
    runs_open(&host->runs, &program->storage, &program->settings, desc->keep_files);
    online_open(&host->net, &host->runs, desc->goes_online);
    current_run_open(&host->run, session);
    shell_start(host);
    shell_label_controls(host, NULL);
    return host;
}

void shell_close(shell *host) {
    if (host) {
        shell_close_screens(host);
        runs_end(&host->runs, host->run.session);
        audience_close(host->chat);
        online_close(&host->net);
        runs_close(&host->runs);
        finish_task(host);
        current_run_close(&host->run);
        backdrop_close(&host->behind);
        buffer_free(&host->delayed_drops);
        free(host);
    }
}
