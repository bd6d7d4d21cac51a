// Sends each input to the screen, the card or the game that it is meant for.
#include "game/shell/shell_private.h"

#include "engine/audio/menu_sounds.h"
#include "engine/base/utf8.h"

#include <stdio.h>
#include <string.h>

static const float FIRST_REPEAT = 0.38f, REPEAT = 0.09f; // seconds, for a direction held on a card

static request choose_on_screen(shell *host, ui_choice choice, bool back) {
    const screen *top = screen_stack_top(&host->screens);
    if (top && back) {
        return top->back ? top->back(shell_top_state(host), &host->context) : (request){REQUEST_POP};
    }
    *shell_last_chosen(host) = choice.id;
    if (!top) {
        return host->given->choose_on_card(&host->context, choice);
    }
    return top->choose ? top->choose(shell_top_state(host), &host->context, choice) : NO_REQUEST;
}

void shell_answer_card(shell *host, ui_choice choice) {
    game_session *session = host->run.session;
    if (host->screens.depth == 0 && choice.id < GAME_CARD_IDS) { // these have sounds of their own
        shell_handle(host, shell_request_of_game(host, session->kind->presentation->choose(session, choice)));
        return;
    }
    const bool back = choice.kind == UI_DISMISSED || choice.id == MENU_BACK;
    const menu_sound sound = back                       ? MENU_SOUND_BACK
                             : choice.kind == UI_PICKED ? MENU_SOUND_CONFIRM
                                                        : MENU_SOUND_MOVE;
    shell_handle(host, choose_on_screen(host, choice, back));
    if (choice.kind != UI_SLID) {
        menu_sound_play(sound, &shell_shown(host)->cues);
    }
}

static bool press_item(shell *host, const char *target) {
    shell_refresh_card(host);
    const ui_card *card = ui_card_view_card(&host->card_view);
    for (int i = 0; card && i < card->count; i++) {
        if (strcmp(card->items[i].target, target) == 0) {
            shell_answer_card(host, ui_item_activate(&card->items[i], 1));
            return true;
        }
    }
    return false;
}

bool shell_press(shell *host, const char *target) {
    bool pressed = press_item(host, target);
    const ui_card *card = ui_card_view_card(&host->card_view);
    for (int i = 0; !pressed && card && i < card->count; i++) {
        if (card->items[i].kind == UI_TAB) {
            shell_answer_card(host, ui_item_activate(&card->items[i], 1));
            pressed = press_item(host, target);
        }
    }
    return pressed;
}

static void offer_to_card(shell *host, const input_event *event) {
    const int focus = host->card_view.focus;
    const ui_choice choice = ui_card_view_input(&host->card_view, &host->ui, event);
    if (choice.kind != UI_NOTHING) {
        shell_answer_card(host, choice);
    } else if (focus >= 0 && host->card_view.focus != focus) {
        menu_sound_play(MENU_SOUND_MOVE, &shell_shown(host)->cues);
    }
}

// Returns whether the screen on top took the event.
static bool offer_to_screen(shell *host, const input_event *event) {
    const screen *top = screen_stack_top(&host->screens);
    if (!top || !top->input) {
        return false;
    }
    const request asked = top->input(shell_top_state(host), &host->context, event);
    shell_handle(host, asked);
    return asked.kind != REQUEST_PASS_INPUT;
}

static void press(shell *host, const input_event *event) {
    const ui_card *card = ui_card_view_card(&host->card_view);
    host->ui.held[event->action] = true;
    ui_input_display_press(&host->input_display, event->action);
    if (host->screens.depth > 0 || card) {
        host->held.repeating = action_is_direction(event->action) ? event->action : ACTION_COUNT;
        host->held.repeat_in = FIRST_REPEAT;
    }
    if (event->action == ACTION_FULLSCREEN) {
        shell_handle(host, (request){REQUEST_TOGGLE_FULLSCREEN});
    } else if (event->action == ACTION_SCREENSHOT) {
        shell_handle(host, (request){REQUEST_SCREENSHOT});
    } else if (event->action == ACTION_RETRY) {
        shell_press_retry(host);
    } else if (event->action == ACTION_CLIP && !shell_at_title(host) &&
               !screen_stack_staged(&host->screens)) {
        host->given->save_clip(&host->context);
    } else if (event->action == ACTION_MENU && host->screens.depth == 0 &&
               !(card && card->desc.dismissible)) {
        if (event->device != DEVICE_KEYBOARD || !host->run.session->kind->presentation->escape ||
            !host->run.session->kind->presentation->escape(host->run.session)) {
            shell_handle(host, (request){REQUEST_PAUSE});
        }
    } else if (!offer_to_screen(host, event)) {
        if (host->screens.depth == 0) {
            host->run.session->kind->presentation->input(host->run.session, event);
        }
        if (card) {
            offer_to_card(host, event);
        }
    }
}

