#include "game/maze/view/hud.h"

#include "engine/gfx/motion.h"
#include "engine/ui/dpad.h"
#include "engine/ui/prompt.h"
#include "engine/ui/style.h"
#include "game/maze/rules/report.h"
#include "game/maze/view/look.h"

void hud_observe(hud_view *hud, const maze_event *event) {
    if (event->kind == EVENT_COIN) {
        hud->flashes[HUD_COINS] = 1;
    } else if (event->kind == EVENT_KEY) {
        hud->flashes[HUD_KEY] = hud->flashes[HUD_TASK] = 1;
    } else if (event->kind == EVENT_DOOR_LOCKED) {
        hud->flashes[HUD_TASK] = 1;
    } else if (event->kind == EVENT_WARNING) {
        hud->flashes[HUD_TIMER] = 1;
    }
}

void hud_advance(hud_view *hud, const maze_state *state, bool shown, float seconds) {
    for (int i = 0; i < HUD_CAPSULE_COUNT; i++) {
        hud->flashes[i] = motion_toward(hud->flashes[i], 0, FLASH_SECONDS, seconds);
    }
    hud->presence = motion_toward(hud->presence, shown ? 1 : 0, APPEAR_SECONDS, seconds);
    hud->banner =
        motion_toward(hud->banner, state->phase == MAZE_OPENING ? 1 : 0, APPEAR_SECONDS * 0.6f, seconds);
}

typedef struct {
    phrase texts[HUD_CAPSULE_COUNT], longest_timer;
    ui_capsule items[HUD_CAPSULE_COUNT];
} capsule_set;

