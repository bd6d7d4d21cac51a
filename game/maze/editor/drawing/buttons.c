#include "game/maze/editor/drawing/buttons.h"

#include "engine/base/utf8.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/maze/editor/drawing/icons.h"

#include "game/maze/view/mechanic_view.h"

#include <stdio.h>

static const float PADDING = 8, ICON = 28, GAP = 7, RADIUS = 11, KEYCAP_HEIGHT = 20;

typedef struct {
    const char *target, *words;
} button_name;

static const button_name COMMAND_NAMES[DO_COUNT] = {
    [DO_UNDO] = {"undo", "editor.undo"},
    [DO_REDO] = {"redo", "editor.redo"},
    [DO_ZOOM_IN] = {"zoom-in"},
    [DO_ZOOM_OUT] = {"zoom-out"},
    [DO_FIT] = {"fit"},
    [DO_ADD_FRAME] = {"add-frame", "editor.frame"},
    [DO_MENU] = {"menu", "editor.menu"},
    [DO_SAVE] = {"save", "editor.save"},
    [DO_TEST] = {"test", "editor.test"},
    [DO_KEYS] = {"keys", "editor.keys"},
    [DO_MECHANICS] = {"mechanics", "editor.mechanics"},
    [DO_SIZE] = {"size", "editor.size"},
    [DO_NEW_VARIANT] = {"new-variant", "editor.new_variant"},
    [DO_TURN] = {"turn", "editor.turn"},
    [DO_ALL_FRAMES] = {"all-frames", "editor.all_frames"},
    [DO_BRUSH_KEYS] = {"brush-keys", "editor.brush_keys"},
};
static const button_name TOOL_NAMES[TOOL_COUNT] = {{"pen", "editor.pen"},   {"box", "editor.box"},
                                                   {"fill", "editor.fill"}, {"select", "editor.select"},
                                                   {"link", "editor.link"}, {"hand", "editor.hand"}};

typedef struct {
    char target[32], text[64];
    input_label keycap;
    bool chosen, dimmed;
} button_look;

static bool needs_saving(const document *doc) {
    return !doc->on_disk || document_has_changes(doc);
}

// Of a row that one shortcut steps through, the next in turn wears it.
static input_label keycap_of(const editor_panels *panels, editor_command command) {
    const edit_state *edit = panels->edit;
    const input_label *caps = panels->buttons->caps;
    if (ui_by_finger(panels->ui)) {
        return (input_label){0};
    }
    switch (command.kind) {
    case DO_BRUSH:
        return (input_label){
            {(char)(panels->ui->device != DEVICE_PAD && command.index < NUMBERED_BRUSHES ? '1' + command.index
                                                                                         : 0)}};
    case DO_BRUSHES:
        return caps[panels->ui->device == DEVICE_PAD ? DO_NEXT_BRUSH : DO_BRUSHES];
    case DO_TOOL:
        return caps[command.index == (int)tool_after(edit->tool) ? DO_NEXT_TOOL : DO_NOTHING];
    case DO_LAYER:
        return caps[command.index != edit->layer &&
                            command.index == (edit->layer + 1) % layers_count(&edit->doc)
                        ? DO_NEXT_LAYER
                        : DO_NOTHING];
    default:
        return caps[command.kind];
    }
}

// Such as "Lock: red", "Gate: 2" or "Ice: x".
static phrase variant_name(const editor_panels *panels, int index) {
    const editor_tile *tile = &panels->edit->doc.tiles.tiles[index];
    const key_desc *key = tile_kind_link_key(tile->kind);
    tile_value value = key ? tile_value_in(tile->section, key) : (tile_value){""};
    if (!value.text[0]) {
        value.text[utf8_encode(tile->character, value.text)] = 0;
    }
    return PHRASE(panels->ui->phrases, tile->from_pack ? "editor.variant_of_pack" : "editor.variant",
                  phrase_text(panels->ui->phrases, MECHANIC_VIEWS[tile->kind]->title), value.text);
}

