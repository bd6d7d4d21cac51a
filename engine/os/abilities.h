// What this build can do where it runs, so that menus offer only that. Games never ask which platform it is.
#pragma once

#include "engine/base/common.h"

typedef struct {
    bool quit;
    bool run_programs; // as a video's export does
    bool show_folders; // the player, and other programs, can reach the user's folder
    bool fullscreen;
    bool own_window; // it sets its own pace, can be transparent, and stays in full screen until told

    // These are NULL where there are folders to do the job.
    void (*pick_files)(void); // what the player picks arrives as INPUT_DROP
    void (*download)(const char *name, const uint8_t *bytes, size_t size);
    void (*warn_before_leaving)(bool warn);
} platform_abilities;

platform_abilities abilities(void);
