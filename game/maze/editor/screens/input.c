// Turns the keyboard, the pad and the pointer into the editor's strokes and commands.
#include "game/maze/editor/screens/level_editor.h"

#include "engine/base/utf8.h"

#include <string.h>

static const double STREAK_GAP = 0.105; // seconds; only a held direction repeats this quickly
enum { STEPS_TO_SPEED_UP = 12, LONGEST_STRIDE = 4 };

// These act where the player has not bound the control to something else.
static const struct {
    const char *key; // as control_name gives it
    pad_control button;
} CONTROLS[DO_COUNT] = {
    [DO_UNDO] = {NULL, PAD_LEFT_TRIGGER},
    [DO_REDO] = {NULL, PAD_RIGHT_TRIGGER},
    [DO_NEXT_BRUSH] = {"tab", PAD_RIGHT_SHOULDER},
    [DO_PREVIOUS_BRUSH] = {NULL, PAD_LEFT_SHOULDER},
    [DO_NEXT_LAYER] = {"page_down", PAD_RIGHT_STICK},
    [DO_PREVIOUS_LAYER] = {"page_up"},
    [DO_ZOOM_AROUND] = {NULL, PAD_LEFT_STICK},
    [DO_ADD_FRAME] = {"insert"},
    [DO_KEYS] = {"f2"},
    [DO_MECHANICS] = {"f3"},
    [DO_SIZE] = {"f4"},
    [DO_ALL_FRAMES] = {"f6"},
    [DO_SWITCH_FILE] = {"f7"},
    [DO_BRUSHES] = {"b"},
    [DO_NEW_VARIANT] = {"n"},
    [DO_TURN] = {"r"},
    [DO_TEST] = {"f5", PAD_WEST},
};
static const char CTRL_LETTERS[DO_COUNT] = {[DO_UNDO] = 'Z', [DO_REDO] = 'Y', [DO_SAVE] = 'S'};
static const char TYPED[DO_COUNT] = {[DO_ZOOM_IN] = '+', [DO_ZOOM_OUT] = '-', [DO_FIT] = '0'};

static input_control control_of(editor_command_kind kind, input_device device) {
    if (device == DEVICE_PAD) {
        return (input_control)CONTROLS[kind].button;
    }
    return CONTROLS[kind].key ? control_named(DEVICE_KEYBOARD, CONTROLS[kind].key) : CONTROL_NONE;
}

editor_command editor_shortcut(const input_event *event) {
    if (event->kind == INPUT_TEXT && event->character >= '1' &&
        event->character < '1' + (uint32_t)min_int(brush_count(), NUMBERED_BRUSHES)) {
        return (editor_command){DO_BRUSH, (int)event->character - '1'};
    }
    for (editor_command_kind kind = 0; kind < DO_COUNT; kind++) {
        if ((event->kind == INPUT_CONTROL && event->control == control_of(kind, event->device)) ||
            (event->kind == INPUT_SHORTCUT && event->character == (uint32_t)CTRL_LETTERS[kind]) ||
            (event->kind == INPUT_TEXT && event->character == (uint32_t)TYPED[kind])) {
            return (editor_command){kind == DO_UNDO && event->shift ? DO_REDO : kind};
        }
    }
    return (editor_command){DO_NOTHING};
}

// The shell knows only what the pad prints on the controls that are bound.
static pad_family family_in_use(const screen_context *context) {
    const input_control confirm = context->program->settings.bindings.controls[DEVICE_PAD][ACTION_CONFIRM][0];
    const char *printed = context->devices->labels[DEVICE_PAD][ACTION_CONFIRM][0].text;
    for (pad_family family = 0; family < PAD_FAMILY_COUNT; family++) {
        if (strcmp(control_label(DEVICE_PAD, confirm, family).text, printed) == 0) {
            return family;
        }
    }
    return PAD_FAMILY_XBOX;
}

void editor_label_shortcuts(const screen_context *context) {
    input_label *caps = editor_of(context)->buttons.caps;
    const input_device device = context->ui->device == DEVICE_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
    const pad_family family = family_in_use(context);
    for (editor_command_kind kind = 0; kind < DO_COUNT; kind++) {
        const input_control control = control_of(kind, device);
        const bool is_free =
            bindings_action_of(&context->program->settings.bindings, device, control) == ACTION_COUNT;
        caps[kind] = control_label(device, is_free ? control : CONTROL_NONE, family);
        if (device == DEVICE_KEYBOARD && CTRL_LETTERS[kind]) {
            caps[kind].text[utf8_copy(caps[kind].text, sizeof caps[kind].text, "Ctrl+")] = CTRL_LETTERS[kind];
        }
    }
    caps[DO_MENU] = context->ui->labels[ACTION_MENU];
    caps[DO_NEXT_TOOL] = context->ui->labels[ACTION_SPECIAL];
}

static void end_hold(level_editor *editor) {
    edit_end_stroke(&editor->edit);
    editor->hold = HELD_NOT;
}

void editor_end_released_stroke(const screen_context *context) {
    level_editor *editor = editor_of(context);
    if ((editor->hold == HELD_BY_CONFIRM && !context->ui->held[ACTION_CONFIRM]) ||
        (editor->hold == HELD_BY_CANCEL && !context->ui->held[ACTION_CANCEL])) {
        end_hold(editor);
    }
}

