#include "game/maze/solver/snapshots.h"

#include <string.h>

enum { MOST_BYTES = 60 << 20, BLOCK_BYTES = 256 };

typedef struct {
    uint32_t offset;
    uint8_t word[4];
} patch;

static void patch_block(snapshot_store *store, const uint8_t *bytes, size_t offset, size_t end) {
    for (patch change; offset < end; offset += sizeof change.word) {
        if (memcmp(bytes + offset, (const uint8_t *)store->origin + offset, sizeof change.word) != 0) {
            change.offset = (uint32_t)offset;
            memcpy(change.word, bytes + offset, sizeof change.word);
            buffer_append(&store->patches, &change, sizeof change);
        }
    }
}

bool snapshots_save(snapshot_store *store, const void *state, snapshot *out) {
    const uint8_t *bytes = state;
    const size_t before = store->patches.size;
    for (const byte_range *range = store->live.items; range < store->live.items + store->live.count;
         range++) {
        for (size_t offset = range->begin; offset < range->end; offset += BLOCK_BYTES) {
            const size_t size = range->end - offset < BLOCK_BYTES ? range->end - offset : BLOCK_BYTES;
            if (memcmp(bytes + offset, (const uint8_t *)store->origin + offset, size) != 0) {
                patch_block(store, bytes, offset, offset + size);
            }
        }
    }
    *out = (snapshot){(uint32_t)(before / sizeof(patch)),
                      (uint32_t)((store->patches.size - before) / sizeof(patch))};
    return !store->patches.failed && store->patches.size <= MOST_BYTES;
}

void snapshots_restore(const snapshot_store *store, snapshot saved, void *out) {
    ranges_copy(&store->live, out, store->origin);
    for (uint32_t i = 0; i < saved.count; i++) {
        const patch *change = (const patch *)store->patches.data + saved.first + i;
        memcpy((uint8_t *)out + change->offset, change->word, sizeof change->word);
    }
}

void snapshots_free(snapshot_store *store) {
    buffer_free(&store->patches);
}
