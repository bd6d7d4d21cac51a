#include "game/maze/view/hud/loss.h"

#include "engine/ui/callout.h"
#include "engine/ui/style.h"
#include "game/maze/view/mechanic_view.h"

static const float BURST_SECONDS = 0.25f; // the player's burst is seen first

loss_cause loss_cause_of(const maze_state *state) {
    const cell player = state->player;
    if (maze_script_fault(state)) {
        return (loss_cause){"script.stopped", "script.stopped", player};
    }
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        const mechanic_view *view = MECHANIC_VIEWS[id];
        if (maze_lost_to(state, id) && view->loss_title) {
            return (loss_cause){view->loss_label ? view->loss_label : view->title, view->loss_title, player};
        }
    }
    if (maze_is_out_of_time(state)) {
        const char *words = maze_is_turn_based(state) ? "card.no_moves" : "card.time_up";
        return (loss_cause){words, words, player};
    }
    if (maze_is_hopeless(state) && !grid_has(&state->walls.now, player)) {
        cell buried = state->key;
        if (state->has_key || !grid_has(&state->walls.now, buried)) {
            for (buried = (cell){0, 0}; grid_find(&state->coins, &buried); buried.x++) {
                if (grid_has(&state->walls.now, buried)) {
                    break;
                }
            }
        }
        return (loss_cause){"loss.buried", "card.lost",
                            grid_inside(&state->walls.now, buried) ? buried : player};
    }
    return (loss_cause){"loss.wall", "card.lost", player};
}

int loss_card_lean(const maze_state *state) {
    return 2 * loss_cause_of(state).at.x < state->walls.now.width ? 1 : -1;
}

void loss_draw(const ui_context *ui, const view_context *ctx, rect room, float age) {
    const loss_cause cause = loss_cause_of(ctx->state);
    ui_callout_draw(ui,
                    &(ui_callout){.text = phrase_text(ui->phrases, cause.label),
                                  .colour = UI_RED,
                                  .presence = saturate((age - BURST_SECONDS) / APPEAR_SECONDS),
                                  .at = view_point(ctx, cell_centre(cause.at)),
                                  .radius = 0.75f * ctx->size,
                                  .below = 2 * cause.at.y >= ctx->state->walls.now.height},
                    room);
}
