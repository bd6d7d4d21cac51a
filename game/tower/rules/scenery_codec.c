#include "game/tower/rules/codec.h"

#include "engine/base/utf8.h"

#include <string.h>

enum { LAST_COLOUR = 0xffffff, MOST_GLOW = 300, LONGEST_TEXT = 1000 };

// The first release's scenery ends after its ages. What was added since follows, each value after its tag.
enum { WALL_STYLE_TAG = 1 };

static void write_theme(buffer *out, const tower_theme *theme) {
    for (int i = 0; i < TOWER_COLOUR_COUNT; i++) {
        wire_put_number(out, theme->colours[i]);
    }
    wire_put_number(out, (uint64_t)theme->glow_percent);
    wire_put_number(out, theme->entrance);
    wire_put_number(out, theme->exit);
    wire_put_number(out, (uint64_t)theme->decor_count);
    for (int i = 0; i < theme->decor_count; i++) {
        wire_put_number(out, theme->decor[i]);
    }
}

void tower_scenery_write(buffer *out, const tower_course *course, const tower_scenery *scenery) {
    wire_put_text(out, scenery->name);
    wire_put_text(out, scenery->hint);
    write_theme(out, &scenery->theme);
    for (const tower_kind_look *kind = scenery->kinds; kind < scenery->kinds + course->kind_count; kind++) {
        wire_put_text(out, kind->id);
        wire_put_text(out, kind->name);
        wire_put_text(out, kind->description);
        wire_put_number(out, kind->emoji);
        wire_put_number(out, kind->colour);
        wire_put_number(out, (uint64_t)kind->shot);
    }
    for (int i = 0; i < course->age_count; i++) {
        const tower_age_look *age = &scenery->ages[i];
        wire_put_text(out, age->name);
        wire_put_number(out, age->colour);
        for (int turn = 0; turn <= course->ages[i].breed_count; turn++) {
            const tower_breed_look *breed = &age->breeds[tower_breed_index(&course->ages[i], turn)];
            wire_put_text(out, breed->name);
            wire_put_number(out, breed->emoji);
        }
    }
    if (scenery->theme.wall_style != MATERIAL_BLOCKS) {
        wire_put_number(out, WALL_STYLE_TAG);
        wire_put_number(out, (uint64_t)scenery->theme.wall_style);
    }
}

static const char *read_text(wire_reader *in) {
    const char *text = wire_get_text(in);
    in->failed |= strlen(text) > LONGEST_TEXT;
    return text;
}

static const char *read_optional_text(wire_reader *in) {
    const char *text = read_text(in);
    return text[0] ? text : NULL;
}

static uint32_t read_colour(wire_reader *in) {
    return (uint32_t)wire_get_number(in, LAST_COLOUR);
}

static uint32_t read_emoji(wire_reader *in) {
    return (uint32_t)wire_get_number(in, LAST_CODE_POINT);
}

static void read_theme(wire_reader *in, tower_theme *theme) {
    for (int i = 0; i < TOWER_COLOUR_COUNT; i++) {
        theme->colours[i] = read_colour(in);
    }
    theme->glow_percent = wire_get_int(in, MOST_GLOW);
    theme->entrance = read_emoji(in);
    theme->exit = read_emoji(in);
    theme->decor_count = wire_get_int(in, TOWER_MAX_DECOR);
    in->failed |= theme->decor_count == 0;
    for (int i = 0; i < theme->decor_count; i++) {
        theme->decor[i] = read_emoji(in);
    }
}

bool tower_scenery_read(byte_span bytes, const tower_course *course, tower_scenery *out) {
    wire_reader in = {bytes};
    *out = (tower_scenery){read_text(&in)};
    out->hint = read_optional_text(&in);
    read_theme(&in, &out->theme);
    for (tower_kind_look *kind = out->kinds; kind < out->kinds + course->kind_count; kind++) {
        kind->id = read_text(&in);
        kind->name = read_text(&in);
        kind->description = read_optional_text(&in);
        kind->emoji = read_emoji(&in);
        kind->colour = read_colour(&in);
        kind->shot = wire_get_int(&in, SHOT_STYLE_COUNT - 1);
    }
    for (int i = 0; i < course->age_count; i++) {
        tower_age_look *age = &out->ages[i];
        age->name = read_text(&in);
        age->colour = read_colour(&in);
        for (int turn = 0; turn <= course->ages[i].breed_count; turn++) {
            tower_breed_look *breed = &age->breeds[tower_breed_index(&course->ages[i], turn)];
            breed->name = read_text(&in);
            breed->emoji = read_emoji(&in);
        }
    }
    if (!wire_is_done(&in)) {
        in.failed |= wire_get_int(&in, WALL_STYLE_TAG) != WALL_STYLE_TAG;
        out->theme.wall_style = wire_get_int(&in, MATERIAL_COUNT - 1);
        in.failed |= out->theme.wall_style == MATERIAL_BLOCKS;
    }
    return wire_is_done(&in);
}
