#include "engine/os/abilities.h"

platform_abilities abilities(void) {
    return (platform_abilities){.quit = true,
                                .run_programs = true,
                                .show_folders = true,
                                .sockets = true,
                                .fullscreen = true,
                                .own_window = true};
}
