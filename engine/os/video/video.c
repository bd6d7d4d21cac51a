#include "engine/os/video/video.h"

#include "engine/os/process/process.h"
#include "engine/os/video/feeder.h"
#include "engine/os/video/ffmpeg_command.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const video_traits TRAITS[VIDEO_FORMAT_COUNT] = {
    [VIDEO_MP4] = {".mp4", .has_sound = true, .even_sides = true},
    [VIDEO_WEBM] = {".webm", .has_sound = true, .has_alpha = true, .even_sides = true},
    // Its delays are hundredths of a second, and browsers stretch a delay of one to ten.
    [VIDEO_GIF] = {".gif", .fastest = 50},
};

struct video {
    video_desc desc;
    workspace space;
    video_pass pass;
    process *ffmpeg;
    feeder *writer; // of frames
    ffmpeg_findings found;
    bool cut_short; // ffmpeg stopped reading
};

const video_traits *video_traits_of(video_format format) {
    return &TRAITS[format];
}

static bool is_ending(const char *text, const char *ending) {
    for (; *ending; text++, ending++) {
        if (*ending != (*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text)) {
            return false;
        }
    }
    return !*text;
}

video_format video_format_of(const char *path) {
    const char *dot = strrchr(path, '.');
    int format = 0;
    while (format < VIDEO_FORMAT_COUNT && !(dot && is_ending(dot, TRAITS[format].ending))) {
        format++;
    }
    return (video_format)format;
}

int64_t video_sample_count(const video_desc *desc) {
    return (desc->frame_count * desc->rate.seconds * desc->sound_rate + desc->rate.frames - 1) /
           desc->rate.frames;
}

pixel_layout video_layout(const video_desc *desc) {
    const video_traits *traits = &TRAITS[desc->format];
    if (!traits->even_sides) {
        return PIXELS_RGBA;
    }
    return desc->alpha && traits->has_alpha ? PIXELS_YUVA420 : PIXELS_YUV420;
}

// A line of the list is like " V....D libx264    libx264 H.264".
static bool lists_encoder(const char *line, const char *encoder) {
    line += strspn(line, " ");
    line += strcspn(line, " ");
    line += strspn(line, " ");
    return strcspn(line, " ") == strlen(encoder) && strncmp(line, encoder, strlen(encoder)) == 0;
}

// NULL on failure; otherwise its answer is in its lines.
static process *ask_ffmpeg(const char *question, diag_list *problems) {
    const char *const arguments[] = {"ffmpeg", "-loglevel", "error", question, NULL};
    process *asked = process_start(&(process_desc){arguments, .gives_lines = true}, problems);
    if (asked && !process_wait(asked, problems)) {
        process_close(asked);
        return NULL;
    }
    return asked;
}

static bool can_encode(video_format format, diag_list *problems) {
    process *asked = ask_ffmpeg("-encoders", problems);
    if (!asked) {
        return false;
    }
    bool found[FFMPEG_MOST_ENCODERS] = {false};
    for (const char *line = process_next_line(asked); line; line = process_next_line(asked)) {
        for (int i = 0; ffmpeg_command_encoder(format, i); i++) {
            found[i] = found[i] || lists_encoder(line, ffmpeg_command_encoder(format, i));
        }
    }
    process_close(asked);
    for (int i = 0; ffmpeg_command_encoder(format, i); i++) {
        if (!found[i]) {
            return DIAG_FAIL(problems, NOWHERE, "video.no_encoder", ffmpeg_command_encoder(format, i),
                             TRAITS[format].ending);
        }
    }
    return true;
}

// From a line like "libavformat    59. 27.100 / 59. 27.100". With none, it counts as new.
static bool find_muxer_version(video *encoder, diag_list *problems) {
    static const char LIBRARY[] = "libavformat ";
    process *asked = ask_ffmpeg("-version", problems);
    if (!asked) {
        return false;
    }
    encoder->found.muxer_version = INT_MAX;
    for (const char *line = process_next_line(asked); line; line = process_next_line(asked)) {
        if (strncmp(line, LIBRARY, strlen(LIBRARY)) == 0) {
            encoder->found.muxer_version = (int)strtol(line + strlen(LIBRARY), NULL, 10);
        }
    }
    process_close(asked);
    return true;
}

static bool begin_pass(video *encoder, video_pass pass, diag_list *problems) {
    ffmpeg_command command;
    ffmpeg_command_write(&command, &encoder->desc, &encoder->space, pass, encoder->found);
    process_close(encoder->ffmpeg);
    encoder->pass = pass;
    encoder->ffmpeg =
        process_start(&(process_desc){command.arguments, .takes_input = true, .gives_lines = true}, problems);
    return encoder->ffmpeg != NULL;
}

static bool start_writer(video *encoder, diag_list *problems) {
    encoder->writer = feeder_open();
    return encoder->writer || DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
}

video *video_open(const video_desc *desc, diag_list *problems) {
    video *encoder = calloc(1, sizeof *encoder);
    if (!encoder) {
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    encoder->desc = *desc;
    if (!workspace_open(&encoder->space, desc->path, problems) || !can_encode(desc->format, problems) ||
        !find_muxer_version(encoder, problems) || !begin_pass(encoder, PASS_PREPARE, problems) ||
        !start_writer(encoder, problems)) {
        video_close(encoder);
        return NULL;
    }
    return encoder;
}

static void read_findings(video *encoder) {
    for (const char *line = process_next_line(encoder->ffmpeg); line;
         line = process_next_line(encoder->ffmpeg)) {
        ffmpeg_findings_read(&encoder->found, line);
    }
}

bool video_write_sound(video *encoder, byte_span samples) {
    encoder->cut_short = encoder->cut_short || !process_write(encoder->ffmpeg, samples);
    read_findings(encoder); // so that they do not pile up
    return !encoder->cut_short;
}

static bool finish_frame(video *encoder) {
    encoder->cut_short = !feeder_wait(encoder->writer) || encoder->cut_short;
    return !encoder->cut_short;
}

bool video_write_frame(video *encoder, byte_span frame) {
    if (!finish_frame(encoder)) {
        return false;
    }
    feeder_begin(encoder->writer, encoder->ffmpeg, frame);
    return true;
}

bool video_end_pass(video *encoder, diag_list *problems) {
    finish_frame(encoder);
    if (!process_wait(encoder->ffmpeg, problems)) {
        return false;
    }
    read_findings(encoder);
    if (encoder->cut_short) {
        return DIAG_FAIL(problems, NOWHERE, "video.cut_short");
    }
    return encoder->pass == PASS_PREPARE ? begin_pass(encoder, PASS_FRAMES, problems)
                                         : workspace_deliver(&encoder->space, encoder->desc.path, problems);
}

void video_close(video *encoder) {
    if (encoder) {
        feeder_close(encoder->writer);
        process_close(encoder->ffmpeg);
        workspace_close(&encoder->space);
        free(encoder);
    }
}
