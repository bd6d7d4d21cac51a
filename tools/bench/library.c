// Times opening the pack list, and opening a replay, with few packs installed and with ten times as many.
#include "engine/assets/zip_write.h"
#include "engine/os/files/file.h"
#include "engine/os/time/clock.h"
#include "game/screens/levels/levels.h"
#include "game/screens/replays/viewer.h"
#include "game/screens/screens.h"
#include "tools/bench/bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FEW = 500, MANY = 5000, TRIES = 7 };

static os_path pack_path(const app *program, int number) {
    char name[32];
    snprintf(name, sizeof name, "levels/pack-%d.zip", number);
    return storage_user_path(&program->storage, name);
}

static zip_item text_item(const char *name, const char *text) {
    return (zip_item){name, {(const uint8_t *)text, strlen(text)}};
}

static bool install_packs(app *program, int count) {
    const zip_item items[] = {text_item(PACK_MANIFEST, "[pack]\nmode = campaign\n"),
                              text_item("1.ini", "[level]\ncoins = 3\n")};
    buffer zip = {0};
    bool ok = zip_write(items, COUNT_OF(items), &zip) &&
              folder_make(storage_user_path(&program->storage, "levels").text, &program->problems);
    for (int number = 0; number < count && ok; number++) {
        ok = file_write(pack_path(program, number).text, buffer_span(&zip), FILE_QUICK, &program->problems);
    }
    buffer_free(&zip);
    return ok;
}

static void remove_user_folder(const app *program, int count) {
    for (int number = 0; number < count; number++) {
        remove(pack_path(program, number).text);
    }
    remove(storage_user_path(&program->storage, "levels").text);
    remove(program->storage.user.text);
}

static void open_list(shell *host) {
    shell_handle(host, request_push(&PACKS_SCREEN, NULL));
}

// No pack has this title, so every one is opened in the search for the replay's pictures.
static void open_replay(shell *host) {
    game_session *session = shell_shown(host);
    const char *title = session->title;
    replay_file file = {0};
    session->title = "Not installed";
    const bool recorded =
        replay_file_record(&file, session, (run_notes){0}, &shell_context(host)->program->problems);
    session->title = title;
    if (recorded) {
        shell_handle(host, viewer_open(shell_context(host), &file, ""));
    }
}

typedef struct {
    const char *name;
    void (*open)(shell *host);
    double few_seconds, many_seconds; // the quickest of the tries
} measure;

static double time_opening(shell *host, const measure *subject, const char *user_folder) {
    shell_context(host)->program->storage.user = path_of(user_folder);
    const double before = clock_cpu_seconds();
    subject->open(host);
    const double taken = clock_cpu_seconds() - before;
    shell_handle(host, (request){REQUEST_POP});
    return taken;
}

static void report(const measure *measures, int count) {
    buffer text = {0};
    json_writer json = {&text};
    json_open_object(&json, NULL);
    for (const measure *subject = measures; subject < measures + count; subject++) {
        const int64_t few = (int64_t)(subject->few_seconds * 1e6);
        const int64_t many = (int64_t)(subject->many_seconds * 1e6);
        json_open_object(&json, subject->name);
        json_ratio(&json, "ms_with_500", few, 1000);
        json_ratio(&json, "ms_with_5000", many, 1000);
        json_ratio(&json, "ratio", many, few);
        json_close_object(&json);
    }
    json_close_object(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

// The two folders take turns, so that a drift in the machine's speed touches both.
static bool compare(app *program, const char *few, const char *many) {
    measure measures[] = {{"list", open_list, INFINITY, INFINITY},
                          {"replay", open_replay, INFINITY, INFINITY}};
    shell *host = shell_open(program, &SCREENS, &(shell_desc){.steady = true});
    if (!host) {
        return false;
    }
    for (measure *subject = measures; subject < measures + COUNT_OF(measures); subject++) {
        for (int i = 0; i < TRIES; i++) {
            subject->few_seconds = fmin(subject->few_seconds, time_opening(host, subject, few));
            subject->many_seconds = fmin(subject->many_seconds, time_opening(host, subject, many));
        }
    }
    shell_close(host);
    report(measures, COUNT_OF(measures));
    return program->problems.errors == 0;
}

bool bench_library(app *program) {
    static const int COUNTS[] = {FEW, MANY};
    os_path root;
    if (!bench_make_temporary_folder(&root, &program->problems)) {
        return false;
    }
    const os_path folders[] = {path_join(root.text, "few"), path_join(root.text, "many")};
    bool ok = true;
    for (int i = 0; i < COUNT_OF(COUNTS); i++) {
        program->storage.user = folders[i];
        ok = ok && install_packs(program, COUNTS[i]);
    }
    ok = ok && compare(program, folders[0].text, folders[1].text);
    for (int i = 0; i < COUNT_OF(COUNTS); i++) {
        program->storage.user = folders[i];
        remove_user_folder(program, COUNTS[i]);
    }
    remove(root.text);
    return ok;
}
