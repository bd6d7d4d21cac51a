#include "game/maze/editor/drawing/layout.h"

#include "engine/ui/prompt.h"
#include "engine/ui/strips.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/maze/editor/drawing/board.h"
#include "game/maze/editor/drawing/palette.h"
#include "game/maze/view/style.h"

static const float WIDE = 940, SHORT = 640, LEFT_PANEL = 186, RIGHT_PANEL = 236, ROW = 42, TABS = 32, GAP = 6,
                   NARROW_VERDICT = 88;

// It leaves out those that the document does not offer.
static void draw_row(const editor_panels *panels, const editor_command *commands, int count, rect row) {
    const float gap = ui_pixels(panels->ui, GAP);
    int offered = 0;
    for (int i = 0; i < count; i++) {
        offered += edit_offers(panels->edit, commands[i].kind);
    }
    const float width = (row.width + gap) / (float)offered - gap;
    for (int i = 0; i < count; i++) {
        if (edit_offers(panels->edit, commands[i].kind)) {
            editor_button_draw(panels, commands[i], cut_left(&row, width, gap));
        }
    }
}

static void draw_tabs(const editor_panels *panels, rect row) {
    const int count = layers_count(&panels->edit->doc);
    const float gap = ui_pixels(panels->ui, count > 8 ? GAP / 3 : GAP);
    const editor_command extras[] = {{DO_ADD_FRAME}, {DO_ALL_FRAMES}};
    const int extra_count = edit_offers(panels->edit, DO_ALL_FRAMES) ? 2 : 1;
    const float most = (row.width + gap) / (float)(count + extra_count) - gap;
    const float tab = fminf(most, count > 1 ? ui_pixels(panels->ui, 72)
                                            : fmaxf(ui_pixels(panels->ui, 84),
                                                    editor_button_width(panels, (editor_command){DO_LAYER})));
    const float spare = (row.width - (tab + gap) * (float)count + gap) / (float)extra_count - gap;
    float widths[COUNT_OF(extras)], used = (tab + gap) * (float)count - gap;
    for (int i = 0; i < extra_count; i++) {
        widths[i] = fminf(spare, editor_button_width(panels, extras[i]));
        used += widths[i] + gap;
    }
    cut_left(&row, (row.width - used) / 2, 0);
    for (int i = 0; i < count; i++) {
        editor_button_draw(panels, (editor_command){DO_LAYER, i}, cut_left(&row, tab, gap));
    }
    for (int i = 0; i < extra_count; i++) {
        editor_button_draw(panels, extras[i], cut_left(&row, widths[i], gap));
    }
}

static void draw_title(const editor_panels *panels, rect box) {
    const ui_context *ui = panels->ui;
    const edit_state *edit = panels->edit;
    const phrase facts = PHRASE(ui->phrases, edit->doc.is_pack ? "editor.pack_facts" : "editor.facts",
                                path_name(edit->doc.path.text).text, NUMERAL(edit->map.width),
                                NUMERAL(edit->map.height), NUMERAL(edit->cursor.x), NUMERAL(edit->cursor.y));
    const rgba halo = rgba_fade(BLACK, 0.9f); // a theme's picture may be light
    const text_style name = {.weight = FONT_HEAVY,
                             .size = 19 * ui->scale,
                             .colour = UI_TEXT,
                             .align = ALIGN_LEFT,
                             .halo = halo,
                             .max_width = box.width};
    const text_style small = {.size = 12.5f * ui->scale,
                              .colour = UI_TEXT_SOFT,
                              .align = ALIGN_LEFT,
                              .tabular = true,
                              .halo = halo,
                              .max_width = box.width};
    text_draw(ui->frame, &name, edit->doc.scenery.name, (point){box.x, box.y + box.height * 0.3f});
    text_draw(ui->frame, &small, facts.text, (point){box.x, box.y + box.height * 0.78f});
}

