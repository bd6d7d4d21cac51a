// Every change to a maze session's state, and what the view, the sound and the recording are told of it.
#include "game/maze/session/session.h"

#include "game/maze/rules/codec.h"

#include <string.h>

static run_clock par_clock(const maze_session *maze) {
    const maze_state *state = &maze->state;
    const int par_moves = maze_par_moves(maze_current_level(state));
    return par_moves > 0
               ? (run_clock){state->moves - maze->moves_before, par_moves, .in_moves = true}
               : (run_clock){state->tick - state->level_began_tick, maze_current_level(state)->par_ticks};
}

// The run's medals come before the level's par.
static run_clock clock_of(const maze_session *maze) {
    const int ticks = maze->state.tick;
    const medal next = session_medal_for(&maze->base, ticks);
    run_clock clock = par_clock(maze);
    if (next || clock.allowed == 0) {
        clock = (run_clock){ticks, maze->base.medal_ticks[next], .medal = next};
    }
    clock.waits = maze_session_waits_for_move(maze);
    return clock;
}

maze_scene maze_session_scene(maze_session *maze) {
    const maze_state *state = maze_session_shown(maze);
    return (maze_scene){state,
                        &maze->pack.scenery[state->level_index],
                        maze_ghost_beside(&maze->ghost, state),
                        maze->base.look,
                        clock_of(maze),
                        maze->has_player ? &maze->base.tips_seen : NULL};
}

theme_music maze_session_music(const maze_session *maze) {
    const theme_music chosen = maze->pack.scenery[maze->state.level_index].theme.music;
    return (theme_music){chosen.tune, maze->base.game_music_only ? NULL : chosen.track};
}

// By the time that a knock-out is seen, a script may have removed the actor that did it.
static void note_catches(maze_session *maze, const maze_events *events) {
    const maze_state *state = &maze->state;
    for (const maze_event *event = events->items; event < events->items + events->count; event++) {
        const bool by_actor = (event->kind == EVENT_KNOCKED_OUT && event->detail == 0) ||
                              (event->kind == EVENT_CRUSH && state->actors.caught_by != NO_ACTOR);
        if (event->kind == EVENT_ACTOR_TOUCHED) {
            maze->last_touched = event->detail;
        } else if (by_actor && maze->last_touched != NO_ACTOR) {
            maze->base.catches++;
            maze->base.last_catcher = actors_view_figure(state, maze->last_touched);
        }
        if (by_actor || event->kind == EVENT_STEP || event->kind == EVENT_LEVEL_BEGAN) {
            maze->last_touched = NO_ACTOR;
        }
    }
}

static void observe(maze_session *maze, maze_events events) {
    maze->base.has_powers =
        !maze->attracting && maze_level_uses(maze_current_level(&maze->state), MECHANIC_POWERS);
    maze_view_observe(&maze->view, maze_session_scene(maze), &events);
    if (!maze->attracting) {
        maze_sound_observe(&maze->sound, &maze->state, maze_session_music(maze).tune, &events,
                           &maze->base.cues);
        maze->base.excitement += maze_excitement_of(&maze->excitement, &maze->state, &events);
        note_catches(maze, &events);
        maze_ghost_keep_up(&maze->ghost, &maze->state);
        maze_console_collect(&maze->console, &maze->state);
    }
}

maze_course maze_session_course(maze_session *maze) {
    game_session *session = &maze->base;
    const maze_level *levels = maze->pack.levels;
    if (session->began.rules.version != 0 && !session_has_current_rules(session)) {
        buffer_free(&maze->earlier_levels);
        for (int i = 0; i < maze->pack.count; i++) {
            const maze_level played = maze_level_under_rules(&levels[i], session->began.rules.version);
            buffer_append(&maze->earlier_levels, &played, sizeof played);
        }
        if (maze->earlier_levels.failed) {
            session_take_current_rules(session);
        } else {
            levels = (const maze_level *)maze->earlier_levels.data;
        }
    }
    return (maze_course){levels, maze->pack.count, session->began.first_level, session->began.carry_over,
                         session->began.rules.version};
}

// An endless run always has a level ahead, so it is never won.
static void deal_ahead(maze_session *maze, int current) {
    if (maze->dealer.recipes.count > 0) {
        maze_dealer_deal(&maze->dealer, &maze->pack, maze->base.began.seed, current);
        maze->base.level_count = maze->state.course.count = maze->pack.count;
    }
}

void maze_session_act(maze_session *maze, maze_action action) {
    maze_state *state = maze_session_shown(maze);
    const maze_state before = *state;
    const maze_events events = maze_act(state, action);
    maze->has_moved |= before.phase == MAZE_PLAYING && action != MAZE_OPEN_SHOP && events.count > 0;
    const bool queued = state->queued_count > before.queued_count ||
                        memcmp(state->queued, before.queued, sizeof before.queued) != 0;
    if (!maze->attracting && !maze_action_is_vote(action) && (events.count > 0 || queued)) {
        input_log_add_action(&maze->base.log, action);
    }
    if (!maze->attracting && state->level_index > before.level_index) {
        maze->base.checkpoint = run_desc_at(maze->base.began, state->level_index, before.wallet);
        maze->moves_before = state->moves;
        deal_ahead(maze, state->level_index);
        maze_story_tell(&maze->story, STORY_INTRO, &maze->pack, state);
    }
    observe(maze, events);
}

static level_result result_of(const maze_session *maze) {
    const maze_state *state = &maze->state;
    const run_clock par = par_clock(maze);
    const bool in_time = par.allowed == 0 || par.taken <= par.allowed;
    return (level_result){1U << AWARD_FINISH | (unsigned)(state->coins_left == 0) << AWARD_COINS |
                              (unsigned)in_time << AWARD_PAR,
                          state->wallet};
}

static void record_tick(maze_session *maze) {
    game_session *session = &maze->base;
    if (input_log_add_tick(&session->log)) {
        input_log_add_check(&session->log, maze_state_hash(&maze->state));
    }
    if (maze->state.phase == MAZE_LEVEL_DONE || maze->state.phase == MAZE_WON) {
        session->splits[maze->state.level_index - session->began.first_level] = maze->state.tick;
        session->last_cleared = result_of(maze);
        maze_story_tell(&maze->story, STORY_OUTRO, &maze->pack, &maze->state);
    }
}

void maze_session_tick(maze_session *maze) {
    const int before = maze->state.tick;
    const maze_events events = maze_tick(maze_session_shown(maze));
    if (maze->state.tick > before) {
        record_tick(maze);
    }
    observe(maze, events);
}

void maze_session_start(game_session *session, run_desc desc) {
    maze_session *maze = maze_session_of(session);
    desc.seed = session->day ? daily_seed(session->day) : desc.seed;
    session_begin(session, desc);
    deal_ahead(maze, desc.first_level);
    maze->moves_before = 0;
    maze->has_player = maze->has_moved = false;
    maze_story_lose_reader(&maze->story);
    maze_console_clear(&maze->console);
    input_log_begin(&session->log);
    maze->attracting = maze->ghost.racing = false;
    maze_start(&maze->state, maze_session_course(maze), desc.seed);
    observe(maze, (maze_events){{{EVENT_LEVEL_BEGAN}}, 1});
}

void maze_session_attract(game_session *session, uint32_t seed) {
    maze_session *maze = maze_session_of(session);
    maze->attracting = true;
    maze->has_player = false;
    maze->story = (maze_story){0};
    maze_console_clear(&maze->console);
    maze_start(&maze->demo, maze_pack_course(&maze->pack), seed);
    observe(maze, (maze_events){{{EVENT_LEVEL_BEGAN}}, 1});
}