bool shell_takes_powers(shell *host) {
    const screen *top = screen_stack_top(&host->screens);
    return shell_shown(host)->has_powers && (!top || top->is_played) && !ui_card_view_card(&host->card_view);
}

static void release(shell *host, const input_event *event) {
    host->ui.held[event->action] = false;
    host->held.repeating = host->held.repeating == event->action ? ACTION_COUNT : host->held.repeating;
    host->run.session->kind->presentation->input(host->run.session, event);
    if (shell_shown(host) != host->run.session) {
        shell_shown(host)->kind->presentation->input(shell_shown(host), event);
    }
}

void shell_repeat_input(shell *host, float seconds) {
    held_controls *held = &host->held;
    held->repeat_in -= seconds;
    if (held->repeating == ACTION_COUNT || held->repeat_in > 0) {
        return;
    }
    shell_refresh_card(host);
    const ui_item *focus = ui_card_view_focus(&host->card_view);
    const bool sideways = held->repeating == ACTION_LEFT || held->repeating == ACTION_RIGHT;
    const bool would_flicker =
        focus && sideways && focus->id != MENU_PAGE && (focus->kind == UI_SWITCH || focus->kind == UI_CHOICE);
    if ((host->screens.depth > 0 || focus) && !would_flicker) {
        host->devices.idle_seconds = 0;
        press(host, &(input_event){INPUT_PRESS, host->ui.device, held->repeating});
    }
    held->repeat_in = REPEAT;
}

// Makes the pointer hold a button of the HUD, or none, as if it were a key.
static void hold_with_pointer(shell *host, input_action action) {
    const input_action held = host->held.by_pointer;
    host->held.by_pointer = action;
    if (action != held && held != ACTION_COUNT) {
        release(host, &(input_event){INPUT_RELEASE, DEVICE_POINTER, held});
    }
    if (action != held && action != ACTION_COUNT) {
        press(host, &(input_event){INPUT_PRESS, DEVICE_POINTER, action});
    }
}

void shell_point_in_game(shell *host, const input_event *event) {
    if (host->run.session->kind->presentation->point) {
        host->run.session->kind->presentation->point(host->run.session, &host->ui, event);
    }
}

static void point_at(shell *host, const input_event *event) {
    // A pointer that merely rests on the window does not take the prompts away.
    host->ui.device = event->kind == INPUT_POINTER_MOVE ? host->ui.device : DEVICE_POINTER;
    host->ui.pointer = (point){event->x, event->y};
    if (input_ends_press(event->kind)) {
        hold_with_pointer(host, ACTION_COUNT);
        shell_point_in_game(host, event);
    }
    if (offer_to_screen(host, event)) {
        return;
    }
    const ui_card *card = ui_card_view_card(&host->card_view);
    const ui_target *target = ui_target_at(&host->ui, host->ui.pointer);
    const input_action action = target ? target->action : ACTION_COUNT;
    const bool sliding = action_is_direction(host->held.by_pointer) && action_is_direction(action);
    if (card && !card->desc.inert) {
        offer_to_card(host, event);
    } else if (action != ACTION_COUNT && (event->kind == INPUT_POINTER_DOWN || sliding)) {
        hold_with_pointer(host, action);
    } else if (host->screens.depth == 0 && !input_ends_press(event->kind)) {
        shell_point_in_game(host, event);
    }
}