// Fills `room` if `whole`, and else is as tall as its words need. Returns its box.
static rect draw_verdict(const editor_panels *panels, rect room, bool whole) {
    static const char *const TARGETS[] = {"verdict-thinking", "verdict-broken",       "verdict-loads",
                                          "verdict-winnable", "verdict-not-winnable", "verdict-undecided"};
    const rgba colours[] = {UI_TEXT_QUIET, UI_RED, UI_GREEN, UI_GREEN, UI_RED, UI_GOLD};
    const ui_context *ui = panels->ui;
    const document *doc = &panels->edit->doc;
    const live_check *check = &panels->edit->check;
    const live_check_text words = live_check_describe(check, doc);
    const rgba colour = colours[check->verdict];
    const float padding = ui_pixels(ui, whole ? 8 : 14), line = ui_pixels(ui, 24);
    const int warnings = doc->problems.count + doc->problems.dropped - doc->problems.errors;
    const float footer = warnings > 0 && !whole ? line : 0;
    text_style detail = {.size = 13.5f * ui->scale, .colour = UI_TEXT_SOFT};
    const float width = room.width - 2 * padding;
    const float most = room.height - 2 * padding - line - footer;
    float height = text_paragraph_height(ui->frame->fonts, &detail, words.detail.text, width);
    if (height > most) {
        detail.size *= 0.86f;
        height = fminf(most, text_paragraph_height(ui->frame->fonts, &detail, words.detail.text, width));
    }
    rect box = rect_snap(room);
    box.height = whole ? box.height : roundf(fmaxf(height, 1.6f * line) + 2 * padding + line + footer);
    ui_opaque_glass(ui, box, 14 * ui->scale, ui_hovers(ui, box) ? 0.4f : 0);
    const rect tube =
        rect_snap(rect_around((point){rect_centre(box).x, box.y}, box.width * 0.4f, ui_pixels(ui, 3)));
    canvas_shape(ui->frame,
                 &(shape){.box = tube, .radius = tube.height, .fill = rgba_mix(colour, WHITE, 0.3f)});
    canvas_glow_box(ui->frame, tube, colour, 3);
    editor_button_add(panels, (editor_command){DO_VERDICT}, TARGETS[check->verdict], box);

    rect inside = rect_grow(box, -padding);
    const rect top = cut_top(&inside, line, 0);
    text_style headline = {.weight = FONT_HEAVY, .size = 18 * ui->scale, .colour = colour, .tabular = true};
    headline = text_fitted(ui->frame->fonts, headline, words.headline.text, width, 0.7f);
    text_draw(ui->frame, &headline, words.headline.text, rect_centre(top));
    if (warnings > 0) {
        const text_style style = {.weight = FONT_BOLD,
                                  .size = 13 * ui->scale,
                                  .colour = UI_GOLD,
                                  .align = whole ? ALIGN_RIGHT : ALIGN_CENTRE};
        text_draw(
            ui->frame, &style,
            PHRASE(ui->phrases, whole ? "editor.warnings_brief" : "editor.warnings", NUMERAL(warnings)).text,
            whole ? (point){rect_right(top), rect_centre(top).y}
                  : rect_centre(cut_bottom(&inside, footer, 0)));
    }
    const rect clip = ui->frame->pen.clip;
    ui->frame->pen.clip = inside;
    text_draw_paragraph(ui->frame, &detail, words.detail.text,
                        (rect){inside.x, inside.y + fmaxf(0, inside.height - height) / 2, width, height});
    ui->frame->pen.clip = clip;
    return box;
}

// Quiet text cannot be read on a theme's backdrop, which may be bright and busy.
static void draw_prompt_panel(const ui_context *ui, point centre, float width) {
    const float padding = ui_pixels(ui, GAP);
    const rect box = rect_around(centre, width + 3 * padding, ui_pixels(ui, UI_PROMPT_HEIGHT) + padding);
    canvas_shape(ui->frame,
                 &(shape){.box = rect_snap(box), .radius = 1.5f * padding, .fill = UI_CARD_BOTTOM});
}

static void draw_prompt_row(const ui_context *ui, const ui_prompt *prompts, int count, point centre) {
    draw_prompt_panel(ui, centre, ui_prompt_row_width(ui, prompts, count));
    ui_prompt_row(ui, prompts, count, centre);
}

// What a stroke would do now: a phrase key for the pointer's help, and one for the prompt of a button.
typedef struct {
    const char *help, *verb;
} stroke_words;

static stroke_words words_for_stroke(const edit_state *edit) {
    const editor_brush brush = brush_at(edit->brush);
    if (edit->tool == TOOL_SELECT) {
        return (stroke_words){edit->doc.is_pack ? "editor.pack_help" : "editor.select_help", "editor.select"};
    }
    if (edit->tool == TOOL_LINK) {
        return (stroke_words){"editor.link_help", "editor.hold_to_link"};
    }
    if (brush.type == BRUSH_ACTOR && edit->tool != TOOL_HAND) {
        bool has_path = false;
        for (int i = 0; i < MECHANIC_SECTIONS[brush.kind]->keys.count; i++) {
            has_path |= MECHANIC_SECTIONS[brush.kind]->keys.keys[i].type == KEY_PATH;
        }
        return has_path ? (stroke_words){"editor.path_help", "editor.hold_for_path"}
                        : (stroke_words){"editor.actor_help", "editor.place"};
    }
    return (stroke_words){edit->tool == TOOL_PEN && tile_kind_facing_key(brush.kind) ? "editor.facing_help"
                                                                                     : NULL,
                          "editor.paint"};
}