static phrase timer_text(const phrasebook *phrases, int ticks) {
    const int tenths = (ticks * 10 + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    return PHRASE(phrases, "hud.timer", numeral_fixed(tenths, 1).text);
}

static void describe_capsules(capsule_set *set, const phrasebook *phrases, const maze_state *state,
                              float shift_in) {
    const maze_level *level = maze_current_level(state);
    const bool still = !maze_level_can_change(level);
    set->texts[HUD_LEVEL] = PHRASE(phrases, "hud.level", NUMERAL(state->level_index + 1));
    set->texts[HUD_TIMER] = still ? PHRASE(phrases, "hud.still", "") : timer_text(phrases, state->shift_in);
    set->texts[HUD_COINS] = PHRASE(phrases, "hud.coins", NUMERAL(state->wallet));
    set->texts[HUD_KEY] = PHRASE(phrases, "hud.key", NUMERAL(state->has_key));
    set->texts[HUD_TASK] = maze_task(state, phrases);
    set->longest_timer =
        still ? set->texts[HUD_TIMER] : timer_text(phrases, level->shift_ticks + level->crystal_ticks);
    for (int i = 0; i < HUD_SHOP; i++) {
        set->items[i] = (ui_capsule){.text = set->texts[i].text, .colour = UI_TEXT};
    }
    set->items[HUD_TIMER].longest = set->longest_timer.text;
    set->items[HUD_TIMER].gauge = still ? 0 : fmaxf(shift_in / (float)level->shift_ticks, 0.001f);
    set->items[HUD_TIMER].colour =
        maze_is_warning(state) ? LOOK_WARNING_TEXT : rgba_mix(UI_TEXT, UI_CYAN, 0.3f);
    set->items[HUD_COINS].longest = "🪙 00";
    set->items[HUD_KEY].colour = state->has_key ? LOOK_KEY_TEXT : UI_TEXT;
    set->items[HUD_TASK].longest = phrase_text(phrases, "hud.longest_task");
    set->items[HUD_TASK].colour = UI_GREEN;
    set->items[HUD_SHOP] = (ui_capsule){.text = phrase_text(phrases, "hud.shop"),
                                        .colour = UI_GOLD,
                                        .solid = true,
                                        .target = "shop",
                                        .action = ACTION_SPECIAL};
    set->items[HUD_PAUSE] = (ui_capsule){.colour = UI_TEXT_SOFT, .target = "pause", .action = ACTION_MENU};
}

hud_layout hud_place(const ui_context *ui, const maze_state *state) {
    capsule_set set;
    describe_capsules(&set, ui->phrases, state, 0);
    rect room = ui_capsules_leave(ui, set.items, HUD_CAPSULE_COUNT, ui->frame->bounds);
    const float margin = ui_pixels(ui, UI_MARGIN);
    room = (rect){room.x + margin, room.y + roundf(margin * 0.6f), room.width - 2 * margin,
                  room.height - roundf(margin * 1.8f)};
    const grid *walls = &state->walls.now;
    const ui_dpad_layout layout = ui_dpad_place(ui, room, (float)walls->width / (float)walls->height);
    return (hud_layout){layout.board, layout.buttons};
}

// The level's name, the moves and the controls, where a wide window has room left of the board.
static void draw_side_notes(const ui_context *ui, const maze_state *state, const maze_scenery *scenery,
                            rect board) {
    const float margin = 3 * ui_pixels(ui, UI_MARGIN);
    const float width = board.x - 1.6f * margin;
    if (width < 190 * ui->scale) {
        return;
    }
    text_style name = {.weight = FONT_HEAVY,
                       .size = 28 * ui->scale,
                       .colour = UI_TEXT,
                       .align = ALIGN_LEFT,
                       .halo = rgba_fade(UI_CYAN, 0.45f)};
    name = text_fitted(ui->frame->fonts, name, scenery->name, width, 0.6f);
    const text_style note = {
        .size = 15 * ui->scale, .colour = UI_TEXT_QUIET, .align = ALIGN_LEFT, .tabular = true};
    text_draw(ui->frame, &name, scenery->name, (point){margin, board.y + 18 * ui->scale});
    const phrase progress = PHRASE(ui->phrases, "hud.progress", NUMERAL(state->level_index + 1),
                                   NUMERAL(state->course.count), NUMERAL(state->moves));
    text_draw(ui->frame, &note, progress.text, (point){margin, board.y + 50 * ui->scale});

    const ui_prompt prompts[] = {
        {ACTION_MENU, phrase_text(ui->phrases, "prompt.pause")},
        {ACTION_SPECIAL, phrase_text(ui->phrases, "hud.shop")},
        {ACTION_UP, phrase_text(ui->phrases, "prompt.move")},
    };
    for (int i = 0; i < COUNT_OF(prompts) && ui->device != DEVICE_POINTER; i++) {
        const float rise = ui_pixels(ui, UI_PROMPT_HEIGHT) * (1.1f + 1.4f * (float)i);
        ui_prompt_draw(ui, &prompts[i], (point){margin, rect_bottom(board) - rise});
    }
}

static void draw_banner(const ui_context *ui, rect board, float presence) {
    const char *text = phrase_text(ui->phrases, "hud.open_door");
    text_style style = {.weight = FONT_HEAVY,
                        .size = 60 * ui->scale,
                        .colour = rgba_mix(WHITE, UI_GREEN, 0.15f),
                        .halo = UI_GREEN};
    style = text_fitted(ui->frame->fonts, style, text, ui->frame->bounds.width * 0.7f, 0.3f);
    canvas_pen *pen = &ui->frame->pen;
    const canvas_pen before = *pen;
    pen->opacity = presence;
    pen->pivot = rect_centre(board);
    pen->scale = mix(0.7f, 1, ease_overshoot(presence));
    const float width = text_width(ui->frame->fonts, &style, text);
    canvas_shape(ui->frame,
                 &(shape){.box = rect_around(pen->pivot, width + 2 * style.size, 2.2f * style.size),
                          .radius = 2 * style.size,
                          .fill = rgba_fade(UI_CARD_BOTTOM, 0.9f),
                          .softness = 0.7f * style.size});
    text_draw(ui->frame, &style, text, pen->pivot);
    *pen = before;
}

void hud_draw(hud_view *hud, ui_context *ui, const maze_state *state, const maze_scenery *scenery,
              const hud_layout *layout, rect board, float shift_in) {
    if (hud->presence <= 0) {
        return;
    }
    capsule_set set;
    describe_capsules(&set, ui->phrases, state, shift_in);
    for (int i = 0; i < HUD_CAPSULE_COUNT; i++) {
        set.items[i].flash = hud->flashes[i] * hud->flashes[i];
    }
    ui->frame->pen.opacity = ease_out(hud->presence) * (1 - ui->frame->veil.amount);
    ui_capsules_draw(ui, &hud->row, set.items, HUD_CAPSULE_COUNT, ui->frame->bounds);
    ui_dpad_draw(ui, layout->buttons, state->phase == MAZE_PLAYING);
    draw_side_notes(ui, state, scenery, board);
    ui->frame->pen.opacity = 1;
    if (hud->banner > 0) {
        draw_banner(ui, board, hud->banner);
    }
}
