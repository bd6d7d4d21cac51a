#include "game/maze/view/hud/relics.h"

#include "engine/gfx/draw/easing.h"
#include "engine/gfx/text/text.h"
#include "engine/ui/badge.h"
#include "engine/ui/style.h"

#include <stdio.h>

// In pixels at 720p, from one badge to the next.
static const float BAND_PITCH = 34, COLUMN_PITCH = 42, NAMED_WIDTH = 170;
static const float BADGE_SHARE = 0.41f; // its radius, of the pitch
static const float FLASH_TICKS = 0.9f * TICKS_PER_SECOND;
enum { MOST_SAMPLES = 8 };
static const uint32_t USUAL_EMOJI = U'💎', USUAL_COLOUR = 0xffbb2e;

relic_look relics_look_of(const maze_state *state, const maze_scenery *scenery, int relic) {
    relic_look look =
        scenery->relics && relic < scenery->relics->count
            ? scenery->relics->items[relic]
            : (relic_look){maze_current_level(state)->relics.ids[relic], "", .colour = USUAL_COLOUR};
    look.figure.emoji = look.figure.emoji ? look.figure.emoji : USUAL_EMOJI;
    return look;
}

// From 1 as it is flashed down to 0. It goes by the run's clock, so it is right after a pause or a seek.
static float flash_of(const view_context *ctx, int relic) {
    const maze_state *state = ctx->state;
    const int flashed = state->script_notes.relic_flashes[relic];
    const float age = (float)(state->tick - state->level_began_tick + 1 - flashed) + ctx->between;
    return flashed > 0 && maze_clock_runs(state) ? saturate(1 - age / FLASH_TICKS) : 0;
}

static ui_badge badge_of(const relic_look *look, point centre, float radius, float lift) {
    return (ui_badge){centre, radius, rgba_from_hex(look->colour), look->figure.emoji, look->figure.picture,
                      lift};
}

static void draw_held(const view_context *ctx, const maze_scenery *scenery, int index, point centre,
                      float pitch) {
    const int relic = ctx->state->relics.items[index];
    const relic_look look = relics_look_of(ctx->state, scenery, relic);
    const ui_badge badge = badge_of(&look, centre, roundf(pitch * BADGE_SHARE),
                                    flash_of(ctx, relic) * (ctx->options.reduced_flashes ? 0.4f : 1));
    ui_badge_draw(ctx->frame, &badge);
}

static int how_many_fit(float length, float pitch) {
    return max_int((int)(length / pitch), 1);
}

float relics_band_height(const ui_context *ui, const maze_state *state, float width) {
    const float pitch = ui_pixels(ui, BAND_PITCH);
    const int across = how_many_fit(width, pitch);
    const int rows = (state->relics.count + across - 1) / across;
    return pitch * (float)rows;
}

void relics_draw_band(const ui_context *ui, const view_context *ctx, const maze_scenery *scenery, rect band) {
    const float pitch = ui_pixels(ui, BAND_PITCH);
    const int count = ctx->state->relics.count, across = how_many_fit(band.width, pitch);
    for (int i = 0; i < count; i++) {
        const int row = i / across, in_row = min_int(across, count - row * across);
        const point centre = {rect_centre(band).x + pitch * ((float)(i % across) - (float)(in_row - 1) / 2),
                              band.y + pitch * ((float)row + 0.5f)};
        draw_held(ctx, scenery, i, centre, pitch);
    }
}

