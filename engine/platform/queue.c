#include "engine/platform/queue.h"

static input_event *event_at(input_queue *queue, int index) {
    return &queue->events[(queue->first + index) % INPUT_QUEUE_CAPACITY];
}

static void append(input_queue *queue, input_event event) {
    *event_at(queue, queue->count++) = event;
}

// The last places are kept for the one release that each action can owe.
static bool has_room(const input_queue *queue) {
    return queue->count < INPUT_QUEUE_CAPACITY - ACTION_COUNT;
}

void input_queue_push(input_queue *queue, input_event event) {
    input_event *last = queue->count > 0 ? event_at(queue, queue->count - 1) : NULL;
    if (last && last->kind == INPUT_POINTER_MOVE && event.kind == INPUT_POINTER_MOVE) {
        *last = event;
    } else if (has_room(queue)) {
        append(queue, event);
    }
}

void input_queue_press(input_queue *queue, input_action action, input_device device) {
    queue->holders[action]++;
    if (has_room(queue)) {
        queue->owes_release[action] = true;
        append(queue, (input_event){.kind = INPUT_PRESS, .device = device, .action = action});
    }
}

void input_queue_release(input_queue *queue, input_action action, input_device device) {
    queue->holders[action] = max_int(queue->holders[action] - 1, 0);
    if (queue->holders[action] == 0 && queue->owes_release[action]) {
        queue->owes_release[action] = false;
        append(queue, (input_event){.kind = INPUT_RELEASE, .device = device, .action = action});
    }
}

bool input_queue_pop(input_queue *queue, input_event *event) {
    if (queue->count == 0) {
        return false;
    }
    *event = *event_at(queue, 0);
    queue->first = (queue->first + 1) % INPUT_QUEUE_CAPACITY;
    queue->count--;
    return true;
}
