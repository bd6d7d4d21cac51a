// Rebinding: a device's actions, one action's two controls, and the wait for the new one.
#include "game/screens/settings/settings.h"

#include "engine/ui/style.h"
#include "game/screens/menu.h"

// The ids below these are actions, or slots.
typedef enum { CONTROLS_SWAP = ACTION_COUNT, CONTROLS_RESET, CONTROLS_CLEAR } controls_choice;

enum { LISTEN_SECONDS = 6 };

// The other screens have a binding_place as their state, filled in as far as the player has chosen.
typedef struct {
    binding_place place;
    double until; // 0 until the first poll
    int seconds_left;
} control_wait;

static const input_label *labels_of(const screen_context *context, input_device device, input_action action) {
    return context->devices->labels[device][action];
}

static request rebind(const screen_context *context, binding_place place, input_control control) {
    input_bindings *bindings = &context->program->settings.bindings;

    const input_action holder = bindings_rival_of(bindings, place, control);
    const int slot = holder != ACTION_COUNT && bindings->controls[place.device][holder][0] != control;
    if (!bindings_rebind(bindings, place, control)) {
        notices_tell(context->notices, screen_text(context, "controls.refused"));
        return NO_REQUEST;
    }

    if (holder != ACTION_COUNT && holder != place.action) {
        notices_tell(context->notices, PHRASE(context->ui->phrases, "controls.moved",
                                              labels_of(context, place.device, holder)[slot].text,
                                              screen_text(context, menu_action_phrase(holder)))
                                           .text);
    }
    return (request){REQUEST_APPLY_SETTINGS};
}

// The pause control backs out, as it does everywhere, except where it may well be the one that is wanted.
static bool pause_cancels(const binding_place *place) {
    return place->action != ACTION_MENU && place->action != ACTION_CANCEL;
}

static request count_down(void *state, const screen_context *context, double now) {
    (void)context;
    control_wait *wait = state;
    wait->until = wait->until > 0 ? wait->until : now + LISTEN_SECONDS;
    wait->seconds_left = (int)ceil(wait->until - now);
    return (request){REQUEST_REDRAW, .closes = wait->seconds_left <= 0};
}

static void show_listening(void *state, const screen_context *context) {
    const control_wait *wait = state;
    const binding_place *place = &wait->place;
    ui_card *card =
        ui_card_view_show(context->card_view, &(ui_card_desc){"listening", UI_GOLD, .inert = true});
    ui_card_say(
        card, UI_EYEBROW,
        screen_text(context, place->device == DEVICE_PAD ? "controls.press_button" : "controls.press_key"));
    ui_card_say(card, UI_TITLE, screen_text(context, menu_action_phrase(place->action)));
    ui_card_say(card, UI_NOTE,
                PHRASE(context->ui->phrases,
                       pause_cancels(place) ? "controls.wait_or_leave" : "controls.wait",
                       NUMERAL(wait->seconds_left), labels_of(context, place->device, ACTION_MENU)[0].text)
                    .text);
}

static request listen(void *state, const screen_context *context, const input_event *event) {
    const binding_place *place = &((const control_wait *)state)->place;
    if (event->kind != INPUT_CONTROL && event->kind != INPUT_POINTER_DOWN) {
        return (request){REQUEST_PASS_INPUT};
    }
    const bool rebinds =
        event->device == place->device &&
        !(pause_cancels(place) && bindings_action_of(&context->program->settings.bindings, event->device,
                                                     event->control) == ACTION_MENU);
    return request_after_closing(rebinds ? rebind(context, *place, event->control) : NO_REQUEST);
}

static const screen LISTEN_SCREEN = {"listening",     sizeof(control_wait), show_listening,
                                     .input = listen, .poll = count_down,   .mode = INPUT_MODE_LISTENING};

