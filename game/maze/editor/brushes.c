#include "game/maze/editor/brushes.h"

#include "game/maze/level/sections/mechanic_section.h"
#include "game/maze/view/mechanic_view.h"

#include <stdio.h>
#include <string.h>

#define BUILT_IN(name, title, mark) \
    { name, title, "editor_brush." name, BRUSH_MARK, mark, MECHANIC_COUNT }

static const editor_brush MARKS[BUILT_IN_BRUSHES] = {
    BUILT_IN("wall", "editor.wall", MARK_WALL),
    BUILT_IN("floor", "editor.floor", MARK_FLOOR),
    BUILT_IN("shifting", "editor.shifting", MARK_SHIFTING),
    BUILT_IN("start", "editor.start", MARK_START),
    BUILT_IN("door", "editor.door", MARK_DOOR),
    BUILT_IN("key", "editor.key", MARK_KEY),
    BUILT_IN("coin", "editor.coin", MARK_COIN),
};

// BRUSH_TYPES for a mechanic that has no brush.
static brush_type type_of(mechanic_id id) {
    return mechanic_is_tile(id) ? BRUSH_TILE : mechanic_is_actor(id) ? BRUSH_ACTOR : BRUSH_TYPES;
}

int brush_first_of(brush_type type) {
    int count = type > BRUSH_MARK ? BUILT_IN_BRUSHES : 0;
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        count += type_of(id) < type;
    }
    return count;
}

int brush_count(void) {
    return brush_first_of(BRUSH_TYPES);
}

// A name that an earlier brush has gets the type added, as "key-tile" does.
static editor_brush brush_of(mechanic_id id) {
    const char *name = MECHANIC_SECTIONS[id]->name;
    editor_brush brush = {
        "", MECHANIC_VIEWS[id]->title, MECHANIC_SECTIONS[id]->description, type_of(id), MARK_UNKNOWN, id};
    bool taken = false;
    for (int i = 0; i < BUILT_IN_BRUSHES; i++) {
        taken |= strcmp(MARKS[i].name, name) == 0;
    }
    for (mechanic_id other = 0; other < MECHANIC_COUNT; other++) {
        taken |= type_of(other) < brush.type && strcmp(MECHANIC_SECTIONS[other]->name, name) == 0;
    }
    snprintf(brush.name, sizeof brush.name, "%s%s", name,
             !taken                     ? ""
             : brush.type == BRUSH_TILE ? "-tile"
                                        : "-actor");
    return brush;
}

editor_brush brush_at(int index) {
    int next = BUILT_IN_BRUSHES;
    for (brush_type type = BRUSH_TILE; type < BRUSH_TYPES; type++) {
        for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
            if (type_of(id) == type && next++ == index) {
                return brush_of(id);
            }
        }
    }
    return MARKS[clamp_int(index, 0, BUILT_IN_BRUSHES - 1)];
}
