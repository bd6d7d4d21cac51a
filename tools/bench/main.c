#include "tools/bench/bench.h"

#include <stdio.h>
#include <string.h>

static const char USAGE[] = "usage: labirent-bench maze WxH FRAMES [out.png]\n"
                            "       labirent-bench tower-view WxH FRAMES [out.png]\n"
                            "       labirent-bench sprites N WxH FRAMES [out.png]\n"
                            "       labirent-bench tower\n"
                            "       labirent-bench campfire WxH FRAMES [out.png]\n"
                            "       labirent-bench campfire-hour\n"
                            "       labirent-bench glow\n"
                            "       labirent-bench check\n";

enum { MOST_FRAMES = 10000000 };

static bool read_count(const char *text, uint32_t most, int *out) {
    uint32_t number = 0;
    const bool ok = options_read_number(text, most, &number) && number > 0;
    *out = (int)number;
    return ok;
}

// WxH FRAMES [out.png]
static bool read_request(int count, char *const *words, bench_request *out) {
    out->picture = count == 3 ? words[2] : NULL;
    return (count == 2 || count == 3) && options_read_size(words[0], &out->width, &out->height) &&
           read_count(words[1], MOST_FRAMES, &out->frames);
}

static exit_status run(app *program, int count, char *const *words) {
    const char *name = count > 0 ? words[0] : "";
    bench_request request = {0};
    bool ok = true;
    if (strcmp(name, "maze") == 0 && read_request(count - 1, words + 1, &request)) {
        ok = bench_maze(program, &request);
    } else if (strcmp(name, "tower-view") == 0 && read_request(count - 1, words + 1, &request)) {
        ok = bench_tower_view(program, &request);
    } else if (strcmp(name, "sprites") == 0 && count > 1 &&
               read_count(words[1], CANVAS_SPRITES, &request.count) &&
               read_request(count - 2, words + 2, &request)) {
        ok = bench_sprites(program, &request);
    } else if (strcmp(name, "campfire") == 0 && read_request(count - 1, words + 1, &request)) {
        ok = bench_campfire(program, &request);
    } else if (strcmp(name, "campfire-hour") == 0 && count == 1) {
        ok = bench_campfire_hour(program);
    } else if (strcmp(name, "glow") == 0 && count == 1) {
        ok = bench_glow(program);
    } else if (strcmp(name, "check") == 0 && count == 1) {
        ok = bench_check(program);
    } else if (strcmp(name, "tower") == 0 && count == 1) {
        ok = bench_tower(program);
    } else if (strcmp(name, "--help") == 0) {
        fputs(USAGE, stdout);
    } else {
        fputs(USAGE, stderr);
        return EXIT_WRONG_USAGE;
    }
    return ok ? EXIT_FINE : EXIT_BAD_INPUT;
}

int main(int argc, char **argv) {
    app *program = app_create(LANG_TURKISH);
    if (!program) {
        return EXIT_BAD_INPUT;
    }
    const exit_status status = run(program, argc - 1, argv + 1);
    app_destroy(program);
    return (int)status;
}
