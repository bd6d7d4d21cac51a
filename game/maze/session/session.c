// A maze session's pack and run: opening it, and every change to its state.
#include "game/maze/session/session.h"

#include "engine/base/hash.h"
#include "engine/base/rng.h"
#include "engine/base/text.h"
#include "game/maze/level/needs.h"
#include "game/maze/rules/codec.h"
#include "game/maze/session/medals.h"
#include "game/maze/solver/autopilot/autopilot.h"

#include <stdlib.h>
#include <string.h>

enum { AUTOPILOT_PACE = 20 }; // ticks a step
enum { STROLL_CELLS = 3 };    // from the start

static maze_state *shown_state(maze_session *maze) {
    return maze->attracting ? &maze->demo : &maze->state;
}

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
    const maze_state *state = shown_state(maze);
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

// Earlier rules play a copy of the levels, without the keys that they lacked. If there is no memory for it,
// the run takes the current rules.
static maze_course make_course(maze_session *maze) {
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
    maze_state *state = shown_state(maze);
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
    const maze_events events = maze_tick(shown_state(maze));
    if (maze->state.tick > before) {
        record_tick(maze);
    }
    observe(maze, events);
}

static bool is_time_to_step(const maze_state *state) {
    const int pace = max_int(AUTOPILOT_PACE, maze_level_step_ticks(maze_current_level(state)));
    return state->tick % pace == pace - 1;
}

static void tick_unharmed(maze_session *maze) {
    maze_state *state = shown_state(maze);
    const bool shield = state->shield;
    state->shield = true;
    maze_session_tick(maze);
    state->shield = shield;
}

void maze_session_stroll(maze_session *maze) {
    const maze_state *state = shown_state(maze);
    if (is_time_to_step(state)) {
        rng random = rng_seeded(state->seed, (uint64_t)state->tick);
        const direction way = (direction)rng_below(&random, DIRECTION_COUNT);
        const cell to = cell_step(state->player, way);
        const maze_level *level = maze_current_level(state);
        if (cell_distance(to, level->start) <= STROLL_CELLS && !maze_is_blocked(state, to) &&
            maze_tile_at(state, to) == NO_TILE && !cell_equal(to, level->door)) {
            maze_session_act(maze, (maze_action)way);
        }
    }
    tick_unharmed(maze);
}

