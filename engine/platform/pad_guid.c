#include "engine/platform/pad_guid.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The GUID is eight little-endian words.
enum { BUS, CRC, VENDOR, AFTER_VENDOR, PRODUCT, AFTER_PRODUCT, VERSION, DRIVER, WORD_COUNT };
enum { WORD_DIGITS = 4, BUS_USB = 3, BUS_VIRTUAL = 0xff };

static uint16_t word_at(const char *text, int index) {
    char digits[WORD_DIGITS + 1] = "";
    memcpy(digits, text + (size_t)index * WORD_DIGITS, WORD_DIGITS);
    const unsigned long swapped = strtoul(digits, NULL, 16);
    return (uint16_t)(swapped >> 8 | swapped << 8);
}

static pad_guid from_words(const uint16_t words[WORD_COUNT]) {
    pad_guid guid;
    for (size_t i = 0; i < WORD_COUNT; i++) {
        snprintf(guid.text + i * WORD_DIGITS, WORD_DIGITS + 1, "%02x%02x", words[i] & 0xff, words[i] >> 8);
    }
    return guid;
}

pad_guid pad_guid_from_ids(uint16_t bus, uint16_t vendor, uint16_t product, uint16_t version) {
    return from_words(
        (uint16_t[WORD_COUNT]){[BUS] = bus, [VENDOR] = vendor, [PRODUCT] = product, [VERSION] = version});
}

// Other GUIDs start with text, as XInput's do with "xinput".
static bool is_bus(uint16_t word) {
    return word < ' ' || word == BUS_VIRTUAL;
}

pad_guid pad_guid_read(const char *text) {
    static const char PIDVID[] = "504944564944"; // ends Windows' old GUIDs, which start with the two ids
    if (strlen(text) != PAD_GUID_DIGITS || strspn(text, "0123456789abcdefABCDEF") != PAD_GUID_DIGITS) {
        return (pad_guid){0};
    }
    uint16_t words[WORD_COUNT];
    for (int i = 0; i < WORD_COUNT; i++) {
        words[i] = word_at(text, i);
    }
    if (strcmp(text + PAD_GUID_DIGITS - strlen(PIDVID), PIDVID) == 0) {
        return pad_guid_from_ids(BUS_USB, words[0], words[1], 0);
    }
    words[CRC] = is_bus(words[BUS]) ? 0 : words[CRC];
    return from_words(words);
}

bool pad_guid_has_vendor(const pad_guid *guid) {
    return guid->text[0] && is_bus(word_at(guid->text, BUS)) && word_at(guid->text, VENDOR) &&
           !word_at(guid->text, AFTER_VENDOR) && !word_at(guid->text, AFTER_PRODUCT);
}

bool pad_guid_same_model(const pad_guid *a, const pad_guid *b) {
    return strncmp(a->text, b->text, (size_t)VERSION * WORD_DIGITS) == 0 && pad_guid_has_vendor(a) &&
           word_at(a->text, DRIVER) == word_at(b->text, DRIVER);
}

// The list reads "0x045e/0x028e,0x054c/0x09cc".
static bool is_listed(const char *list, uint16_t vendor, uint16_t product) {
    for (const char *entry = strstr(list, "0x"); entry;) {
        char *rest = NULL;
        const unsigned long listed_vendor = strtoul(entry, &rest, 16);
        if (*rest == '/' && strtoul(rest + 1, &rest, 16) == product && listed_vendor == vendor) {
            return true;
        }
        entry = strstr(rest, "0x");
    }
    return false;
}

bool pad_guid_is_ignored(const pad_guid *guid) {
    enum { VALVE = 0x28de, STEAM_VIRTUAL_PAD = 0x11ff };
    if (!pad_guid_has_vendor(guid)) {
        return false;
    }
    const uint16_t vendor = word_at(guid->text, VENDOR), product = word_at(guid->text, PRODUCT);
    if (vendor == VALVE && product == STEAM_VIRTUAL_PAD) {
        return false;
    }
    const char *only = getenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT");
    const char *ignored = getenv("SDL_GAMECONTROLLER_IGNORE_DEVICES");
    return only && only[0] ? !is_listed(only, vendor, product)
                           : ignored && is_listed(ignored, vendor, product);
}