static void draw_prompts(const editor_panels *panels, rect row, bool wide) {
    const ui_context *ui = panels->ui;
    const stroke_words words = words_for_stroke(panels->edit);
    if (ui->device == DEVICE_POINTER) {
        const char *by_mouse = wide ? "editor.pointer_help" : "editor.pointer_help_brief";
        const char *usual = ui->touched ? "editor.finger_help" : by_mouse;
        const char *text = phrase_text(ui->phrases, words.help ? words.help : usual);
        text_style style = {.size = 14 * ui->scale, .colour = UI_TEXT_QUIET, .max_width = row.width};
        style = text_fitted(ui->frame->fonts, style, text, row.width, 0.75f);
        draw_prompt_panel(ui, rect_centre(row), fminf(text_width(ui->frame->fonts, &style, text), row.width));
        text_draw(ui->frame, &style, text, rect_centre(row));
        return;
    }
    const ui_prompt move = {ACTION_UP, phrase_text(ui->phrases, "prompt.move")};
    const ui_prompt menu = {ACTION_MENU,
                            phrase_text(ui->phrases, "editor.menu")}; // its button shows no key here
    const ui_prompt prompts[] = {wide ? move : menu,
                                 {ACTION_CONFIRM, phrase_text(ui->phrases, words.verb)},
                                 {ACTION_CANCEL, phrase_text(ui->phrases, "editor.erase")}};
    draw_prompt_row(ui, prompts, COUNT_OF(prompts) - panels->edit->doc.is_pack, rect_centre(row));
}

static const editor_command ZOOMS[] = {{DO_ZOOM_OUT}, {DO_FIT}, {DO_ZOOM_IN}};

static void draw_right_panel(const editor_panels *panels, rect panel) {
    static const editor_command_kind PAGES[] = {DO_KEYS, DO_MECHANICS, DO_SIZE, DO_SWITCH_FILE};
    const float gap = ui_pixels(panels->ui, GAP), height = ui_pixels(panels->ui, ROW);
    for (int i = 0; i < COUNT_OF(PAGES); i++) {
        if (edit_offers(panels->edit, PAGES[i])) {
            editor_button_draw(panels, (editor_command){PAGES[i]}, cut_top(&panel, height, gap));
        }
    }
    rect zooms = cut_top(&panel, height, 4 * gap);
    const char *keycap = panels->buttons->caps[DO_ZOOM_AROUND].text;
    if (keycap[0]) {
        cut_right(&zooms,
                  editor_keycap_draw(panels->ui, keycap,
                                     (point){rect_right(zooms) - gap, rect_centre(zooms).y}, UI_TEXT_QUIET),
                  2 * gap);
    }
    draw_row(panels, ZOOMS, COUNT_OF(ZOOMS), zooms);
    draw_verdict(panels, panel, false);
}

static rect draw_wide(const editor_panels *panels, rect room) {
    static const editor_command_kind ACTS[] = {DO_TEST, DO_SAVE, DO_REDO, DO_UNDO};
    const ui_context *ui = panels->ui;
    const float gap = ui_pixels(ui, GAP), margin = ui_pixels(ui, UI_MARGIN);
    rect top = cut_top(&room, ui_pixels(ui, ROW), margin);
    editor_button_draw(panels, (editor_command){DO_MENU}, cut_left(&top, ui_pixels(ui, LEFT_PANEL), margin));
    for (int i = 0; i < COUNT_OF(ACTS); i++) {
        const editor_command command = {ACTS[i]};
        if (edit_offers(panels->edit, command.kind)) {
            editor_button_draw(panels, command, cut_right(&top, editor_button_width(panels, command), gap));
        }
    }
    draw_title(panels, top);
    editor_palette_draw_panel(panels, cut_left(&room, ui_pixels(ui, LEFT_PANEL), margin));
    draw_right_panel(panels, cut_right(&room, ui_pixels(ui, RIGHT_PANEL), margin));
    draw_prompts(panels, cut_bottom(&room, ui_pixels(ui, UI_PROMPT_HEIGHT), gap), true);
    if (!panels->edit->doc.is_pack) {
        draw_tabs(panels, cut_top(&room, ui_pixels(ui, TABS), gap));
    }
    return room;
}

