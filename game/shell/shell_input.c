// Sends each input to the screen, the card or the game that it is meant for.
#include "game/shell/shell.h"

#include "engine/audio/menu_sounds.h"
#include "engine/base/utf8.h"

#include <stdio.h>

static const float FIRST_REPEAT = 0.38f, REPEAT = 0.09f; // seconds, for a direction held on a card

void shell_answer_card(shell *host, ui_choice choice) {
    const screen *menu = shell_top(host);
    const bool back = choice.kind == UI_DISMISSED || choice.id == MENU_BACK;
    if (!menu && choice.id < GAME_CARD_IDS) { // these have sounds of their own
        if (host->session->kind->presentation->choose(host->session, choice) == GAME_REQUEST_NEW_RUN) {
            shell_retry(host);
        }
        return;
    }
    const menu_sound sound = back                       ? MENU_SOUND_BACK
                             : choice.kind == UI_PICKED ? MENU_SOUND_CONFIRM
                                                        : MENU_SOUND_MOVE;
    if (menu && back) {
        (menu->back ? menu->back : shell_go_back)(host);
    } else {
        host->last_chosen[host->depth] = choice.id;
        if (!menu_follow_link(host, choice) && menu && menu->choose) {
            menu->choose(host, choice);
        }
    }
    if (choice.kind != UI_SLID) {
        menu_sound_play(sound, &shell_shown(host)->cues);
    }
}

static void offer_to_card(shell *host, const input_event *event) {
    const int focus = host->deck.focus;
    const ui_choice choice = ui_deck_input(&host->deck, &host->ui, event);
    if (choice.kind != UI_NOTHING) {
        shell_answer_card(host, choice);
    } else if (focus >= 0 && host->deck.focus != focus) {
        menu_sound_play(MENU_SOUND_MOVE, &shell_shown(host)->cues);
    }
}

static bool is_intercepted(shell *host, const input_event *event) {
    return shell_top(host) && shell_top(host)->intercept && shell_top(host)->intercept(host, event);
}

static void press(shell *host, const input_event *event) {
    const ui_card *card = ui_deck_card(&host->deck);
    host->ui.held[event->action] = true;
    ui_input_display_press(&host->input_display, event->action);
    if (host->depth > 0 || card) {
        host->hands.repeating = action_is_direction(event->action) ? event->action : ACTION_COUNT;
        host->hands.repeat_in = FIRST_REPEAT;
    }
    if (event->action == ACTION_FULLSCREEN) {
        host->wishes.toggle_fullscreen = true;
    } else if (event->action == ACTION_SCREENSHOT) {
        host->wishes.screenshot = true;
    } else if (event->action == ACTION_MENU && host->depth == 0 && !(card && card->desc.dismissible)) {
        if (event->device != DEVICE_KEYBOARD || !host->session->kind->presentation->escape ||
            !host->session->kind->presentation->escape(host->session)) {
            shell_push(host, &PAUSE_SCREEN);
        }
    } else if (!is_intercepted(host, event)) {
        if (host->depth == 0) {
            host->session->kind->presentation->input(host->session, event);
        }
        if (card) {
            offer_to_card(host, event);
        }
    }
}

static void release(shell *host, const input_event *event) {
    host->ui.held[event->action] = false;
    host->hands.repeating = host->hands.repeating == event->action ? ACTION_COUNT : host->hands.repeating;
    host->session->kind->presentation->input(host->session, event);
    if (shell_shown(host) != host->session) {
        shell_shown(host)->kind->presentation->input(shell_shown(host), event);
    }
}

void shell_repeat_input(shell *host, float seconds) {
    shell_hands *hands = &host->hands;
    hands->repeat_in -= seconds;
    if (hands->repeating == ACTION_COUNT || hands->repeat_in > 0) {
        return;
    }
    shell_refresh_card(host);
    const ui_item *focus = ui_deck_focus(&host->deck);
    const bool sideways = hands->repeating == ACTION_LEFT || hands->repeating == ACTION_RIGHT;
    const bool would_flicker =
        focus && sideways && focus->id != MENU_PAGE && (focus->kind == UI_SWITCH || focus->kind == UI_CHOICE);
    if ((host->depth > 0 || focus) && !would_flicker) {
        press(host, &(input_event){INPUT_PRESS, host->ui.device, hands->repeating});
    }
    hands->repeat_in = REPEAT;
}

// Makes the pointer hold a button of the HUD, or none, as if it were a key.
static void hold_with_pointer(shell *host, input_action action) {
    const input_action held = host->hands.pointer_holds;
    host->hands.pointer_holds = action;
    if (action != held && held != ACTION_COUNT) {
        release(host, &(input_event){INPUT_RELEASE, DEVICE_POINTER, held});
    }
    if (action != held && action != ACTION_COUNT) {
        press(host, &(input_event){INPUT_PRESS, DEVICE_POINTER, action});
    }
}

void shell_point_in_game(shell *host, const input_event *event) {
    if (host->session->kind->presentation->point) {
        host->session->kind->presentation->point(host->session, &host->ui, event);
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
    if (is_intercepted(host, event)) {
        return;
    }
    const ui_card *card = ui_deck_card(&host->deck);
    const ui_target *target = ui_target_at(&host->ui, host->ui.pointer);
    const input_action action = target ? target->action : ACTION_COUNT;
    const bool sliding = action_is_direction(host->hands.pointer_holds) && action_is_direction(action);
    if (card && !card->desc.inert) {
        offer_to_card(host, event);
    } else if (action != ACTION_COUNT && (event->kind == INPUT_POINTER_DOWN || sliding)) {
        hold_with_pointer(host, action);
    } else if (host->depth == 0 && !input_ends_press(event->kind)) {
        shell_point_in_game(host, event);
    }
}

static void lose_control(shell *host, bool by_focus) {
    hold_with_pointer(host, ACTION_COUNT);
    const bool at_stake = host->depth == 0 && !host->deck.showing && !game_is_scene(host->session->kind);
    if (at_stake && (!by_focus || host->program->settings.pause_unfocused)) {
        shell_push(host, &PAUSE_SCREEN);
        host->paused_unasked = by_focus;
    }
    runs_save(&host->runs, host->session); // a hidden browser tab may be ended with no further word
    if (!by_focus) {
        shell_tell(host, shell_words(host, "menu.pad_lost"));
    }
}

void shell_input(shell *host, const input_event *event) {
    shell_refresh_card(host);
    shell_stir(host);
    switch (event->kind) {
    case INPUT_PRESS:
        host->ui.device = event->device;
        host->paused_unasked = false;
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
        shell_take_drop(host, event->path);
        break;
    case INPUT_PAD_UNMAPPED:
        if (shell_top(host) != &PAD_SETUP_SCREEN) {
            shell_push_over_run(host, &PAD_SETUP_SCREEN);
        }
        break;
    default:
        is_intercepted(host, event);
        break;
    }
    shell_grant_wishes(host);
}

static input_label label_of(const shell *host, const window *win, input_device device,
                            input_control control) {
    input_label label =
        win ? window_control_label(win, device, control) : control_label(device, control, PAD_FAMILY_XBOX);
    const char *name = device == DEVICE_KEYBOARD ? control_name(device, control) : NULL;
    char key[64];
    snprintf(key, sizeof key, "key_name.%s", name ? name : "");
    const char *translated = shell_words(host, key);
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
                host->control_labels[device][action][slot] =
                    label_of(host, win, device, bindings->controls[device][action][slot]);
            }
        }
        host->ui.labels[action] = host->control_labels[host->ui.device == DEVICE_PAD][action][0];
    }
}
