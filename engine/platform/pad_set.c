#include "engine/platform/pad_set.h"

#include <math.h>

static const double longest_poll_gap = 0.25; // a stall does not use up the time that a set-up waits

// Steam Input and its like show one pad as two, and the copy may lag by this much.
static const double echo_seconds = 0.05;

void pads_free(pad_set *pads) {
    buffer_free(&pads->mappings);
}

void pads_begin_poll(pad_set *pads, double now, bool focused) {
    pads->seconds_since_last = fmin(now - pads->now, longest_poll_gap);
    pads->now = now;
    pads->muted = !focused && !pads->in_background;
    pads->key_or_click_in_poll = pads->key_or_click;
    pads->key_or_click = false;
}

static void find_layout(const pad_set *pads, pad_slot *slot) {
    slot->match = pad_mappings_find(buffer_text(&pads->mappings), &slot->identity, &slot->layout);
    pad_layout_fit(&slot->layout, &slot->reading);
}

void pads_connect(pad_set *pads, int slot, const pad_identity *identity, const pad_reading *first) {
    pads->slots[slot] = (pad_slot){
        .connected = true,
        .ignored = identity->is_pointer || first->button_count == 0 || pad_guid_is_ignored(&identity->guid),
        .identity = *identity,
        .reading = *first,
    };
    find_layout(pads, &pads->slots[slot]);
}

static bool in_setup(const pad_set *pads, int slot) {
    return pads->setup.phase == PAD_SETUP_ASKING && pads->setup_slot == slot;
}

void pads_disconnect(pad_set *pads, int slot, input_router *router) {
    if (pads->slots[slot].connected) {
        pad_unplug(&pads->slots[slot].device, router);
        pads->slots[slot] = (pad_slot){0};
        pads->setup.phase = in_setup(pads, slot) ? PAD_SETUP_OFF : pads->setup.phase;
    }
}

bool pads_any_in_use(const pad_set *pads) {
    for (int slot = 0; slot < PAD_SLOTS; slot++) {
        if (pads->slots[slot].connected && !pads->slots[slot].ignored) {
            return true;
        }
    }
    return false;
}

static void adopt_setup(pad_set *pads) {
    diag_list problems = {0};
    pad_mappings_clean(pads->setup.mapping.text, "", &pads->mappings, &problems);
    diag_free(&problems);
    for (int slot = 0; slot < PAD_SLOTS; slot++) {
        if (pads->slots[slot].connected) {
            find_layout(pads, &pads->slots[slot]);
            pads->slots[slot].remapped = slot != pads->setup_slot;
        }
    }
    pads->slots[pads->setup_slot].device.active = true;
}

static void continue_setup(pad_set *pads, pad_slot *slot) {
    slot->echo_until[CONTROL_NONE] = pads->now + echo_seconds; // so that a copy asks for no set-up of its own
    if (!pads->muted) {
        pad_setup_step(&pads->setup, &slot->reading, (float)pads->seconds_since_last);
    }
    if (pads->setup.phase == PAD_SETUP_DONE) {
        adopt_setup(pads);
    }
}

// What the other pads hold, or have only just let go.
static pad_controls held_by_others(const pad_set *pads, const pad_slot *slot) {
    pad_controls held = 0;
    for (const pad_slot *other = pads->slots; other < pads->slots + PAD_SLOTS; other++) {
        if (other == slot || !other->connected) {
            continue;
        }
        held |= pad_held(&other->device);
        for (pad_control control = 0; control < PAD_CONTROL_END; control++) {
            held |= other->echo_until[control] > pads->now ? pad_control_bit(control) : 0;
        }
    }
    return held;
}

static bool read_mapped(pad_set *pads, pad_slot *slot, const GLFWgamepadstate *state, input_router *router) {
    const pad_controls held_before = pad_held(&slot->device);
    if (pads->muted) {
        pad_release_all(&slot->device, router);
    }
    slot->device.ignored = pads->muted || slot->remapped ? PAD_ALL_CONTROLS : held_by_others(pads, slot);
    const bool pressed = pad_update(&slot->device, state, router);
    for (pad_control control = 0; control < PAD_CONTROL_END; control++) {
        if (held_before & pad_control_bit(control)) {
            slot->echo_until[control] = pads->now + echo_seconds;
        }
    }
    if (pressed) {
        pads->family = pad_family_of(slot->identity.guid.text, slot->identity.name);
    }
    return pressed;
}

// A pad that is partly mapped offers it at its first tap, and after that only at a button with no mapping.
static bool offer_setup(const pad_set *pads, pad_slot *slot, input_router *router) {
    const bool is_explained = pads->muted || pads->key_or_click_in_poll ||
                              (held_by_others(pads, slot) & PAD_ALL_BUTTONS) ||
                              (slot->setup_offered && (pad_held(&slot->device) & PAD_ALL_BUTTONS));
    const bool offered = pad_update_unmapped(&slot->device, &slot->reading, is_explained, router);
    slot->setup_offered |= offered;
    return offered;
}

bool pads_read(pad_set *pads, int slot, const pad_reading *reading, const GLFWgamepadstate *built_in,
               input_router *router) {
    pad_slot *self = &pads->slots[slot];
    self->reading = *reading;
    if (self->ignored) {
        return false;
    }
    if (in_setup(pads, slot)) {
        continue_setup(pads, self);
        return false;
    }
    bool used = false;
    if (built_in && self->match != PAD_MATCH_EXACT) {
        used = read_mapped(pads, self, built_in, router);
    } else {
        const GLFWgamepadstate state = pad_state_of(&self->layout, reading);
        used = read_mapped(pads, self, &state, router);
        if (!pad_layout_is_complete(&self->layout, &router->bindings)) {
            used |= offer_setup(pads, self, router);
        }
    }
    self->remapped = false;
    pads->last_used = used ? slot : pads->last_used;
    return used;
}

void pads_start_setup(pad_set *pads, input_router *router) {
    pad_slot *slot = &pads->slots[pads->last_used];
    pads->setup = slot->identity.guid.text[0]
                      ? pad_setup_start(&slot->identity, &slot->layout, &slot->reading, &router->bindings)
                      : (pad_setup){0};
    pads->setup_slot = pads->last_used;
    pad_release_all(&slot->device, router);
}
