#include "game/tower/rules/events.h"

enum { KEPT_FOR_RARE_EVENTS = 64 };

void tower_events_add(tower_events *events, tower_event event) {
    const bool common = event.type <= TOWER_EVENT_LEAK;
    if (events && events->count < TOWER_MAX_EVENTS - (common ? KEPT_FOR_RARE_EVENTS : 0)) {
        events->items[events->count++] = event;
    }
}