static void name_button(const editor_panels *panels, editor_command command, button_look *look) {
    const document *doc = &panels->edit->doc;
    const editor_brush brush = brush_at(command.kind == DO_BRUSHES ? panels->edit->brush : command.index);
    button_name name = COMMAND_NAMES[command.kind];
    if (command.kind == DO_BRUSH || command.kind == DO_SHARE || command.kind == DO_BRUSHES) {
        name = (button_name){command.kind == DO_BRUSHES ? "brushes" : brush.name, brush.label};
    } else if (command.kind == DO_TOOL) {
        name = TOOL_NAMES[command.index];
    } else if (command.kind == DO_SWITCH_FILE) {
        name = (button_name){"switch-file", doc->is_pack ? "editor.back_to_level" : "editor.pack_settings"};
    } else if (command.kind == DO_MECHANICS && doc->is_pack) {
        name.words = "editor.shared";
    } else if (command.kind == DO_SAVE && !needs_saving(doc)) {
        name.target = "saved";
    }
    if (command.kind == DO_LAYER) {
        snprintf(look->target, sizeof look->target, "frame-%d", command.index + 1);
        utf8_copy(look->text, sizeof look->text,
                  layers_count(doc) > 1
                      ? NUMERAL(command.index + 1)
                      : PHRASE(panels->ui->phrases, layers_map_file(doc) ? "editor.map_in" : "editor.map",
                               layers_map_file(doc))
                            .text);
    } else if (command.kind == DO_VARIANT) {
        snprintf(look->target, sizeof look->target, "variant-%s",
                 utf8_of(doc->tiles.tiles[command.index].character).text);
        utf8_copy(look->text, sizeof look->text, variant_name(panels, command.index).text);
    } else {
        utf8_copy(look->target, sizeof look->target, name.target);
        utf8_copy(look->text, sizeof look->text,
                  name.words ? phrase_text(panels->ui->phrases, name.words) : "");
    }
}

static bool is_chosen_variant(const edit_state *edit, int tile) {
    const direction facing = edit->doc.tiles.tiles[tile].facing;
    return facing == DIRECTION_COUNT ? tile == edit->brush_tile : facing == edit->facing;
}

static button_look look_of(const editor_panels *panels, editor_command command) {
    const edit_state *edit = panels->edit;
    const document *doc = &edit->doc;
    button_look look = {.keycap = keycap_of(panels, command)};
    name_button(panels, command, &look);
    look.chosen = (command.kind == DO_BRUSH && command.index == edit->brush) ||
                  (command.kind == DO_VARIANT && is_chosen_variant(edit, command.index)) ||
                  (command.kind == DO_TOOL && command.index == (int)edit->tool) ||
                  (command.kind == DO_LAYER && command.index == edit->layer) ||
                  (command.kind == DO_ALL_FRAMES && edit->all_frames);
    look.dimmed = (command.kind == DO_UNDO && doc->past.done == 0) ||
                  (command.kind == DO_REDO && !history_can_redo(&doc->past)) ||
                  (command.kind == DO_SAVE && !needs_saving(doc));
    return look;
}

static text_style words_style(const ui_context *ui, rgba ink) {
    return (text_style){.weight = FONT_BOLD, .size = 15 * ui->scale, .colour = ink, .align = ALIGN_LEFT};
}

static text_style keycap_style(const ui_context *ui, rgba ink) {
    return (text_style){.weight = FONT_BOLD, .size = 11 * ui->scale, .colour = ink};
}

static float keycap_width(const ui_context *ui, const char *label) {
    const text_style style = keycap_style(ui, UI_TEXT);
    return label[0] ? fmaxf(ui_pixels(ui, KEYCAP_HEIGHT),
                            roundf(text_width(ui->frame->fonts, &style, label) + 11 * ui->scale))
                    : 0;
}

float editor_keycap_draw(const ui_context *ui, const char *label, point right, rgba ink) {
    const float width = keycap_width(ui, label);
    const float height = ui_pixels(ui, KEYCAP_HEIGHT);
    const rect box = rect_snap((rect){right.x - width, right.y - height / 2, width, height});
    const text_style style = keycap_style(ui, ink);
    if (width > 0) {
        canvas_shape(ui->frame, &(shape){.box = box,
                                         .radius = ui->device == DEVICE_PAD ? height : 5 * ui->scale,
                                         .border = ui_pixels(ui, 0.9f),
                                         .border_colour = rgba_fade(ink, 0.55f)});
        text_draw(ui->frame, &style, label, rect_centre(box));
    }
    return width;
}

