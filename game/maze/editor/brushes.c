#include "game/maze/editor/brushes.h"

#include "game/maze/level/mechanic_section.h"
#include "game/maze/view/mechanic_view.h"

static const editor_brush BUILT_IN[BUILT_IN_BRUSHES] = {
    {"wall", MARK_WALL, .label = "editor.wall"},
    {"floor", MARK_FLOOR, .label = "editor.floor"},
    {"shifting", MARK_SHIFTING, .label = "editor.shifting"},
    {"start", MARK_START, .label = "editor.start"},
    {"door", MARK_DOOR, .label = "editor.door"},
    {"key", MARK_KEY, .label = "editor.key"},
    {"coin", MARK_COIN, .label = "editor.coin"},
};

int brush_count(void) {
    int count = BUILT_IN_BRUSHES;
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        count += mechanic_is_tile(id);
    }
    return count;
}

editor_brush brush_at(int index) {
    int next = BUILT_IN_BRUSHES;
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        if (mechanic_is_tile(id) && next++ == index) {
            return (editor_brush){MECHANIC_SECTIONS[id]->name, MARK_FIRST_TILE, id,
                                  MECHANIC_VIEWS[id]->title};
        }
    }
    return BUILT_IN[clamp_int(index, 0, BUILT_IN_BRUSHES - 1)];
}
