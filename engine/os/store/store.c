#include "engine/os/store/store.h"

#include "engine/base/utf8.h"
#include "engine/os/files/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { NAMES_SHOWN = 4 };

static const double POLL_SECONDS = 0.5, LOCK_PATIENCE_SECONDS = 2;

void store_open(store *home, const char *folder, bool read_only, diag_list *problems) {
    home->folder = path_of(folder);
    home->read_only = read_only;
    home->problems = problems;
    if (store_is_writable(home)) {
        folder_remove_leftovers(folder);
    }
}

static void add_name(buffer *names, int *count, const char *path) {
    const os_path name = path_name(path);
    if (*count <= NAMES_SHOWN) {
        buffer_printf(names, "%s%s", *count > 0 ? ", " : "", *count < NAMES_SHOWN ? name.text : "…");
    }
    ++*count;
}

phrase store_unsaved_names(const store *home) {
    buffer names = {0};
    int count = 0;
    for (const store_file *file = home->files; file; file = file->next) {
        if (file->failed) {
            add_name(&names, &count, file->path.text);
        }
    }
    for (const store_job *job = home->jobs; job; job = job->next) {
        if (job->failed) {
            add_name(&names, &count, job->path.text);
        }
    }
    phrase text = {""};
    utf8_copy(text.text, sizeof text.text, buffer_text(&names));
    buffer_free(&names);
    return text;
}

// Sets `*failed` by the outcome of one try, and frees `failures`.
static void note_outcome(store *home, bool *failed, bool saved, diag_list *failures) {
    const diag *error = diag_first_error(failures);
    if (!saved && error) {
        utf8_copy(home->cause.text, sizeof home->cause.text, error->message);
    }
    const bool changes = *failed == saved;
    *failed = !saved;
    home->revisions += changes && (!saved || !store_unsaved_names(home).text[0]);
    diag_free(failures);
}

typedef struct {
    folder_lock lock;
    bool held;
    diag_list failures; // why it is not
} write_access;

static void begin_writing(const store *home, double timeout, write_access *access) {
    *access = (write_access){.failures.phrases = home->problems->phrases};
    access->held = folder_make(home->folder.text, &access->failures) &&
                   (folder_lock_take(home->folder.text, timeout, &access->lock) ||
                    file_fail(home->folder.text, EBUSY, &access->failures));
}

static void end_writing(const write_access *access) {
    if (access->held) {
        folder_lock_release(access->lock);
    }
}

static bool write_file(store_file *file, double timeout) {
    write_access access;
    begin_writing(file->home, timeout, &access);
    const bool saved = access.held && store_file_write(file, &access.failures);
    end_writing(&access);
    note_outcome(file->home, &file->failed, saved, &access.failures);
    return saved;
}

// Reading needs no lock, since a file is only ever replaced whole.
static void update_file(store_file *file, store_reading reading, double timeout) {
    if (reading == STORE_READ_ALL || store_file_has_changed(file)) {
        store_file_read(file, reading);
    }
    if (file->unsaved && store_is_writable(file->home)) {
        write_file(file, timeout);
    }
}

void store_attach(store *home, store_file *file, const store_file_kind *kind) {
    store_detach(file);
    if (home->folder.text[0]) {
        *file = (store_file){kind, home, home->files, path_join(home->folder.text, kind->name)};
        home->files = file;
        update_file(file, STORE_READ_ALL, LOCK_PATIENCE_SECONDS);
    }
}

void store_detach(store_file *file) {
    if (file->home) {
        store_file **link = &file->home->files;
        while (*link != file) {
            link = &(*link)->next;
        }
        *link = file->next;
    }
    *file = (store_file){0};
}

bool store_save(store_file *file) {
    if (!file->home || !store_is_writable(file->home)) {
        return false;
    }
    file->unsaved = true;
    return write_file(file, LOCK_PATIENCE_SECONDS);
}

static bool write_bytes(const store_job *job, diag_list *failures) {
    return file_write_with_folder(job->path.text, buffer_span(&job->bytes), FILE_DURABLE, failures);
}

