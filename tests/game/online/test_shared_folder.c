// Two processes save into one folder while they are killed at random and the disk fills and empties.
// Whatever either was told is saved must be there at the end.
#include "tests/support/test.h"

#include "engine/base/rng.h"
#include "engine/os/time/clock.h"
#include "game/online/account.h"
#include "game/storage/replays/replay_folder.h"
#include "game/storage/runs.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PLAYERS = 2, KILLS = 40, MOST_THINGS = 2000, FIRST_SECOND = 1700000000 };

// A thing's number says what it is.
typedef enum { A_RECORD, A_STAR, AN_ACCOUNT, A_REPLAY, A_SAVED_RUN, A_SETTING, THING_KINDS } thing_kind;

// Shared by the three processes.
typedef struct {
    _Atomic int things, refusals, acknowledgements;
    _Atomic bool acknowledged[MOST_THINGS];
    _Atomic int volume[PLAYERS]; // each player only ever raises its own
} ledger;

typedef struct {
    diag_list problems;
    storage disk;
    settings settings;
    settings_file settings_file;
    run_tracker runs;
    account_book accounts;
} player;

const game_entry GAME_LIST[] = {{NULL}};

static os_path folder;
static ledger *shared;

static void open_player(player *self) {
    *self = (player){{test_phrases(LANG_ENGLISH)}, .settings = settings_default()};
    self->disk = (storage){.problems = &self->problems, .user = folder};
    settings_load(&self->settings_file, &self->settings, storage_open_store(&self->disk));
    runs_open(&self->runs, &self->disk, &self->settings, true);
    progress_choose_pack(&self->runs.progress, "pack", "pack");
    store_attach(&self->disk.store, &self->accounts.file, &ACCOUNTS_FILE);
}

static int *volume_of(player *self, int index) {
    return index == 0 ? &self->settings.volumes.music : &self->settings.volumes.effects;
}

static account account_for(int thing) {
    account made = {"https://scores.example"};
    snprintf(made.token, sizeof made.token, "CODE%d", thing);
    return made;
}

static progress_entry entry_for(const progress_book *book, int thing) {
    return progress_of(book, NUMERAL(thing));
}

static replay run_for(int thing) {
    return (replay){"tower", 1, (uint32_t)thing, "Kule", FIRST_SECOND + thing, 100};
}

static void save_thing(player *self, int index, int thing) {
    run_files *shelf = &self->runs.files;
    const replay run = run_for(thing);
    const account joined = account_for(thing);
    progress_entry entry = entry_for(&self->runs.progress, thing);
    buffer bytes = {0};
    replay_encode(&run, &bytes);
    switch ((thing_kind)(thing % THING_KINDS)) {
    case A_RECORD:
        records_offer(&self->runs.records, &(record){(uint64_t)thing, "level", 100, &(int){thing + 1}, 1});
        store_save(&self->runs.records.file);
        break;
    case A_STAR:
        entry.stars = 1;
        progress_merge(&self->runs.progress, &entry);
        store_save(&self->runs.progress.file);
        break;
    case AN_ACCOUNT:
        accounts_switch(&self->accounts, &joined);
        store_save(&self->accounts.file);
        break;
    case A_REPLAY:
        store_submit(&self->disk.store, &(store_job_desc){replay_folder_path(shelf->replays.text, &run).text,
                                                          buffer_span(&bytes)});
        break;
    case A_SAVED_RUN:
        saved_game_write(shelf, saved_game_path(shelf, "tower").text, &(saved_run){buffer_span(&bytes), run},
                         SAVE_AS_LATEST);
        break;
    default:
        *volume_of(self, index) = min_int(100, *volume_of(self, index) + 1);
        settings_save(&self->settings_file);
    }
    buffer_free(&bytes);
}

