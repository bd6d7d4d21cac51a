#include "game/campfire/hud/layout.h"

#include <limits.h>
#include <stdlib.h>

// In cells, of which there are 640 by 360 at the usual size.
enum {
    CELL_AT_720P = 2, // pixels
    LEAST_COLUMNS = 160,
    LEAST_OPEN_PERCENT = 28, // of the rows; with fewer between the buttons, the cells shrink
    CLEARANCE = 24,          // under the top panels, where the key hints go
    ACTION_HEIGHT = 22,
    ROW_HEIGHT = 17,
    WIDEST_ACTION = 98,
    MOST_LABEL_LINES = 3,
    GAUGES_WIDTH = 118,
    GAUGES_HEIGHT = 32,
};

// In points. A screen with a shorter side is a phone's, and gets buttons for fingers.
static const float PHONE_SIDE = 460, FINGER_HEIGHT = 44;

// Buttons that follow one another, as a table.
typedef struct {
    camp_button first;
    int count, columns;
    int width, height; // of one
    int icon;          // its side; 0 for none
} block;

static int span(int count, int each) {
    return count * (each + CAMP_GAP) - CAMP_GAP;
}

static int share(int whole, int count) {
    return (whole + CAMP_GAP) / count - CAMP_GAP;
}

static int height_of(block table) {
    return span(table.count / table.columns, table.height);
}

static int trim_of(block table) {
    return 2 * CAMP_PADDING + (table.icon > 0 ? table.icon + CAMP_ICON_GAP : 0);
}

static const char *label_of(const ui_context *ui, block table, int index) {
    return phrase_text(ui->phrases, CAMP_BUTTONS[(int)table.first + index].label);
}

// The width of a button on which every label fits in one line.
static int natural_width(const ui_context *ui, block table) {
    int widest = 0;
    for (int i = 0; i < table.count; i++) {
        widest = max_int(widest, pixel_line_of(ui->frame, label_of(ui, table, i)).width);
    }
    return widest + trim_of(table);
}

static void place(camp_layout *layout, block table, int x, int y, bool labelled) {
    for (int i = 0; i < table.count; i++) {
        const pixel_box box = {x + i % table.columns * (table.width + CAMP_GAP),
                               y + i / table.columns * (table.height + CAMP_GAP), table.width, table.height};
        const pixel_box icon = {box.x + CAMP_PADDING, box.y, table.icon, box.height};
        const pixel_box label = {box.x + trim_of(table) - CAMP_PADDING, box.y, box.width - trim_of(table),
                                 box.height};
        layout->buttons[(int)table.first + i] =
            labelled ? (camp_place){box, icon, label} : (camp_place){box, box};
    }
}

static int lines_needed(const ui_context *ui, block table) {
    int lines = 1;
    for (int i = 0; i < table.count; i++) {
        const pixel_paragraph label =
            pixel_wrap(ui->frame, label_of(ui, table, i), table.width - trim_of(table));
        lines = max_int(lines, label.cramped ? PIXEL_MOST_LINES : label.count);
    }
    return lines;
}

// The arrangement that hides least of the scene, though icons and short labels are worth some room.
static block arrange_actions(const ui_context *ui, int width, int least_height) {
    enum { COST_OF_NO_ICONS = 36, COST_OF_A_LINE = 10 };
    static const int COLUMNS[] = {6, 3, 2};
    block best = {CAMP_BUTTON_ACTION, CAMPFIRE_ACTIONS, 1, width, least_height};
    int least_cost = INT_MAX;
    for (int i = 0; i < 2 * COUNT_OF(COLUMNS); i++) {
        block table = {CAMP_BUTTON_ACTION, CAMPFIRE_ACTIONS, COLUMNS[i / 2], .icon = i % 2 ? 0 : ICON_LARGE};
        table.width = min_int(share(width, table.columns), table.columns == 6 ? WIDEST_ACTION : INT_MAX);
        const int lines = lines_needed(ui, table);
        table.height = max_int(least_height, lines * PIXEL_LINE_HEIGHT + CAMP_PADDING + 1);
        const int cost = height_of(table) + lines * COST_OF_A_LINE + (table.icon ? 0 : COST_OF_NO_ICONS);
        if (lines <= MOST_LABEL_LINES && cost < least_cost) {
            best = table;
            least_cost = cost;
        }
    }
    return best;
}

static block arrange_cameras(const ui_context *ui, int width, int row_height) {
    block table = {CAMP_BUTTON_CAMERA, CAMPFIRE_CAMERAS, 1, 0, row_height, ICON_SMALL};
    table.icon = width - natural_width(ui, table) < GAUGES_WIDTH * 3 / 5 ? 0 : table.icon;
    table.width = natural_width(ui, table);
    return table;
}