static void show_slots(void *state, const screen_context *context) {
    static const char *const TARGETS[BINDING_SLOTS] = {"first", "second"};
    static const char *const NAMES[BINDING_SLOTS] = {"controls.first", "controls.second"};
    const binding_place *place = state;
    const input_action action = place->action;
    const input_label *labels = labels_of(context, place->device, action);
    ui_card *card = menu_begin(context, 420, screen_text(context, menu_action_phrase(action)));
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        menu_add(context, card,
                 (ui_item){UI_ROW, slot, TARGETS[slot], NAMES[slot],
                           .value = labels[slot].text[0] ? labels[slot].text
                                                         : screen_text(context, "controls.none")});
    }
    if (labels[1].text[0] || (labels[0].text[0] && !action_is_needed(action))) {
        menu_add(context, card,
                 (ui_item){UI_LINK, CONTROLS_CLEAR, "clear",
                           labels[1].text[0] ? "controls.clear_second" : "controls.clear"});
    }
    menu_add_back(context, card);
}

static request choose_slot(void *state, const screen_context *context, ui_choice choice) {
    binding_place place = *(const binding_place *)state;
    if (choice.id == CONTROLS_CLEAR) {
        place.slot = labels_of(context, place.device, place.action)[1].text[0] ? 1 : 0;
        return rebind(context, place, CONTROL_NONE);
    }
    place.slot = choice.id;
    return request_push(&LISTEN_SCREEN, &(control_wait){place, .seconds_left = LISTEN_SECONDS});
}

static const screen BINDING_SCREEN = {"binding", sizeof(binding_place), show_slots, choose_slot};

static void show_actions(void *state, const screen_context *context) {
    const input_device device = ((const binding_place *)state)->device;
    ui_card *card = menu_begin(
        context, 500, screen_text(context, device == DEVICE_PAD ? "settings.pad" : "settings.keyboard"));
    if (device == DEVICE_PAD) {
        menu_add(context, card,
                 (ui_item){UI_SWITCH, CONTROLS_SWAP, "swap", "controls.swap",
                           .on = bindings_confirm_swapped(&context->program->settings.bindings)});
    }
    for (input_action action = 0; action < ACTION_COUNT; action++) {
        const input_label *labels = labels_of(context, device, action);
        const char *form = labels[1].text[0]   ? "controls.both"
                           : labels[0].text[0] ? "diag.as_is"
                                               : "controls.none";
        menu_add(context, card,
                 (ui_item){UI_ROW, (int)action, action_name(action), menu_action_phrase(action),
                           .value = PHRASE(context->ui->phrases, form, labels[0].text, labels[1].text).text});
    }
    menu_add(context, card, (ui_item){UI_LINK, CONTROLS_RESET, "reset", "controls.reset"});
    menu_add_back(context, card);
}

static void reset_device(input_bindings *bindings, input_device device) {
    const input_bindings usual = bindings_default();
    for (input_action action = 0; action < ACTION_COUNT; action++) {
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            bindings->controls[device][action][slot] = usual.controls[device][action][slot];
        }
    }
}

static request choose_action(void *state, const screen_context *context, ui_choice choice) {
    const input_device device = ((const binding_place *)state)->device;
    input_bindings *bindings = &context->program->settings.bindings;
    if (choice.id == CONTROLS_SWAP) {
        bindings_swap_confirm(bindings);
    } else if (choice.id == CONTROLS_RESET) {
        reset_device(bindings, device);
    } else {
        return request_push(&BINDING_SCREEN,
                            &(binding_place){.device = device, .action = (input_action)choice.id});
    }
    return (request){REQUEST_APPLY_SETTINGS};
}

static const screen KEYBOARD_SCREEN = {"keyboard", sizeof(binding_place), show_actions, choose_action};
static const screen PAD_SCREEN = {"pad", sizeof(binding_place), show_actions, choose_action};

request controls_open(input_device device) {
    return request_push(device == DEVICE_PAD ? &PAD_SCREEN : &KEYBOARD_SCREEN,
                        &(binding_place){.device = device});
}
