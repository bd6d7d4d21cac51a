#include "engine/gfx/frame/damage.h"

#include "engine/base/hash.h"

static rect whole_pixels(rect box) {
    const float left = floorf(box.x), top = floorf(box.y);
    return (rect){left, top, ceilf(rect_right(box)) - left, ceilf(rect_bottom(box)) - top};
}

static uint64_t hash_rect(uint64_t hash, const rect *box) {
    return hash_bytes(hash, (byte_span){(const uint8_t *)box, sizeof *box});
}

static void add_damage(damage *found, rect screen, rect changed) {
    for (int side = 0; side < RECT_SIDES; side++) {
        const rect part = rect_overlap(whole_pixels(changed), rect_beside(screen, found->board, side));
        found->sides[side] = rect_union(found->sides[side], part);
    }
}

static uint64_t hash_instance(const canvas *frame, const batch *run, int index, const rect *bounds) {
    const byte_span bytes =
        run->kind == BATCH_SPRITES
            ? (byte_span){(const uint8_t *)&frame->sprites[index], sizeof(sprite_instance)}
            : (byte_span){(const uint8_t *)&frame->shapes[index], sizeof(shape_instance)};
    return hash_bytes(hash_rect(HASH_START + run->layer, bounds), bytes);
}

// Compares each instance beside the board with the one in its place in the last frame. False if there are
// too many.
static bool compare_instances(damage_history *history, const canvas *frame, damage *found) {
    int count = 0;
    for (const batch *run = frame->batches; run < frame->batches + frame->batch_count; run++) {
        for (int i = run->first; i < run->first + run->count; i++) {
            const rect bounds = canvas_instance_bounds(frame, run, i);
            if (rect_is_empty(bounds) || rect_encloses(found->board, bounds)) {
                continue;
            }
            if (count == DAMAGE_MOST_INSTANCES) {
                return false;
            }
            const drawn_instance now = {hash_instance(frame, run, i, &bounds), bounds};
            const drawn_instance before =
                count < history->count ? history->instances[count] : (drawn_instance){0};
            if (now.hash != before.hash) {
                add_damage(found, frame->bounds, before.bounds);
                add_damage(found, frame->bounds, now.bounds);
            }
            history->instances[count++] = now;
        }
    }
    for (int gone = count; gone < history->count; gone++) {
        add_damage(found, frame->bounds, history->instances[gone].bounds);
    }
    history->count = count;
    return true;
}

damage damage_find(damage_history *history, const canvas *frame, rect board, uint64_t scenery_hash) {
    damage found = {.board = rect_overlap(whole_pixels(board), frame->bounds)};
    const uint64_t hash = scenery_hash ? hash_rect(hash_rect(scenery_hash, &found.board), &frame->bounds) : 0;
    found.is_partial = hash && hash == history->scenery_hash && compare_instances(history, frame, &found);
    if (found.is_partial && !history->kept) {
        add_damage(&found, frame->bounds, frame->bounds);
    }
    history->scenery_hash = hash;
    history->kept = found.is_partial;
    return found;
}

void damage_forget(damage_history *history) {
    history->scenery_hash = 0;
}
