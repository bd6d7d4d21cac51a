// Times `labirent render` and its parts. To leave the encoder out, a script stands in for ffmpeg, so the
// frames still go through the real pipe to a real process.
#include "engine/os/files/file.h"
#include "engine/os/process/process.h"
#include "engine/os/time/clock.h"
#include "game/cli/commands/replay_video.h"
#include "tools/bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// The frames that the encoder is timed on are all held in memory.
enum { RATE = 60, WARM_UP_FRAMES = 10, MOST_ENCODED_FRAMES = 300 };

static const char REPLAY[] = "levels/seruven/proofs/40.replay"; // 97 s of the campaign's last level

#define STAND_IN(cases)                                      \
    "#!/bin/sh\nfor last; do :; done\ncase $last in\n" cases \
    "*) printf ' V libx264 H.264\\n A aac AAC\\n';;\nesac\n"

static const char DISCARDS[] = STAND_IN("file:*) : >\"${last#file:}\"; exec cat >/dev/null;;\n");
static const char KEEPS[] = // the frames as its video, and the sound beside itself
    STAND_IN("*/draft) exec cat >\"${last#file:}\";;\nfile:*) exec cat >\"$0.sound\";;\n");

typedef struct {
    app *program;
    graphics display;
    os_path folder, script, sound, film;
    buffer real_path, path_with_script; // values of PATH
    video_desc desc;                    // of the last export
    bool ok;
} export_lab;

// NULL for the real ffmpeg.
static void use_encoder(export_lab *lab, const char *script) {
    setenv("PATH", buffer_text(script ? &lab->path_with_script : &lab->real_path), 1);
    if (script) {
        const byte_span text = {(const uint8_t *)script, strlen(script)};
        lab->ok = lab->ok && file_write(lab->script.text, text, FILE_QUICK, &lab->program->problems);
        chmod(lab->script.text, S_IRWXU);
    }
}

static bool has_ffmpeg(export_lab *lab) {
    use_encoder(lab, NULL);
    diag_list ignored = {.phrases = lab->program->problems.phrases};
    process *asked =
        process_start(&(process_desc){(const char *const[]){"ffmpeg", "-version", NULL}}, &ignored);
    const bool found = asked && process_wait(asked, &ignored);
    process_close(asked);
    diag_free(&ignored);
    return found;
}

static double time_export(export_lab *lab, const char *script, int frames) {
    const os_path path = storage_data_path(&lab->program->storage, REPLAY);
    const options given = {.given[OPTION_TO] = "",
                           .words = {"render", path.text},
                           .to_micros = (int64_t)frames * MICROS_IN_ONE / RATE};
    use_encoder(lab, script);
    const double start = clock_seconds();
    lab->ok = lab->ok && replay_video_make(lab->program, &lab->display, &given, &lab->desc);
    return clock_seconds() - start;
}

static size_t frame_bytes(const video_desc *desc) {
    return pixel_layout_bytes(video_layout(desc), desc->width, desc->height);
}

// Makes the last export's video again, from frames in memory. They are repeated if there are too few.
static double time_feeding(export_lab *lab, const char *script, byte_span sound, byte_span frames) {
    diag_list *problems = &lab->program->problems;
    const size_t size = frame_bytes(&lab->desc);
    use_encoder(lab, script);
    const double start = clock_seconds();
    video *encoder = lab->ok ? video_open(&lab->desc, problems) : NULL;
    if (encoder) {
        video_write_sound(encoder, sound);
    }
    lab->ok = encoder && video_end_pass(encoder, problems);
    for (size_t i = 0; lab->ok && i < (size_t)lab->desc.frame_count; i++) {
        video_write_frame(encoder, (byte_span){frames.data + i * size % frames.size, size});
    }
    lab->ok = lab->ok && video_end_pass(encoder, problems);
    video_close(encoder);
    return clock_seconds() - start;
}

static void write_figure(json_writer *json, const char *name, double value) {
    json_ratio(json, name, llround(value * 100), 100);
}

