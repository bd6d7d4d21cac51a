#include "game/shell/window/livesplit.h"

#include "engine/os/abilities.h"

#include <stdio.h>
#include <string.h>

static const double RETRY_SECONDS = 3;

enum {
    TIME_STEP_TICKS = TICKS_PER_SECOND / 30,
    FRESH_TICKS = TICKS_PER_SECOND / 2, // a run that is further on when first seen was resumed
};

static void send_time(livesplit *timer, int ticks) {
    const int seconds = ticks / TICKS_PER_SECOND;
    char line[64];
    snprintf(line, sizeof line, "setgametime %d:%02d:%02d.%03d\r\n", seconds / 3600, seconds / 60 % 60,
             seconds % 60, ticks % TICKS_PER_SECOND * 1000 / TICKS_PER_SECOND);
    stream_write(timer->stream, line);
    timer->ticks = ticks;
}

static void abandon_run(livesplit *timer) {
    if (timer->phase == LIVESPLIT_RUNNING) {
        stream_write(timer->stream, "reset\r\n");
    }
    timer->phase = LIVESPLIT_IDLE;
}

// LiveSplit starts only after a reset. Its game time is paused, so that only ours moves it.
static void start_timer(livesplit *timer) {
    stream_write(timer->stream, "reset\r\nstarttimer\r\npausegametime\r\n");
    send_time(timer, 0);
    timer->phase = LIVESPLIT_RUNNING;
    timer->splits = 0;
}

static void report_progress(livesplit *timer, const game_session *session) {
    const run_summary now = session_summary(session);
    for (; timer->splits < now.cleared; timer->splits++) {
        send_time(timer, session->splits[timer->splits]);
        stream_write(timer->stream, "split\r\n");
    }
    if (now.outcome == RUN_WON) {
        timer->phase = LIVESPLIT_IDLE; // the time stays on show
    } else if (now.ticks - timer->ticks >= (session_clock_runs(session) ? TIME_STEP_TICKS : 1)) {
        send_time(timer, now.ticks);
    }
}

static void follow_run(livesplit *timer, const screen_context *context, bool connected) {
    const run_tracker *runs = context->runs;
    const game_session *session = context->run->session;
    const int ticks = session_summary(session).ticks;
    if (timer->run != runs->begun) {
        abandon_run(timer);
        timer->run = runs->begun;
        timer->phase = ticks < FRESH_TICKS ? LIVESPLIT_READY : LIVESPLIT_IDLE;
    }
    if (timer->phase == LIVESPLIT_READY && runs->open && ticks > 0 && connected) {
        start_timer(timer);
    }
    // Once the run has been left, the session holds another.
    const bool is_won = session_summary(session).outcome == RUN_WON;
    if (timer->phase == LIVESPLIT_RUNNING && (runs->open || is_won)) {
        report_progress(timer, session);
    }
    if (!runs->open || (timer->phase == LIVESPLIT_READY && ticks >= FRESH_TICKS)) {
        abandon_run(timer);
    }
}

static void tell_once(livesplit *timer, const screen_context *context, const char *news) {
    if (!timer->news || strcmp(timer->news, news) != 0) {
        timer->news = news;
        const numeral port = numeral_of(context->program->settings.livesplit_port);
        notices_tell(context->notices, PHRASE(context->ui->phrases, news, port.text).text);
    }
}

// Returns whether it is open.
static bool keep_connection(livesplit *timer, const screen_context *context, double now) {
    if (!timer->stream && now >= timer->retry_at) {
        timer->stream =
            stream_connect(&(stream_address){"127.0.0.1", context->program->settings.livesplit_port});
    }
    char unasked[256];
    if (timer->stream) {
        stream_read(timer->stream, unasked, sizeof unasked); // unread bytes would hide its end
    }
    const stream_phase phase = timer->stream ? stream_phase_of(timer->stream) : STREAM_OPENING;
    if (phase == STREAM_ENDED) {
        tell_once(timer, context, "livesplit.absent");
        stream_close(timer->stream);
        timer->stream = NULL;
        timer->retry_at = now + RETRY_SECONDS;
        timer->phase = timer->phase == LIVESPLIT_RUNNING ? LIVESPLIT_IDLE : timer->phase;
    } else if (phase == STREAM_OPEN) {
        tell_once(timer, context, "livesplit.connected");
    }
    return phase == STREAM_OPEN;
}

void livesplit_update(livesplit *timer, const screen_context *context, double now) {
    if (context->program->settings.livesplit && abilities().own_window) {
        follow_run(timer, context, keep_connection(timer, context, now));
    } else {
        livesplit_close(timer);
    }
}

void livesplit_close(livesplit *timer) {
    abandon_run(timer);
    stream_close(timer->stream);
    *timer = (livesplit){0};
}
