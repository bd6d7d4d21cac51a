// The tower defense's poses for `shot`, each reached by letting the autopilot play.
#include "game/tower/session/session.h"

#include "game/tower/view/hud/tutorial.h"

#include <string.h>

enum { FRAME_TICKS = 2, LAST_WAVE = 100, SETTLING_SECONDS = 5 };

typedef enum { AT_REST, AT_NEW_AGE, AT_BOSS, AT_BOSS_FIGHT, AT_BUSIEST, AT_END } pose_moment;
typedef enum { POSED_EMPTY, POSED_CHOOSING, POSED_DRAGGING, POSED_BUILDING } posed_input;

const char *const TOWER_POSES[] = {"playing", "teaching",   "prepare", "early",  "new-age",
                                   "boss",    "boss-fight", "late",    "chosen", "dragging",
                                   "cursor",  "lost",       NULL};

// In the same order.
static const struct {
    int waves_cleared;
    pose_moment moment; // in the wave after those
    posed_input posed;
} POSES[] = {
    {26, AT_BUSIEST},
    {0},
    {10},
    {2, AT_BUSIEST},
    {12, AT_NEW_AGE},
    {11, AT_BOSS},
    {29, AT_BOSS_FIGHT},
    {39, AT_BUSIEST},
    {15, AT_REST, POSED_CHOOSING},
    {8, AT_BUSIEST, POSED_DRAGGING},
    {4, AT_REST, POSED_BUILDING},
    {LAST_WAVE, AT_END},
};

_Static_assert(COUNT_OF(POSES) + 1 == COUNT_OF(TOWER_POSES), "a pose for each screen");

static void animate_for(tower_session *tower, float seconds) {
    tower_view_advance(&tower->view, tower_session_scene(tower), 0, seconds);
}

static int activity(const tower_state *state, pose_moment moment) {
    int score = 5 * state->shot_count;
    for (const tower_enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_count; enemy++) {
        const bool boss = tower_enemy_squad(state, enemy)->breed == TOWER_BOSS;
        score += (boss && moment == AT_BOSS_FIGHT ? 8 : 1) * (4 + enemy->progress / TOWER_CELL_FINE) / 4;
    }
    return score;
}

// Plays the wave that has just started on a copy, to find how many ticks away the moment is.
static int ticks_until(tower_session *tower, pose_moment moment) {
    tower_state *trial = &tower->demo;
    int best = TICKS_PER_SECOND, most = 0;
    *trial = tower->state;
    while (moment != AT_NEW_AGE && tower_tick(trial, NULL) && trial->phase == TOWER_FIGHTING) {
        if (moment == AT_BOSS && trial->waiting[0] < trial->wave.squads[0].count) {
            return trial->wave_ticks + TICKS_PER_SECOND / 2;
        }
        if (activity(trial, moment) > most) {
            most = activity(trial, moment);
            best = trial->wave_ticks;
        }
    }
    return best;
}

static void fight(tower_session *tower, pose_moment moment) {
    while (tower->state.phase == TOWER_PREPARING) {
        animate_for(tower, SETTLING_SECONDS);
        tower_session_autoplay(tower);
    }
    for (int left = ticks_until(tower, moment); left > 0; left--) {
        tower_session_tick(tower);
        if (left % FRAME_TICKS == 0) {
            animate_for(tower, (float)FRAME_TICKS / TICKS_PER_SECOND);
        }
    }
}

// Loses a map that the autopilot would hold, by selling every tower.
static void give_up(tower_session *tower) {
    while (tower->state.phase != TOWER_LOST) {
        const tower_action sale = {TOWER_SELL, tower->state.towers[0].cell};
        tower_session_act(tower, tower->state.tower_count > 0 ? sale : (tower_action){TOWER_START_WAVE});
        while (tower->state.phase == TOWER_FIGHTING) {
            tower_session_tick(tower);
        }
    }
}

// Prefers a tower that can be merged with another.
static const placed_tower *tower_to_hold(const tower_state *state) {
    for (int i = 0; i < state->tower_count; i++) {
        if (tower_twin_of(state, &state->towers[i], NULL)) {
            return &state->towers[i];
        }
    }
    return state->tower_count > 0 ? &state->towers[0] : NULL;
}

static void pose_input(tower_session *tower, posed_input posed) {
    tower_input *input = &tower->input;
    const placed_tower *held = tower_to_hold(&tower->state);
    input->was_used = true;
    input->by_cursor = posed == POSED_BUILDING;
    input->selected = held && (posed == POSED_CHOOSING || posed == POSED_DRAGGING) ? held->id : 0;
    if (posed == POSED_BUILDING) {
        input->cursor = tower_tutorial_cell(&tower->state);
        tower_input_key(input, (tower_input_context){&tower->state, &tower->view.layout},
                        &(input_event){INPUT_PRESS, .action = ACTION_CONFIRM});
    } else if (posed == POSED_DRAGGING && held) {
        const placed_tower *twin = tower_twin_of(&tower->state, held, NULL);
        input->holding = HOLDING_TOWER;
        input->pressed = input->dragging = tower->pointer_posed = true;
        input->cursor = twin ? twin->cell : tower_tutorial_cell(&tower->state);
    }
}

void tower_session_pose(game_session *session, const char *screen) {
    tower_session *tower = tower_session_of(session);
    int index = 0;
    while (TOWER_POSES[index + 1] && strcmp(screen, TOWER_POSES[index]) != 0) {
        index++;
    }
    while (tower->state.phase != TOWER_LOST &&
           tower_waves_cleared(&tower->state) < POSES[index].waves_cleared) {
        tower_session_autoplay(tower);
    }
    animate_for(tower, SETTLING_SECONDS);
    if (POSES[index].moment == AT_END) {
        give_up(tower);
    } else if (POSES[index].moment != AT_REST) {
        fight(tower, POSES[index].moment);
    }
    pose_input(tower, POSES[index].posed);
}
