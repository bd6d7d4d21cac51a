// Rebinding: a device's actions, one action's two controls, and the wait for the new one.
#include "game/shell/shell.h"

#include "engine/ui/style.h"

// The ids below these are actions, or slots.
typedef enum { CONTROLS_SWAP = ACTION_COUNT, CONTROLS_RESET, CONTROLS_CLEAR } controls_choice;

enum { LISTEN_SECONDS = 6 };

static const input_label *labels_of(const shell *host, input_action action) {
    return host->control_labels[host->menus.binding.device][action];
}

static void show_actions(shell *host, const screen *menu, const char *title) {
    ui_card *card = menu_begin(host, menu, 500, shell_words(host, title));
    if (menu == &PAD_SCREEN) {
        menu_add(host, card,
                 (ui_item){UI_SWITCH, CONTROLS_SWAP, "swap", "controls.swap",
                           .on = bindings_confirm_swapped(&host->program->settings.bindings)});
    }
    for (input_action action = 0; action < ACTION_COUNT; action++) {
        const input_label *labels = labels_of(host, action);
        const char *form = labels[1].text[0]   ? "controls.both"
                           : labels[0].text[0] ? "diag.as_is"
                                               : "controls.none";
        menu_add(host, card,
                 (ui_item){UI_ROW, (int)action, action_name(action), menu_action_phrase(action),
                           .value = PHRASE(host->ui.phrases, form, labels[0].text, labels[1].text).text});
    }
    menu_add(host, card, (ui_item){UI_LINK, CONTROLS_RESET, "reset", "controls.reset"});
    menu_add_back(host, card);
}

static void show_keyboard(shell *host) {
    host->menus.binding.device = DEVICE_KEYBOARD;
    show_actions(host, &KEYBOARD_SCREEN, "settings.keyboard");
}

static void show_pad(shell *host) {
    host->menus.binding.device = DEVICE_PAD;
    show_actions(host, &PAD_SCREEN, "settings.pad");
}

static void reset_device(input_bindings *bindings, input_device device) {
    const input_bindings usual = bindings_default();
    for (input_action action = 0; action < ACTION_COUNT; action++) {
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            bindings->controls[device][action][slot] = usual.controls[device][action][slot];
        }
    }
}

static void choose_action(shell *host, ui_choice choice) {
    input_bindings *bindings = &host->program->settings.bindings;
    if (choice.id == CONTROLS_SWAP) {
        bindings_swap_confirm(bindings);
    } else if (choice.id == CONTROLS_RESET) {
        reset_device(bindings, host->menus.binding.device);
    } else {
        host->menus.binding.action = (input_action)choice.id;
        shell_push(host, &BINDING_SCREEN);
        return;
    }
    host->wishes.settings = true;
}

const screen KEYBOARD_SCREEN = {"keyboard", show_keyboard, choose_action};
const screen PAD_SCREEN = {"pad", show_pad, choose_action};

static void show_slots(shell *host) {
    static const char *const TARGETS[BINDING_SLOTS] = {"first", "second"};
    static const char *const NAMES[BINDING_SLOTS] = {"controls.first", "controls.second"};
    const input_action action = host->menus.binding.action;
    const input_label *labels = labels_of(host, action);
    ui_card *card = menu_begin(host, &BINDING_SCREEN, 420, shell_words(host, menu_action_phrase(action)));
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        menu_add(host, card,
                 (ui_item){UI_ROW, slot, TARGETS[slot], NAMES[slot],
                           .value = labels[slot].text[0] ? labels[slot].text
                                                         : shell_words(host, "controls.none")});
    }
    if (labels[1].text[0] || (labels[0].text[0] && !action_is_needed(action))) {
        menu_add(host, card,
                 (ui_item){UI_LINK, CONTROLS_CLEAR, "clear",
                           labels[1].text[0] ? "controls.clear_second" : "controls.clear"});
    }
    menu_add_back(host, card);
}

static void rebind(shell *host, input_control control) {
    input_bindings *bindings = &host->program->settings.bindings;
    const binding_place place = host->menus.binding;
    const input_action holder =
        control == CONTROL_NONE ? ACTION_COUNT : bindings_action_of(bindings, place.device, control);
    const int slot = holder != ACTION_COUNT && bindings->controls[place.device][holder][0] != control;
    if (!bindings_rebind(bindings, place, control)) {
        shell_tell(host, shell_words(host, "controls.refused"));
        return;
    }
    host->wishes.settings = true;
    if (holder != ACTION_COUNT && holder != place.action) {
        shell_tell(host, PHRASE(host->ui.phrases, "controls.moved", labels_of(host, holder)[slot].text,
                                shell_words(host, menu_action_phrase(holder)))
                             .text);
    }
}

// The pause control backs out, as it does everywhere, except where it may well be the one that is wanted.
static bool pause_cancels(const shell *host) {
    return host->menus.binding.action != ACTION_MENU && host->menus.binding.action != ACTION_CANCEL;
}

static void choose_slot(shell *host, ui_choice choice) {
    binding_place *place = &host->menus.binding;
    if (choice.id == CONTROLS_CLEAR) {
        place->slot = labels_of(host, place->action)[1].text[0] ? 1 : 0;
        rebind(host, CONTROL_NONE);
    } else {
        place->slot = choice.id;
        shell_push(host, &LISTEN_SCREEN);
    }
}

const screen BINDING_SCREEN = {"binding", show_slots, choose_slot};

static void start_listening(shell *host) {
    host->menus.listen_until = 0;
    host->menus.listen_seconds = LISTEN_SECONDS;
}

static void count_down(shell *host, double now) {
    menu_state *menus = &host->menus;
    menus->listen_until = menus->listen_until > 0 ? menus->listen_until : now + LISTEN_SECONDS;
    menus->listen_seconds = (int)ceil(menus->listen_until - now);
    shell_stir(host);
    if (menus->listen_seconds <= 0) {
        shell_pop(host);
    }
}

static void show_listening(shell *host) {
    const binding_place *place = &host->menus.binding;
    ui_card *card = ui_deck_show(&host->deck, &(ui_card_desc){LISTEN_SCREEN.name, UI_GOLD, .inert = true});
    ui_card_say(
        card, UI_EYEBROW,
        shell_words(host, place->device == DEVICE_PAD ? "controls.press_button" : "controls.press_key"));
    ui_card_say(card, UI_TITLE, shell_words(host, menu_action_phrase(place->action)));
    ui_card_say(card, UI_NOTE,
                PHRASE(host->ui.phrases, pause_cancels(host) ? "controls.wait_or_leave" : "controls.wait",
                       NUMERAL(host->menus.listen_seconds), labels_of(host, ACTION_MENU)[0].text)
                    .text);
}

static bool listen(shell *host, const input_event *event) {
    if (event->kind != INPUT_CONTROL && event->kind != INPUT_POINTER_DOWN) {
        return false;
    }
    if (event->device == host->menus.binding.device &&
        !(pause_cancels(host) && bindings_action_of(&host->program->settings.bindings, event->device,
                                                    event->control) == ACTION_MENU)) {
        rebind(host, event->control);
    }
    shell_pop(host);
    return true;
}

const screen LISTEN_SCREEN = {"listening",         show_listening,     .enter = start_listening,
                              .intercept = listen, .poll = count_down, .mode = INPUT_MODE_LISTENING};
