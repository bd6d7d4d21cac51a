#include "game/tower/rules/report.h"

void tower_report_big(json_writer *json, const char *name, big number) {
    json_number(json, name, big_exact(number).text);
}

static void report_squad(const tower_course *course, const tower_scenery *scenery, const tower_squad *squad,
                         json_writer *json) {
    const tower_breed *breed = tower_squad_breed(course, squad);
    json_open_object(json, NULL);
    json_text(json, "name", scenery->ages[squad->age].breeds[squad->breed].name);
    json_int(json, "count", squad->count);
    tower_report_big(json, "health", squad->health);
    tower_report_big(json, "gold", squad->gold);
    json_ratio(json, "speed", breed->speed_percent, 100);
    json_ratio(json, "armour", breed->armour_percent, 100);
    json_int(json, "swarm", breed->swarm);
    json_bool(json, "flies", breed->flies);
    json_bool(json, "boss", squad->breed == TOWER_BOSS);
    json_close_object(json);
}

void tower_report_wave(const tower_course *course, const tower_scenery *scenery, const tower_wave *wave,
                       json_writer *json) {
    json_int(json, "wave", wave->number);
    json_int(json, "tier", wave->tier + 1);
    json_text(json, "age", scenery->ages[wave->age].name);
    json_int(json, "current", wave->current);
    json_int(json, "previous", wave->previous);
    json_int(json, "bosses", wave->bosses);
    tower_report_big(json, "clear_gold", wave->clear_gold);
    json_open_array(json, "squads");
    for (int i = 0; i < wave->squad_count; i++) {
        report_squad(course, scenery, &wave->squads[i], json);
    }
    json_close_array(json);
}

static void report_tower(const tower_state *state, const tower_scenery *scenery, const placed_tower *tower,
                         json_writer *json) {
    const tower_terrain terrain = tower_terrain_at(&state->course->map, tower->cell);
    json_open_object(json, NULL);
    json_int(json, "id", tower->id);
    json_text(json, "kind", scenery->kinds[tower->kind].id);
    json_int(json, "level", tower->level);
    json_pair(json, "cell", tower->cell.x, tower->cell.y);
    tower_report_big(json, "damage", tower->damage);
    json_int(json, "range", tower_range(state->course, tower->kind, tower->level, terrain));
    json_text(json, "aim", TOWER_AIM_NAMES[tower->aim]);
    json_int(json, "quiet", tower->quiet_ticks);
    tower_report_big(json, "sell", tower_sell_value(state, tower));
    json_close_object(json);
}

static void report_enemy(const tower_state *state, const tower_scenery *scenery, const tower_enemy *enemy,
                         json_writer *json) {
    const tower_squad *squad = tower_enemy_squad(state, enemy);
    json_open_object(json, NULL);
    json_int(json, "id", enemy->id);
    json_text(json, "name", scenery->ages[squad->age].breeds[squad->breed].name);
    json_bool(json, "boss", squad->breed == TOWER_BOSS);
    tower_report_big(json, "health", enemy->health);
    json_pair(json, "cell", enemy->at.x / TOWER_CELL_FINE, enemy->at.y / TOWER_CELL_FINE);
    json_ratio(json, "progress", enemy->progress, TOWER_CELL_FINE);
    json_bool(json, "slowed", enemy->slow_ticks > 0);
    json_close_object(json);
}

static void report_course(const tower_course *course, const tower_scenery *scenery, json_writer *json) {
    json_int(json, "most_towers", course->balance.most_towers);
    json_open_object(json, "prices");
    for (int i = 0; i < course->kind_count; i++) {
        json_int(json, scenery->kinds[i].id, course->kinds[i].cost);
    }
    json_close_object(json);
    json_open_array(json, "rows");
    for (int y = 0; y < course->map.height; y++) {
        char row[TOWER_MAX_SIDE + 1] = "";
        for (int x = 0; x < course->map.width; x++) {
            row[x] = tower_map_glyph(&course->map, (tower_cell){x, y});
        }
        json_text(json, NULL, row);
    }
    json_close_array(json);
}

static void report_next_wave(const tower_state *state, const tower_scenery *scenery, json_writer *json) {
    if (state->phase != TOWER_PREPARING) {
        json_null(json, "next_wave");
        return;
    }
    json_open_object(json, "next_wave");
    tower_report_wave(state->course, scenery, &state->wave, json);
    json_close_object(json);
}

void tower_report(const tower_state *state, const tower_scenery *scenery, const char *phase,
                  json_writer *json) {
    static const char *const PHASES[] = {"preparing", "playing", "lost"};
    json_text(json, "phase", phase ? phase : PHASES[state->phase]);
    json_text(json, "map", scenery->name);
    json_int(json, "wave", state->wave.number);
    json_int(json, "waves_cleared", tower_waves_cleared(state));
    json_int(json, "tick", state->tick);
    tower_report_big(json, "gold", state->gold);
    json_int(json, "lives", state->lives);
    json_int(json, "kills", state->kills);
    json_bool(json, "locked", state->locked);
    json_open_array(json, "towers");
    for (int i = 0; i < state->tower_count; i++) {
        report_tower(state, scenery, &state->towers[i], json);
    }
    json_close_array(json);
    json_open_array(json, "enemies");
    for (int i = 0; i < state->enemy_count; i++) {
        report_enemy(state, scenery, &state->enemies[i], json);
    }
    json_close_array(json);
    json_int(json, "enemies_left", tower_enemies_left(state));
    report_next_wave(state, scenery, json);
    report_course(state->course, scenery, json);
}
