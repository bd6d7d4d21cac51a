// Keeps a user's folder up to date through crashes, a full disk, hand edits and other running copies of the
// program. Everything that is saved there goes through one store, in one of two ways:
//
// - A merged file (store_file.h) is held in memory and merged with the disk before every write.
// - A job writes one whole file, such as a replay.
//
// Both run with the folder locked. What fails waits in the store, which tries again until it succeeds.
//
//     store_open(&saves, folder, false, &problems);
//     store_attach(&saves, &records.file, &RECORDS_FILE);
//     ...change the records...
//     store_save(&records.file);
//     store_poll(&saves, now); // each frame
//     store_finish(&saves);
#pragma once

#include "engine/os/store/store_file.h"

typedef struct store_job store_job;

// Returns false, with the cause in `failures`, to be called again later. A repeat must do no harm.
typedef bool store_writer(const store_job *job, diag_list *failures);

// Called once the job is done and the folder is unlocked. Unlike a writer, it may use the store.
typedef void store_callback(const store_job *job);

typedef struct {
    const char *path;     // jobs with the same path run in the order in which they came
    byte_span bytes;      // they are copied
    store_writer *write;  // NULL writes the bytes to the path, and makes its folder
    void *context;        // for `write` and `then`; it must last until store_finish
    bool replaces;        // it makes the jobs that still wait for this path needless
    store_callback *then; // may be NULL
} store_job_desc;

struct store_job {
    store_job *next;
    os_path path;
    buffer bytes;
    store_writer *write;
    void *context;
    store_callback *then;
    bool failed;
};

// When zeroed it keeps nothing.
struct store {
    os_path folder;
    bool read_only;      // nothing in the folder is touched, whatever is found there
    diag_list *problems; // gets warnings about what is found there
    store_file *files;
    store_job *jobs;
    double next_poll;
    phrase cause;  // of the latest failure
    int revisions; // goes up when another file fails, and when the last one is saved after all
};

// With an empty `folder`, nothing is read or kept. Files that are already attached stay so.
void store_open(store *home, const char *folder, bool read_only, diag_list *problems);

static inline bool store_is_writable(const store *home) {
    return home->folder.text[0] && !home->read_only;
}

// Merges what the disk has into the file's owner, and goes on doing so. The file must not move meanwhile.
void store_attach(store *home, store_file *file, const store_file_kind *kind);
void store_detach(store_file *file); // one that is not attached is fine

// Call after changing a file's owner. Returns whether the change is on the disk now.
bool store_save(store_file *file);

// Returns whether the job is done now.
bool store_submit(store *home, const store_job_desc *desc);

// The latest job that still waits for this path, or NULL.
const store_job *store_waiting_job(const store *home, const char *path);

// Adds another version of the merged file `name`, as from a backup. It is merged in as a STORE_COPY.
bool store_add_copy(store *home, const char *name, byte_span bytes, diag_list *failures);

// Twice a second, takes in what others have changed and tries again what has failed.
void store_poll(store *home, double now);

// The same at once, waiting for the folder's lock if need be.
void store_flush(store *home);

// The names of the files that could not be saved, such as "online.ini, records.ini". Empty when all is saved.
phrase store_unsaved_names(const store *home);

// Tries once more, then warns of whatever is lost and forgets it. Attached files stay so.
void store_finish(store *home);