void relics_draw_column(const ui_context *ui, const view_context *ctx, const maze_scenery *scenery,
                        rect column) {
    const float pitch = ui_pixels(ui, COLUMN_PITCH);
    const int count = ctx->state->relics.count, down = how_many_fit(column.height, pitch);
    const bool is_named = count <= down && column.width >= NAMED_WIDTH * ui->scale;
    for (int i = 0; i < count; i++) {
        const int line = i / down;
        const point centre = {rect_right(column) - pitch * ((float)line + 0.5f),
                              column.y + pitch * ((float)(i % down) + 0.5f)};
        draw_held(ctx, scenery, i, centre, pitch);
        const int relic = ctx->state->relics.items[i];
        const text_style name = {FONT_BOLD, 15 * ui->scale,
                                 rgba_mix(UI_TEXT_SOFT, WHITE, flash_of(ctx, relic)), ALIGN_RIGHT,
                                 .halo = UI_SHADOW};
        if (is_named) {
            text_draw_fitted(ui->frame, name, relics_look_of(ctx->state, scenery, relic).name,
                             (point){centre.x - 0.62f * pitch, centre.y}, column.width - 1.2f * pitch);
        }
    }
}

void relics_draw_flashes(const view_context *ctx, const maze_scenery *scenery, point player) {
    const held_relics *held = &ctx->state->relics;
    int count = 0;
    for (int i = 0; i < held->count; i++) {
        count += flash_of(ctx, held->items[i]) > 0;
    }
    const float opacity = ctx->frame->pen.opacity;
    for (int i = 0, drawn = 0; i < held->count; i++) {
        const float flash = flash_of(ctx, held->items[i]);
        if (flash <= 0) {
            continue;
        }
        const float rise = ctx->options.reduced_motion ? 1 : ease_out(1 - flash);
        const point at = {player.x + 0.7f * ((float)drawn++ - (float)(count - 1) / 2),
                          player.y - 0.6f - 0.5f * rise};
        const relic_look look = relics_look_of(ctx->state, scenery, held->items[i]);
        const ui_badge badge = badge_of(&look, view_point(ctx, at), roundf(0.32f * ctx->size), 0.5f * flash);
        ctx->frame->pen.opacity = opacity * saturate(2.5f * flash);
        ui_badge_draw(ctx->frame, &badge);
    }
    ctx->frame->pen.opacity = opacity;
}

// `note` stands under them while none has the focus.
static void add_badges(ui_card *card, const ui_card_view *card_view, const phrasebook *phrases,
                       const maze_state *state, const maze_scenery *scenery, const held_relics *shown,
                       phrase note) {
    rgba colour = UI_TEXT_SOFT;
    for (int i = 0; i < shown->count; i++) {
        const int relic = shown->items[i];
        const relic_look look = relics_look_of(state, scenery, relic);
        char target[RELIC_ID_SIZE + 8];
        snprintf(target, sizeof target, "badge-%s", maze_current_level(state)->relics.ids[relic]);
        ui_card_add(card,
                    &(ui_item){UI_BADGE, MAZE_CARD_RELIC + i, target, .colour = rgba_from_hex(look.colour),
                               .emoji = look.figure.emoji, .figure = look.figure.picture});
        if (card_view->focus >= 0 && card_view->focus_id == MAZE_CARD_RELIC + i) {
            note = PHRASE(phrases, "rest.held_relic", look.name, look.description);
            colour = UI_TEXT;
        }
    }
    if (shown->count > 0) {
        ui_card_add(card, &(ui_item){UI_CAPTION, .text = note.text, .colour = colour});
    }
}

void relics_add_to_card(ui_card *card, const ui_card_view *card_view, const phrasebook *phrases,
                        const maze_state *state, const maze_scenery *scenery) {
    add_badges(card, card_view, phrases, state, scenery, &state->relics,
               PHRASE(phrases, "rest.held", NUMERAL(state->relics.count)));
}

void relics_add_samples(ui_card *card, const ui_card_view *card_view, const phrasebook *phrases,
                        const maze_state *state, const maze_scenery *scenery) {
    const relic_params *relics = &maze_current_level(state)->relics;
    held_relics samples = {min_int(relics->count, MOST_SAMPLES)};
    for (int i = 0; i < samples.count; i++) {
        samples.items[i] = (uint8_t)(i * relics->count / samples.count);
    }
    add_badges(card, card_view, phrases, state, scenery, &samples,
               PHRASE(phrases, "rest.intro", NUMERAL(relics->count), NUMERAL(relics->rest_every)));
}
