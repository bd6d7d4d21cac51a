#include "game/screens/replays/playback.h"

#include "game/core/session/games.h"

#include <limits.h>

enum {
    ENDING_BEATS = 5 * TICKS_PER_SECOND / 2, // for the last card to come in and be read
    SETTLING_FRAMES = 30,
};

static const float SETTLING_FRAME_SECONDS = 0.05f;

static bool is_played_out(const playback *show) {
    const run_summary now = session_summary(show->session);
    return now.outcome != RUN_UNFINISHED ||
           (now.ticks == show->file.run.result.ticks && !show->reader.has_next);
}

void playback_beat(playback *show) {
    game_session *session = show->session;
    if (show->beat >= show->length) {
        return;
    }
    show->beat++;
    const int tick = session_summary(session).ticks;
    while (input_reader_is_due(&show->reader, tick)) {
        if (!session_clock_runs(session) &&
            show->beats_waited++ < session->kind->presentation->replay_pause_ticks) {
            return;
        }
        show->beats_waited = 0;
        session->kind->simulation->perform(session, input_reader_take(&show->reader));
    }
    if (tick < show->file.run.result.ticks) {
        session_tick(session);
    }
}

static void rewind_run(playback *show) {
    session_start(show->session, show->session->began);
    show->reader = input_reader_open(show->file.run.inputs);
    show->beat = show->beats_waited = 0;
}

void playback_seek(playback *show, int beat) {
    game_session *session = show->session;
    beat = clamp_int(beat, 0, show->length);
    if (beat < show->beat) {
        rewind_run(show);
    }
    while (show->beat < beat) {
        playback_beat(show);
    }
    session->cues = (audio_cues){.fade_out = {true, true}};
    for (int i = 0; i < SETTLING_FRAMES; i++) {
        session->kind->presentation->animate(session, 0, SETTLING_FRAME_SECONDS);
    }
}

static bool open_session(playback *show, const char *art_path, diag_list *problems) {
    session_close(show->session);
    show->session = games_find(show->file.run.game)->packs->open_replay(&show->file.run, art_path, problems);
    if (show->session) {
        rewind_run(show);
    }
    return show->session != NULL;
}

// On a session of its own, whose sparks and sounds nobody gets to see.
static bool measure(playback *show, diag_list *problems) {
    if (!open_session(show, NULL, problems)) {
        return false;
    }
    show->length = INT_MAX - ENDING_BEATS;
    while (show->beat < show->length && !is_played_out(show)) {
        playback_beat(show);
    }
    show->length = show->beat + (show->file.run.result.outcome == RUN_UNFINISHED ? 0 : ENDING_BEATS);
    return true;
}

bool playback_open(playback *show, replay_file *file, const char *path, const char *art_path,
                   diag_list *problems) {
    *show = (playback){.file = *file};
    *file = (replay_file){0};
    if (!replay_file_verify(&show->file, path, problems) || !measure(show, problems) ||
        !open_session(show, art_path, problems)) {
        playback_close(show);
        return false;
    }
    return true;
}

void playback_close(playback *show) {
    session_close(show->session);
    replay_file_free(&show->file);
    *show = (playback){0};
}
