#include "game/tower/view/hud/details.h"

#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/tower/view/board/board.h"

static const float PADDING = 14, ROW = 21, TIGHT_ROW = 16, HEAD = 42, PICTURED_HEAD = 180; // pixels at 720p

// The part of the panel that is still empty.
typedef struct {
    const tower_stage *on;
    rect room;
} sheet;

static text_style style_of(const sheet *page, font_weight weight, float size, rgba colour) {
    return (text_style){weight, size * page->on->ui->scale, colour, ALIGN_LEFT};
}

// Returns an empty box when there is no room for it.
static rect take(sheet *page, float pixels) {
    const rect room = page->room;
    if (pixels > room.height) {
        return (rect){0};
    }
    page->room = (rect){room.x, room.y + pixels, room.width, room.height - pixels};
    return (rect){room.x, room.y, room.width, pixels};
}

static void write_head(sheet *page, uint32_t emoji, const char *title, const char *line, rgba colour) {
    const tower_stage *on = page->on;
    const float unit = on->ui->scale;
    const rect box = take(page, fminf((HEAD + 4) * unit, page->room.height));
    const float middle = box.y + fminf(box.height, HEAD * unit) / 2;
    const bool pictured = box.width >= PICTURED_HEAD * unit;
    const float indent = (!pictured ? 3.0f : on->layout->tall ? 40.0f : 46.0f) * unit;
    if (pictured) {
        const point icon = {box.x + 0.4f * indent, middle};
        tower_halo_draw(on->frame, icon, 22 * unit, rgba_fade(colour, 0.35f));
        tower_figure_draw(on->frame, &(tower_figure){emoji, icon, 0.72f * indent});
    }
    text_draw_fitted(on->frame, style_of(page, FONT_BOLD, on->layout->tall ? 15 : 18, UI_TEXT), title,
                     (point){box.x + indent, middle - 10 * unit}, box.width - indent);
    text_draw_fitted(on->frame, style_of(page, FONT_BOLD, 13, rgba_mix(colour, WHITE, 0.35f)), line,
                     (point){box.x + indent, middle + 11 * unit}, box.width - indent);
}

static void write_paragraph(sheet *page, const char *text, rgba colour) {
    const text_style style = style_of(page, FONT_MEDIUM, 13, colour);
    const float height =
        text ? text_paragraph_height(page->on->frame->fonts, &style, text, page->room.width) : 0;
    const rect box = take(page, height);
    if (!rect_is_empty(box)) {
        text_draw_paragraph(page->on->frame, &style, text, box);
        take(page, 6 * page->on->ui->scale);
    }
}

// `next` is what the value becomes at the next level, or NULL.
static void write_row(sheet *page, const char *name, const char *value, const char *next) {
    const tower_stage *on = page->on;
    const rect box = take(page, ROW * on->ui->scale);
    if (rect_is_empty(box)) {
        return;
    }
    const text_style label = style_of(page, FONT_MEDIUM, 13, UI_TEXT_QUIET);
    text_style number = style_of(page, FONT_BOLD, 14, tower_stage_good(on));
    point anchor = {rect_right(box), rect_centre(box).y};
    number.align = ALIGN_RIGHT;
    text_draw(on->frame, &label, tower_stage_words(on, name), (point){box.x, anchor.y});
    if (next) {
        const phrase gain = PHRASE(on->ui->phrases, "tower_details.next", next);
        text_draw(on->frame, &number, gain.text, anchor);
        anchor.x -= text_width(on->frame->fonts, &number, gain.text) + 5 * on->ui->scale;
    }
    number.colour = UI_TEXT;
    text_draw(on->frame, &number, value, anchor);
}

static phrase effect_of(const tower_stage *on, const tower_bonus *bonus) {
    return PHRASE(on->ui->phrases, bonus->effect, NUMERAL(bonus->amount));
}