// The widths of a button's parts, each with the gap after it; 0 for one that it lacks.
typedef struct {
    float icon, words, keycap;
} button_parts;

static button_parts parts_of(const ui_context *ui, editor_command command, const button_look *look) {
    const text_style style = words_style(ui, UI_TEXT);
    const float gap = GAP * ui->scale;
    return (button_parts){editor_icon_exists(command) ? ICON * ui->scale + gap / 2 : 0,
                          look->text[0] ? text_width(ui->frame->fonts, &style, look->text) + gap : 0,
                          look->keycap.text[0] ? keycap_width(ui, look->keycap.text) + gap / 2 : 0};
}

float editor_button_width(const editor_panels *panels, editor_command command) {
    const button_look look = look_of(panels, command);
    const button_parts parts = parts_of(panels->ui, command, &look);
    return ceilf(parts.icon + parts.words + parts.keycap +
                 (parts.icon > 0 ? 2.0f : 3.0f) * PADDING * panels->ui->scale + 1);
}

void editor_button_add(const editor_panels *panels, editor_command command, const char *target, rect box) {
    editor_buttons *buttons = panels->buttons;
    if (buttons->count < EDITOR_MOST_BUTTONS) {
        buttons->items[buttons->count].command = command;
        buttons->items[buttons->count++].box = box;
        ui_add_target(panels->ui, target, box, ACTION_COUNT);
    }
}

// A button that is only a picture wears its key in a corner.
static void draw_swatch(const editor_panels *panels, editor_command command, const button_look *look,
                        rect box) {
    const ui_context *ui = panels->ui;
    const float side = roundf(fminf(box.width, box.height) * 0.76f);
    editor_icon_draw(ui, panels->edit, command, rect_around(rect_centre(box), side, side), UI_TEXT_SOFT);
    if (ui->device == DEVICE_KEYBOARD) {
        const text_style style = {
            .weight = FONT_HEAVY, .size = 10 * ui->scale, .colour = UI_TEXT, .halo = BLACK};
        text_draw(ui->frame, &style, look->keycap.text,
                  (point){rect_right(box) - 7 * ui->scale, rect_bottom(box) - 8 * ui->scale});
    }
}

// Returns whether its words are shown.
static bool draw_face(const editor_panels *panels, editor_command command, const button_look *look, rect box,
                      bool solid) {
    const ui_context *ui = panels->ui;
    const rgba ink = solid ? UI_TEXT_ON_ACCENT : look->chosen ? WHITE : UI_TEXT_SOFT;
    const float padding = PADDING * ui->scale;
    const float room = box.width - 2 * padding;
    button_parts parts = parts_of(ui, command, look);
    const bool keycap_first = (ui->device == DEVICE_PAD || command.kind == DO_TOOL) && parts.icon > 0 &&
                              parts.icon + parts.words > room;
    parts.words = parts.icon > 0 && parts.icon + parts.words > room ? 0 : parts.words;
    parts.keycap = parts.icon + parts.words + parts.keycap > room + (keycap_first ? 2 * padding : 0) ||
                           (parts.words == 0 && !keycap_first)
                       ? 0
                       : parts.keycap;
    const float used =
        parts.icon + parts.words + parts.keycap - (parts.words > 0 ? GAP : GAP / 2) * ui->scale;
    const bool spread = parts.icon > 0 && parts.words > 0;
    point pen = {spread ? box.x + padding : rect_centre(box).x - used / 2, rect_centre(box).y};
    const float side = fminf(ICON * ui->scale, box.height * 0.8f);
    editor_icon_draw(ui, panels->edit, command,
                     rect_around((point){pen.x + ICON * ui->scale / 2, pen.y}, side, side), ink);
    pen.x +=
        parts.icon +
        (command.kind == DO_BRUSHES || command.kind == DO_TOOL ? GAP * ui->scale * (spread ? 0.7f : 0) : 0);
    const text_style style = words_style(ui, ink);
    if (parts.words > 0) {
        text_draw(ui->frame, &style, look->text, pen);
    }
    if (parts.keycap > 0) {
        pen.x =
            spread ? rect_right(box) - padding : pen.x + parts.words + keycap_width(ui, look->keycap.text);
        editor_keycap_draw(ui, look->keycap.text, pen, solid ? ink : UI_TEXT_QUIET);
    }
    return parts.words > 0;
}

