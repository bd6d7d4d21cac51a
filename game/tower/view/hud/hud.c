#include "game/tower/view/hud/hud.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/prompt.h"
#include "engine/ui/style.h"
#include "game/tower/view/style.h"

enum { MOST_PROMPTS = 4 };

void tower_hud_observe(tower_hud *hud, const tower_event *event) {
    const bool refused = event->type == TOWER_EVENT_REFUSED;
    if (event->type == TOWER_EVENT_LEAK) {
        hud->flashes[GAUGE_LIVES] = 1;
    } else if (event->type == TOWER_EVENT_WAVE_CLEARED) {
        hud->flashes[GAUGE_WAVE] = hud->flashes[GAUGE_GOLD] = 1;
    } else if (event->type == TOWER_EVENT_SELL || (refused && event->reason == REFUSED_NO_GOLD)) {
        hud->flashes[GAUGE_GOLD] = 1;
    } else if (refused && event->reason == REFUSED_TOO_MANY_TOWERS) {
        hud->flashes[GAUGE_TOWERS] = 1;
    }
}

void tower_hud_advance(tower_hud *hud, float seconds) {
    for (int i = 0; i < GAUGE_COUNT; i++) {
        hud->flashes[i] = motion_toward(hud->flashes[i], 0, HUD_FLASH_SECONDS, seconds);
    }
}

void tower_hud_draw(tower_hud *hud, const tower_view_context *ctx) {
    const tower_state *state = ctx->state;
    const tower_balance *balance = &state->course->balance;
    const phrasebook *phrases = ctx->ui->phrases;
    const phrase wave = PHRASE(phrases, "tower_hud.wave", NUMERAL(state->wave.number));
    const phrase lives = PHRASE(phrases, "tower_hud.lives", NUMERAL(state->lives));
    const phrase gold = PHRASE(phrases, "tower_hud.gold", big_text(state->gold, phrases).text);
    const phrase richest = PHRASE(phrases, "tower_hud.gold", "9999");
    const char *towers_key = state->locked ? "tower_hud.towers_locked" : "tower_hud.towers";
    const numeral most_towers = numeral_of(balance->most_towers);
    const phrase towers = PHRASE(phrases, towers_key, NUMERAL(state->tower_count), most_towers.text);
    const phrase fullest = PHRASE(phrases, towers_key, most_towers.text, most_towers.text);
    const phrase late_wave = PHRASE(phrases, "tower_hud.wave", "99");
    const phrase all_lives = PHRASE(phrases, "tower_hud.lives", NUMERAL(balance->lives));
    const bool in_danger = 4 * state->lives <= balance->lives || hud->flashes[GAUGE_LIVES] > 0;
    ui_capsule capsules[GAUGE_COUNT] = {
        [GAUGE_WAVE] = {wave.text, late_wave.text, rgba_mix(ctx->age_colour, WHITE, 0.45f)},
        [GAUGE_LIVES] = {lives.text, all_lives.text, in_danger ? tower_view_bad_colour(ctx) : UI_TEXT},
        [GAUGE_GOLD] = {gold.text, richest.text, UI_GOLD},
        [GAUGE_TOWERS] = {towers.text, fullest.text,
                          state->tower_count < balance->most_towers ? UI_TEXT : UI_GOLD},
    };
    for (int i = 0; i < GAUGE_COUNT && !ctx->options.reduced_flashes; i++) {
        capsules[i].flash = hud->flashes[i];
    }
    ui_capsules_draw(ctx->ui, &hud->row, capsules, GAUGE_COUNT, ctx->layout->capsules);
}

// Here each text is a phrase's key. The least needed come last.
typedef struct {
    ui_prompt items[MOST_PROMPTS];
} prompt_list;

