// The screens that are open, from the bottom up. Screens may look at it; only the shell changes it.
#pragma once

typedef struct screen screen;

enum { MOST_SCREENS = 16, NOTHING_CHOSEN = -1 };

typedef struct {
    const screen *kind;
    void *state;
    int last_chosen; // the id of the item that gets the focus when its card comes back
} open_screen;

typedef struct {
    open_screen open[MOST_SCREENS];
    int depth;
} screen_stack;

const screen *screen_stack_top(const screen_stack *stack); // NULL while the game is in front

// The state of the highest screen of that kind, or NULL.
void *screen_stack_state(const screen_stack *stack, const screen *kind);

// The highest screen that has a stage, or NULL.
const open_screen *screen_stack_staged(const screen_stack *stack);