static bool is_picking(const screen_context *context) {
    return screen_stack_top(context->screens) == &EDITOR_PICK_SCREEN;
}

static request run_command(const screen_context *context, editor_command command) {
    const bool only_looks = command.kind >= DO_LAYER && command.kind <= DO_FIT;
    if (is_picking(context) && command.kind == DO_MENU) {
        return (request){REQUEST_POP};
    }
    if (command.kind == DO_NOTHING || (is_picking(context) && !only_looks)) {
        return NO_REQUEST;
    }
    menu_play_sound(context, command.kind > DO_FIT ? MENU_SOUND_CONFIRM : MENU_SOUND_MOVE);
    return editor_run_command(context, command);
}

static request begin_stroke(const screen_context *context, editor_hold hold, bool erasing) {
    if (is_picking(context)) {
        return erasing ? (request){REQUEST_POP} : editor_take_pick(context);
    }
    level_editor *editor = editor_of(context);
    edit_begin_stroke(&editor->edit, erasing);
    editor->hold = hold;
    return NO_REQUEST;
}

// A direction that is held speeds up, so that the largest board is crossed in seconds.
static void step_cursor(const screen_context *context, input_action way) {
    level_editor *editor = editor_of(context);
    const double gap = context->ui->time - editor->streak_time;
    editor->streak = way == editor->streak_way && gap > 0 && gap < STREAK_GAP ? editor->streak + 1 : 0;
    editor->streak_way = way;
    editor->streak_time = context->ui->time;
    for (int i = min_int(1 + editor->streak / STEPS_TO_SPEED_UP, LONGEST_STRIDE); i > 0; i--) {
        edit_move_cursor(&editor->edit, cell_step(editor->edit.cursor, (direction)way));
    }
    edit_reveal_cursor(&editor->edit);
}

static request press(const screen_context *context, input_action action) {
    edit_state *edit = &editor_of(context)->edit;
    if (action_is_direction(action)) {
        step_cursor(context, action);
        return NO_REQUEST;
    }
    if (action == ACTION_CONFIRM || action == ACTION_CANCEL) {
        edit->tool = edit->tool == TOOL_HAND ? TOOL_PEN : edit->tool;
        return begin_stroke(context, action == ACTION_CONFIRM ? HELD_BY_CONFIRM : HELD_BY_CANCEL,
                            action == ACTION_CANCEL);
    }
    return run_command(context, (editor_command){action == ACTION_MENU ? DO_MENU : DO_NEXT_TOOL});
}

static void follow_pointer(level_editor *editor, point at) {
    edit_state *edit = &editor->edit;
    if (editor->hold == HELD_TO_PAN) {
        edit_pan(edit, point_add(at, point_scale(editor->pointer, -1)));
    } else if (editor->hold == HELD_BY_POINTER || rect_contains(edit_placement(edit).window, at)) {
        const rect seen = edit_placement(edit).window; // so that nothing is painted out of sight
        edit_move_cursor(edit, edit_cell_at(edit, (point){clamp(at.x, seen.x, rect_right(seen) - 1),
                                                          clamp(at.y, seen.y, rect_bottom(seen) - 1)}));
    }
    editor->pointer = at;
}

static request press_pointer(const screen_context *context, const input_event *event) {
    level_editor *editor = editor_of(context);
    const bool primary = event->kind == INPUT_POINTER_DOWN;
    end_hold(editor);
    if (!rect_contains(edit_placement(&editor->edit).window, editor->pointer)) {
        return run_command(context, primary ? editor_button_at(&editor->buttons, editor->pointer)
                                            : (editor_command){DO_NOTHING});
    }
    if (primary ? editor->edit.tool == TOOL_HAND && !is_picking(context) : event->button == POINTER_MIDDLE) {
        editor->hold = HELD_TO_PAN;
        return NO_REQUEST;
    }
    return begin_stroke(context, HELD_BY_POINTER, !primary);
}

request editor_take_input(void *state, const screen_context *context, const input_event *event) {
    (void)state;
    level_editor *editor = editor_of(context);
    editor_end_released_stroke(context);
    if (event->device == DEVICE_POINTER && event->kind != INPUT_PRESS) {
        follow_pointer(editor, (point){event->x, event->y});
    }
    if (event->kind == INPUT_CONTROL && editor_shortcut(event).kind != DO_NOTHING) {
        context->ui->device = event->device;
    }
    switch (event->kind) {
    case INPUT_PRESS:
        return press(context, event->action);
    case INPUT_POINTER_DOWN:
    case INPUT_BUTTON_DOWN:
        context->ui->device = DEVICE_POINTER;
        return press_pointer(context, event);
    case INPUT_POINTER_UP:
    case INPUT_POINTER_CANCEL:
    case INPUT_BUTTON_UP:
        end_hold(editor);
        break;
    case INPUT_SCROLL:
        edit_zoom(&editor->edit, event->scroll, editor->pointer);
        break;
    default:
        return run_command(context, editor_shortcut(event));
    }
    return NO_REQUEST;
}
