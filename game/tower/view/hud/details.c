#include "game/tower/view/hud/details.h"

#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/tower/rules/versions.h"
#include "game/tower/view/board/board.h"

static const float PADDING = 14, ROW = 21, TIGHT_ROW = 16, HEAD = 42, PICTURED_HEAD = 180; // pixels at 720p

// The part of the panel that is still empty.
typedef struct {
    const tower_view_context *ctx;
    rect room;
} details_panel;

static text_style style_of(const details_panel *panel, font_weight weight, float size, rgba colour) {
    return (text_style){weight, size * panel->ctx->ui->scale, colour, ALIGN_LEFT};
}

// Returns an empty box when there is no room for it.
static rect take(details_panel *panel, float pixels) {
    const rect room = panel->room;
    if (pixels > room.height) {
        return (rect){0};
    }
    panel->room = (rect){room.x, room.y + pixels, room.width, room.height - pixels};
    return (rect){room.x, room.y, room.width, pixels};
}

static void write_head(details_panel *panel, uint32_t emoji, const char *title, const char *line,
                       rgba colour) {
    const tower_view_context *ctx = panel->ctx;
    const float unit = ctx->ui->scale;
    const rect box = take(panel, fminf((HEAD + 4) * unit, panel->room.height));
    const float middle = box.y + fminf(box.height, HEAD * unit) / 2;
    const bool pictured = box.width >= PICTURED_HEAD * unit;
    const float indent = (!pictured ? 3.0f : ctx->layout->tall ? 40.0f : 46.0f) * unit;
    if (pictured) {
        const point icon = {box.x + 0.4f * indent, middle};
        tower_halo_draw(ctx->frame, icon, 22 * unit, rgba_fade(colour, 0.35f));
        tower_sprite_draw(ctx->frame, &(tower_sprite){emoji, icon, 0.72f * indent});
    }
    text_draw_fitted(ctx->frame, style_of(panel, FONT_BOLD, ctx->layout->tall ? 15 : 18, UI_TEXT), title,
                     (point){box.x + indent, middle - 10 * unit}, box.width - indent);
    text_draw_fitted(ctx->frame, style_of(panel, FONT_BOLD, 13, rgba_mix(colour, WHITE, 0.35f)), line,
                     (point){box.x + indent, middle + 11 * unit}, box.width - indent);
}

static void write_paragraph(details_panel *panel, const char *text, rgba colour) {
    const text_style style = style_of(panel, FONT_MEDIUM, 13, colour);
    const float height =
        text ? text_paragraph_height(panel->ctx->frame->fonts, &style, text, panel->room.width) : 0;
    const rect box = take(panel, height);
    if (!rect_is_empty(box)) {
        text_draw_paragraph(panel->ctx->frame, &style, text, box);
        take(panel, 6 * panel->ctx->ui->scale);
    }
}

// `next` is what the value becomes at the next level, or NULL.
static void write_row(details_panel *panel, const char *name, const char *value, const char *next) {
    const tower_view_context *ctx = panel->ctx;
    const rect box = take(panel, ROW * ctx->ui->scale);
    if (rect_is_empty(box)) {
        return;
    }
    const text_style label = style_of(panel, FONT_MEDIUM, 13, UI_TEXT_QUIET);
    text_style number = style_of(panel, FONT_BOLD, 14, tower_view_good_colour(ctx));
    point anchor = {rect_right(box), rect_centre(box).y};
    number.align = ALIGN_RIGHT;
    text_draw(ctx->frame, &label, tower_view_text(ctx, name), (point){box.x, anchor.y});
    if (next) {
        const phrase gain = PHRASE(ctx->ui->phrases, "tower_details.next", next);
        text_draw(ctx->frame, &number, gain.text, anchor);
        anchor.x -= text_width(ctx->frame->fonts, &number, gain.text) + 5 * ctx->ui->scale;
    }
    number.colour = UI_TEXT;
    text_draw(ctx->frame, &number, value, anchor);
}

static phrase effect_of(const tower_view_context *ctx, const tower_bonus *bonus) {
    return PHRASE(ctx->ui->phrases, bonus->effect, NUMERAL(bonus->amount));
}

