// What this layer's portable files need of the operating system. Internal to this layer.
// Paths are UTF-8, and a function that returns an int returns 0 or an errno value.
#pragma once

#include "engine/os/files/file.h"
#include "engine/os/time/clock.h"

#include <time.h>

void system_spell_path(char *path);          // with / between folders
size_t system_root_length(const char *path); // of "/" or "C:/"; 0 for a relative path

int system_look_up(const char *path);   // why file_inspect would find nothing
bool system_is_taken(const char *path); // even by a link that leads nowhere
// `out` is empty and has room; the file may be shorter.
int system_read(const char *path, uint64_t offset, size_t size, buffer *out);
// Writes in place. The file gets the permissions of the one at `model`, if that is not NULL and exists.
int system_write(const char *path, byte_span bytes, file_safety safety, const char *model);
int system_make_writable(const char *path);
int system_sync(const char *path); // a file or a folder, to the disk
int system_rename(const char *from, const char *to);
int system_remove(const char *path);

int system_make_folder(const char *path);
int system_make_private_folder(os_path *path);    // replaces the XXXXXX at its end
int system_remove_folder(const char *path);       // an empty one
int system_list(const char *path, buffer *names); // each with its zero byte, "." and ".." too

// Returns false while someone else has the lock. One that cannot be had at all comes out as NO_LOCK.
bool system_try_lock(const char *folder, folder_lock *lock);
#define NO_LOCK ((folder_lock){-1})

long system_process_id(void);
bool system_process_is_gone(long id);

os_path system_variable(const char *name); // of the environment; empty when it is not set

bool system_local_time(int64_t unix_seconds, struct tm *out);
bool system_utc_time(int64_t unix_seconds, struct tm *out);

// Until system_stop_guarding, a request to end the program first calls `clean_up`, at any moment, and then
// does what it would have done.
void system_guard(void (*clean_up)(void));
void system_stop_guarding(void);
