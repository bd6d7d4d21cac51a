// The tower defense's screens for `shot`, each reached by letting the autopilot play.
#include "game/tower/session/session.h"

#include "game/tower/view/hud/tutorial.h"

#include <string.h>

enum { FRAME_TICKS = 2, LAST_WAVE = 100, SETTLING_SECONDS = 5 };

typedef enum { AT_REST, AT_NEW_AGE, AT_BOSS, AT_BOSS_FIGHT, AT_HEIGHT, AT_END } pose_moment;
typedef enum { HANDS_EMPTY, HANDS_CHOOSING, HANDS_DRAGGING, HANDS_BUILDING } pose_grip;

const char *const TOWER_SCREENS[] = {"playing", "teaching",   "prepare", "early",  "new-age",
                                     "boss",    "boss-fight", "late",    "chosen", "dragging",
                                     "cursor",  "lost",       NULL};

// In the same order.
static const struct {
    int waves_cleared;
    pose_moment moment; // of the next
    pose_grip grip;
} POSES[] = {
    {26, AT_HEIGHT},
    {0},
    {10},
    {2, AT_HEIGHT},
    {12, AT_NEW_AGE},
    {11, AT_BOSS},
    {29, AT_BOSS_FIGHT},
    {39, AT_HEIGHT},
    {15, AT_REST, HANDS_CHOOSING},
    {8, AT_HEIGHT, HANDS_DRAGGING},
    {4, AT_REST, HANDS_BUILDING},
    {LAST_WAVE, AT_END},
};

_Static_assert(COUNT_OF(POSES) + 1 == COUNT_OF(TOWER_SCREENS), "a pose for each screen");

static void pass_time(tower_session *tower, float seconds) {
    tower_view_advance(&tower->view, tower_session_scene(tower), 0, seconds);
}

static int liveliness(const tower_state *state, pose_moment moment) {
    int score = 5 * state->shot_count;
    for (const tower_enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_count; enemy++) {
        const bool boss = tower_enemy_squad(state, enemy)->breed == TOWER_BOSS;
        score += (boss && moment == AT_BOSS_FIGHT ? 8 : 1) * (4 + enemy->progress / TOWER_CELL_FINE) / 4;
    }
    return score;
}

// Rehearses the wave that has just started, to find how many ticks away the moment is.
static int ticks_until(tower_session *tower, pose_moment moment) {
    tower_state *rehearsal = &tower->demo;
    int best = TICKS_PER_SECOND, most = 0;
    *rehearsal = tower->state;
    while (moment != AT_NEW_AGE && tower_tick(rehearsal, NULL) && rehearsal->phase == TOWER_FIGHTING) {
        if (moment == AT_BOSS && rehearsal->waiting[0] < rehearsal->wave.squads[0].count) {
            return rehearsal->wave_ticks + TICKS_PER_SECOND / 2;
        }
        if (liveliness(rehearsal, moment) > most) {
            most = liveliness(rehearsal, moment);
            best = rehearsal->wave_ticks;
        }
    }
    return best;
}

static void fight(tower_session *tower, pose_moment moment) {
    while (tower->state.phase == TOWER_PREPARING) {
        pass_time(tower, SETTLING_SECONDS);
        tower_session_autoplay(tower);
    }
    for (int left = ticks_until(tower, moment); left > 0; left--) {
        tower_session_tick(tower);
        if (left % FRAME_TICKS == 0) {
            pass_time(tower, (float)FRAME_TICKS / TICKS_PER_SECOND);
        }
    }
}

// A map that the autopilot holds is lost by selling up.
static void give_up(tower_session *tower) {
    while (tower->state.phase != TOWER_LOST) {
        const tower_action sale = {TOWER_SELL, tower->state.towers[0].cell};
        tower_session_act(tower, tower->state.tower_count > 0 ? sale : (tower_action){TOWER_START_WAVE});
        while (tower->state.phase == TOWER_FIGHTING) {
            tower_session_tick(tower);
        }
    }
}

// One with a twin, if there is one.
static const placed_tower *tower_to_hold(const tower_state *state) {
    for (int i = 0; i < state->tower_count; i++) {
        if (tower_twin_of(state, &state->towers[i], NULL)) {
            return &state->towers[i];
        }
    }
    return state->tower_count > 0 ? &state->towers[0] : NULL;
}

static void pose_hands(tower_session *tower, pose_grip grip) {
    tower_input *input = &tower->input;
    const placed_tower *held = tower_to_hold(&tower->state);
    input->was_used = true;
    input->by_cursor = grip == HANDS_BUILDING;
    input->selected = held && (grip == HANDS_CHOOSING || grip == HANDS_DRAGGING) ? held->id : 0;
    if (grip == HANDS_BUILDING) {
        input->cursor = tower_tutorial_cell(&tower->state);
        tower_input_key(input, (tower_input_context){&tower->state, &tower->view.layout},
                        &(input_event){INPUT_PRESS, .action = ACTION_CONFIRM});
    } else if (grip == HANDS_DRAGGING && held) {
        const placed_tower *twin = tower_twin_of(&tower->state, held, NULL);
        input->holding = HOLDING_TOWER;
        input->pressed = input->dragging = tower->pointer_posed = true;
        input->cursor = twin ? twin->cell : tower_tutorial_cell(&tower->state);
    }
}

void tower_session_pose(game_session *session, const char *screen) {
    tower_session *tower = tower_session_of(session);
    int index = 0;
    while (TOWER_SCREENS[index + 1] && strcmp(screen, TOWER_SCREENS[index]) != 0) {
        index++;
    }
    while (tower->state.phase != TOWER_LOST &&
           tower_waves_cleared(&tower->state) < POSES[index].waves_cleared) {
        tower_session_autoplay(tower);
    }
    pass_time(tower, SETTLING_SECONDS);
    if (POSES[index].moment == AT_END) {
        give_up(tower);
    } else if (POSES[index].moment != AT_REST) {
        fight(tower, POSES[index].moment);
    }
    pose_hands(tower, POSES[index].grip);
}
