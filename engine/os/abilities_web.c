#include "engine/os/abilities.h"

// In abilities_web.js.
bool browser_has_fullscreen(void);
void browser_pick_files(void);
void browser_download(const char *name, const uint8_t *bytes, size_t size);
void browser_warn_before_leaving(bool warn);

platform_abilities abilities(void) {
    return (platform_abilities){.fullscreen = browser_has_fullscreen(),
                                .pick_files = browser_pick_files,
                                .download = browser_download,
                                .warn_before_leaving = browser_warn_before_leaving};
}
