#include "game/screens/replays/playback.h"

#include "game/core/session/games.h"

#include <limits.h>

enum {
    ENDING_STEPS = 5 * TICKS_PER_SECOND / 2, // for the last card to come in and be read
    SETTLING_FRAMES = 30,
};

static const float SETTLING_FRAME_SECONDS = 0.05f;

static bool is_played_out(const playback *play) {
    const run_summary now = session_summary(play->session);
    return now.outcome != RUN_UNFINISHED ||
           (now.ticks == play->file.run.result.ticks && !play->reader.has_next);
}

// Of a vote, only its clock takes time, so that it lasts about as long as it did.
static bool takes_time(uint32_t action) {
    vote_input vote;
    return !vote_input_decode(action, &vote) || vote.kind == VOTE_CLOCK || vote.kind == VOTE_DECIDED;
}

void playback_step(playback *play) {
    game_session *session = play->session;
    if (play->position >= play->length) {
        return;
    }
    play->position++;
    const int tick = session_summary(session).ticks;
    while (input_reader_is_due(&play->reader, tick)) {
        if (!session_clock_runs(session) && takes_time(play->reader.next_action) &&
            play->steps_waited++ < session->kind->presentation->replay_pause_ticks) {
            return;
        }
        play->steps_waited = 0;
        session->kind->simulation->perform(session, input_reader_take(&play->reader));
    }
    if (tick < play->file.run.result.ticks) {
        session_tick(session);
    }
}

static void rewind_run(playback *play) {
    session_start(play->session, play->session->began);
    play->reader = input_reader_open(play->file.run.inputs);
    play->position = play->steps_waited = 0;
}

void playback_seek(playback *play, int position) {
    game_session *session = play->session;
    position = clamp_int(position, 0, play->length);
    if (position < play->position) {
        rewind_run(play);
    }
    while (play->position < position) {
        playback_step(play);
    }
    session->cues = (audio_cues){.fade_out = {true, true}};
    for (int i = 0; i < SETTLING_FRAMES; i++) {
        session->kind->presentation->animate(session, 0, SETTLING_FRAME_SECONDS);
    }
}

static bool open_session(playback *play, const char *art_path, diag_list *problems) {
    session_close(play->session);
    play->session = games_find(play->file.run.game)->packs->open_replay(&play->file.run, art_path, problems);
    if (play->session) {
        rewind_run(play);
    }
    return play->session != NULL;
}

// Finds the length by playing the replay through, on a session that is then thrown away.
static bool measure(playback *play, diag_list *problems) {
    if (!open_session(play, NULL, problems)) {
        return false;
    }
    play->length = INT_MAX - ENDING_STEPS;
    while (play->position < play->length && !is_played_out(play)) {
        playback_step(play);
    }
    play->length = play->position + (play->file.run.result.outcome == RUN_UNFINISHED ? 0 : ENDING_STEPS);
    return true;
}

bool playback_open(playback *play, replay_file *file, const char *path, const char *art_path,
                   diag_list *problems) {
    *play = (playback){.file = *file};
    *file = (replay_file){0};
    if (!replay_file_verify(&play->file, path, problems) || !measure(play, problems) ||
        !open_session(play, art_path, problems)) {
        playback_close(play);
        return false;
    }
    return true;
}

void playback_close(playback *play) {
    session_close(play->session);
    replay_file_free(&play->file);
    *play = (playback){0};
}