static void describe_tower(details_panel *panel, const tower_subject *subject) {
    const tower_view_context *ctx = panel->ctx;
    const phrasebook *phrases = ctx->ui->phrases;
    const tower_kind_look *look = &ctx->scenery->kinds[subject->kind];
    const tower_stats now =
        tower_stats_of(ctx->state->course, subject->kind, subject->level, subject->terrain);
    const bool rises = subject->level < TOWER_MAX_LEVEL;
    const tower_stats next =
        tower_stats_of(ctx->state->course, subject->kind, subject->level + rises, subject->terrain);
    const numeral damage = big_text(now.damage, phrases), level = numeral_of(subject->level);
    const rgba colour = tower_kind_colour(ctx, subject->kind);
    if (ctx->layout->tall) {
        const bool for_sale = subject->type == SUBJECT_TRAY_ITEM && look->description;
        const phrase numbers = PHRASE(phrases, "tower_details.numbers", damage.text, NUMERAL(now.range));
        const phrase title = PHRASE(phrases, for_sale ? "tower_details.for_sale" : "tower_details.title",
                                    look->name, level.text, numbers.text);
        write_head(panel, look->emoji, title.text, for_sale ? look->description : numbers.text, colour);
        return;
    }
    const int tenths = (10 * now.reload_ticks + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    const tower_bonus bonus = tower_bonus_of(ctx, subject->terrain);
    write_head(panel, look->emoji, look->name, PHRASE(phrases, "tower_hud.level", level.text).text, colour);
    write_row(panel, "tower_details.damage", damage.text, rises ? big_text(next.damage, phrases).text : NULL);
    write_row(panel, "tower_details.range", NUMERAL(now.range), rises ? NUMERAL(next.range) : NULL);
    write_row(
        panel, "tower_details.reload",
        PHRASE(phrases, "tower_details.seconds", numeral_local(phrases, numeral_fixed(tenths, 1)).text).text,
        NULL);
    take(panel, 4 * ctx->ui->scale);
    write_paragraph(panel, look->description, UI_TEXT_SOFT);
    if (bonus.emoji) {
        write_paragraph(panel, effect_of(ctx, &bonus).text, rgba_mix(bonus.colour, WHITE, 0.3f));
    }
}

static void describe_cell(details_panel *panel, tower_terrain terrain) {
    const tower_bonus bonus = tower_bonus_of(panel->ctx, terrain);
    write_head(panel, bonus.emoji, tower_view_text(panel->ctx, bonus.name),
               effect_of(panel->ctx, &bonus).text, bonus.colour);
    write_paragraph(panel, tower_view_text(panel->ctx, "tower_cell.advice"), UI_TEXT_SOFT);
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
static void write_legend(const details_panel *panel, const legend *rows) {
    const tower_view_context *ctx = panel->ctx;
    const float unit = ctx->ui->scale;
    const rect room = panel->room;
    for (int i = 0; i < rows->count; i++) {
        const tower_bonus bonus = tower_bonus_of(ctx, rows->terrains[i]);
        const float middle = room.y + ((float)i + 0.5f) * fminf(ROW * unit, room.height / (float)rows->count);
        tower_sprite_draw(ctx->frame, &(tower_sprite){bonus.emoji, {room.x + 8 * unit, middle}, 16 * unit});
        text_draw_fitted(ctx->frame, style_of(panel, FONT_MEDIUM, 13, rgba_mix(bonus.colour, WHITE, 0.4f)),
                         effect_of(ctx, &bonus).text, (point){room.x + 24 * unit, middle},
                         room.width - 24 * unit);
    }
}

static void describe_map(details_panel *panel, bool lock_offered) {
    const tower_view_context *ctx = panel->ctx;
    const tower_state *state = ctx->state;
    const bool may_move = !state->locked && !state->course->balance.locked;
    write_head(panel, ctx->scenery->theme.exit, ctx->scenery->name, ctx->scenery->ages[state->wave.age].name,
               ctx->age_colour);
    // The legend is shown whole or not at all, and has the first claim on the room.
    const legend rows = legend_of(&state->course->map);
    const float reserved = (float)rows.count * TIGHT_ROW * ctx->ui->scale;
    const bool has_legend = !lock_offered && reserved <= panel->room.height;
    panel->room.height -= has_legend ? reserved : 0;
    const char *moves =
        tower_rules_of(state->course).purchases_wait ? "tower_details.moves" : "tower_details.moves_only";
    write_paragraph(panel, ctx->scenery->hint, UI_TEXT_SOFT);
    write_paragraph(panel,
                    tower_view_text(ctx, lock_offered ? "tower_details.lock"
                                         : may_move   ? moves
                                                      : "tower_details.locked"),
                    UI_TEXT_QUIET);
    if (has_legend) {
        panel->room.height += reserved;
        write_legend(panel, &rows);
    }
}

void tower_details_draw(const tower_subject *subject, const tower_view_context *ctx, rect foot) {
    const tower_layout *layout = ctx->layout;
    const float unit = ctx->ui->scale;
    ui_glass(ctx->ui, layout->details, 16 * unit, 0);
    details_panel panel = {ctx, rect_grow(layout->details, -(layout->tall ? 10 : PADDING) * unit)};
    if (!rect_is_empty(foot) && layout->tall) {
        panel.room.width = foot.x - panel.room.x - 4 * unit;
    } else if (!rect_is_empty(foot)) {
        panel.room.height = foot.y - panel.room.y;
    }
    if (subject->type == SUBJECT_NOTHING) {
        describe_map(&panel, !rect_is_empty(foot));
    } else if (subject->type == SUBJECT_CELL) {
        describe_cell(&panel, subject->terrain);
    } else {
        describe_tower(&panel, subject);
    }
}
