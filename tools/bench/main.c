#include "engine/base/text.h"
#include "engine/os/arguments.h"
#include "game/cli/commands/commands.h"
#include "tools/bench/bench.h"

#include <stdio.h>
#include <string.h>

// Each takes WxH FRAMES [out.png].
static const struct {
    const char *name;
    bool (*run)(app *program, const bench_request *request);
} SCENES[] = {{"maze", bench_maze},         {"maze-low", bench_maze_low}, {"maze-41", bench_maze_41},
              {"maze-127", bench_maze_127}, {"play", bench_play},         {"tower-view", bench_tower_view},
              {"campfire", bench_campfire}, {"hunt", bench_hunt}};

static const struct {
    const char *name;
    bool (*run)(app *program);
} MEASURES[] = {{"glow", bench_glow},       {"light", bench_light}, {"check", bench_check},
                {"actors", bench_actors},   {"tower", bench_tower}, {"script", bench_script},
                {"library", bench_library}, {"photo", bench_photo}, {"campfire-hour", bench_campfire_hour},
                {"chat", bench_chat}};

static const bench_request USUAL_EXPORT = {1920, 1080, .frames = 300};

enum { MOST_FRAMES = 10000000 };

static bool read_count(const char *text, uint32_t most, int *out) {
    uint32_t number = 0;
    const bool ok = text_read_number(text, most, &number) && number > 0;
    *out = (int)number;
    return ok;
}

// WxH FRAMES [out.png]
static bool read_request(int count, char *const *words, bench_request *out) {
    out->picture = count == 3 ? words[2] : NULL;
    return (count == 2 || count == 3) && text_read_size(words[0], &out->width, &out->height) &&
           read_count(words[1], MOST_FRAMES, &out->frames);
}

static void print_usage(FILE *out) {
    fputs("usage: labirent-bench [passes] sprites N WxH FRAMES [out.png]\n", out);
    for (int i = 0; i < COUNT_OF(SCENES); i++) {
        fprintf(out, "       labirent-bench [passes] %s WxH FRAMES [out.png]\n", SCENES[i].name);
    }
    for (int i = 0; i < COUNT_OF(MEASURES); i++) {
        fprintf(out, "       labirent-bench %s\n", MEASURES[i].name);
    }
    fputs("       labirent-bench export [WxH FRAMES]\n", out);
    fputs("       labirent-bench soak FRAMES\n       labirent-bench launch USER-DIR\n", out);
}

static exit_status status_of(bool ok) {
    return ok ? EXIT_FINE : EXIT_BAD_INPUT;
}

static exit_status run(app *program, int count, char *const *words) {
    static const argument_option HELP = {"--help"};
    argument first = {.text = ""}; // whatever follows it is an operand
    arguments_next(&(argument_reader){words, &HELP, 1}, &first);
    bench_request request = {.by_pass = strcmp(first.text, "passes") == 0 && count > 2};
    words += request.by_pass;
    count -= request.by_pass;
    const char *name = request.by_pass ? words[0] : first.text;
    for (int i = 0; i < COUNT_OF(SCENES); i++) {
        if (strcmp(name, SCENES[i].name) == 0 && read_request(count - 1, words + 1, &request)) {
            return status_of(SCENES[i].run(program, &request));
        }
    }
    for (int i = 0; i < COUNT_OF(MEASURES); i++) {
        if (strcmp(name, MEASURES[i].name) == 0 && count == 1) {
            return status_of(MEASURES[i].run(program));
        }
    }
    if (strcmp(name, "sprites") == 0 && count > 1 && read_count(words[1], CANVAS_SPRITES, &request.count) &&
        read_request(count - 2, words + 2, &request)) {
        return status_of(bench_sprites(program, &request));
    }
    if (strcmp(name, "export") == 0 && (count == 1 || (count == 3 && read_request(2, words + 1, &request)))) {
        return status_of(bench_export(program, count == 1 ? &USUAL_EXPORT : &request));
    }
    if (strcmp(name, "soak") == 0 && count == 2 && read_count(words[1], MOST_FRAMES, &request.frames)) {
        return status_of(bench_soak(program, request.frames));
    }
    if (strcmp(name, "launch") == 0 && count == 2) {
        return status_of(bench_launch(program, words[1]));
    }
    const bool asked = first.kind == ARGUMENT_OPTION;
    print_usage(asked ? stdout : stderr);
    return asked ? EXIT_FINE : EXIT_WRONG_USAGE;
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
