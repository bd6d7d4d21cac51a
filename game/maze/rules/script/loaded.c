// The programs that are loaded and not in use. A loaded script keeps nothing from call to call, so no result
// depends on what is in here.
#include "game/maze/rules/script/program.h"

#include <stdatomic.h>
#include <string.h>

// Besides one for each thread that runs scripts: room for a level, the next, and another run on show.
enum { SPARE = 2, KEPT_MOST = 64 };

typedef struct {
    unsigned serial;
    script *loaded;
} kept_script;

static struct {
    atomic_flag busy; // held only while the list is changed
    int count, threads;
    kept_script items[KEPT_MOST]; // the most recently used is last
} kept = {ATOMIC_FLAG_INIT};

static void lock(void) {
    while (atomic_flag_test_and_set_explicit(&kept.busy, memory_order_acquire)) {
    }
}

static void unlock(void) {
    atomic_flag_clear_explicit(&kept.busy, memory_order_release);
}

static script *take_out(int index) {
    script *loaded = kept.items[index].loaded;
    memmove(kept.items + index, kept.items + index + 1, (size_t)(--kept.count - index) * sizeof(kept_script));
    return loaded;
}

script *program_borrow(const script_program *program, const script_host *host, script_fault *fault) {
    script *loaded = NULL;
    lock();
    for (int i = kept.count - 1; i >= 0 && !loaded; i--) {
        loaded = kept.items[i].serial == program->serial ? take_out(i) : NULL;
    }
    unlock();
    if (loaded) {
        return loaded;
    }
    script_file files[SCRIPT_FILES_MOST];
    for (int i = 0; i < program->count; i++) {
        files[i] = (script_file){program->files[i]->name, program->files[i]->text};
    }
    return script_load(host, files, program->count, NULL, fault);
}

void program_give_back(const script_program *program, script *loaded) {
    static _Thread_local bool is_counted;
    lock();
    kept.threads += !is_counted;
    is_counted = true;
    script *oldest = kept.count >= min_int(kept.threads + SPARE, KEPT_MOST) ? take_out(0) : NULL;
    kept.items[kept.count++] = (kept_script){program->serial, loaded};
    unlock();
    script_free(oldest);
}
