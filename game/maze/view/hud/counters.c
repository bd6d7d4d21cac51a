#include "game/maze/view/hud/counters.h"

#include "engine/base/utf8.h"
#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"
#include "game/maze/rules/script/program.h"
#include "game/maze/view/hud/counter_face.h"
#include "game/maze/view/hud/shop_card.h"

_Static_assert((int)COUNTER_COUNT <= UI_MOST_CAPSULES, "all the counters fit in a row");

static const float COUNT_UP_SECONDS = 0.7f, GAIN_SECONDS = 1.1f, GAIN_JOINS_SECONDS = 0.25f;

static bool has_bought(const maze_state *state) {
    bool any = false;
    for (maze_item item = 0; item < ITEMS_MOST; item++) {
        any |= state->sold[item] > 0;
    }
    return any;
}

static bool has_offer(const maze_level *level) {
    bool any = false;
    for (maze_item item = 0; item < maze_level_item_count(level); item++) {
        any |= shop_card_offers(level, item);
    }
    return any;
}

// There are some to find, or some to spend and a use for them.
static bool uses_coins(const maze_state *state) {
    const maze_level *level = maze_current_level(state);
    const bool has_use = has_offer(level) || (state->motion.traits & TRAIT_GIVES_THINGS);
    return state->coins_left + state->coins_taken > 0 || level->random_coins > 0 ||
           !grid_is_empty(&level->drawn_coins) || (has_use && (state->wallet > 0 || has_bought(state)));
}

static bool uses_shop(const maze_state *state) {
    const maze_level *level = maze_current_level(state);
    bool has_gift = false;
    for (maze_item item = 0; item < maze_level_item_count(level); item++) {
        has_gift |= shop_card_offers(level, item) && maze_level_item_price(level, item) == 0;
    }
    return has_gift || (has_offer(level) && uses_coins(state));
}

bool counter_is_shown(const maze_state *state, hud_counter counter) {
    const maze_level *level = maze_current_level(state);
    switch (counter) {
    case COUNTER_LEVEL:
        return !maze_level_is_scored(level) && (maze_level_has_door(level) || state->course.count > 1);
    case COUNTER_WALLS:
        return maze_level_can_change(level);
    case COUNTER_TIME:
        return level->time_limit_ticks > 0;
    case COUNTER_CLOCK:
        return level->par_ticks > 0 || (maze_level_has_door(level) && level->time_limit_ticks == 0);
    case COUNTER_SCORE:
        return state->score > 0 || maze_level_is_scored(level) ||
               program_mentions(level->program, "game.add_score");
    case COUNTER_MULTIPLIER:
        return maze_level_is_scored(level) && program_mentions(level->program, "game.set_multiplier");
    case COUNTER_MEDAL:
        return level->score.medals[0] > 0;
    case COUNTER_COINS:
        return uses_coins(state);
    case COUNTER_KEY:
        return !level->keyless;
    case COUNTER_TASK:
        return maze_level_has_door(level) || state->script_notes.goal.text[0];
    case COUNTER_SHOP:
        return uses_shop(state);
    default:
        return true;
    }
}

utf8_char counter_sign(const maze_theme *theme, hud_counter counter) {
    static const uint32_t COIN_EMOJI = 0x1fa99, KEY_EMOJI = 0x1f511;
    const bool is_key = counter == COUNTER_KEY;
    const uint32_t own = theme->figures[is_key ? FIGURE_KEY : FIGURE_COIN].emoji;
    return utf8_of(own ? own : is_key ? KEY_EMOJI : COIN_EMOJI);
}

static void set_score(counters_view *counters, int score) {
    counters->score.from = counters->score.to = score;
    counters->score.gain = 0;
}

void counters_observe(counters_view *counters, const maze_state *state, const maze_event *event) {
    if (event->kind == EVENT_LEVEL_BEGAN || event->kind == EVENT_UNDO) {
        set_score(counters, state->score);
    } else if (event->kind == EVENT_ACTORS_CRUSHED) {
        counters->score.by_crush = true;
    } else if (event->kind == EVENT_COIN) {
        counters->flashes[COUNTER_COINS] = 1;
    } else if (event->kind == EVENT_KEY) {
        counters->flashes[COUNTER_KEY] = counters->flashes[COUNTER_TASK] = 1;
    } else if (event->kind == EVENT_DOOR_LOCKED) {
        counters->flashes[COUNTER_TASK] = 1;
    } else if (event->kind == EVENT_WARNING && !maze_is_turn_based(state)) { // moves may be quick
        counters->flashes[COUNTER_WALLS] = 1;
    } else if (event->kind == EVENT_TIME_LOW && !maze_is_turn_based(state)) {
        counters->flashes[COUNTER_TIME] = 1;
    }
}