static void tell_of_tower(sheet *page, const tower_subject *subject) {
    const tower_stage *on = page->on;
    const phrasebook *phrases = on->ui->phrases;
    const tower_kind_look *look = &on->scenery->kinds[subject->kind];
    const tower_stats now =
        tower_stats_of(on->state->course, subject->kind, subject->level, subject->terrain);
    const bool rises = subject->level < TOWER_MAX_LEVEL;
    const tower_stats next =
        tower_stats_of(on->state->course, subject->kind, subject->level + rises, subject->terrain);
    const numeral damage = big_text(now.damage, phrases), level = numeral_of(subject->level);
    const rgba colour = tower_kind_colour(on, subject->kind);
    if (on->layout->tall) {
        const bool ware = subject->type == SUBJECT_WARE && look->description;
        const phrase numbers = PHRASE(phrases, "tower_details.numbers", damage.text, NUMERAL(now.range));
        const phrase title = PHRASE(phrases, ware ? "tower_details.ware" : "tower_details.title", look->name,
                                    level.text, numbers.text);
        write_head(page, look->emoji, title.text, ware ? look->description : numbers.text, colour);
        return;
    }
    const int tenths = (10 * now.reload_ticks + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    const tower_bonus bonus = tower_bonus_of(on, subject->terrain);
    write_head(page, look->emoji, look->name, PHRASE(phrases, "tower_hud.level", level.text).text, colour);
    write_row(page, "tower_details.damage", damage.text, rises ? big_text(next.damage, phrases).text : NULL);
    write_row(page, "tower_details.range", NUMERAL(now.range), rises ? NUMERAL(next.range) : NULL);
    write_row(
        page, "tower_details.reload",
        PHRASE(phrases, "tower_details.seconds", numeral_local(phrases, numeral_fixed(tenths, 1)).text).text,
        NULL);
    take(page, 4 * on->ui->scale);
    write_paragraph(page, look->description, UI_TEXT_SOFT);
    if (bonus.emoji) {
        write_paragraph(page, effect_of(on, &bonus).text, rgba_mix(bonus.colour, WHITE, 0.3f));
    }
}

static void tell_of_cell(sheet *page, tower_terrain terrain) {
    const tower_bonus bonus = tower_bonus_of(page->on, terrain);
    write_head(page, bonus.emoji, tower_stage_words(page->on, bonus.name), effect_of(page->on, &bonus).text,
               bonus.colour);
    write_paragraph(page, tower_stage_words(page->on, "tower_cell.advice"), UI_TEXT_SOFT);
}

typedef struct {
    tower_terrain terrains[TERRAIN_PATH - TERRAIN_POWER];
    int count;
} legend;

static legend legend_of(const tower_map *map) {
    unsigned present = 0;
    for (int i = 0; i < map->width * map->height; i++) {
        present |= 1U << tower_terrain_at(map, (tower_cell){i % map->width, i / map->width});
    }
    legend rows = {0};
    for (tower_terrain terrain = TERRAIN_POWER; terrain < TERRAIN_PATH; terrain++) {
        if (present >> terrain & 1) {
            rows.terrains[rows.count++] = terrain;
        }
    }
    return rows;
}

// Its rows close up to fit the room that is left.
static void write_legend(const sheet *page, const legend *rows) {
    const tower_stage *on = page->on;
    const float unit = on->ui->scale;
    const rect room = page->room;
    for (int i = 0; i < rows->count; i++) {
        const tower_bonus bonus = tower_bonus_of(on, rows->terrains[i]);
        const float middle = room.y + ((float)i + 0.5f) * fminf(ROW * unit, room.height / (float)rows->count);
        tower_figure_draw(on->frame, &(tower_figure){bonus.emoji, {room.x + 8 * unit, middle}, 16 * unit});
        text_draw_fitted(on->frame, style_of(page, FONT_MEDIUM, 13, rgba_mix(bonus.colour, WHITE, 0.4f)),
                         effect_of(on, &bonus).text, (point){room.x + 24 * unit, middle},
                         room.width - 24 * unit);
    }
}

static void tell_of_map(sheet *page, bool lock_offered) {
    const tower_stage *on = page->on;
    const tower_state *state = on->state;
    const bool may_move = !state->locked && !state->course->balance.locked;
    write_head(page, on->scenery->theme.exit, on->scenery->name, on->scenery->ages[state->wave.age].name,
               on->age_colour);
    // The legend is shown whole or not at all, and has the first claim on the room.
    const legend rows = legend_of(&state->course->map);
    const float reserved = (float)rows.count * TIGHT_ROW * on->ui->scale;
    const bool has_legend = !lock_offered && reserved <= page->room.height;
    page->room.height -= has_legend ? reserved : 0;
    write_paragraph(page, on->scenery->hint, UI_TEXT_SOFT);
    write_paragraph(page,
                    tower_stage_words(on, lock_offered ? "tower_details.lock"
                                          : may_move   ? "tower_details.moves"
                                                       : "tower_details.locked"),
                    UI_TEXT_QUIET);
    if (has_legend) {
        page->room.height += reserved;
        write_legend(page, &rows);
    }
}

void tower_details_draw(const tower_subject *subject, const tower_stage *on, rect foot) {
    const tower_layout *layout = on->layout;
    const float unit = on->ui->scale;
    ui_glass(on->ui, layout->details, 16 * unit, 0);
    sheet page = {on, rect_grow(layout->details, -(layout->tall ? 10 : PADDING) * unit)};
    if (!rect_is_empty(foot) && layout->tall) {
        page.room.width = foot.x - page.room.x - 4 * unit;
    } else if (!rect_is_empty(foot)) {
        page.room.height = foot.y - page.room.y;
    }
    if (subject->type == SUBJECT_NOTHING) {
        tell_of_map(&page, !rect_is_empty(foot));
    } else if (subject->type == SUBJECT_CELL) {
        tell_of_cell(&page, subject->terrain);
    } else {
        tell_of_tower(&page, subject);
    }
}
