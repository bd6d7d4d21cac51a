#include "game/maze/rules/report.h"

#include "engine/base/utf8.h"
#include "game/maze/rules/actors/actors.h"
#include "game/maze/rules/board/marks.h"
#include "game/maze/rules/mechanic/mechanic_set.h"
#include "game/maze/rules/relics/rest.h"

static int coins_needed(const maze_state *state) {
    return max_int(0, maze_current_level(state)->coins_required - state->coins_taken);
}

phrase maze_task_done(const maze_state *state, const phrasebook *phrases) {
    const bool by_door = cell_equal(state->player, maze_current_level(state)->door);
    return PHRASE(phrases,
                  by_door                      ? "hud.open_door"
                  : maze_is_out_of_time(state) ? "score.time"
                                               : "hud.done",
                  NULL);
}

// On a level of walls alone, coins are the first task even though the door needs none. Where there is more to
// think of, that would send the player the wrong way.
static bool begins_with_coins(const maze_level *level) {
    return level->coins_required == 0 && !level->program && level->actors.count == 0 &&
           level->tiles.count == 0;
}

phrase maze_task(const maze_state *state, const phrasebook *phrases) {
    const maze_level *level = maze_current_level(state);
    if (state->phase == MAZE_OPENING) {
        return maze_task_done(state, phrases);
    }
    if (state->script_notes.goal.text[0]) {
        return phrase_of(script_message_text(&state->script_notes.goal, phrases));
    }
    if (!maze_level_has_door(level)) {
        return PHRASE(phrases, "task.win", NULL);
    }
    if (maze_door_unlocked(state)) {
        return PHRASE(phrases, level->keyless ? "task.reach_door" : "task.go_to_door", NULL);
    }
    const int needed = coins_needed(state);
    if (state->has_key && !level->keyless) {
        return PHRASE(phrases, needed == 1 ? "task.door_needs_coin" : "task.door_needs_coins",
                      NUMERAL(needed));
    }
    if (needed > 0) {
        return PHRASE(phrases, needed == 1 ? "task.coin_for_door" : "task.coins_for_door", NUMERAL(needed));
    }
    if (state->coins_left > 0 && begins_with_coins(level)) {
        const char *key = state->coins_left == 1 ? "task.collect_coin" : "task.collect_coins";
        return PHRASE(phrases, key, NUMERAL(state->coins_left));
    }
    return PHRASE(phrases, "task.find_key", NULL);
}

static const char *phase_name(maze_phase phase) {
    static const char *const names[] = {
        [MAZE_PLAYING] = "playing",       [MAZE_SHOP] = "shop", [MAZE_OPENING] = "opening",
        [MAZE_LEVEL_DONE] = "level_done", [MAZE_WON] = "won",   [MAZE_LOST] = "lost",
    };
    return names[phase];
}

void maze_report_cell(json_writer *json, const char *name, cell at) {
    json_pair(json, name, at.x, at.y);
}

static void write_cells(json_writer *json, const char *name, const grid *set) {
    json_open_array(json, name);
    for (int y = 0; y < set->height; y++) {
        for (int x = 0; x < set->width; x++) {
            if (grid_has(set, (cell){x, y})) {
                maze_report_cell(json, NULL, (cell){x, y});
            }
        }
    }
    json_close_array(json);
}

static void write_walls(json_writer *json, const char *name, const grid *walls) {
    json_open_array(json, name);
    for (int y = 0; y < walls->height; y++) {
        char row[GRID_MAX_SIDE + 1] = {0};
        for (int x = 0; x < walls->width; x++) {
            row[x] = grid_has(walls, (cell){x, y}) ? '#' : '.';
        }
        json_text(json, NULL, row);
    }
    json_close_array(json);
}

// A string a row, with a dot wherever there is no tile.
static void write_tiles(const maze_state *state, json_writer *json) {
    json_open_array(json, "tiles");
    for (int y = 0; y < state->walls.now.height; y++) {
        char row[GRID_MAX_SIDE * UTF8_MAX_BYTES + 1] = {0};
        size_t size = 0;
        for (int x = 0; x < state->walls.now.width; x++) {
            const int tile = maze_tile_at(state, (cell){x, y});
            size +=
                (size_t)utf8_encode(tile == NO_TILE ? '.' : state->cells.tiles.defs[tile].mark, row + size);
        }
        json_text(json, NULL, row);
    }
    json_close_array(json);
}

