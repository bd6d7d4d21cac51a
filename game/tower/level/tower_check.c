#include "game/tower/level/tower_check.h"

#include "game/tower/rules/autopilot.h"
#include "game/tower/rules/report.h"

#include <stdlib.h>

enum {
    LISTED_WAVES = 60,
    LISTED_LEVELS = 10,
    SPOKEN_LEVELS = 5,
    TRIED_WAVES = 100,
    EFFORT = 30000000, // of the autopilot, for one map: a second or so
};

typedef struct {
    int wave;
    bool fell;
} trial;

static trial try_course(tower_state *state, const tower_course *course) {
    tower_start(state, course, 1);
    tower_autoplay_within(state, NULL, course->balance.first_wave + TRIED_WAVES, EFFORT);
    return (trial){state->wave.number, state->phase == TOWER_LOST};
}

static void warn_of_breeds(const tower_course *course, const tower_scenery *scenery, diag_place place,
                           diag_list *problems) {
    bool hits_air = false;
    for (int i = 0; i < course->kind_count; i++) {
        hits_air |= course->kinds[i].air_percent > 0;
    }
    bool said_air = false;
    bool said_late = false;
    for (int i = 0; i < course->age_count; i++) {
        const tower_age *age = &course->ages[i];
        for (int turn = 0; turn <= age->breed_count; turn++) {
            const int breed = tower_breed_index(age, turn);
            const char *name = scenery->ages[i].breeds[breed].name;
            if (age->breeds[breed].flies && !hits_air && !said_air) {
                DIAG_WARN(problems, place, "tower_check.untouchable", name);
                said_air = true;
            }
            if (breed != TOWER_BOSS && turn >= course->balance.age_waves && !said_late) {
                DIAG_WARN(problems, place, "tower_check.never_comes", name,
                          NUMERAL(course->balance.age_waves));
                said_late = true;
            }
        }
    }
}

// The autopilot is no proof that a wave cannot be cleared, so nothing here is an error.
static void warn(const tower_pack *pack, int index, trial tried, diag_list *problems) {
    const tower_course *course = &pack->courses[index];
    const diag_place place = IN_FILE(pack->files[index]);
    int cheapest = INT32_MAX;
    for (int i = 0; i < course->kind_count; i++) {
        cheapest = min_int(cheapest, course->kinds[i].cost);
    }
    if (course->balance.gold < cheapest) {
        DIAG_WARN(problems, place, "tower_check.no_gold", NUMERAL(course->balance.gold), NUMERAL(cheapest));
    } else if (tried.fell && tried.wave == course->balance.first_wave) {
        DIAG_WARN(problems, place, "tower_check.too_hard");
    }
    warn_of_breeds(course, &pack->scenery[index], place, problems);
}

static void write_tower(const tower_course *course, const tower_kind_look *look, int index,
                        json_writer *json) {
    const tower_kind *kind = &course->kinds[index];
    json_open_object(json, NULL);
    json_text(json, "kind", look->id);
    json_text(json, "name", look->name);
    json_int(json, "cost", kind->cost);
    json_ratio(json, "reload_seconds", kind->reload_ticks, TICKS_PER_SECOND);
    json_int(json, "splash", kind->splash);
    json_ratio(json, "slow", kind->slow_percent, 100);
    json_ratio(json, "pierce", kind->pierce_percent, 100);
    json_ratio(json, "air", kind->air_percent, 100);
    json_open_array(json, "damage");
    for (int level = 1; level <= LISTED_LEVELS; level++) {
        tower_report_big(json, NULL, tower_stats_of(course, index, level, TERRAIN_GROUND).damage);
    }
    json_close_array(json);
    json_open_array(json, "range");
    for (int level = 1; level <= LISTED_LEVELS; level++) {
        json_int(json, NULL, tower_range(course, index, level, TERRAIN_GROUND));
    }
    json_close_array(json);
    json_close_object(json);
}

// They are those of the first map.
static void write_tables(const tower_pack *pack, json_writer *json) {
    json_open_array(json, "towers");
    for (int i = 0; pack->count > 0 && i < pack->courses->kind_count; i++) {
        write_tower(pack->courses, &pack->scenery->kinds[i], i, json);
    }
    json_close_array(json);
    json_open_array(json, "waves");
    for (int i = 0; pack->count > 0 && i < LISTED_WAVES; i++) {
        const tower_wave wave = tower_wave_plan(pack->courses, pack->courses->balance.first_wave + i);
        json_open_object(json, NULL);
        tower_report_wave(pack->courses, pack->scenery, &wave, json);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_map(const tower_map *map, const char *name, trial tried, json_writer *json) {
    json_open_object(json, NULL);
    json_text(json, "name", name);
    json_int(json, "width", map->width);
    json_int(json, "height", map->height);
    json_int(json, "path_cells", map->path_length);
    json_int(json, "autopilot_wave", tried.wave);
    json_bool(json, "autopilot_fell", tried.fell);
    json_close_object(json);
}

static void print_map(const tower_map *map, const char *name, trial tried, const phrasebook *phrases,
                      buffer *text) {
    const phrase outcome =
        PHRASE(phrases, tried.fell ? "tower_check.fell" : "tower_check.stands", NUMERAL(tried.wave));
    buffer_printf(text, "%s\n",
                  PHRASE(phrases, "tower_check.line", name, NUMERAL(map->width), NUMERAL(map->height),
                         NUMERAL(map->path_length), outcome.text)
                      .text);
}

static void print_towers(const tower_pack *pack, const phrasebook *phrases, buffer *text) {
    for (int i = 0; pack->count > 0 && i < pack->courses->kind_count; i++) {
        buffer damage = {0};
        buffer range = {0};
        for (int level = 1; level <= SPOKEN_LEVELS; level++) {
            const tower_stats stats = tower_stats_of(pack->courses, i, level, TERRAIN_GROUND);
            buffer_printf(&damage, "%s%s", level > 1 ? " → " : "", big_text(stats.damage, phrases).text);
            buffer_printf(&range, "%s%d", level > 1 ? " → " : "", stats.range);
        }
        buffer_printf(text, "%s\n",
                      PHRASE(phrases, "tower_check.tower", pack->scenery->kinds[i].name,
                             NUMERAL(pack->courses->kinds[i].cost), buffer_text(&damage), buffer_text(&range))
                          .text);
        buffer_free(&damage);
        buffer_free(&range);
    }
}

bool tower_check(const tower_pack_desc *desc, json_writer *json, buffer *text, diag_list *problems) {
    tower_pack pack;
    const bool loaded = tower_pack_load(
        &pack, &(tower_pack_desc){desc->path, desc->lender, true, desc->guess_game}, problems);
    tower_state *state = malloc(sizeof *state);
    if (json) {
        json_open_array(json, "levels");
    }
    for (int i = 0; i < pack.count && state; i++) {
        const trial tried = try_course(state, &pack.courses[i]);
        warn(&pack, i, tried, problems);
        if (json) {
            write_map(&pack.courses[i].map, pack.scenery[i].name, tried, json);
        }
        if (text) {
            print_map(&pack.courses[i].map, pack.scenery[i].name, tried, problems->phrases, text);
        }
    }
    if (json) {
        json_close_array(json);
        write_tables(&pack, json);
    }
    if (text) {
        print_towers(&pack, problems->phrases, text);
    }
    const bool had_room = state || DIAG_FAIL(problems, IN_FILE(desc->path), "diag.no_memory");
    free(state);
    tower_pack_free(&pack);
    return loaded && had_room;
}
