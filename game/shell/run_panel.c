#include "game/shell/run_panel.h"

#include "engine/ui/input_display.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/shell/score_text.h"
#include "game/shell/shell_private.h"

static const float PADDING = 16, RADIUS = 18, WIDEST = 420, HEAD_HEIGHT = 84, ROW_HEIGHT = 28,
                   FOOT_HEIGHT = 30;
static const float INPUTS_HEIGHT = 96, TIME_COLUMN = 72, GAP_COLUMN = 58;
enum { MOST_SPLITS = 6 };

typedef struct {
    const ui_context *ui;
    const game_session *session;
    run_summary now;
    const int *old_splits; // of the record
    int old_count;
} timer_scene;

static text_style style_of(const ui_context *ui, float size, rgba colour, text_align align) {
    return (text_style){.weight = size > 20 ? FONT_HEAVY : FONT_BOLD,
                        .size = size * ui->scale,
                        .colour = colour,
                        .align = align,
                        .tabular = true};
}

// Whether the run is ahead of the record at this split, as far as can be told yet.
static int ticks_behind(const timer_scene *scene, int split) {
    const int ticks = split < scene->now.cleared ? scene->session->splits[split] : scene->now.ticks;
    return ticks - scene->old_splits[split];
}

static rgba timer_colour(const timer_scene *scene) {
    if (scene->old_count == 0 || scene->now.outcome == RUN_LOST) {
        return scene->now.outcome == RUN_LOST ? UI_RED : UI_TEXT;
    }
    const int behind = ticks_behind(scene, min_int(scene->now.cleared, scene->old_count - 1));
    return behind > 0 ? UI_RED : scene->now.outcome == RUN_WON ? UI_GOLD : UI_GREEN;
}

static void draw_split(const timer_scene *scene, int split, rect row) {
    const ui_context *ui = scene->ui;
    const game_session *session = scene->session;
    const bool done = split < scene->now.cleared;
    const bool current = split == scene->now.cleared;
    const bool has_old = split < scene->old_count;
    const float y = rect_centre(row).y;
    if (current) {
        canvas_shape(ui->frame,
                     &(shape){.box = rect_around(rect_centre(row), row.width + 14 * ui->scale, row.height),
                              .radius = 8 * ui->scale,
                              .fill = rgba_fade(UI_CYAN, 0.12f)});
    }
    const level_facts level = session_level(session, session->began.first_level + split, ui->phrases);
    text_draw_fitted(ui->frame, style_of(ui, 15, done || current ? UI_TEXT : UI_TEXT_QUIET, ALIGN_LEFT),
                     level.name, (point){row.x, y}, row.width - (TIME_COLUMN + GAP_COLUMN) * ui->scale);
    const numeral time = done      ? time_text(scene->ui->phrases, session->splits[split])
                         : has_old ? time_text(scene->ui->phrases, scene->old_splits[split])
                                   : (numeral){"–"};
    text_draw_fitted(ui->frame, style_of(ui, 15, done ? UI_TEXT : UI_TEXT_QUIET, ALIGN_RIGHT), time.text,
                     (point){rect_right(row), y}, TIME_COLUMN * ui->scale);
    const int behind = has_old ? ticks_behind(scene, split) : 0;
    if (has_old && (done || (current && behind > 0))) {
        const phrase gap = PHRASE(ui->phrases, behind > 0 ? "timer.behind" : "timer.ahead",
                                  time_text(scene->ui->phrases, max_int(behind, -behind)).text);
        text_draw_fitted(ui->frame, style_of(ui, 14, behind > 0 ? UI_RED : UI_GREEN, ALIGN_RIGHT), gap.text,
                         (point){rect_right(row) - TIME_COLUMN * ui->scale, y}, GAP_COLUMN * ui->scale);
    }
}

static phrase seed_text(const timer_scene *scene) {
    return PHRASE(scene->ui->phrases, "seed.label", session_seed_code(scene->session).text);
}

static phrase title_text(const shell *host, const timer_scene *scene) {
    const replay *shown = shell_watched(host);
    const int speed = shown                  ? shown->speed_percent
                      : shell_at_title(host) ? 100
                                             : host->runs.notes.speed_percent;
    return text_with_speed(scene->ui->phrases, scene->session->title, speed);
}