static void write_actor(const maze_state *state, const maze_actor *one, json_writer *json) {
    const actor_def *def = actor_def_of(state, one);
    json_open_object(json, NULL);
    json_int(json, "id", one->id);
    json_text(json, "kind", actor_kind_name(def->kind));
    json_text(json, "name", def->name);
    maze_report_cell(json, "cell", one->at);
    maze_report_cell(json, "next", actor_next_cell(one));
    json_int(json, "step_in", one->stunned + one->step_in);
    json_bool(json, "harmless", !actor_is_deadly(state, one) || actor_is_harmless(one));
    json_bool(json, "locked_on", one->locked_on);
    json_int(json, "coins", one->loot);
    json_int(json, "health", one->health);
    json_close_object(json);
}

static void write_actors(const maze_state *state, json_writer *json) {
    json_open_array(json, "actors");
    for (int i = 0; i < state->actors.count; i++) {
        write_actor(state, &state->actors.items[i], json);
    }
    json_close_array(json);
}

static void write_next_walls(const maze_state *state, json_writer *json) {
    maze_marks marks;
    maze_marks_read(&marks, state);
    if (state->shift_in <= maze_current_level(state)->warning_ticks || !grid_is_empty(&marks.closing) ||
        !grid_is_empty(&marks.opening)) {
        write_walls(json, "next_walls", &marks.next_walls);
    } else {
        json_null(json, "next_walls");
    }
}

static void write_mechanics(const maze_state *state, json_writer *json) {
    const maze_level *level = maze_current_level(state);
    for (unsigned rest = state->motion.active; rest != 0; rest &= rest - 1) {
        if (mechanics_first(rest)->report_run) {
            mechanics_first(rest)->report_run(&state->motion, json);
        }
    }
    json_int(json, "held", state->motion.held);
    json_open_object(json, "mechanics");
    for (unsigned rest = state->motion.active; rest != 0; rest &= rest - 1) {
        json_open_object(json, mechanic_name(mechanics_first_id(rest)));
        if (mechanics_first(rest)->report) {
            mechanics_first(rest)->report(level, &state->motion, json);
        }
        json_close_object(json);
    }
    json_close_object(json);
    if (maze_is_turn_based(state)) {
        json_bool(json, "can_undo", maze_can_undo(state));
        json_bool(json, "stuck", maze_is_stuck(state));
    }
}

static void write_script(const maze_state *state, const phrasebook *phrases, json_writer *json) {
    const script_notes *notes = &state->script_notes;
    json_open_object(json, "script");
    script_memory_report(&state->script, notes, json);
    json_close_object(json);
    if (!maze_current_level(state)->program) {
        return;
    }
    json_open_object(json, "run");
    for (int i = 0; i < state->run_variables.count; i++) {
        json_int(json, state->run_variables.items[i].name, state->run_variables.items[i].value);
    }
    json_close_object(json);
    json_text(json, "message", notes->said.text[0] ? script_message_text(&notes->said, phrases) : NULL);
    json_text(json, "script_error", notes->has_fault ? script_fault_line(&notes->fault, phrases).text : NULL);
}

void maze_report(const maze_state *state, const char *phase, const phrasebook *phrases, json_writer *json) {
    const maze_level *level = maze_current_level(state);
    json_text(json, "phase", phase ? phase : state->rest.is_open ? "rest" : phase_name(state->phase));
    json_int(json, "level", state->level_index + 1);
    json_int(json, "tick", state->tick);
    json_int(json, "shift_in", state->shift_in);
    json_int(json, "shifts", state->shifts);
    json_int(json, "moves", state->moves);
    maze_report_cell(json, "player", state->player);
    if (maze_level_has_door(level)) {
        maze_report_cell(json, "door", level->door);
    } else {
        json_null(json, "door");
    }
    if (state->has_key) {
        json_null(json, "key");
    } else {
        maze_report_cell(json, "key", state->key);
    }
    json_bool(json, "has_key", state->has_key);
    write_cells(json, "coins", &state->coins);
    json_int(json, "wallet", state->wallet);
    json_int(json, "collected", state->collected);
    json_bool(json, "compass", state->compass);
    json_bool(json, "shield", state->shield);
    json_text(json, "task", maze_task(state, phrases).text);
    write_walls(json, "walls", &state->walls.now);
    write_next_walls(state, json);
    json_int(json, "seed", state->seed);
    json_int(json, "level_count", state->course.count);
    json_int(json, "coins_needed", coins_needed(state));
    json_bool(json, "door_open", maze_door_unlocked(state));
    if (level->time_limit_ticks > 0) {
        json_int(json, "time_left", state->time_left);
    }
    json_int(json, "score", state->score);
    write_actors(state, json);
    write_tiles(state, json);
    write_script(state, phrases, json);
    maze_rest_report(state, json);
    if (state->motion.active != 0) {
        write_mechanics(state, json);
    }
}
