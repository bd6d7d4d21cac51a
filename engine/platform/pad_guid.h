// SDL's GUIDs, which name a model of pad: 32 hexadecimal digits for the bus, a CRC, the vendor, the product,
// the version and the driver. A pad with no vendor has the start of its name after the CRC.
#pragma once

#include "engine/base/common.h"

enum { PAD_GUID_DIGITS = 32 };

typedef struct {
    char text[PAD_GUID_DIGITS + 1];
} pad_guid;

// In lower case, without its CRC, and in today's form. Empty if `text` is not 32 hexadecimal digits.
pad_guid pad_guid_read(const char *text);

pad_guid pad_guid_from_ids(uint16_t bus, uint16_t vendor, uint16_t product, uint16_t version);

bool pad_guid_has_vendor(const pad_guid *guid);

// Whether the two have a vendor, and are equal apart from their versions.
bool pad_guid_same_model(const pad_guid *a, const pad_guid *b);

// Whether $SDL_GAMECONTROLLER_IGNORE_DEVICES lists the pad, or $SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT
// leaves it out. Steam Input lists the pads for which it shows a virtual one.
bool pad_guid_is_ignored(const pad_guid *guid);