static rect draw_narrow(const editor_panels *panels, rect room) {
    static const editor_command ACTS[] = {{DO_MENU}, {DO_UNDO}, {DO_REDO}, {DO_SAVE}, {DO_TEST}};
    static const editor_command PACK_PAGES[] = {{DO_KEYS}, {DO_MECHANICS}, {DO_SWITCH_FILE}};
    static const editor_command TOOLS[] = {
        {DO_TOOL, TOOL_PEN},  {DO_TOOL, TOOL_BOX},  {DO_TOOL, TOOL_FILL}, {DO_TOOL, TOOL_SELECT},
        {DO_TOOL, TOOL_LINK}, {DO_TOOL, TOOL_HAND}, {DO_ZOOM_OUT},        {DO_FIT},
        {DO_ZOOM_IN}};
    const ui_context *ui = panels->ui;
    const float gap = ui_pixels(ui, GAP), height = ui_pixels(ui, ROW + 2);
    draw_row(panels, ACTS, COUNT_OF(ACTS), cut_top(&room, height, gap));
    draw_title(panels, rect_grow(cut_top(&room, height + gap, gap), -gap / 2));
    draw_verdict(panels, cut_top(&room, ui_pixels(ui, NARROW_VERDICT), gap), true);
    draw_prompts(panels, cut_bottom(&room, ui_pixels(ui, UI_PROMPT_HEIGHT), gap), false);
    if (ui->area.height >= SHORT * ui->scale) { // else a card lists them
        editor_palette_draw_rows(panels, &room);
    }
    if (panels->edit->doc.is_pack) {
        draw_row(panels, PACK_PAGES, COUNT_OF(PACK_PAGES), cut_bottom(&room, height, gap));
        return room;
    }
    editor_palette_draw_bar(panels, cut_bottom(&room, height, gap));
    draw_row(panels, TOOLS, COUNT_OF(TOOLS), cut_bottom(&room, height, gap));
    draw_tabs(panels, cut_bottom(&room, ui_pixels(ui, TABS), gap));
    return room;
}

static rect draw_question(const editor_panels *panels, rect room, const char *question) {
    const ui_context *ui = panels->ui;
    const float gap = ui_pixels(ui, GAP);
    const rect top = cut_top(&room, ui_pixels(ui, ROW), gap);
    const phrase text = PHRASE(ui->phrases, "editor.pick_question", question, NUMERAL(panels->edit->cursor.x),
                               NUMERAL(panels->edit->cursor.y));
    text_style style = {
        .weight = FONT_HEAVY, .size = 20 * ui->scale, .colour = UI_GOLD, .tabular = true, .halo = BLACK};
    style = text_fitted(ui->frame->fonts, style, text.text, top.width, 0.6f);
    text_draw(ui->frame, &style, text.text, rect_centre(top));
    const rect bottom = cut_bottom(&room, ui_pixels(ui, ROW), gap);
    const ui_prompt prompts[] = {{ACTION_CONFIRM, phrase_text(ui->phrases, "prompt.select")},
                                 {ACTION_CANCEL, phrase_text(ui->phrases, "prompt.back")}};
    if (ui->device != DEVICE_POINTER) {
        draw_prompt_row(ui, prompts, COUNT_OF(prompts), rect_centre(bottom));
        return room;
    }
    const rect back = rect_snap(rect_around(rect_centre(bottom), ui_pixels(ui, LEFT_PANEL), bottom.height));
    ui_opaque_glass(ui, back, UI_BUTTON_RADIUS * ui->scale, ui_hovers(ui, back) ? 0.6f : 0);
    text_draw(ui->frame, &(text_style){.weight = FONT_BOLD, .size = 15 * ui->scale, .colour = UI_TEXT},
              prompts[1].text, rect_centre(back));
    editor_button_add(panels, (editor_command){DO_MENU}, "back", back);
    return room;
}

static rect draw_beside_card(const editor_panels *panels, rect room) {
    room = rect_grow(room, -ui_pixels(panels->ui, UI_MARGIN));
    draw_verdict(panels, cut_top(&room, ui_pixels(panels->ui, NARROW_VERDICT), ui_pixels(panels->ui, GAP)),
                 true);
    return room;
}

void editor_layout_draw(edit_state *edit, editor_buttons *buttons, ui_context *ui,
                        const editor_scene *scene) {
    const editor_panels panels = {edit, buttons, ui};
    const bool wide = ui->area.width >= WIDE * ui->scale;
    rect room = rect_grow(ui->area, -ui_pixels(ui, wide ? UI_MARGIN : UI_MARGIN * 0.7f));
    buttons->count = 0;
    buttons->unnamed = -1;
    if (!rect_is_empty(scene->beside_card)) {
        room = draw_beside_card(&panels, scene->beside_card);
    } else if (scene->question) {
        room = draw_question(&panels, room, scene->question);
    } else {
        room = wide ? draw_wide(&panels, room) : draw_narrow(&panels, room);
    }
    edit->view.room = rect_snap(rect_grow(room, -ui_pixels(ui, GAP)));
    edit->view.largest = ui_pixels(ui, LARGEST_CELL);
    editor_board_draw(edit, ui, scene->options);
    editor_tooltip_draw(&panels);
}
