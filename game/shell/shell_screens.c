// Opening and closing screens, and finding the card and the session that are in front.
#include "game/shell/shell_private.h"

#include <stdlib.h>

int *shell_last_chosen(shell *host) {
    screen_stack *stack = &host->screens;
    return stack->depth > 0 ? &stack->open[stack->depth - 1].last_chosen : &host->last_chosen_in_game;
}

void shell_refresh_card(shell *host) {
    const screen *top = screen_stack_top(&host->screens);
    const game_session *session = host->run.session;
    ui_card_view *card_view = &host->card_view;
    host->ui.phrases = app_phrases(host->program);
    if (top && top->show) {
        top->show(shell_top_state(host), &host->context);
    } else if (!top && session->kind->presentation->show_card(session, card_view, host->ui.phrases)) {
        ui_card *card = &card_view->cards[card_view->front];
        if (!card->desc.complete) {
            host->given->extend_card(&host->context, card);
        }
    } else {
        ui_card_view_hide(card_view);
    }
    if (*shell_last_chosen(host) != NOTHING_CHOSEN && card_view->showing) {
        card_view->cards[card_view->front].desc.first_focus = *shell_last_chosen(host);
    }
}

static void paint_nothing(const ui_painter *self, int item_id, canvas *frame, rect box) {
    (void)self, (void)item_id, (void)frame, (void)box;
}

// A card eases out after its screen has closed, and must not call the painters that lay in the screen's
// state.
static void forget_painters(ui_card_view *card_view, const open_screen *closed) {
    static const ui_painter BLANK = {paint_nothing};
    for (ui_card *card = card_view->cards; card < card_view->cards + COUNT_OF(card_view->cards); card++) {
        for (ui_item *item = card->items; item < card->items + card->count; item++) {
            if ((uintptr_t)item->picture - (uintptr_t)closed->state < closed->kind->state_size) {
                item->picture = &BLANK;
            }
        }
    }
}

static void release(shell *host, open_screen closed) {
    if (closed.kind->leave) {
        closed.kind->leave(closed.state, &host->context);
    }
    forget_painters(&host->card_view, &closed);
    free(closed.state);
}

void shell_push(shell *host, request push) {
    const open_screen opened = {push.screen, push.state, NOTHING_CHOSEN};
    screen_stack *stack = &host->screens;
    if (!opened.state) {
        DIAG_FAIL(&host->program->problems, NOWHERE, "diag.no_memory");
        return;
    }
    if (stack->depth == MOST_SCREENS) {
        release(host, opened);
        return;
    }
    if (stack->depth == 0) {
        shell_point_in_game(host, &(input_event){INPUT_POINTER_CANCEL});
    }
    if (opened.kind->stage && opened.kind->stage->tick) {
        host->clock = (frame_clock){0};
    }
    stack->open[stack->depth++] = opened;
    host->top_was_uncovered = false;
    if (opened.kind->enter) {
        shell_handle(host, opened.kind->enter(opened.state, &host->context));
    }
}

void shell_pop(shell *host) {
    if (host->screens.depth > 0) {
        host->paused_by_focus = false;
        host->top_was_uncovered = true;
        release(host, host->screens.open[--host->screens.depth]);
    }
}

void shell_close_screens(shell *host) {
    while (host->screens.depth > 0) {
        shell_pop(host);
    }
    host->last_chosen_in_game = NOTHING_CHOSEN;
}

game_session *shell_shown(const shell *host) {
    const open_screen *staged = screen_stack_staged(&host->screens);
    return staged && staged->kind->stage->session ? staged->kind->stage->session(staged->state)
                                                  : host->run.session;
}

const replay *shell_watched(const shell *host) {
    const open_screen *staged = screen_stack_staged(&host->screens);
    return staged && staged->kind->stage->replay ? staged->kind->stage->replay(staged->state) : NULL;
}

const open_screen *shell_work(const shell *host) {
    for (const open_screen *open = host->screens.open; open < host->screens.open + host->screens.depth;
         open++) {
        if (open->kind->stage && open->kind->stage->holds_work) {
            return open;
        }
    }
    return NULL;
}
