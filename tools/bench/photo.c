// Loads a level whose background is a 50-megapixel photo, and some whose background is past a limit. Each
// load has a process of its own, so that the peak memory is that load's.
#include "engine/assets/image_file.h"
#include "engine/base/rng.h"
#include "engine/os/files/file.h"
#include "game/maze/level/maze_pack.h"
#include "tools/bench/bench.h"

#include <stb/stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WIDTH = 8192, HEIGHT = 6144, PHOTO_TARGET_MB = 400 };
enum { REFUSAL_TARGET_MB = 50 }; // less than the smallest decoded picture of that size would take

typedef struct sample sample;

struct sample {
    const char *name;
    bool (*write)(const sample *self, const char *path);
    int width;
    bool full_colour;    // 4:4:4, where phones write 4:2:0
    const char *refusal; // the key of the error that it must get, or NULL
    int target_mb;       // 0 for none
};

// Gradients with grain, which pack about as well as a photo does.
static uint8_t *paint(int width, int grain) {
    uint8_t *pixels = malloc((size_t)width * HEIGHT * 3);
    uint8_t *at = pixels;
    rng random = rng_seeded(1, 0);
    for (int y = 0; pixels && y < HEIGHT; y++) {
        for (int x = 0; x < width; x++) {
            const int noise = rng_below(&random, grain);
            *at++ = (uint8_t)(x * 200 / width + noise);
            *at++ = (uint8_t)(y * 200 / HEIGHT + noise);
            *at++ = (uint8_t)(100 + noise);
        }
    }
    return pixels;
}

static bool write_jpeg(const sample *self, const char *path) {
    uint8_t *pixels = paint(self->width, 12);
    const int quality = self->full_colour ? 91 : 85; // stb subsamples the colour up to 90
    const bool written = pixels && stbi_write_jpg(path, self->width, HEIGHT, 3, pixels, quality);
    free(pixels);
    return written;
}

// With grain it would be past the limit of bytes.
static bool write_png(const sample *self, const char *path) {
    uint8_t *pixels = paint(self->width, 1);
    const bool written = pixels && stbi_write_png(path, self->width, HEIGHT, 3, pixels, 0);
    free(pixels);
    return written;
}

static void add_segment(buffer *out, uint8_t marker, const uint8_t *body, uint8_t size) {
    buffer_append(out, (uint8_t[]){0xff, marker, 0, (uint8_t)(size + 2)}, 4);
    buffer_append(out, body, size);
}

// stb cannot write a progressive JPEG, so this one is plain grey: one scan, with a zero bit for each block.
// It takes a photo's memory to decode, but less time.
static bool write_progressive_jpeg(const sample *self, const char *path) {
    const uint8_t sampling = self->full_colour ? 0x11 : 0x22;
    const uint8_t frame[] = {8,
                             HEIGHT >> 8,
                             HEIGHT & 0xff,
                             (uint8_t)(self->width >> 8),
                             (uint8_t)self->width,
                             3,
                             1,
                             sampling,
                             0,
                             2,
                             0x11,
                             0,
                             3,
                             0x11,
                             0};
    const int blocks = self->width / 8 * HEIGHT / 8 * (self->full_colour ? 6 : 3) / 2;
    buffer file = {0};
    buffer_append_text(&file, "\xff\xd8");
    add_segment(&file, 0xdb, (uint8_t[65]){0}, 65);
    add_segment(&file, 0xc2, frame, sizeof frame);
    add_segment(&file, 0xc4, (uint8_t[18]){0, 1}, 18);
    add_segment(&file, 0xda, (uint8_t[]){3, 1, 0, 2, 0, 3, 0, 0, 0, 0}, 10);
    for (int i = 0; i < blocks; i += 8) {
        buffer_append(&file, "", 1);
    }
    buffer_append_text(&file, "\xff\xd9");
    const bool written = !file.failed && file_write(path, buffer_span(&file), FILE_QUICK, &(diag_list){0});
    buffer_free(&file);
    return written;
}

static bool write_padded_jpeg(const sample *self, const char *path) {
    return write_progressive_jpeg(self, path) && truncate(path, IMAGE_FILE_MAX_BYTES + 1) == 0;
}

static const sample SAMPLES[] = {
    {"jpeg", write_jpeg, WIDTH, .target_mb = PHOTO_TARGET_MB},
    {"jpeg_444", write_jpeg, WIDTH, true, .target_mb = PHOTO_TARGET_MB},
    {"progressive_jpeg", write_progressive_jpeg, WIDTH},
    {"progressive_jpeg_444", write_progressive_jpeg, WIDTH, true},
    {"png", write_png, WIDTH},
    {"too_many_pixels", write_progressive_jpeg, 2 * WIDTH, false, "image.too_large", REFUSAL_TARGET_MB},
    {"too_many_bytes", write_padded_jpeg, WIDTH, false, "image.too_big", REFUSAL_TARGET_MB},
};

static bool load_as_expected(const sample *self, const char *level) {
    diag_list problems = {0};
    maze_pack pack;
    const bool loaded = maze_pack_load(&pack, level, &problems);
    return self->refusal ? !loaded && strcmp(problems.items[0].key, self->refusal) == 0 : loaded;
}

static bool run_in_child(bool (*job)(const sample *self, const char *path), const sample *self,
                         const char *path, struct rusage *usage) {
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    const pid_t child = fork();
    if (child == 0) {
        const bool done = job(self, path) && getrusage(RUSAGE_SELF, usage) == 0 &&
                          write(ends[1], usage, sizeof *usage) == sizeof *usage;
        _exit(done ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    close(ends[1]);
    const bool done = read(ends[0], usage, sizeof *usage) == sizeof *usage;
    close(ends[0]);
    return child > 0 && waitpid(child, NULL, 0) == child && done;
}

static int64_t microseconds(struct timeval time) {
    return (int64_t)time.tv_sec * 1000000 + time.tv_usec;
}

// Returns whether the sample did as it should, within its target.
static bool measure(const sample *self, const char *level, const char *photo, json_writer *json) {
    struct rusage usage = {0};
    const bool ok = run_in_child(self->write, self, photo, &usage) &&
                    run_in_child(load_as_expected, self, level, &usage) &&
                    (self->target_mb == 0 || usage.ru_maxrss <= self->target_mb * 1024L);
    json_open_object(json, self->name);
    json_bool(json, "ok", ok);
    json_ratio(json, "file_mb", (int64_t)file_inspect(photo).size, 1 << 20);
    json_ratio(json, "ms", microseconds(usage.ru_utime) + microseconds(usage.ru_stime), 1000);
    json_ratio(json, "peak_memory_mb", usage.ru_maxrss, 1024);
    json_close_object(json);
    return ok;
}

bool bench_photo(app *program) {
    static const char LEVEL[] = "[theme]\nbackground_image = photo.jpg\n"; // pictures go by their contents
    os_path folder;
    if (!bench_make_temporary_folder(&folder, &program->problems)) {
        return false;
    }
    const os_path level = path_join(folder.text, "a.ini");
    const os_path photo = path_join(folder.text, "photo.jpg");
    bool ok = file_write(level.text, (byte_span){(const uint8_t *)LEVEL, strlen(LEVEL)}, FILE_QUICK,
                         &program->problems);
    buffer text = {0};
    json_writer json = {&text};
    json_open_object(&json, NULL);
    for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
        ok &= measure(&SAMPLES[i], level.text, photo.text, &json);
    }
    json_close_object(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
    remove(level.text);
    remove(photo.text);
    remove(folder.text);
    return ok;
}
