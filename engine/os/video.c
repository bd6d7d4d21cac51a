#include "engine/os/video.h"

#include "engine/os/process.h"
#include "engine/os/video_recipe.h"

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
    int muxer_version;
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
    bool found[RECIPE_ENCODERS] = {false};
    for (const char *line = process_next_line(asked); line; line = process_next_line(asked)) {
        for (int i = 0; video_recipe_encoder(format, i); i++) {
            found[i] = found[i] || lists_encoder(line, video_recipe_encoder(format, i));
        }
    }
    process_close(asked);
    for (int i = 0; video_recipe_encoder(format, i); i++) {
        if (!found[i]) {
            return DIAG_FAIL(problems, NOWHERE, "video.no_encoder", video_recipe_encoder(format, i),
                             TRAITS[format].ending);
        }
    }
    return true;
}

// From a line like "libavformat    59. 27.100 / 59. 27.100". With none, it counts as new.
static bool find_muxer_version(video *film, diag_list *problems) {
    static const char LIBRARY[] = "libavformat ";
    process *asked = ask_ffmpeg("-version", problems);
    if (!asked) {
        return false;
    }
    film->muxer_version = INT_MAX;
    for (const char *line = process_next_line(asked); line; line = process_next_line(asked)) {
        if (strncmp(line, LIBRARY, strlen(LIBRARY)) == 0) {
            film->muxer_version = (int)strtol(line + strlen(LIBRARY), NULL, 10);
        }
    }
    process_close(asked);
    return true;
}

static bool begin_pass(video *film, video_pass pass, diag_list *problems) {
    video_recipe recipe;
    video_recipe_write(&recipe, &film->desc, &film->space, pass, film->muxer_version);
    process_close(film->ffmpeg);
    film->pass = pass;
    film->ffmpeg = process_start(&(process_desc){recipe.arguments, .takes_input = true}, problems);
    return film->ffmpeg != NULL;
}

video *video_open(const video_desc *desc, diag_list *problems) {
    video *film = calloc(1, sizeof *film);
    if (!film) {
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    film->desc = *desc;
    film->desc.alpha = desc->alpha && TRAITS[desc->format].has_alpha;
    if (!workspace_open(&film->space, desc->path, problems) || !can_encode(desc->format, problems) ||
        !find_muxer_version(film, problems) || !begin_pass(film, PASS_NOTES, problems)) {
        video_close(film);
        return NULL;
    }
    return film;
}

bool video_write(video *film, byte_span bytes) {
    film->cut_short = film->cut_short || !process_write(film->ffmpeg, bytes);
    return !film->cut_short;
}

bool video_end_pass(video *film, diag_list *problems) {
    if (!process_wait(film->ffmpeg, problems)) {
        return false;
    }
    if (film->cut_short) {
        return DIAG_FAIL(problems, NOWHERE, "video.cut_short");
    }
    return film->pass == PASS_NOTES ? begin_pass(film, PASS_FRAMES, problems)
                                    : workspace_deliver(&film->space, film->desc.path, problems);
}

void video_close(video *film) {
    if (film) {
        process_close(film->ffmpeg);
        workspace_close(&film->space);
        free(film);
    }
}