static prompt_list prompts_when_carrying(const tower_input *input, const tower_state *state) {
    const placed_tower *held = tower_with_id(state, input->selected), *below = tower_on(state, input->cursor);
    const char *drop = below == held                                   ? "tower_prompt.options"
                       : held && below && tower_can_merge(held, below) ? "tower_prompt.merge"
                                                                       : "tower_prompt.drop";
    if (held && tower_twin_of(state, held, NULL)) {
        return (prompt_list){{{ACTION_CONFIRM, drop},
                              {ACTION_SPECIAL, "tower_prompt.twin"},
                              {ACTION_CANCEL, "tower_prompt.cancel"}}};
    }
    return (prompt_list){
        {{ACTION_CONFIRM, drop}, {ACTION_CANCEL, "tower_prompt.cancel"}, {ACTION_UP, "tower_prompt.carry"}}};
}

static prompt_list prompts_of(const tower_input *input, const tower_state *state) {
    const ui_prompt special = {ACTION_SPECIAL,
                               state->phase == TOWER_PREPARING ? "tower_prompt.start" : "tower_hud.speed"};
    if (input->holding == HOLDING_TOWER) {
        return prompts_when_carrying(input, state);
    }
    if (input->cell_picked) {
        return (prompt_list){{{ACTION_CONFIRM, "tower_prompt.build"},
                              {ACTION_RIGHT, "tower_prompt.kind", true},
                              {ACTION_UP, "tower_prompt.level", true},
                              {ACTION_CANCEL, "tower_prompt.cancel"}}};
    }
    if (input->holding == HOLDING_NEW) {
        return (prompt_list){
            {{ACTION_CONFIRM, "tower_prompt.build"}, {ACTION_CANCEL, "tower_prompt.cancel"}, special}};
    }
    if (input->on_control) {
        return (prompt_list){
            {{ACTION_CONFIRM, "tower_prompt.choose"}, {ACTION_CANCEL, "tower_prompt.board"}, special}};
    }
    const bool on_tower = tower_on(state, input->cursor);
    return (prompt_list){{{ACTION_CONFIRM, on_tower ? "tower_prompt.lift" : "tower_prompt.build"},
                          special,
                          {ACTION_CANCEL, on_tower ? "tower_prompt.options" : "tower_prompt.buttons"},
                          {ACTION_UP, "tower_prompt.move"}}};
}

static const char *idle_tip(const tower_state *state) {
    for (int i = 0; i < state->tower_count && !tower_is_pinned(state); i++) {
        if (tower_twin_of(state, &state->towers[i], NULL)) {
            return "tower_tip.merge";
        }
    }
    return state->tower_count > 0 ? "tower_tip.choose" : "tower_tip.build";
}

static const char *tip_of(const tower_input *input, const tower_state *state) {
    const char *carrying = tower_is_pinned(state) ? "tower_details.locked" : "tower_tip.carry";
    return input->cell_picked                ? "tower_tip.site"
           : input->holding == HOLDING_NEW   ? "tower_tip.place"
           : input->holding == HOLDING_TOWER ? carrying
                                             : idle_tip(state);
}

void tower_hud_draw_prompts(const tower_input *input, const tower_view_context *ctx) {
    const rect box = ctx->layout->prompts;
    if (rect_is_empty(box)) {
        return;
    }
    // A shader, or whatever a stream puts behind the game, may be bright.
    if (!ctx->layout->tall &&
        (ctx->scenery->theme.background_shader || ctx->frame->background.kind != BACKGROUND_SCENE)) {
        canvas_shape(ctx->frame, &(shape){rect_grow(box, -0.1f * box.height), box.height,
                                          .fill = rgba_fade(TOWER_INK_COLOUR, 0.6f)});
    }
    if (!input->by_cursor) {
        text_draw_fitted(ctx->frame, (text_style){FONT_MEDIUM, 13.5f * ctx->ui->scale, UI_TEXT_QUIET},
                         tower_view_text(ctx, tip_of(input, ctx->state)), rect_centre(box), box.width);
        return;
    }
    prompt_list list = prompts_of(input, ctx->state);
    const float gap = 22 * ctx->ui->scale;
    float width = -gap;
    int count = 0;
    for (; count < MOST_PROMPTS && list.items[count].text; count++) {
        list.items[count].text = tower_view_text(ctx, list.items[count].text);
        width += ui_prompt_width(ctx->ui, &list.items[count]) + gap;
        if (width > box.width) {
            break;
        }
    }
    ui_prompt_row(ctx->ui, list.items, count, rect_centre(box));
}
