#include "engine/os/abilities.h"

// In abilities_web.js.
bool browser_has_fullscreen(void);
void browser_pick_files(void);
void browser_download(const char *name, const uint8_t *bytes, size_t size);
void browser_warn_before_leaving(bool warn);

// In storage_web.js.
bool storage_take_refusals_changed(void);
bool storage_take_incoming(void);
bool storage_list_refusals(char *names, size_t capacity);

static storage_news take_storage_news(void) {
    return (storage_news){storage_take_refusals_changed(), storage_take_incoming()};
}

static storage_refusals list_storage_refusals(void) {
    storage_refusals refusals;
    refusals.is_full = storage_list_refusals(refusals.names.text, sizeof refusals.names.text);
    return refusals;
}

platform_abilities abilities(void) {
    return (platform_abilities){.fullscreen = browser_has_fullscreen(),
                                .pick_files = browser_pick_files,
                                .download = browser_download,
                                .warn_before_leaving = browser_warn_before_leaving,
                                .take_storage_news = take_storage_news,
                                .list_storage_refusals = list_storage_refusals};
}