void editor_button_draw(const editor_panels *panels, editor_command command, rect box) {
    const ui_context *ui = panels->ui;
    const button_look look = look_of(panels, command);
    const bool hovered = ui->device != DEVICE_PAD && ui_hovers(ui, box) && !look.dimmed;
    const bool solid =
        command.kind == DO_TEST || (command.kind == DO_SAVE && document_has_changes(&panels->edit->doc));
    const float radius = RADIUS * ui->scale;
    box = rect_snap(box);
    if (solid) {
        ui_neon(ui, box, radius, command.kind == DO_TEST ? UI_CYAN : UI_GOLD, hovered ? 0.6f : 0);
    } else {
        ui_opaque_glass(ui, box, radius, look.chosen ? 1.5f : hovered ? 0.6f : 0);
    }
    if (look.chosen) {
        canvas_shape(
            ui->frame,
            &(shape){.box = box, .radius = radius, .border = ui_pixels(ui, 1.8f), .border_colour = UI_CYAN});
        canvas_glow_box(ui->frame, box, UI_CYAN, 0.16f);
    }
    ui->frame->pen.opacity = look.dimmed ? 0.4f : 1;
    const bool is_swatch = command.kind == DO_BRUSH || command.kind == DO_SHARE || command.kind == DO_VARIANT;
    if (is_swatch) {
        draw_swatch(panels, command, &look, box);
    }
    const bool named = !is_swatch && draw_face(panels, command, &look, box, solid);
    if (hovered && !named && look.text[0] && ui->device == DEVICE_POINTER && !ui->touched &&
        panels->buttons->count < EDITOR_MOST_BUTTONS) {
        panels->buttons->unnamed = panels->buttons->count;
    }
    ui->frame->pen.opacity = 1;
    editor_button_add(panels, command, look.target, box);
}

void editor_tooltip_draw(const editor_panels *panels) {
    const ui_context *ui = panels->ui;
    if (panels->buttons->unnamed < 0) {
        return;
    }
    const rect button = panels->buttons->items[panels->buttons->unnamed].box;
    const button_look look = look_of(panels, panels->buttons->items[panels->buttons->unnamed].command);
    const text_style style = words_style(ui, UI_TEXT);
    const float padding = ui_pixels(ui, PADDING), height = ui_pixels(ui, ICON);
    const float keycap = keycap_width(ui, look.keycap.text);
    const float width =
        text_width(ui->frame->fonts, &style, look.text) + keycap + (keycap > 0 ? 3.0f : 2.0f) * padding;
    const float above = button.y - height - padding / 2;
    const rect box = rect_snap((rect){clamp(rect_centre(button).x - width / 2, padding,
                                            fmaxf(padding, rect_right(ui->area) - width - padding)),
                                      above > 0 ? above : rect_bottom(button) + padding / 2, width, height});
    ui_shadow(ui, box, padding, 0.5f);
    canvas_shape(ui->frame, &(shape){.box = box,
                                     .radius = padding,
                                     .fill = UI_CARD_BOTTOM,
                                     .border = ui_pixels(ui, 1),
                                     .border_colour = UI_EDGE});
    text_draw(ui->frame, &style, look.text, (point){box.x + padding, rect_centre(box).y});
    editor_keycap_draw(ui, look.keycap.text, (point){rect_right(box) - padding, rect_centre(box).y},
                       UI_TEXT_QUIET);
}

editor_command editor_button_at(const editor_buttons *buttons, point at) {
    for (int i = 0; i < buttons->count; i++) {
        if (rect_contains(buttons->items[i].box, at)) {
            return buttons->items[i].command;
        }
    }
    return (editor_command){DO_NOTHING};
}