static void lose_control(shell *host, bool by_focus) {
    hold_with_pointer(host, ACTION_COUNT);
    const bool at_stake =
        host->screens.depth == 0 && !host->card_view.showing && !game_is_scene(host->run.session->kind);
    if (at_stake && (!by_focus || host->program->settings.pause_unfocused)) {
        shell_handle(host, (request){REQUEST_PAUSE});
        host->paused_by_focus = by_focus;
    }
    runs_save(&host->runs, host->run.session); // a hidden browser tab may be ended with no further word
    if (!by_focus) {
        notices_tell(&host->notices, screen_text(&host->context, "menu.pad_lost"));
    }
}

// Whether an open screen delays that file, or for NULL any file.
static bool is_drop_delayed(const shell *host, const char *path) {
    for (int i = 0; i < host->screens.depth; i++) {
        const screen *kind = host->screens.open[i].kind;
        if (kind->delays_drop && (!path || kind->delays_drop(path))) {
            return true;
        }
    }
    return false;
}

static void take_drop(shell *host, const char *path) {
    if (shell_work(host)) {
        notices_tell(&host->notices, screen_text(&host->context, "menu.busy"));
    } else if (is_drop_delayed(host, path)) {
        buffer_append(&host->delayed_drops, path, strlen(path) + 1);
    } else {
        shell_handle(host, host->given->take_drop(&host->context, path));
    }
}

void shell_take_delayed_drops(shell *host) {
    if (is_drop_delayed(host, NULL)) {
        return;
    }
    buffer paths = host->delayed_drops;
    host->delayed_drops = (buffer){0};
    for (size_t at = 0; at < paths.size; at += strlen(buffer_text(&paths) + at) + 1) {
        take_drop(host, buffer_text(&paths) + at);
    }
    buffer_free(&paths);
}

void shell_set_pad_setup(shell *host, const pad_setup *setup) {
    host->devices.pad_setup = *setup;
}

void shell_input(shell *host, const input_event *event) {
    host->devices.idle_seconds = 0;
    shell_refresh_card(host);
    shell_wake(host);
    switch (event->kind) {
    case INPUT_PRESS:
        host->ui.device = event->device;
        host->paused_by_focus = false;
        press(host, event);
        break;
    case INPUT_RELEASE:
        release(host, event);
        break;
    case INPUT_POINTER_MOVE:
    case INPUT_POINTER_DOWN:
    case INPUT_POINTER_UP:
    case INPUT_POINTER_CANCEL:
    case INPUT_SCROLL:
        point_at(host, event);
        break;
    case INPUT_FOCUS_LOST:
    case INPUT_PAD_LOST:
        lose_control(host, event->kind == INPUT_FOCUS_LOST);
        break;
    case INPUT_DROP:
        // What it said of the last file would seem to be about this one.
        ui_notice_hide(&host->notices.slots[NOTICE_NEWS]);
        take_drop(host, event->path);
        break;
    case INPUT_PAD_UNMAPPED:
        shell_handle(host, request_push(host->given->pad_setup, NULL));
        break;
    default:
        offer_to_screen(host, event);
        break;
    }
    shell_handle(host, NO_REQUEST); // for what the game has asked
}

static input_label label_of(const shell *host, const window *win, input_device device,
                            input_control control) {
    input_label label =
        win ? window_control_label(win, device, control) : control_label(device, control, PAD_FAMILY_XBOX);
    const char *name = device == DEVICE_KEYBOARD ? control_name(device, control) : NULL;
    char key[64];
    snprintf(key, sizeof key, "key_name.%s", name ? name : "");
    const char *translated = screen_text(&host->context, key);
    if (translated != key) {
        utf8_copy(label.text, sizeof label.text, translated);
    }
    return label;
}

void shell_label_controls(shell *host, const window *win) {
    const input_bindings *bindings = &host->program->settings.bindings;
    for (input_action action = 0; action < ACTION_COUNT; action++) {
        for (input_device device = 0; device <= DEVICE_PAD; device++) {
            for (int slot = 0; slot < BINDING_SLOTS; slot++) {
                host->devices.labels[device][action][slot] =
                    label_of(host, win, device, bindings->controls[device][action][slot]);
            }
        }
        host->ui.labels[action] = host->devices.labels[host->ui.device == DEVICE_PAD][action][0];
    }
}
