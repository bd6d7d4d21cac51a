// `labirent render`: makes a video of a replay.
#include "game/cli/commands/commands.h"

#include "engine/os/process/quit.h"
#include "game/cli/commands/replay_video.h"

#include <stdio.h>
#include <string.h>

static const video_desc USUAL_VIDEO = {.width = 1920, .height = 1080, .rate = {60, 1}};
static const video_desc USUAL_GIF = {.width = 640, .height = 360, .rate = {25, 1}};

static int nearest_even(int side) {
    return max_int(2, side - side % 2);
}

static bool describe_video(const options *given, video_desc *desc, diag_list *problems) {
    const char *path = given->given[OPTION_OUTPUT];
    const video_format format = video_format_of(path);
    if (format == VIDEO_FORMAT_COUNT) {
        return DIAG_FAIL(problems, IN_FILE(path), "render.bad_ending");
    }
    *desc = format == VIDEO_GIF ? USUAL_GIF : USUAL_VIDEO;
    desc->path = path;
    desc->format = format;
    if (given->given[OPTION_SIZE]) {
        desc->width = given->width;
        desc->height = given->height;
    }
    if (given->given[OPTION_FPS]) {
        desc->rate = given->rate;
    }
    const video_traits *traits = video_traits_of(format);
    if (traits->even_sides && (desc->width % 2 || desc->height % 2)) {
        return DIAG_FAIL(problems, NOWHERE, "render.odd_size", traits->ending,
                         NUMERAL(nearest_even(desc->width)), NUMERAL(nearest_even(desc->height)));
    }
    if (traits->fastest && desc->rate.frames > traits->fastest * desc->rate.seconds) {
        desc->rate = (video_rate){traits->fastest, 1};
        DIAG_WARN(problems, NOWHERE, "render.too_fast", traits->ending, NUMERAL(traits->fastest));
    }
    return true;
}

static bool output_is_not_replay(const char *path, const char *replay_path, diag_list *problems) {
    const os_path output = path_resolved(path);
    return !output.text[0] || strcmp(output.text, path_resolved(replay_path).text) != 0 ||
           DIAG_FAIL(problems, IN_FILE(path), "render.onto_replay");
}

static void take_settings(app *program, const options *given, video_desc *desc) {
    settings *chosen = &program->settings;
    if (!commands_load_named_settings(program, given)) {
        chosen->volumes = AUDIO_FULL_VOLUME;
    }
    chosen->game_music_only |= given->given[OPTION_GAME_MUSIC_ONLY] != NULL;
    if (chosen->backdrop == BACKDROP_CLEAR && !video_traits_of(desc->format)->has_alpha) {
        chosen->backdrop = BACKDROP_THEME;
    }
    desc->alpha = chosen->backdrop == BACKDROP_CLEAR;
}

static void print_json(const video_desc *desc) {
    buffer line = {0};
    json_writer json = {&line};
    json_open_object(&json, NULL);
    json_int(&json, "percent", 100);
    json_text(&json, "output", desc->path);
    json_int(&json, "width", desc->width);
    json_int(&json, "height", desc->height);
    json_ratio(&json, "fps", desc->rate.frames, desc->rate.seconds);
    json_int(&json, "frames", desc->frame_count);
    json_ratio(&json, "seconds", desc->frame_count * desc->rate.seconds, desc->rate.frames);
    json_ratio(&json, "from", desc->start, TICKS_PER_SECOND);
    json_close_object(&json);
    puts(buffer_text(&line));
    buffer_free(&line);
}

static bool make_video(app *program, const options *given, video_desc *desc) {
    graphics display;
    if (!graphics_open_offscreen(&display, program)) {
        return false;
    }
    const bool made = replay_video_make(program, &display, given, desc);
    graphics_close(&display);
    return made;
}

static exit_status run(app *program, const options *given) {
    diag_list *problems = &program->problems;
    video_desc desc = {0};
    if (!output_is_not_replay(given->given[OPTION_OUTPUT], given->words[1], problems)) {
        return EXIT_BAD_INPUT;
    }
    if (!describe_video(given, &desc, problems)) {
        return EXIT_WRONG_USAGE;
    }
    take_settings(program, given, &desc);
    app_report(program);
    quit_watch();
    if (!make_video(program, given, &desc)) {
        if (quit_requested()) {
            diag_free(problems); // Ctrl+C reaches ffmpeg too, whose complaint is no news
            DIAG_FAIL(problems, NOWHERE, "render.stopped");
        }
        return EXIT_BAD_INPUT;
    }
    if (given->given[OPTION_JSON]) {
        print_json(&desc);
    } else {
        puts(desc.path);
    }
    return EXIT_FINE;
}

const command RENDER_COMMAND = {
    .name = "render",
    .summary = "command.render",
    .details = "command.render_details",
    .operand = "value.replay",
    .takes = TAKES(ART) | TAKES(SIZE) | TAKES(QUALITY) | TAKES(FPS) | TAKES(FROM) | TAKES(TO) | TAKES(LAST) |
             TAKES(BEST) | TAKES(GAME_MUSIC_ONLY) | TAKES(JSON),
    .needs = TAKES(OUTPUT),
    .run = run,
};
