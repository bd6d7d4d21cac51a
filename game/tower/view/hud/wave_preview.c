#include "game/tower/view/hud/wave_preview.h"

#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/tower/view/board/enemies.h"
#include "game/tower/view/style.h"

enum { SHARE_STEPS = 1000 };

// In pixels at 720p.
static const float HEADING_WIDTH = 150, WIDEST_CHIP = 128, ROOMY_CHIP = 102, STACKED_CHIP = 60, CHIP_GAP = 8;

typedef struct {
    const char *key; // NULL for an ordinary enemy
    uint32_t emoji;
    rgba colour;
} trait;

static trait trait_of(const tower_view_context *ctx, const tower_squad *squad) {
    const tower_breed *breed = tower_squad_breed(ctx->state->course, squad);
    if (breed->flies) {
        return (trait){"tower_trait.flies", 0x2601, TOWER_ICE_COLOUR};
    }
    if (breed->armour_percent > 0) {
        return (trait){"tower_trait.armoured", EMOJI_SHIELD, TOWER_STEEL_COLOUR};
    }
    if (squad->breed == TOWER_BOSS) {
        return (trait){"tower_trait.boss", EMOJI_CROWN, tower_view_bad_colour(ctx)};
    }
    if (breed->swarm > 1) {
        return (trait){"tower_trait.swarm", 0, UI_GOLD};
    }
    return tower_breed_is_fast(breed) ? (trait){"tower_trait.fast", 0x1f4a8, TOWER_MERGE_COLOUR} : (trait){0};
}

static void draw_portrait(const tower_view_context *ctx, const tower_squad *squad, point at, float side) {
    const uint32_t badge = trait_of(ctx, squad).emoji;
    tower_sprite_draw(ctx->frame,
                      &(tower_sprite){ctx->scenery->ages[squad->age].breeds[squad->breed].emoji, at, side});
    if (squad->breed == TOWER_BOSS) {
        tower_sprite_draw(
            ctx->frame, &(tower_sprite){EMOJI_CROWN, {at.x - 0.3f * side, at.y - 0.45f * side}, 0.5f * side});
    }
    if (badge && badge != EMOJI_CROWN) {
        tower_sprite_draw(ctx->frame,
                          &(tower_sprite){badge, {at.x + 0.36f * side, at.y + 0.36f * side}, 0.5f * side});
    }
}

// The count and the word go beside the picture. With less room the word goes below it, and with less still
// the count takes the word's place.
static void draw_chip(const tower_view_context *ctx, const tower_squad *squad, int count, rect box) {
    const float unit = ctx->ui->scale, middle = rect_centre(box).y, width = box.width - CHIP_GAP * unit;
    const trait own = trait_of(ctx, squad);
    const char *word =
        own.key ? tower_view_text(ctx, own.key) : ctx->scenery->ages[squad->age].breeds[squad->breed].name;
    const phrase number = PHRASE(ctx->ui->phrases, "tower_hud.count", NUMERAL(count));
    const text_style small = {FONT_BOLD, 11.5f * unit, own.key ? own.colour : UI_TEXT_QUIET, ALIGN_LEFT};
    const bool roomy = box.width >= ROOMY_CHIP * unit;
    const float side =
        fminf(((ctx->layout->tall ? 22.0f : 26.0f) + (roomy ? 6.0f : 0)) * unit, 0.8f * box.width);
    const float indent = 1.2f * side, opacity = ctx->frame->pen.opacity;
    const point icon = {box.x + side / 2, middle - (roomy ? 0 : 7.5f * unit)};
    const float below = icon.y + side / 2 + 8 * unit;
    ctx->frame->pen.opacity *= count > 0 ? 1 : 0.3f;
    draw_portrait(ctx, squad, icon, side);
    if (box.width < STACKED_CHIP * unit) {
        text_draw_fitted(ctx->frame, (text_style){FONT_BOLD, 12 * unit, UI_TEXT, .halo = TOWER_INK_COLOUR},
                         number.text, (point){icon.x, below}, box.width - 2 * unit);
    } else {
        text_draw_fitted(ctx->frame,
                         (text_style){FONT_BOLD, (roomy ? 15.0f : 13.0f) * unit, UI_TEXT, ALIGN_LEFT},
                         number.text, (point){box.x + indent, middle - 8 * unit}, width - indent);
        const float room = roomy ? width - indent : width;
        if (own.key || text_width(ctx->frame->fonts, &small, word) <= 1.15f * room) {
            text_draw_fitted(ctx->frame, small, word,
                             roomy ? (point){box.x + indent, middle + 9 * unit} : (point){box.x, below},
                             room);
        }
    }
    ctx->frame->pen.opacity = opacity;
}

static void draw_chips(const tower_view_context *ctx, rect room) {
    const tower_state *state = ctx->state;
    int counts[TOWER_MAX_SQUADS];
    for (int i = 0; i < TOWER_MAX_SQUADS; i++) {
        counts[i] = state->phase == TOWER_PREPARING ? state->wave.squads[i].count : state->waiting[i];
    }
    for (int i = 0; i < state->enemy_count; i++) {
        counts[state->enemies[i].squad]++;
    }
    const float width =
        fminf(WIDEST_CHIP * ctx->ui->scale, room.width / (float)max_int(1, state->wave.squad_count));
    for (int i = 0; i < state->wave.squad_count; i++) {
        draw_chip(ctx, &state->wave.squads[i], counts[i],
                  (rect){room.x + width * (float)i, room.y, width, room.height});
    }
}