static void play_until_killed(int index, rng random) {
    static player self;
    open_player(&self);
    int waiting[MOST_THINGS];
    int count = 0;
    for (double now = 0;; now++) {
        if (rng_below(&random, 3) == 0) {
            test_limit_file_size(rng_below(&random, 2) ? RLIM_INFINITY : (rlim_t)rng_below(&random, 600));
        }
        const int thing = shared->things++;
        if (thing < MOST_THINGS) {
            waiting[count++] = thing;
            save_thing(&self, index, thing);
        }
        store_poll(&self.disk.store, now);
        diag_free(&self.problems);
        if (store_unsaved_names(&self.disk.store).text[0]) {
            shared->refusals++;
            continue;
        }
        for (; count > 0; count--) {
            shared->acknowledged[waiting[count - 1]] = true;
        }
        shared->volume[index] = *volume_of(&self, index);
        shared->acknowledgements++;
    }
}

static pid_t start_player(int index, int round) {
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        play_until_killed(index, rng_seeded(14, (uint64_t)round));
    }
    return child;
}

static void kill_player(pid_t child) {
    int status = 0;
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static bool has_account(const account_book *book, const account *wanted) {
    bool found = strcmp(book->current.token, wanted->token) == 0;
    for (size_t at = 0; at < book->others.size; at += sizeof(account)) {
        found |= strcmp(((const account *)(book->others.data + at))->token, wanted->token) == 0;
    }
    return found;
}

static bool has_run(const run_files *shelf, int thing) {
    const replay run = run_for(thing);
    saved_game saved = {0};
    replay_file filed = {0};
    diag_list ignored = {0};
    saved_game_read(&saved, shelf, saved_game_path(shelf, "tower").text);
    const bool found = (!saved_game_is_empty(&saved) && saved.run.run.seed == run.seed) ||
                       replay_file_read(&filed, replay_folder_path(shelf->replays.text, &run).text, &ignored);
    diag_free(&ignored);
    replay_file_free(&filed);
    saved_game_free(&saved);
    return found;
}

static bool has_thing(const player *self, int thing) {
    const account joined = account_for(thing);
    switch ((thing_kind)(thing % THING_KINDS)) {
    case A_RECORD:
        return records_find(&self->runs.records, (uint64_t)thing) != NULL;
    case A_STAR:
        return entry_for(&self->runs.progress, thing).stars == 1;
    case AN_ACCOUNT:
        return has_account(&self->accounts, &joined);
    case A_SETTING: // the volumes are looked at as a whole
        return true;
    default:
        return has_run(&self->runs.files, thing);
    }
}

TEST(nothing_that_was_acknowledged_is_lost) {
    folder = test_scratch_folder();
    test_write_file(folder.text, "settings.ini",
                    "[file]\nformat = 1\n[sound]\nmusic = 0\neffects = 0\n; --- end ---");
    FILE *backing = tmpfile();
    assert_int_equal(ftruncate(fileno(backing), sizeof *shared), 0);
    shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(backing), 0);
    assert_ptr_not_equal(shared, MAP_FAILED);

    rng random = rng_seeded(14, 0);
    pid_t children[PLAYERS] = {start_player(0, 1), start_player(1, 2)};
    for (int round = 0; round < KILLS; round++) {
        const int until = shared->things + 2 + (int)rng_below(&random, 10);
        while (shared->things < until) {
            clock_sleep(0.001);
        }
        clock_sleep(rng_below(&random, 3000) * 1e-6);
        const int victim = (int)rng_below(&random, PLAYERS);
        kill_player(children[victim]);
        children[victim] = start_player(victim, 3 + round);
    }
    kill_player(children[0]);
    kill_player(children[1]);
    assert_true(shared->refusals > 0 && shared->acknowledgements > 0);

    static player after;
    open_player(&after);
    for (int thing = 0; thing < MOST_THINGS; thing++) {
        if (shared->acknowledged[thing] && !has_thing(&after, thing)) {
            fail_msg("thing %d, of kind %d, is lost", thing, thing % THING_KINDS);
        }
    }
    for (int i = 0; i < PLAYERS; i++) {
        assert_in_range(*volume_of(&after, i), shared->volume[i], 100);
    }
    assert_no_problems(&after.problems);
    accounts_free(&after.accounts);
    runs_close(&after.runs);
    diag_free(&after.problems);
    fclose(backing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_was_acknowledged_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
