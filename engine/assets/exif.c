#include "engine/assets/exif.h"

#include <string.h>

static const char SIGNATURE[] = "Exif\0";

enum { ORIENTATION_TAG = 0x112, LAST_ORIENTATION = 8 };
enum { DIRECTORY_OFFSET_AT = 4, ENTRY_BYTES = 12, ENTRY_VALUE_AT = 8 };

// TIFF data begins with MM if it is big-endian. A number that lies past the end is 0.
static uint32_t number_at(byte_span tiff, uint64_t offset, unsigned size) {
    uint32_t number = 0;
    for (unsigned i = 0; i < size && offset + size <= tiff.size; i++) {
        number = number << 8 | tiff.data[offset + (tiff.data[0] == 'M' ? i : size - 1 - i)];
    }
    return number;
}

int exif_orientation(byte_span segment) {
    if (segment.size < sizeof SIGNATURE || memcmp(segment.data, SIGNATURE, sizeof SIGNATURE) != 0) {
        return EXIF_UPRIGHT;
    }
    const byte_span tiff = {segment.data + sizeof SIGNATURE, segment.size - sizeof SIGNATURE};
    const uint64_t directory = number_at(tiff, DIRECTORY_OFFSET_AT, 4);
    const uint32_t entries = number_at(tiff, directory, 2);
    for (uint64_t i = 0, entry = directory + 2; i < entries && entry < tiff.size; i++, entry += ENTRY_BYTES) {
        if (number_at(tiff, entry, 2) == ORIENTATION_TAG) {
            const int value = (int)number_at(tiff, entry + ENTRY_VALUE_AT, 2);
            return value >= EXIF_UPRIGHT && value <= LAST_ORIENTATION ? value : EXIF_UPRIGHT;
        }
    }
    return EXIF_UPRIGHT;
}