static int row_height_for(const ui_context *ui, int cell_size) {
    const float density = ui_density(ui);
    const bool phone = fminf(ui->area.width, ui->area.height) < PHONE_SIDE * density;
    return max_int(ROW_HEIGHT, phone ? (int)ceilf(FINGER_HEIGHT * density / (float)cell_size) : 0);
}

static camp_layout arrange(const ui_context *ui, int cell_size) {
    camp_layout layout = {pixel_board_over(ui->frame, ui->area, cell_size)};
    const int columns = layout.grid.columns, rows = layout.grid.rows;
    const pixel_box room = pixel_inset((pixel_box){0, 0, columns, rows}, CAMP_MARGIN);
    const int row_height = row_height_for(ui, cell_size);
    const int action_height = max_int(ACTION_HEIGHT, row_height);

    const block actions = arrange_actions(ui, room.width, action_height);
    const int actions_top = room.y + room.height - height_of(actions);
    place(&layout, actions, (columns - span(actions.columns, actions.width)) / 2, actions_top, true);

    const block cameras = arrange_cameras(ui, room.width, row_height);
    const int cameras_left = room.x + room.width - cameras.width;
    place(&layout, cameras, cameras_left, room.y, true);

    block tools = {CAMP_BUTTON_MUTE, CAMP_TOOLS, 2, 0, row_height, ICON_SMALL};
    tools.width = share(min_int(GAUGES_WIDTH, cameras_left - room.x - CAMP_GAP), tools.columns);
    layout.gauges = (pixel_box){room.x, room.y, span(tools.columns, tools.width), GAUGES_HEIGHT};
    place(&layout, tools, room.x, room.y + GAUGES_HEIGHT + CAMP_GAP, natural_width(ui, tools) <= tools.width);

    block end = {CAMP_BUTTON_END_BREAK, 1, 1, 0, action_height, ICON_SMALL};
    end.width = natural_width(ui, end) + 1;
    place(&layout, end, (columns - end.width) / 2, room.y + room.height - end.height, true);

    // The scene reaches up between the top panels only where there is room for him there.
    const int opening = 2 * min_int(cameras_left - columns / 2, columns / 2 - room.x - layout.gauges.width);
    const int panels = max_int(height_of(cameras), GAUGES_HEIGHT + CAMP_GAP + height_of(tools));
    const int free_top = 3 * opening < 2 * actions_top ? room.y + panels : 0;
    layout.free = (pixel_box){0, free_top, columns, max_int(1, actions_top - free_top)};
    return layout;
}

static bool leaves_a_view(const camp_layout *layout) {
    const pixel_box tool = layout->buttons[CAMP_BUTTON_MENU].box;
    const pixel_box camera = layout->buttons[CAMP_BUTTON_CAMERA + CAMPFIRE_ORBIT].box;
    const int open =
        layout->buttons[CAMP_BUTTON_ACTION].box.y - max_int(tool.y + tool.height, camera.y + camera.height);
    const int needed = layout->free.y == 0 ? CLEARANCE : LEAST_OPEN_PERCENT * layout->grid.rows / 100;
    return layout->grid.columns >= LEAST_COLUMNS && open >= needed;
}

camp_layout camp_layout_of(const ui_context *ui) {
    camp_layout layout = arrange(ui, (int)ui_pixels(ui, CELL_AT_720P));
    while (layout.grid.size > 1 && !leaves_a_view(&layout)) {
        layout = arrange(ui, layout.grid.size - 1);
    }
    return layout;
}

// Between two stretches of one axis; negative where they overlap.
static int gap_between(int a, int a_length, int b, int b_length) {
    return max_int(a - (b + b_length), b - (a + a_length));
}

camp_button camp_layout_neighbour(const camp_layout *layout, camp_button from, input_action direction) {
    const bool sideways = direction == ACTION_LEFT || direction == ACTION_RIGHT;
    const int sign = direction == ACTION_RIGHT || direction == ACTION_DOWN ? 1 : -1;
    const pixel_box here = layout->buttons[from].box;
    camp_button best = from;
    int nearest = INT_MAX;
    for (camp_button other = 0; other < CAMP_BUTTON_END_BREAK; other++) {
        const pixel_box there = layout->buttons[other].box;
        const int across = gap_between(here.x, here.width, there.x, there.width);
        const int down = gap_between(here.y, here.height, there.y, there.height);
        const bool same_band = (from < CAMP_BUTTON_CAMERA) == (other < CAMP_BUTTON_CAMERA);
        const bool beyond = sideways ? same_band && across >= 0 && sign * (there.x - here.x) > 0
                                     : down >= 0 && sign * (there.y - here.y) > 0;
        const int apart = sideways ? across + 2 * max_int(down, -1) : down + 2 * max_int(across, -1);
        const int askew = abs(2 * (there.x - here.x) + there.width - here.width); // settles a tie
        const int distance = apart * 2 * layout->grid.columns + askew;
        if (beyond && distance < nearest) {
            best = other;
            nearest = distance;
        }
    }
    return best;
}