// Of all this wave's bosses together, from 0 to 1; 0 too while none is on the board.
static float boss_health(const tower_state *state) {
    const tower_squad *bosses = &state->wave.squads[0];
    int on_board = 0;
    float sum = (float)state->waiting[0];
    for (int i = 0; i < state->enemy_count && bosses->breed == TOWER_BOSS; i++) {
        if (state->enemies[i].squad == 0) {
            sum += (float)max_int(1, big_share(state->enemies[i].health, bosses->health, SHARE_STEPS)) /
                   SHARE_STEPS;
            on_board++;
        }
    }
    return on_board > 0 ? sum / (float)bosses->count : 0;
}

static void draw_boss_bar(const tower_view_context *ctx, rect room, float health) {
    const tower_squad *bosses = &ctx->state->wave.squads[0];
    const float unit = ctx->ui->scale, side = fminf(room.height, 38 * unit);
    const rgba colour = tower_view_bad_colour(ctx);
    const rect bar = {room.x + 1.25f * side, rect_centre(room).y - 8 * unit, room.width - 1.25f * side,
                      16 * unit};
    rect left = rect_grow(bar, -2 * unit);
    left.width *= health;
    canvas_shape(ctx->frame, &(shape){bar, bar.height, .fill = TOWER_INK_COLOUR, .border = unit,
                                      .border_colour = colour});
    canvas_shape(ctx->frame, &(shape){left, bar.height, .fill = rgba_fade(colour, 0.5f), .softness = 9 * unit,
                                      .additive = true});
    canvas_shape(ctx->frame,
                 &(shape){left, bar.height, .fill = rgba_mix(colour, WHITE, 0.4f), .fill_bottom = colour});
    for (int i = 1; i < bosses->count && bosses->count <= 20; i++) {
        const float x = bar.x + bar.width * (float)i / (float)bosses->count;
        canvas_shape(ctx->frame, &(shape){rect_around((point){x, rect_centre(bar).y}, 2 * unit, left.height),
                                          .fill = TOWER_INK_COLOUR});
    }
    tower_sprite_draw(ctx->frame, &(tower_sprite){ctx->scenery->ages[bosses->age].breeds[TOWER_BOSS].emoji,
                                                  {room.x + side / 2, rect_centre(room).y},
                                                  side});
}

// Returns the room that is left.
static rect draw_heading(const tower_view_context *ctx, rect room, const char *title, const char *line,
                         rgba colour) {
    const float unit = ctx->ui->scale;
    const text_style small = {FONT_BOLD, 12 * unit, UI_TEXT_QUIET, ALIGN_LEFT};
    text_style large = {FONT_BOLD, 15 * unit, rgba_mix(colour, WHITE, 0.25f), ALIGN_LEFT};
    if (ctx->layout->tall) {
        const float y = room.y + 13 * unit, used = text_width(ctx->frame->fonts, &small, title) + 8 * unit;
        large.size = small.size;
        text_draw(ctx->frame, &small, title, (point){room.x, y});
        text_draw_fitted(ctx->frame, large, line, (point){room.x + used, y}, room.width - used);
        return (rect){room.x, room.y + 22 * unit, room.width, room.height - 25 * unit};
    }
    const float width = HEADING_WIDTH * unit, middle = rect_centre(room).y;
    text_draw_fitted(ctx->frame, small, title, (point){room.x, middle - 10 * unit}, width - 12 * unit);
    text_draw_fitted(ctx->frame, large, line, (point){room.x, middle + 9 * unit}, width - 12 * unit);
    return (rect){room.x + width, room.y, room.width - width, room.height};
}

void tower_wave_preview_draw(const tower_view_context *ctx, float reserved) {
    const tower_state *state = ctx->state;
    const tower_age_look *age = &ctx->scenery->ages[state->wave.age];
    const rect box = ctx->layout->wave_preview;
    const float padding = (ctx->layout->tall ? 12.0f : 18.0f) * ctx->ui->scale, health = boss_health(state);
    const rect room = {box.x + padding, box.y, box.width - 2 * padding - reserved, box.height};
    ui_glass(ctx->ui, box, 16 * ctx->ui->scale, 0);
    if (health > 0) {
        draw_boss_bar(ctx,
                      draw_heading(ctx, room, tower_view_text(ctx, "tower_trait.boss"),
                                   age->breeds[TOWER_BOSS].name, tower_view_bad_colour(ctx)),
                      health);
        return;
    }
    const bool boss = state->wave.bosses > 0;
    const char *title = state->phase == TOWER_PREPARING ? "tower_hud.next_wave" : "tower_hud.this_wave";
    draw_chips(ctx, draw_heading(ctx, room, tower_view_text(ctx, title),
                                 boss ? tower_view_text(ctx, "tower_hud.boss_wave") : age->name,
                                 boss ? tower_view_bad_colour(ctx) : ctx->age_colour));
}