void maze_session_autoplay(maze_session *maze) {
    maze_state *state = shown_state(maze);
    if (hunt_pilot_suits(maze_current_level(state))) {
        for (maze_action action = MAZE_SLAM; hunt_pilot_press(&maze->pilot, state, &action);) {
            maze_session_act(maze, action);
        }
        maze_session_tick(maze);
        return;
    }
    direction way = DIRECTION_UP;
    if (is_time_to_step(state) && maze_autopilot(state, &way)) {
        maze_session_act(maze, (maze_action)way);
    }
    tick_unharmed(maze);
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
    maze_start(&maze->state, make_course(maze), desc.seed);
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

static uint64_t hash_picture(uint64_t hash, const image *picture) {
    return hash_number(hash, picture ? picture->id : 0);
}

static uint64_t hash_looks(const maze_pack *pack) {
    buffer bytes = {0};
    maze_scenery_write(&bytes, pack->scenery, pack->count);
    uint64_t hash = hash_bytes(HASH_START, buffer_span(&bytes));
    buffer_free(&bytes);
    for (const maze_scenery *one = pack->scenery; one < pack->scenery + pack->count; one++) {
        const maze_theme *theme = &one->theme;
        hash = hash_picture(hash_picture(hash_picture(hash, theme->background), theme->wall_picture),
                            theme->floor_picture);
        hash = hash_number(hash, theme->background_shader ? theme->background_shader->id : 0);
        hash = hash_number(hash, theme->music.track ? theme->music.track->id : 0);
        hash = hash_number(
            hash_number(hash_number(hash, (uint64_t)theme->wall_style), (uint64_t)theme->particles),
            theme->music.tune);
        hash = hash_text(hash_text(hash, one->intro ? one->intro : ""), one->outro ? one->outro : "");
        for (int item = 0; item < one->item_count; item++) {
            hash = hash_picture(hash, one->items[item].figure.picture);
        }
        for (int which = 0; which < FIGURE_COUNT; which++) {
            hash = hash_picture(hash, one->theme.figures[which].picture);
        }
        for (int tile = 0; tile < one->theme.tile_count; tile++) {
            hash = hash_picture(hash, one->theme.tiles[tile].figure.picture);
        }
        for (int def = 0; def < one->theme.actor_count; def++) {
            hash = hash_picture(hash, one->theme.actors[def].figure.picture);
        }
    }
    return hash;
}

static play_style style_of(const maze_pack *pack, int day) {
    if (pack->count > 0 &&
        maze_level_is_scored(pack->levels)) { // a replay keeps its levels, but not the mode
        return (play_style){RECORD_SCORE, .single_level = true};
    }
    if (pack->mode == PACK_ENDLESS) {
        return (play_style){day ? RECORD_TIME : RECORD_DEPTH, .dealt = true};
    }
    return pack->mode == PACK_CAMPAIGN
               ? (play_style){RECORD_AWARDS, .unlocks_levels = true, .all_open = pack->all_open}
               : (play_style){RECORD_TIME};
}

static bool ignores_seed(const maze_pack *pack) {
    bool is_random = pack->mode == PACK_ENDLESS;
    for (const maze_level *level = pack->levels; level < pack->levels + pack->count; level++) {
        const bool leaves_to_chance = maze_level_is_generated(level) || level->random_coins > 0 ||
                                      !(level->key_drawn || level->keyless) ||
                                      program_mentions(level->program, "random");
        is_random |= (leaves_to_chance && !level->seed_fixed) || level->relics.count > 0;
    }
    return !is_random;
}

static void set_pack(maze_session *maze, const maze_pack *pack) {
    maze->pack = *pack;
    const bool lone = pack->count == 1 && pack->files &&
                      text_same(path_name(pack->files[0]).text, path_with_suffix(pack->name, ".ini").text);
    maze->base.title =
        lone ? pack->scenery[0].name : pack->name; // a level's own name says more than its file's
    maze->base.author = pack->author;
    maze->base.description = pack->description;
    maze->base.look_id = hash_looks(pack);
    maze->base.style = style_of(pack, maze->base.day);
    maze->base.ignores_seed = maze->dealer.recipes.count == 0 && ignores_seed(pack);
    maze->base.level_count = pack->count;
    maze_medal_ticks(pack, false, maze->base.medal_ticks);
    const bool was_current = session_has_current_rules(&maze->base);
    maze->base.needs = maze_pack_needs(maze->dealer.recipes.count > 0 ? &maze->dealer.recipes : pack);
    // A level that gains a key of later rules while it is being played should show what the key does.
    if (was_current && !session_has_current_rules(&maze->base)) {
        session_take_current_rules(&maze->base);
    }
    maze->state.course = maze->ghost.state.course = make_course(maze);
}

static game_session *create(maze_pack *pack, maze_dealer *dealer, run_desc first_run, diag_list *problems) {
    maze_session *maze = calloc(1, sizeof *maze);
    if (!maze) {
        maze_pack_free(pack);
        maze_dealer_close(dealer);
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    maze->base.kind = &MAZE_GAME;
    maze->base.day = dealer->day;
    maze->dealer = *dealer;
    set_pack(maze, pack);
    maze_session_start(&maze->base, first_run);
    if (dealer->day) { // its levels have now been dealt
        maze_medal_ticks(&maze->pack, true, maze->base.medal_ticks);
    }
    maze->base.cues = (audio_cues){0};
    return &maze->base;
}

game_session *maze_session_create(maze_pack *pack, run_desc first_run, diag_list *problems) {
    return create(pack, &(maze_dealer){0}, first_run, problems);
}

game_session *maze_open(const pack_request *request, diag_list *problems) {
    maze_pack pack;
    if (!maze_pack_load_as(
            &pack, &(maze_pack_desc){.path = request->path, .without_pictures = request->only_to_list},
            problems)) {
        return NULL;
    }
    if (request->warn_unwinnable) {
        maze_warn_of_obstacles(&pack, problems);
    }
    if (request->day && pack.mode != PACK_ENDLESS) {
        maze_pack_free(&pack);
        DIAG_FAIL(problems, IN_FILE(request->path), "maze.not_endless");
        return NULL;
    }
    if (pack.mode != PACK_ENDLESS || request->only_to_list) {
        return maze_session_create(&pack, (run_desc){0}, problems);
    }
    maze_dealer dealer;
    maze_pack dealt;
    return maze_dealer_open(&dealer, &pack, request->day, &dealt, problems)
               ? create(&dealt, &dealer, (run_desc){0}, problems)
               : NULL;
}

void maze_close(game_session *session) {
    maze_session *maze = maze_session_of(session);
    maze_pack_free(&maze->pack);
    maze_dealer_close(&maze->dealer);
    buffer_free(&maze->earlier_levels);
    maze_ghost_free(&maze->ghost);
    input_log_free(&session->log);
    free(maze);
}

void maze_exchange(game_session *session, game_session *other) {
    const maze_pack own = maze_session_of(session)->pack;
    set_pack(maze_session_of(session), &maze_session_of(other)->pack);
    set_pack(maze_session_of(other), &own);
}
