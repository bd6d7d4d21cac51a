#include "game/cli/commands/replay_video.h"

#include "engine/audio/mixer.h"
#include "engine/gfx/readback/frame_queue.h"
#include "engine/os/process/quit.h"
#include "game/screens/replays/highlight.h"
#include "game/screens/replays/viewer.h"
#include "game/screens/screens.h"
#include "game/shell/score_text.h"
#include "game/shell/window/meter.h"

enum { PALETTE_FRAMES_PER_SECOND = 5 }; // enough to catch a flash

// Played unseen before a clip, so that it opens with its notes ringing and its sparks in the air.
enum { PRE_ROLL_STEPS = 4 * TICKS_PER_SECOND };

// A lower video is laid out at this height and drawn smaller. A window's least text size would crowd its
// board.
static const float LEAST_LAYOUT_HEIGHT = 480;

// Of the work, roughly.
static const double SOUND_SHARE = 0.01, PALETTE_SHARE = 0.15;

typedef struct {
    cue_listener listener;
    app *program;
    const options *given;
    const char *replay_path;
    video_desc *desc;
    const graphics *display;
    frame_queue frames;
    video *encoder;
    progress_meter meter;

    // Of the pass that is being made.
    shell *host;
    viewer *view;
    mixer *mix;     // NULL unless it is the sound's
    int64_t now;    // in units of which a tick and a frame are both a whole number; 0 at the first frame
    bool cut_short; // by ffmpeg
} video_job;

// A tick's cues belong to the moment at which it ends, when its result is first seen.
static void mix_cues(cue_listener *self, const audio_cues *cues) {
    video_job *job = (video_job *)self;
    if (job->mix) {
        audio_frame sound[AUDIO_TICK_FRAMES];
        mixer_render(job->mix, sound, COUNT_OF(sound));
        mixer_play(job->mix, cues);
        job->cut_short = job->now >= 0 &&
                         !video_write_sound(job->encoder, (byte_span){(const uint8_t *)sound, sizeof sound});
    }
}

// Each pass has a new shell, so that all of them see the very same run.
static bool rewind_replay(video_job *job) {
    app *program = job->program;
    if (job->host) {
        diag_free(&program->problems); // the pack's warnings, which are about to be found again
    }
    shell_close(job->host);
    job->host =
        shell_open(program, &SCREENS, &(shell_desc){job->display->frame, &job->listener, .steady = true});
    if (!job->host) {
        return false;
    }
    shell_context(job->host)->ui->density = fminf(1, (float)job->desc->height / LEAST_LAYOUT_HEIGHT);
    shell_handle(job->host, viewer_open_path(shell_context(job->host), job->replay_path));
    job->view = screen_stack_state(shell_context(job->host)->screens, &VIEWER_SCREEN);
    if (!job->view) {
        return false;
    }
    job->view->bare = true;
    return true;
}

// Also at the replay's start: the first frame is the thumbnail, so the board must stand.
static void seek_to_pre_roll(video_job *job) {
    const int pre_roll = min_int((int)job->desc->start, PRE_ROLL_STEPS);
    playback_seek(&job->view->playback, (int)job->desc->start - pre_roll);
    shell_draw(job->host, job->desc->width, job->desc->height); // the camera moves by the layout last drawn
    job->now = -(int64_t)pre_roll * job->desc->rate.frames;
}

static int64_t time_of_frame(const video_job *job, int64_t frame) {
    return frame * job->desc->rate.seconds * TICKS_PER_SECOND;
}

// Stops at every tick on the way, so that the picture moves alike at any rate.
static void advance_to(video_job *job, int64_t time) {
    const int64_t tick = job->desc->rate.frames;
    while (job->now < time && !job->cut_short) {
        const int64_t to_tick = tick - (job->now % tick + tick) % tick;
        const int64_t step = to_tick < time - job->now ? to_tick : time - job->now;
        shell_advance(job->host, (double)step / (double)(tick * TICKS_PER_SECOND));
        job->now += step;
    }
}

static bool should_continue(const video_job *job) {
    return !job->cut_short && !quit_requested();
}

static bool write_sound(video_job *job) {
    job->mix = mixer_open(job->program->settings.volumes);
    if (!job->mix) {
        return DIAG_FAIL(&job->program->problems, NOWHERE, "diag.no_memory");
    }
    seek_to_pre_roll(job);
    const int64_t count = job->desc->frame_count;
    for (int64_t frame = 1; frame <= count && should_continue(job); frame++) {
        const int64_t rest_of_tick = job->desc->rate.frames - 1;
        advance_to(job, time_of_frame(job, frame) + rest_of_tick);
        meter_show(&job->meter, SOUND_SHARE * (double)frame / (double)count);
    }
    mixer_close(job->mix);
    job->mix = NULL;
    return true;
}