// The pipe's figure tells whether the drawing or the hand-over is the limit.
static void measure_before_encoder(export_lab *lab, json_writer *json, double seconds) {
    const double frames = (double)lab->desc.frame_count;
    json_int(json, "frames", lab->desc.frame_count);
    write_figure(json, "frames_per_second", frames / seconds);
    write_figure(json, "times_real_time", frames / seconds / RATE);
    uint8_t *blank = calloc(1, frame_bytes(&lab->desc));
    lab->ok = lab->ok && (blank || DIAG_FAIL(&lab->program->problems, NOWHERE, "diag.no_memory"));
    const double piping =
        time_feeding(lab, DISCARDS, (byte_span){0}, (byte_span){blank, frame_bytes(&lab->desc)});
    write_figure(json, "pipe_frames_per_second", frames / piping);
    free(blank);
}

static void measure_with_encoder(export_lab *lab, json_writer *json, int count, double drawing) {
    diag_list *problems = &lab->program->problems;
    const double whole = time_export(lab, NULL, count);
    time_export(lab, KEEPS, count);
    buffer sound = {0}, frames = {0};
    lab->ok = lab->ok && file_read(lab->sound.text, INT32_MAX, &sound, problems) &&
              file_read(lab->film.text, frame_bytes(&lab->desc) * (size_t)count, &frames, problems) &&
              file_remove(lab->film.text, problems);
    const double encoding = time_feeding(lab, NULL, buffer_span(&sound), buffer_span(&frames));
    buffer_free(&sound);
    buffer_free(&frames);
    json_int(json, "encoded_frames", count);
    write_figure(json, "frames_alone_s", drawing);
    write_figure(json, "encoder_alone_s", encoding);
    write_figure(json, "export_s", whole);
    write_figure(json, "ratio", whole / (drawing + encoding));
}

static void measure(export_lab *lab, const bench_request *wanted) {
    char size[32];
    snprintf(size, sizeof size, "%dx%d", wanted->width, wanted->height);
    buffer text = {0};
    json_writer json = {&text};
    json_open_object(&json, NULL);
    json_text(&json, "size", size);
    time_export(lab, DISCARDS, WARM_UP_FRAMES); // which builds the shaders
    const double drawing = time_export(lab, DISCARDS, wanted->frames);
    measure_before_encoder(lab, &json, drawing);
    if (lab->ok && has_ffmpeg(lab)) {
        const int count = min_int(wanted->frames, MOST_ENCODED_FRAMES);
        measure_with_encoder(lab, &json, count,
                             count == wanted->frames ? drawing : time_export(lab, DISCARDS, count));
    }
    json_text(&json, "driver", renderer_driver_name());
    json_close_object(&json);
    if (lab->ok) {
        puts(buffer_text(&text));
    }
    buffer_free(&text);
}

bool bench_export(app *program, const bench_request *wanted) {
    diag_list *problems = &program->problems;
    export_lab lab = {program};
    if (wanted->width % 2 || wanted->height % 2) {
        return DIAG_FAIL(problems, NOWHERE, "render.odd_size", ".mp4", NUMERAL(wanted->width / 2 * 2),
                         NUMERAL(wanted->height / 2 * 2));
    }
    if (!bench_make_temporary_folder(&lab.folder, problems)) {
        return false;
    }
    lab.script = path_join(lab.folder.text, "ffmpeg");
    lab.sound = path_with_suffix(lab.script.text, ".sound");
    lab.film = path_join(lab.folder.text, "film.mp4");
    lab.desc = (video_desc){lab.film.text, VIDEO_MP4, wanted->width, wanted->height, {RATE, 1}};
    const char *path = getenv("PATH");
    buffer_append_text(&lab.real_path, path ? path : "/usr/bin:/bin");
    buffer_printf(&lab.path_with_script, "%s:%s", lab.folder.text, buffer_text(&lab.real_path));
    program->settings.volumes = AUDIO_FULL_VOLUME;
    lab.ok = graphics_open_offscreen(&lab.display, program);
    if (lab.ok) {
        measure(&lab, wanted);
        graphics_close(&lab.display);
    }
    buffer_free(&lab.real_path);
    buffer_free(&lab.path_with_script);
    return file_remove(lab.script.text, problems) && file_remove(lab.sound.text, problems) &&
           file_remove(lab.film.text, problems) && folder_remove(lab.folder.text, problems) && lab.ok;
}
