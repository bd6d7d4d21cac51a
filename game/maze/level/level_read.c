#include "game/maze/level/level_read.h"

#include "game/maze/level/board/level_board.h"

#include <string.h>

static numeral seconds_of(int ticks) {
    return numeral_fixed((ticks * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND, 2);
}

static void fit_warning(const level_job *job) {
    maze_level *level = job->level;
    if (level_mechanics_set_times(job->mechanics)) {
        return;
    }
    if (!is_set(job, MAZE_KEY_WARNING)) {
        const int shortest = level_mechanics_shortest_shift(job->mechanics);
        level->warning_ticks = level->warning_ticks < shortest ? level->warning_ticks : shortest / 2;
    } else if (level->warning_ticks > level->shift_ticks && !is_refused(job, MAZE_KEY_SHIFT) &&
               !is_refused(job, MAZE_KEY_WARNING)) {
        DIAG_FAIL(job->problems, blame(job, MAZE_KEY_WARNING, MAZE_KEY_SHIFT), "level_error.warning_too_long",
                  seconds_of(level->warning_ticks).text, seconds_of(level->shift_ticks).text);
    }
}

static void check_depths(const level_job *job) {
    const endless_ramp *ramp = &job->draft->ramp;
    if (ramp->last_depth != KEY_OFF && ramp->last_depth < ramp->first_depth &&
        !is_refused(job, MAZE_KEY_FIRST_DEPTH) && !is_refused(job, MAZE_KEY_LAST_DEPTH)) {
        DIAG_FAIL(job->problems, blame(job, MAZE_KEY_LAST_DEPTH, MAZE_KEY_FIRST_DEPTH),
                  "endless_error.depths_reversed", NUMERAL(ramp->last_depth), NUMERAL(ramp->first_depth));
    }
}

static bool any_refused(const level_job *job) {
    for (maze_key key = 0; key < MAZE_KEY_COUNT; key++) {
        if (is_refused(job, key)) {
            return true;
        }
    }
    return false;
}

// The level still loads, with a random board, because shared packs must.
static void warn_of_stray_rows(const level_job *job) {
    if (job->file->stray_rows_line > 0 && !job->map && !job->draft->map_image && !job->draft->map_file) {
        DIAG_WARN(job->problems, ini_place(job->file, job->file->stray_rows_line), "map_error.no_header");
    }
}

static void note_places(const level_job *job, maze_places *places) {
    for (maze_key key = 0; key < MAZE_KEY_COUNT; key++) {
        places->keys[key] = is_set(job, key) ? place_of(job, key) : IN_FILE(job->file->path);
    }
    places->map = job->draft->map_image ? place_of(job, MAZE_KEY_MAP_IMAGE) : map_place(job);
}

// A level may say which game it is for, as a tower map does. It sets nothing, so the editor has no field for
// it.
static const key_desc GAME_KEY = {"level", "game", KEY_CHOICE, .is_lenient = true,
                                  .choices = (const char *const[]){"maze", NULL}};

// Returns false for a file of a newer format. The tables of sections that may repeat are here only for
// suggestions.
static bool read_keys(const ini_file *file, maze_draft *draft, diag_list *problems) {
    int game = 0;
    key_binding bindings[6 + MECHANIC_COUNT] = {maze_draft_binding(draft),
                                                {&(key_table){&GAME_KEY, 1}, &game},
                                                {&TILE_KEYS},
                                                {&ACTOR_KEYS},
                                                {&ITEM_KEYS},
                                                {&RELIC_KEYS}};
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        bindings[6 + id].table = &MECHANIC_SECTIONS[id]->keys;
    }
    const key_schema schema = {bindings, COUNT_OF(bindings), .row_section = "map",
                               .is_read_apart = section_may_repeat};
    key_table_read(&schema, file, problems);
    return !key_table_is_newer(&schema, file);
}

bool maze_level_read(const maze_level_desc *desc, maze_level *level, maze_scenery *scenery,
                     maze_places *places, diag_list *problems) {
    const int errors_before = problems->errors;
    const ini_file *file = desc->file;
    maze_draft draft = *desc->defaults;
    if (!read_keys(file, &draft, problems)) {
        return false;
    }
    level_mechanics mechanics = {file, &draft, level, problems, .map_file = file};
    level_mechanics_read(&mechanics);
    level_assets_load(&draft, file, desc->files, problems);
    if (desc->ramp) {
        *desc->ramp = draft.ramp;
    }
    if (desc->proof) {
        *desc->proof = draft.proof;
    }
    *scenery = draft.scenery;
    *level = draft.level;
    level->relics = level->relics.count > 0 ? level->relics : (relic_params){0};
    level->par_ticks = level->par_ticks == KEY_OFF ? 0 : level->par_ticks;
    level->light_radius = level->light_radius == KEY_OFF ? 0 : level->light_radius;
    level->time_limit_ticks = level->time_limit_ticks == KEY_OFF ? 0 : level->time_limit_ticks;
    level->seed_fixed = draft.seed != KEY_OFF;
    level->seed = level->seed_fixed ? (uint32_t)draft.seed : 0;

    const level_job job = {file, ini_find_section(file, "map"), &draft, level, &mechanics, problems};
    note_places(&job, places);
    warn_of_stray_rows(&job);
    fit_warning(&job);
    check_depths(&job);
    const bool laid = level_board_lay(&job, &desc->files->images, places);
    tile_palette_apply(&draft.tiles, &level->tiles, &scenery->theme);
    const bool has_items = item_drafts_apply(&draft.items, level, scenery);
    actor_roster_apply(&draft.actors, &scenery->theme);
    const bool valid =
        laid && has_items && problems->errors == errors_before && !any_refused(&job) &&
        (maze_level_is_valid(level) || DIAG_FAIL(problems, IN_FILE(file->path), "level_error.unsound")) &&
        actor_roster_check_tiles(&draft.actors, level, file, problems);
    if (valid) {
        level_mechanics_warn(&mechanics);
        actor_roster_warn_if_absent(&draft.actors, level, file, problems);
        item_drafts_warn_if_idle(&draft.items, level, problems);
    }
    buffer_free(&mechanics.sections);
    return valid;
}

void maze_manifest_bind(maze_draft *defaults, key_binding bindings[MANIFEST_BINDINGS]) {
    // A script for the whole pack may stand under [pack] as well as under [level].
    static const key_desc SCRIPT = {"pack", "script", KEY_FILE, offsetof(maze_draft, script_files),
                                    "level_key.script"};
    static const key_table SCRIPT_KEYS = {&SCRIPT, 1};
    const key_binding all[MANIFEST_BINDINGS] = {maze_draft_binding(defaults),
                                                {&SCRIPT_KEYS, defaults, &defaults->origins[MAZE_KEY_SCRIPT]},
                                                {&TILE_KEYS},
                                                {&ACTOR_KEYS},
                                                {&ITEM_KEYS},
                                                {&RELIC_KEYS}};
    memcpy(bindings, all, sizeof all);
}