// Returns its height.
static float draw_timer_card(const timer_scene *scene, const char *title, rect room) {
    const ui_context *ui = scene->ui;
    const float padding = ui_pixels(ui, PADDING);
    const float row_height = ui_pixels(ui, ROW_HEIGHT);
    const float fixed = ui_pixels(ui, HEAD_HEIGHT + FOOT_HEIGHT) + 1.5f * padding;
    const int total = scene->session->style.single_level
                          ? 1
                          : scene->session->level_count - scene->session->began.first_level;
    const int rows =
        clamp_int((int)((room.height - fixed) / row_height), 0, total > 1 ? min_int(total, MOST_SPLITS) : 0);
    const rect box = rect_snap((rect){room.x, room.y, room.width, fixed + (float)rows * row_height});
    ui_plate(ui, box, RADIUS * ui->scale);

    rect row = {box.x + padding, box.y + padding, box.width - 2 * padding, row_height};
    const float middle = rect_centre(box).x;
    text_draw_fitted(ui->frame, style_of(ui, 14, UI_CYAN, ALIGN_CENTRE), title,
                     (point){middle, row.y + 7 * ui->scale}, row.width);
    text_draw_fitted(ui->frame, style_of(ui, 46, timer_colour(scene), ALIGN_CENTRE),
                     time_text(scene->ui->phrases, scene->now.ticks).text,
                     (point){middle, row.y + 47 * ui->scale}, row.width);
    row.y += ui_pixels(ui, HEAD_HEIGHT);
    const int first = clamp_int(scene->now.cleared - rows + 2, 0, total - rows);
    for (int split = first; split < first + rows; split++) {
        draw_split(scene, split, row);
        row.y += row_height;
    }
    text_draw_fitted(ui->frame, style_of(ui, 15, UI_GOLD, ALIGN_CENTRE), seed_text(scene).text,
                     (point){middle, row.y + 19 * ui->scale}, row.width);
    return box.height;
}

static void draw_timer_strip(const timer_scene *scene, rect box) {
    const ui_context *ui = scene->ui;
    const float middle = rect_centre(box).x;
    ui_plate(ui, rect_snap(box), RADIUS * ui->scale);
    text_draw_fitted(ui->frame, style_of(ui, 30, timer_colour(scene), ALIGN_CENTRE),
                     time_text(scene->ui->phrases, scene->now.ticks).text,
                     (point){middle, box.y + box.height * 0.37f}, box.width * 0.9f);
    text_draw_fitted(ui->frame, style_of(ui, 13, UI_GOLD, ALIGN_CENTRE), seed_text(scene).text,
                     (point){middle, box.y + box.height * 0.78f}, box.width * 0.9f);
}

void run_panel_draw(const shell *host, rect panel) {
    const ui_context *ui = &host->ui;
    const settings *chosen = &host->program->settings;
    const game_session *session = shell_shown(host);
    const bool live = session == host->run.session;
    const bool inputs = chosen->input_display && live;
    const timer_scene scene = {ui, session, session_summary(session), host->runs.old_splits,
                               live && !shell_at_title(host) ? host->runs.old_count : 0};
    const float margin = ui_pixels(ui, UI_MARGIN);
    rect room = rect_around(rect_centre(panel), fminf(panel.width - 2 * margin, WIDEST * ui->scale),
                            panel.height - margin);
    if (rect_is_empty(room)) {
        return;
    }
    ui->frame->pen.layer = LAYER_OVERLAY;
    if (room.height < 2 * INPUTS_HEIGHT * ui->scale) {
        room.width = chosen->timer && inputs ? (room.width - margin) / 2 : room.width;
        if (chosen->timer) {
            draw_timer_strip(&scene, room);
            room.x += room.width + margin;
        }
    } else {
        room = (rect){room.x, room.y + margin / 2, room.width, room.height - margin};
        const float inputs_height = ui_pixels(ui, INPUTS_HEIGHT);
        if (chosen->timer) {
            room.height -= inputs ? inputs_height + margin : 0;
            room.y += draw_timer_card(&scene, title_text(host, &scene).text, room) + margin;
        }
        room.height = inputs_height;
    }
    if (inputs) {
        ui_input_display_draw(&host->input_display, ui, rect_snap(room), session->has_powers);
    }
}
