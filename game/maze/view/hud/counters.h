// The counters are the capsules along the top of the HUD. A level shows only those that it uses, so one that
// is no maze has no key, no task and no countdown.
#pragma once

#include "engine/base/utf8.h"
#include "engine/ui/capsules.h"
#include "game/maze/view/context.h"

typedef enum {
    COUNTER_LEVEL,
    COUNTER_WALLS,
    COUNTER_TIME,
    COUNTER_CLOCK,
    COUNTER_SCORE,
    COUNTER_MULTIPLIER,
    COUNTER_MEDAL, // the next one to earn
    COUNTER_COINS,
    COUNTER_KEY,
    COUNTER_TASK,
    COUNTER_SHOP,
    COUNTER_RETRY,
    COUNTER_PAUSE,
    COUNTER_COUNT
} hud_counter;

// Ready to use when zeroed.
typedef struct {
    ui_capsule_row row;
    float flashes[COUNTER_COUNT];
    struct {
        int from, to;
        float progress;  // of the count from one to the other
        int gain;        // points that have come in quick succession, which rise from the player
        float gain_age;  // seconds
        point gained_at; // in cells
        int multiplier;  // as last seen
        bool by_crush;   // the next change comes of one, whose banner tells of it
    } score;
} counters_view;

bool counter_is_shown(const maze_state *state, hud_counter counter);

void counters_observe(counters_view *counters, const maze_state *state, const maze_event *event);
void counters_advance(counters_view *counters, const maze_state *state, float seconds);
int counters_shown_score(const counters_view *counters); // on its way up to the state's

rect counters_leave(const ui_context *ui, const view_context *ctx); // the part of the area below them
void counters_draw(counters_view *counters, ui_context *ui, const view_context *ctx);

// The emoji that stands for the level's coins, or for its key, in a line of text.
utf8_char counter_sign(const maze_theme *theme, hud_counter counter);