typedef struct {
    int stride;      // 1 for every frame
    double from, to; // shares of the work
} frame_pass;

static bool pass_on_frame(video_job *job) {
    byte_span frame;
    if (!frame_queue_take(&job->frames, &frame, &job->program->problems)) {
        return false;
    }
    job->cut_short = !video_write_frame(job->encoder, frame);
    return true;
}

// While one frame is drawn, the ones before it are being read back, written to ffmpeg and encoded.
static bool write_frames(video_job *job, frame_pass pass) {
    const video_desc *desc = job->desc;
    seek_to_pre_roll(job);
    for (int64_t frame = (desc->frame_count - 1) % pass.stride;
         frame < desc->frame_count && should_continue(job); frame += pass.stride) {
        advance_to(job, time_of_frame(job, frame));
        shell_draw(job->host, desc->width, desc->height);
        if (!frame_queue_put(&job->frames, job->display->frame, &job->program->problems) ||
            (frame_queue_is_full(&job->frames) && !pass_on_frame(job))) {
            return false;
        }
        meter_show(&job->meter,
                   pass.from + (pass.to - pass.from) * (double)(frame + 1) / (double)desc->frame_count);
    }
    while (!frame_queue_is_empty(&job->frames) && should_continue(job)) {
        if (!pass_on_frame(job)) {
            return false;
        }
    }
    return true;
}

static bool end_pass(video_job *job) {
    return !quit_requested() && video_end_pass(job->encoder, &job->program->problems);
}

static bool make_passes(video_job *job) {
    const video_rate rate = job->desc->rate;
    const bool has_sound = video_traits_of(job->desc->format)->has_sound;
    const double share = has_sound ? SOUND_SHARE : PALETTE_SHARE;
    const int stride = max_int(1, rate.frames / rate.seconds / PALETTE_FRAMES_PER_SECOND);
    const bool prepared = has_sound ? write_sound(job) : write_frames(job, (frame_pass){stride, 0, share});
    if (!prepared || !end_pass(job)) {
        return false;
    }
    return rewind_replay(job) && write_frames(job, (frame_pass){1, share, 1}) && end_pass(job);
}

// How many frames begin before `count` / `per_second` seconds.
static int64_t frames_within(video_rate rate, int64_t count, int64_t per_second) {
    const int64_t divisor = per_second * rate.seconds;
    return (count * rate.frames + divisor - 1) / divisor;
}

static int64_t count_frames(const video_job *job) {
    const options *given = job->given;
    const video_rate rate = job->desc->rate;
    const int64_t whole =
        frames_within(rate, job->view->playback.length - job->desc->start, TICKS_PER_SECOND);
    const int64_t micros =
        given->given[OPTION_TO] ? given->to_micros - given->from_micros : given->length_micros;
    const bool ends_early = given->given[OPTION_TO] || given->given[OPTION_BEST];
    const int64_t asked = ends_early ? frames_within(rate, micros, MICROS_IN_ONE) : whole;
    const int64_t count = asked < whole ? asked : whole;
    return count > 0 ? count : 1;
}

static bool find_start(video_job *job) {
    const options *given = job->given;
    playback *play = &job->view->playback;
    if (given->given[OPTION_BEST]) {
        job->desc->start = highlight_find(play, ticks_of_micros(given->length_micros));
        return rewind_replay(job);
    }
    if (given->given[OPTION_LAST]) {
        job->desc->start = max_int(0, play->length - ticks_of_micros(given->length_micros));
        return true;
    }
    job->desc->start = ticks_of_micros(given->from_micros);
    return job->desc->start < max_int(1, play->length) ||
           DIAG_FAIL(&job->program->problems, IN_FILE(job->replay_path), "render.after_end",
                     given->given[OPTION_FROM], NUMERAL(play->length / TICKS_PER_SECOND));
}

static bool encode_replay(video_job *job) {
    app *program = job->program;
    job->desc->frame_count = count_frames(job);
    job->encoder = video_open(job->desc, &program->problems);
    if (!job->encoder) {
        return false;
    }
    job->meter = meter_begin(app_phrases(program), job->given->given[OPTION_JSON] != NULL);
    job->frames = (frame_queue){job->display->gpu, video_layout(job->desc)};
    const bool made = make_passes(job);
    meter_end(&job->meter);
    video_close(job->encoder); // first, since it may still be reading a frame of the queue
    frame_queue_free(&job->frames);
    return made;
}

bool replay_video_make(app *program, const graphics *display, const options *given, video_desc *desc) {
    video_job job = {{mix_cues}, program, given, given->words[1], desc, display};
    desc->sound_rate = AUDIO_RATE;
    const bool made = rewind_replay(&job) && find_start(&job) && encode_replay(&job);
    shell_close(job.host);
    return made;
}
