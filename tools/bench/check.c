// Times `labirent check` on Klasik, Serüven, the tutorial and the worst that the limits allow, and times the
// dearest shift.
#include "engine/os/files/file.h"
#include "engine/os/time/clock.h"
#include "game/maze/session/session.h"
#include "tools/bench/allocations.h"
#include "tools/bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST "[level]\nwidth = 127\nheight = 127\n"
#define DESIGNED "[level]\nwidth = 21\nheight = 15\ncoins = 10\nseed = 1\n"
#define PLATES "[plate]\ncell = 5,5\nuses = 2\n[plate]\ncell = 15,9\neffect = hold\n"

enum { TIMED_SHIFTS = 200, LONG_PACK_LEVELS = 1000 };

typedef struct {
    const char *name, *text;
    char serpentine; // the cells of a drawn corridor that winds over the largest board; 0 for no map
} sample;

static const sample SAMPLES[] = {
    {"largest", LARGEST},
    {"largest_quick_shifts", LARGEST "shift_seconds = 0.5\n"},
    {"largest_dense_quick_shifts", LARGEST "shift_seconds = 0.5\ndensity = 1\n"},
    {"largest_14_coins_required", LARGEST "coins = 14\ncoins_required = 14\n"},
    {"largest_most_coins", LARGEST "coins = 15000\n"},
    {"largest_most_coins_required", LARGEST "coins = 15000\ncoins_required = 15000\n"},
    {"largest_most_coins_required_quick_shifts",
     LARGEST "coins = 15000\ncoins_required = 15000\nshift_seconds = 0.5\n"},
    {"plates_and_conveyors_10_coins", DESIGNED "[sweep]\n[conveyor]\nline = 7\n" PLATES},
    {"step_clock_and_plates_10_coins", DESIGNED "[step_clock]\nwaiting = off\n" PLATES},
    {"largest_all_timed_mechanics",
     LARGEST "[sweep]\nspeed = 30\n[ring]\nshifts = 9\n[conveyor]\nline = 7\n" PLATES},
    {"serpentine", "[level]\ncoins = 14\n", '.'},
    {"serpentine_shifting", "[level]\n", '?'},
    {"serpentine_quick_shifts", "[level]\nshift_seconds = 0.5\n", '?'},
};

static void draw_serpentine(char floor, buffer *text) {
    const int last = GRID_MAX_SIDE - 1;
    buffer_append_text(text, "[map]\n");
    for (int y = 0; y <= last; y++) {
        for (int x = 0; x <= last; x++) {
            const bool inner = x > 0 && y > 0 && x < last && y < last;
            const bool open = inner && (y % 2 == 1 || x == (y % 4 == 2 ? last - 1 : 1));
            const int mark = x == 1 && y == 1 ? 'S' : x == last - 1 && y == last - 1 ? 'D' : floor;
            buffer_printf(text, "%c", open ? mark : '#');
        }
        buffer_append_text(text, "\n");
    }
}

static void write_milliseconds(json_writer *json, const char *name, double seconds) {
    json_ratio(json, name, (int64_t)(seconds * 1e6), 1000);
}

static bool has_problem(const diag_list *problems, const char *key) {
    bool found = false;
    for (int i = 0; i < problems->count; i++) {
        found |= strcmp(problems->items[i].key, key) == 0;
    }
    return found;
}

// Leaves the problems in the list only if the check failed, which no sample should.
static bool time_check(const char *name, const char *path, json_writer *json, diag_list *problems) {
    const double before = clock_cpu_seconds();
    if (!maze_check(path, (game_findings){0}, problems)) {
        return false;
    }
    json_open_object(json, name);
    write_milliseconds(json, "ms", clock_cpu_seconds() - before);
    json_bool(json, "decided", !has_problem(problems, "check.undecided"));
    json_close_object(json);
    diag_free(problems);
    return true;
}

static double worst_shift_seconds(const maze_pack *pack) {
    maze_state state;
    maze_start(&state, maze_pack_course(pack), 1);
    double worst = 0;
    for (int i = 0; i < TIMED_SHIFTS; i++) {
        state.shift_in = 1;
        const double before = clock_cpu_seconds();
        maze_tick(&state); // the start never closes, so the player lives
        const double taken = clock_cpu_seconds() - before;
        worst = taken > worst ? taken : worst;
    }
    return worst;
}

static bool time_samples(const char *path, json_writer *json, diag_list *problems) {
    double worst_shift = 0;
    bool ok = true;
    for (int i = 0; i < COUNT_OF(SAMPLES) && ok; i++) {
        buffer text = {0};
        buffer_append_text(&text, SAMPLES[i].text);
        if (SAMPLES[i].serpentine) {
            draw_serpentine(SAMPLES[i].serpentine, &text);
        }
        maze_pack pack;
        ok = file_write(path, buffer_span(&text), FILE_QUICK, problems) &&
             time_check(SAMPLES[i].name, path, json, problems) && maze_pack_load(&pack, path, problems);
        if (ok) {
            const double shift = worst_shift_seconds(&pack);
            worst_shift = shift > worst_shift ? shift : worst_shift;
            maze_pack_free(&pack);
        }
        buffer_free(&text);
    }
    write_milliseconds(json, "worst_shift_ms", worst_shift);
    return ok;
}

// One file, listed again and again; each place in the order gets its own random boards.
static bool time_long_pack(const char *level, const char *manifest, json_writer *json, diag_list *problems) {
    static const char LEVEL[] = "[level]\ncoins = 7\n";
    buffer text = {0};
    buffer_append_text(&text, "[pack]\nlevels = a");
    for (int i = 1; i < LONG_PACK_LEVELS; i++) {
        buffer_append_text(&text, ",a");
    }
    const bool ok =
        file_write(manifest, buffer_span(&text), FILE_QUICK, problems) &&
        file_write(level, (byte_span){(const uint8_t *)LEVEL, strlen(LEVEL)}, FILE_QUICK, problems) &&
        time_check("thousand_levels", manifest, json, problems);
    buffer_free(&text);
    return ok;
}

bool bench_check(app *program) {
    diag_list *problems = &program->problems;
    os_path folder;
    if (!bench_make_temporary_folder(&folder, problems)) {
        return false;
    }
    const os_path level = path_join(folder.text, "a.ini");
    const os_path manifest = path_join(folder.text, "pack.ini");
    buffer text = {0};
    json_writer json = {&text};
    json_open_object(&json, NULL);
    const bool ok =
        time_check("klasik", app_pack_path(program).text, &json, problems) &&
        time_check("seruven", storage_shipped_pack(&program->storage, "seruven").text, &json, problems) &&
        time_check("ornekler", storage_shipped_pack(&program->storage, "ornekler").text, &json, problems) &&
        time_samples(level.text, &json, problems) &&
        time_long_pack(level.text, manifest.text, &json, problems);
    json_ratio(&json, "peak_memory_mb", peak_kilobytes(), 1024);
    json_close_object(&json);
    if (ok) {
        puts(buffer_text(&text));
    }
    buffer_free(&text);
    remove(level.text);
    remove(manifest.text);
    remove(folder.text);
    return ok;
}
