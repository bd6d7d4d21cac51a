#include "game/maze/view/hud/loss.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/callout.h"
#include "engine/ui/style.h"
#include "game/maze/rules/actors/actors.h"
#include "game/maze/view/mechanic_view.h"

static const float BURST_SECONDS = 0.25f;        // the player's burst is seen first
static const float LEAST_SHARE_WITH_CARD = 0.2f; // of its size, for which the board still moves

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

rect loss_board_room(rect from, rect to, const view_options *options) {
    if (rect_is_empty(to) ||
        fminf(to.width, to.height) < LEAST_SHARE_WITH_CARD * fminf(from.width, from.height)) {
        return from;
    }
    const float early = options->card_age + APPEAR_SECONDS; // it is under way as the card comes
    const float done = options->reduced_motion ? (float)(options->card_age >= 0)
                                               : ease_in_out(saturate(early / (2 * APPEAR_SECONDS)));
    return (rect){mix(from.x, to.x, done), mix(from.y, to.y, done), mix(from.width, to.width, done),
                  mix(from.height, to.height, done)};
}

// A boss goes by its own name.
static const char *label_of(const maze_state *state, const phrasebook *phrases, loss_cause cause) {
    const bool by_boss = actor_health(state, state->actors.caught_by) > 0 &&
                         state->script_notes.boss.text[0] && !maze_script_fault(state);
    return by_boss ? script_message_text(&state->script_notes.boss, phrases)
                   : phrase_text(phrases, cause.label);
}

void loss_draw(const ui_context *ui, const view_context *ctx, rect room, float age) {
    const loss_cause cause = loss_cause_of(ctx->state);
    ui_callout_draw(ui,
                    &(ui_callout){.text = label_of(ctx->state, ui->phrases, cause),
                                  .colour = UI_RED,
                                  .presence = saturate((age - BURST_SECONDS) / APPEAR_SECONDS),
                                  .at = view_point(ctx, cell_centre(cause.at)),
                                  .radius = 0.75f * ctx->size,
                                  .below = 2 * cause.at.y >= ctx->state->walls.now.height},
                    room);
}
