// What this build can do where it runs: a desktop can quit and open folders, and a browser can offer
// downloads. Menus ask this, so no game needs to know which platform it is on.
#pragma once

#include "engine/os/files/path.h"

// A browser stores a file some time after file_write has returned, and keeps trying until it succeeds.
typedef struct {
    os_path names; // of the files that it refuses, such as "mini.zip, records.ini"; empty when all is stored
    bool is_full;  // which is why; otherwise it denies the page any storage
} storage_refusals;

typedef struct {
    bool refusals_changed;
    bool has_incoming; // there may be files in the user's incoming/ folder; see storage_web.js
} storage_news;

typedef struct {
    bool quit;
    bool run_programs; // as a video's export does
    bool show_folders; // the player, and other programs, can reach the user's folder
    bool sockets;      // a stream is a TCP connection, and not a WebSocket
    bool fullscreen;
    bool own_window; // it sets its own pace, can be transparent, and stays in full screen until told

    // These are NULL where there are folders to do the job.
    void (*pick_files)(void); // what the player picks arrives as INPUT_DROP
    void (*download)(const char *name, const uint8_t *bytes, size_t size);
    void (*warn_before_leaving)(bool warn);
    storage_news (*take_storage_news)(void); // since the last call
    storage_refusals (*list_storage_refusals)(void);
} platform_abilities;

platform_abilities abilities(void);
