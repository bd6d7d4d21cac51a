// All the pads of a window, in any slot and plugged in at any time. Internal to this layer.
// For each poll, the platform calls pads_begin_poll, then pads_read or pads_disconnect for every slot.
#pragma once

#include "engine/platform/pads.h"

enum { PAD_SLOTS = GLFW_JOYSTICK_LAST + 1 };

typedef struct {
    bool connected;
    bool ignored; // no pad at all, or one that Steam Input stands in for
    pad_identity identity;
    pad_match match; // how well the line that `layout` came from fits; PAD_MATCH_NONE without one
    pad_layout layout;
    pad_reading reading; // the latest
    pad device;
    bool remapped;                      // since the latest reading
    bool setup_offered;                 // for the controls that `layout` lacks
    double echo_until[PAD_CONTROL_END]; // until when a press on another pad counts as this pad's, seen again
} pad_slot;

// Ready to use as {0}; free it with pads_free.
typedef struct {
    pad_slot slots[PAD_SLOTS];
    buffer mappings;    // as pad_mappings_gather makes them
    bool in_background; // pads act though the window lacks the focus
    bool key_or_click;  // the window had one since the last poll
    int last_used;      // slot
    pad_family family;  // of the mapped pad that was used last
    pad_setup setup;
    int setup_slot;

    // Of the current poll.
    double now, seconds_since_last;
    bool muted, key_or_click_in_poll;
} pad_set;

void pads_free(pad_set *pads);

void pads_begin_poll(pad_set *pads, double now, bool focused);

// `first` tells how many buttons, hats and axes the pad has. Pass it to pads_read as well.
void pads_connect(pad_set *pads, int slot, const pad_identity *identity, const pad_reading *first);
void pads_disconnect(pad_set *pads, int slot, input_router *router);

// `built_in` is the same reading through the platform's own mapping, or NULL if it has none. It yields to a
// line with the pad's exact GUID. Returns whether the player pressed something.
bool pads_read(pad_set *pads, int slot, const pad_reading *reading, const GLFWgamepadstate *built_in,
               input_router *router);

bool pads_any_in_use(const pad_set *pads); // connected, and not ignored

// For the pad that was used last. It causes no actions until the set-up is over.
void pads_start_setup(pad_set *pads, input_router *router);
