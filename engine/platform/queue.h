// The events of every device, in the order in which they happened. Internal to this layer.
#pragma once

#include "engine/platform/input.h"

enum { INPUT_QUEUE_CAPACITY = 256 };

// Ready to use as {0}.
typedef struct {
    input_event events[INPUT_QUEUE_CAPACITY];
    int first, count;
    int holders[ACTION_COUNT];       // controls that are down, over all devices
    bool owes_release[ACTION_COUNT]; // a press of the action has been queued
} input_queue;

// For everything but presses and releases. Pointer moves in a row merge; a full queue drops the event.
void input_queue_push(input_queue *queue, input_event event);

// A control went down or up. Each going down is a press, and the last going up is the release, for
// which there is always room: no action is ever left stuck.
void input_queue_press(input_queue *queue, input_action action, input_device device);
void input_queue_release(input_queue *queue, input_action action, input_device device);

bool input_queue_pop(input_queue *queue, input_event *event);
