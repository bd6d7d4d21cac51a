// The viewer's controls: a timeline over a row of buttons, each with the key that presses it.
#include "game/screens/replays/viewer.h"

#include "engine/os/abilities.h"
#include "engine/ui/prompt.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/screens/menu.h"

static const float BAR_HEIGHT = 84, BAR_WIDTH = 880, LINE_HEIGHT = 30, BUTTON_HEIGHT = 34, TIME_GAP = 18;

typedef struct {
    const char *target;
    input_action action;
    const char *text;
} bar_button;

float viewer_bar_height(const void *state, const ui_context *ui) {
    const viewer *view = state;
    return view->bare ? 0 : ui_pixels(ui, BAR_HEIGHT + UI_MARGIN / 2);
}

static point place_on_timeline(const viewer *view, int position) {
    const float share = view->playback.length > 0 ? (float)position / (float)view->playback.length : 1;
    return (point){view->timeline.x + view->timeline.width * share, rect_centre(view->timeline).y};
}

static void draw_marks(const viewer *view, const ui_context *ui) {
    const point ends[] = {place_on_timeline(view, view->marks.from), place_on_timeline(view, view->marks.to)};
    const point reach = {0, 8 * ui->scale};
    canvas_line(ui->frame, ends[0], ends[1], 5 * ui->scale,
                rgba_fade(UI_GOLD, view->marking == MARKED_BOTH ? 1 : 0.55f));
    for (int i = 0; i < (view->marking == MARKED_BOTH ? 2 : 1); i++) {
        canvas_line(ui->frame, point_add(ends[i], point_scale(reach, -1)), point_add(ends[i], reach),
                    3 * ui->scale, UI_GOLD);
    }
}

static void draw_timeline(viewer *view, ui_context *ui, rect line) {
    const float y = rect_centre(line).y;
    text_style style = {
        .weight = FONT_BOLD, .size = 14 * ui->scale, .colour = UI_TEXT, .align = ALIGN_LEFT, .tabular = true};
    const numeral length = time_text(ui->phrases, view->playback.file.run.result.ticks);
    const float side = ceilf(text_width(ui->frame->fonts, &style, length.text) + TIME_GAP * ui->scale);
    const run_summary now = session_summary(view->playback.session);
    text_draw(ui->frame, &style, time_text(ui->phrases, now.ticks).text, (point){line.x, y});
    style.colour = UI_TEXT_QUIET;
    style.align = ALIGN_RIGHT;
    text_draw(ui->frame, &style, length.text, (point){rect_right(line), y});

    view->timeline = (rect){line.x + side, line.y, fmaxf(1, line.width - 2 * side), line.height};
    const point from = {view->timeline.x, y};
    const point knob = place_on_timeline(view, view->playback.position);
    canvas_line(ui->frame, from, (point){rect_right(view->timeline), y}, 5 * ui->scale, UI_EDGE);
    canvas_line(ui->frame, from, knob, 5 * ui->scale, UI_CYAN);
    if (view->marking != MARKED_NOTHING) {
        draw_marks(view, ui);
    }
    canvas_disc(ui->frame, knob, 7.5f * ui->scale, WHITE);
    ui_add_target(ui, "timeline", view->timeline, ACTION_COUNT);
}

static void draw_buttons(const viewer *view, ui_context *ui, rect row) {
    static const char *const MARK_PHRASES[] = {[MARKED_NOTHING] = "viewer.mark_in",
                                               [MARKED_IN] = "viewer.mark_out",
                                               [MARKED_BOTH] = "viewer.unmark"};
    const phrasebook *phrases = ui->phrases;
    const char *toggle = viewer_is_at_end(view) ? "viewer.again"
                         : view->paused         ? "viewer.play"
                                                : "viewer.pause";
    const phrase speed = PHRASE(phrases, "menu.percent", NUMERAL(viewer_chosen_percent(view)));
    const bar_button buttons[] = {
        {"back", ui_back_action(ui), phrase_text(phrases, "prompt.back")},
        {"earlier", ACTION_LEFT, phrase_text(phrases, "viewer.earlier")},
        {"play", ACTION_CONFIRM, phrase_text(phrases, toggle)},
        {"later", ACTION_RIGHT, phrase_text(phrases, "viewer.later")},
        {"speed", ACTION_UP, speed.text},
        {"export", ACTION_SPECIAL,
         phrase_text(phrases, abilities().run_programs ? "viewer.export" : "browser.download_short")},
        {"mark", ACTION_CLIP, phrase_text(phrases, MARK_PHRASES[view->marking])},
    };
    const int count = COUNT_OF(buttons) - !abilities().run_programs; // marks are only for a video
    const float gap = ui_pixels(ui, 6);
    const float share = (row.width + gap) / ((float)count + (abilities().run_programs ? 0.8f : 0.4f));
    for (int i = 0; i < count; i++) {
        const bool is_wide = buttons[i].action == ACTION_CONFIRM || buttons[i].action == ACTION_CLIP;
        const float width = share * (is_wide ? 1.4f : 1);
        ui_prompt_button(ui, buttons[i].target,
                         &(ui_prompt){buttons[i].action, buttons[i].text, .alone = true},
                         rect_snap((rect){row.x, row.y, width - gap, row.height}));
        row.x += width;
    }
}

void viewer_draw_bar(void *state, const screen_context *context) {
    viewer *view = state;
    ui_context *ui = context->ui;
    if (view->bare) {
        return;
    }
    const float margin = ui_pixels(ui, UI_MARGIN);
    const float width = fminf(BAR_WIDTH * ui->scale, ui->area.width - margin);
    const rect box = rect_snap(
        (rect){rect_centre(ui->area).x - width / 2, rect_bottom(ui->area), width, ui_pixels(ui, BAR_HEIGHT)});
    ui->frame->pen.layer = LAYER_OVERLAY;
    ui->target_count = 0; // the game's own buttons are only part of the picture
    ui_glass(ui, box, 18 * ui->scale, 0);
    const rect inside = rect_grow(box, -ui_pixels(ui, 9));
    const float indent = ui_pixels(ui, 6);
    draw_timeline(view, ui,
                  (rect){inside.x + indent, inside.y - indent / 2, inside.width - 2 * indent,
                         ui_pixels(ui, LINE_HEIGHT)});
    const float height = ui_pixels(ui, BUTTON_HEIGHT);
    draw_buttons(view, ui, (rect){inside.x, rect_bottom(inside) - height, inside.width, height});
}
