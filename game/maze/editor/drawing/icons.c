#include "game/maze/editor/drawing/icons.h"

#include "engine/ui/style.h"
#include "game/maze/editor/drawing/objects.h"
#include "game/maze/view/board/icons.h"
#include "game/maze/view/board/tiles.h"

// Lines on a grid from 0 to 8 each way: each pair of digits is a point, and a space lifts the pen.
static const char *const COMMAND_LINES[DO_COUNT] = {
    [DO_UNDO] = "301234 12627384867738",
    [DO_REDO] = "608264 82322314162768",
    [DO_ZOOM_IN] = "1474 4147",
    [DO_ZOOM_OUT] = "1474",
    [DO_FIT] = "020020 608082 868868 280806",
    [DO_ADD_FRAME] = "1474 4147",
    [DO_MENU] = "0181 0484 0787",
    [DO_SAVE] = "006082880800 20225250 28256568", // a floppy disk: an arrow would mean a download
    [DO_TEST] = "20842820",
    [DO_KEYS] = "0282 2123 0686 6567",
    [DO_MECHANICS] = "0282 608264 8606 240628",
    [DO_SIZE] = "0880 508083 050838",
    [DO_NEW_VARIANT] = "1474 4147",
    [DO_TURN] = "83613113153767 808353",
    [DO_ALL_FRAMES] = "4082440240 054785",
    [DO_BRUSH_KEYS] = "0282 2123 0686 6567",
    [DO_SWITCH_FILE] = "01314282870701",
};
static const char *const TOOL_LINES[TOOL_COUNT] = {
    [TOOL_PEN] = "081560823708 5173",           [TOOL_BOX] = "0181870701",
    [TOOL_FILL] = "3074380430 0474 8788",       [TOOL_SELECT] = "1017357510 4558",
    [TOOL_LINK] = "0525270705 6181836361 2563", [TOOL_HAND] = "0484 4048 314051 374857 130415 738475",
};

static const char *lines_of(editor_command command) {
    return command.kind == DO_TOOL ? TOOL_LINES[command.index] : COMMAND_LINES[command.kind];
}

bool editor_icon_exists(editor_command command) {
    return command.kind == DO_BRUSH || command.kind == DO_SHARE || command.kind == DO_VARIANT ||
           command.kind == DO_BRUSHES || lines_of(command);
}

static point grid_point(rect box, const char *digits) {
    return (point){box.x + box.width * (float)(digits[0] - '0') / 8,
                   box.y + box.height * (float)(digits[1] - '0') / 8};
}

static void draw_lines(canvas *frame, const char *lines, rect box, rgba ink) {
    while (lines[2]) {
        if (lines[2] == ' ') {
            lines += 3;
        } else {
            canvas_line(frame, grid_point(box, lines), grid_point(box, lines + 2), box.width * 0.125f, ink);
            lines += 2;
        }
    }
}

static void draw_floor(canvas *frame, rgba fill, rect box) {
    canvas_shape(frame, &(shape){.box = box,
                                 .radius = box.width * 0.18f,
                                 .fill = fill,
                                 .fill_bottom = rgba_shade(fill, 0.7f),
                                 .border = 1,
                                 .border_colour = UI_EDGE});
}

static void draw_mark(canvas *frame, const maze_theme *theme, map_mark mark, rect box) {
    const rgba highlight = theme_rgba(theme, THEME_WALL_HIGHLIGHT);
    const rgba fill = rgba_mix(theme_rgba(theme, THEME_FLOOR), theme_rgba(theme, THEME_WALL),
                               mark == MARK_WALL       ? 1
                               : mark == MARK_SHIFTING ? 0.35f
                                                       : 0);
    const point centre = rect_centre(box);
    if (mark == MARK_WALL || mark == MARK_FLOOR || mark == MARK_SHIFTING) {
        draw_floor(frame, fill, rect_snap(rect_grow(box, -0.06f * box.width)));
    }
    if (mark == MARK_WALL) {
        const float y = box.y + box.height * 0.22f;
        canvas_line(frame, (point){box.x + box.width * 0.26f, y}, (point){box.x + box.width * 0.74f, y},
                    box.width * 0.06f, highlight);
    } else if (mark == MARK_SHIFTING) {
        const rgba ink = rgba_luma(fill) > 0.5f ? BLACK : highlight;
        text_draw(frame, &(text_style){.weight = FONT_HEAVY, .size = box.width * 0.58f, .colour = ink}, "?",
                  centre);
    } else if (mark != MARK_FLOOR) {
        const figure_id which = mark == MARK_START  ? FIGURE_PLAYER
                                : mark == MARK_DOOR ? FIGURE_DOOR_LOCKED
                                : mark == MARK_KEY  ? FIGURE_KEY
                                                    : FIGURE_COIN;
        icon_draw_figure(frame, theme, which, centre, box.width * (mark == MARK_COIN ? 1.1f : 0.9f));
    }
}

void editor_brush_draw(canvas *frame, const edit_state *edit, int index, rect box) {
    const maze_theme *theme = &edit->doc.scenery.theme;
    const editor_brush brush = brush_at(index);
    if (brush.type == BRUSH_MARK) {
        draw_mark(frame, theme, brush.mark, box);
    } else if (brush.type == BRUSH_ACTOR) {
        actor_draw_still(frame, theme, brush.kind, &(tile_look){.glow_percent = 100}, rect_centre(box),
                         box.width);
    } else {
        const direction facing = tile_kind_facing_key(brush.kind) ? edit->facing : DIRECTION_COUNT;
        if (index == edit->brush && edit->brush_tile != NO_TILE) {
            editor_tile_draw(frame, edit, edit->brush_tile, facing, box);
        } else {
            tile_draw_icon(frame, theme,
                           (tile_def){.kind = brush.kind, .option = (int)facing % DIRECTION_COUNT},
                           rect_centre(box), box.width);
        }
    }
}

void editor_icon_draw(const ui_context *ui, const edit_state *edit, editor_command command, rect box,
                      rgba ink) {
    if (command.kind == DO_VARIANT) {
        editor_tile_draw(ui->frame, edit, command.index, DIRECTION_COUNT, rect_snap(box));
    } else if (lines_of(command)) {
        draw_lines(ui->frame, lines_of(command), rect_grow(box, -box.width * 0.21f), ink);
    } else if (editor_icon_exists(command)) {
        editor_brush_draw(ui->frame, edit, command.kind == DO_BRUSHES ? edit->brush : command.index,
                          rect_snap(box));
    }
}