static void remove_job(store_job **link) {
    store_job *job = *link;
    *link = job->next;
    buffer_free(&job->bytes);
    free(job);
}

static bool is_for(const store_job *job, const char *path) {
    return strcmp(job->path.text, path) == 0;
}

static bool waits_for_another(const store *home, const store_job *job) {
    const store_job *first = home->jobs;
    while (!is_for(first, job->path.text)) {
        first = first->next;
    }
    return first != job;
}

static bool run_job(store *home, store_job *job, double timeout) {
    write_access access;
    begin_writing(home, timeout, &access);
    const bool done = access.held && job->write(job, &access.failures);
    end_writing(&access);
    note_outcome(home, &job->failed, done, &access.failures);
    return done;
}

static void run_jobs(store *home, double timeout) {
    store_job *done = NULL;
    store_job **last_done = &done;
    for (store_job **link = &home->jobs; *link;) {
        store_job *job = *link;
        if (!waits_for_another(home, job) && run_job(home, job, timeout)) {
            *link = job->next;
            job->next = NULL;
            *last_done = job;
            last_done = &job->next;
        } else {
            link = &job->next;
        }
    }
    // Only now, since a callback may change the list that was being walked.
    while (done) {
        if (done->then) {
            done->then(done);
        }
        remove_job(&done);
    }
}

bool store_submit(store *home, const store_job_desc *desc) {
    store_job *job = store_is_writable(home) ? calloc(1, sizeof *job) : NULL;
    if (!job) {
        return store_is_writable(home) && file_fail(desc->path, ENOMEM, home->problems);
    }
    *job = (store_job){NULL,          path_of(desc->path), {0}, desc->write ? desc->write : write_bytes,
                       desc->context, desc->then};
    buffer_append(&job->bytes, desc->bytes.data, desc->bytes.size);
    if (job->bytes.failed) {
        remove_job(&job);
        return file_fail(desc->path, ENOMEM, home->problems);
    }
    store_job **link = &home->jobs;
    while (*link) {
        if (desc->replaces && is_for(*link, desc->path)) {
            job->failed |= (*link)->failed; // so that the same failure is not news again
            remove_job(link);
        } else {
            link = &(*link)->next;
        }
    }
    *link = job;
    run_jobs(home, LOCK_PATIENCE_SECONDS);
    return !store_waiting_job(home, desc->path);
}

const store_job *store_waiting_job(const store *home, const char *path) {
    const store_job *latest = NULL;
    for (const store_job *job = home->jobs; job; job = job->next) {
        latest = is_for(job, path) ? job : latest;
    }
    return latest;
}

bool store_add_copy(store *home, const char *name, byte_span bytes, diag_list *failures) {
    const os_path path = path_join(home->folder.text, name);
    if (!folder_make(home->folder.text, failures) ||
        !file_write(store_file_copy_path(path.text).text, bytes, FILE_SECRET, failures)) {
        return false;
    }
    for (store_file *file = home->files; file; file = file->next) {
        if (strcmp(file->kind->name, name) == 0) {
            update_file(file, STORE_READ_ALL, LOCK_PATIENCE_SECONDS);
        }
    }
    return true;
}

static void update_all(store *home, double timeout) {
    for (store_file *file = home->files; file; file = file->next) {
        update_file(file, STORE_READ_CHANGE, timeout);
    }
    run_jobs(home, timeout);
}

void store_poll(store *home, double now) {
    if (now >= home->next_poll) {
        home->next_poll = now + POLL_SECONDS;
        update_all(home, 0);
    }
}

void store_flush(store *home) {
    update_all(home, LOCK_PATIENCE_SECONDS);
}

void store_finish(store *home) {
    store_flush(home);
    const phrase names = store_unsaved_names(home);
    if (names.text[0]) {
        DIAG_WARN(home->problems, IN_FILE(home->folder.text), "store.lost", names.text, home->cause.text);
    }
    for (store_file *file = home->files; file; file = file->next) {
        file->unsaved = file->failed = false;
    }
    while (home->jobs) {
        remove_job(&home->jobs);
    }
}