int counters_shown_score(const counters_view *counters) {
    const double share = ease_out(counters->score.progress);
    return counters->score.from + (int)lround(share * (counters->score.to - counters->score.from));
}

void counters_advance(counters_view *counters, const maze_state *state, float seconds) {
    for (int i = 0; i < COUNTER_COUNT; i++) {
        counters->flashes[i] = motion_toward(counters->flashes[i], 0, FLASH_SECONDS, seconds);
    }
    if (state->motion.score.multiplier > max_int(counters->score.multiplier, 1)) {
        counters->flashes[COUNTER_MULTIPLIER] = 1;
    }
    counters->score.multiplier = state->motion.score.multiplier;
    const int change = state->score - counters->score.to;
    if (change != 0) {
        counters->score.from = counters_shown_score(counters);
        counters->score.to = state->score;
        counters->score.progress = 0;
        // The sum is a difference of two scores, so it cannot overflow.
        const bool joins = counters->score.gain_age < GAIN_JOINS_SECONDS;
        counters->score.gain = counters->score.by_crush ? 0 : change + (joins ? counters->score.gain : 0);
        counters->score.gain_age = 0;
        counters->score.gained_at = cell_centre(state->player);
        counters->flashes[COUNTER_SCORE] =
            joins ? counters->flashes[COUNTER_SCORE] : 1; // a stream of points must not strobe
    }
    counters->score.progress = motion_toward(counters->score.progress, 1, COUNT_UP_SECONDS, seconds);
    counters->score.gain_age += seconds;
    counters->score.by_crush = false;
}

// The capsules point into the faces.
typedef struct {
    counter_face faces[COUNTER_COUNT];
    ui_capsule capsules[COUNTER_COUNT];
    int count;
} counter_row;

static void describe_row(counter_row *row, const counters_view *counters, const ui_context *ui,
                         const view_context *ctx) {
    const hud_counter end =
        ctx->options.watching ? COUNTER_SHOP : COUNTER_COUNT; // nobody can press a replay's buttons
    row->count = 0;
    for (hud_counter counter = 0; counter < end; counter++) {
        if (counter == COUNTER_RETRY ? ctx->options.offers_retry : counter_is_shown(ctx->state, counter)) {
            counter_face *face = &row->faces[row->count];
            ui_capsule *capsule = &row->capsules[row->count++];
            *face = counter_face_of(ui, ctx, counter, counters_shown_score(counters));
            *capsule = face->capsule;
            capsule->text = face->text.text[0] ? face->text.text : NULL;
            capsule->longest = face->longest.text[0] ? face->longest.text : NULL;
            capsule->flash =
                ctx->options.reduced_flashes ? 0 : counters->flashes[counter] * counters->flashes[counter];
        }
    }
}

rect counters_leave(const ui_context *ui, const view_context *ctx) {
    counter_row row;
    describe_row(&row, &(counters_view){0}, ui, ctx);
    return ui_capsules_leave(ui, row.capsules, row.count, ctx->options.area);
}

// A larger gain is written larger.
static void draw_gain(const counters_view *counters, const ui_context *ui, const view_context *ctx) {
    const int gain = counters->score.gain;
    const float progress = counters->score.gain_age / GAIN_SECONDS;
    if (gain == 0 || progress >= 1) {
        return;
    }
    const rgba colour = gain > 0 ? SCORE_COLOUR : UI_RED;
    const text_style style = {.weight = FONT_HEAVY,
                              .size =
                                  roundf(18 + 4 * fminf(floorf(log10f(fabsf((float)gain))), 4)) * ui->scale,
                              .colour = rgba_mix(colour, WHITE, 0.35f),
                              .halo = rgba_fade(BLACK, 0.9f)};
    const float rise = ctx->options.reduced_motion ? 0 : ease_out(progress);
    point at = view_point(ctx, counters->score.gained_at);
    at.y -= 0.45f * ctx->size + (0.6f + 1.3f * rise) * style.size;
    const phrase text =
        PHRASE(ui->phrases, gain > 0 ? "score.gain" : "diag.as_is", numeral_grouped(ui->phrases, gain).text);
    canvas_pen *pen = &ui->frame->pen;
    const canvas_pen before = *pen;
    pen->opacity *= saturate(3 - 3 * progress);
    pen->pivot = at;
    pen->scale = ctx->options.reduced_motion ? 1 : mix(0.6f, 1, ease_overshoot(5 * progress));
    text_draw(ui->frame, &style, text.text, at);
    *pen = before;
}

void counters_draw(counters_view *counters, ui_context *ui, const view_context *ctx) {
    counter_row row;
    describe_row(&row, counters, ui, ctx);
    draw_gain(counters, ui, ctx);
    ui_capsules_draw(ui, &counters->row, row.capsules, row.count, ctx->options.area);
}
