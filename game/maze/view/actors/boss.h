// What is seen of bosses: the aura round each, the blow of a wall, the fall after the last blow, and the bar
// with their name and health. The sound (sound/actor_sound.c) keeps the same time.
#pragma once

#include "game/maze/view/actors/figure.h"

static const float BOSS_SCALE = 1.9f; // of its figure, against another actor's

// Ready to use when zeroed.
typedef struct {
    struct {
        bool is_shown, is_last;
        int def;
        point at;   // the wall's cell
        float age;  // seconds
    } blow;         // the latest
    float presence; // of the bar, from 0 to 1
    float health;   // as the bar shows it, which runs down to the true one
} boss_view;

// For EVENT_BOSS_HIT. `def` is the boss's definition, since it may be gone.
void boss_view_hit(boss_view *view, const view_context *ctx, const maze_event *event, int def, effects *fx);
void boss_view_advance(boss_view *view, const view_context *ctx, effects *fx, float seconds);
bool boss_lights_board(const boss_view *view); // a blow is seen in the dark too

void boss_draw_aura(canvas *frame, const actor_picture *picture); // under its figure
void boss_draw_blow(const boss_view *view, const view_context *ctx);

// The bar is above the board. The first returns what is left for that, once the level has had a boss.
rect boss_bar_leave(const ui_context *ui, const maze_state *state, rect board);
void boss_draw_bar(const boss_view *view, const ui_context *ui, const view_context *ctx);
