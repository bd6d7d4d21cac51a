#include "game/maze/level/level_read.h"

#include "game/maze/level/level_map.h"
#include "game/maze/level/level_mechanics.h"
#include "game/maze/level/level_paint.h"
#include "game/maze/level/map_file/map_file.h"
#include "game/maze/rules/script/program.h"

#include <string.h>

// A check is skipped when a value that it needs was refused, so that one mistake is one message.
typedef struct {
    const ini_file *file;
    const ini_section *map; // NULL for none
    const maze_draft *draft;
    maze_level *level;
    level_mechanics *mechanics;
    diag_list *problems;
} level_job;

static diag_place map_place(const level_job *job) {
    return ini_place(job->mechanics->map_file, job->map ? job->map->line : 0);
}

static bool is_set(const level_job *job, maze_key key) {
    return job->draft->origins[key].place.line > 0;
}

// As against a default that the pack set, which the level's map overrides.
static bool is_set_here(const level_job *job, maze_key key) {
    return is_set(job, key) && strcmp(job->draft->origins[key].place.file, job->file->path) == 0;
}

static bool is_refused(const level_job *job, maze_key key) {
    return job->draft->origins[key].refused;
}

static diag_place place_of(const level_job *job, maze_key key) {
    return job->draft->origins[key].place;
}

// Where to report that two keys disagree: in the level's own file, at the first of them that it sets.
static diag_place blame(const level_job *job, maze_key first, maze_key second) {
    if (is_set_here(job, first) || is_set_here(job, second)) {
        return place_of(job, is_set_here(job, first) ? first : second);
    }
    return map_place(job);
}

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

static cell cell_of(const level_job *job, maze_key key) {
    const value_pair pair = key == MAZE_KEY_START ? job->draft->start : job->draft->door;
    return pair.x == KEY_CELL_OFF ? NO_CELL : (cell){pair.x, pair.y};
}

static bool door_is_off(const level_job *job) {
    return job->draft->door.x == KEY_CELL_OFF;
}

static bool check_inside_border(const level_job *job, maze_key key, cell at) {
    const int last_x = job->draft->width - 2;
    const int last_y = job->draft->height - 2;
    if (is_refused(job, key)) {
        return false;
    }
    return (at.x >= 1 && at.y >= 1 && at.x <= last_x && at.y <= last_y) ||
           DIAG_FAIL(job->problems, blame(job, key, at.x > last_x ? MAZE_KEY_WIDTH : MAZE_KEY_HEIGHT),
                     "level_error.cell_outside", MAZE_KEYS.keys[key].name, NUMERAL(at.x), NUMERAL(at.y),
                     NUMERAL(last_x), NUMERAL(last_y));
}

static bool check_apart(const level_job *job) {
    const cell start = job->level->start;
    return !cell_equal(start, job->level->door) ||
           DIAG_FAIL(job->problems, blame(job, MAZE_KEY_START, MAZE_KEY_DOOR), "level_error.start_on_door",
                     NUMERAL(start.x), NUMERAL(start.y));
}

static bool lay_open_board(const level_job *job) {
    if (is_refused(job, MAZE_KEY_WIDTH) || is_refused(job, MAZE_KEY_HEIGHT)) {
        return false;
    }
    maze_level *level = job->level;
    const cell corner = {job->draft->width - 2, job->draft->height - 2};
    level->start = cell_of(job, MAZE_KEY_START);
    level->door = is_set(job, MAZE_KEY_DOOR) ? cell_of(job, MAZE_KEY_DOOR) : corner;
    const bool start_fits = check_inside_border(job, MAZE_KEY_START, level->start);
    const bool door_fits = door_is_off(job) || check_inside_border(job, MAZE_KEY_DOOR, level->door);
    maze_level_open_board(level, job->draft->width, job->draft->height);
    return start_fits && door_fits && check_apart(job);
}

static void check_map_side(const level_job *job, maze_key key, int given, int drawn) {
    if (is_set_here(job, key) && !is_refused(job, key) && given != drawn) {
        DIAG_FAIL(job->problems, place_of(job, key), "map_error.size_differs", MAZE_KEYS.keys[key].name,
                  NUMERAL(given), NUMERAL(drawn));
    }
}

static bool refuse_missing_mark(const level_job *job, maze_key key) {
    const diag_place place = map_place(job);
    if (key == MAZE_KEY_DOOR && job->level->program) {
        return DIAG_FAIL(job->problems, place, "map_error.no_door_or_win");
    }
    if (pack_name_is_tiled_map(place.file)) {
        return DIAG_FAIL(job->problems, place,
                         key == MAZE_KEY_START ? "map_file.no_start" : "map_file.no_door");
    }
    if (job->draft->map_image) {
        return DIAG_FAIL(job->problems, place, key == MAZE_KEY_START ? "paint.no_start" : "paint.no_door",
                         job->draft->map_image);
    }
    return DIAG_FAIL(job->problems, place,
                     key == MAZE_KEY_START ? "map_error.no_start" : "map_error.no_door");
}

// The start and the door are each drawn, or given by their key, or both in agreement.
static bool settle_mark(const level_job *job, maze_key key, bool drawn, cell *where) {
    maze_level *level = job->level;
    const char *name = MAZE_KEYS.keys[key].name;
    const cell given = cell_of(job, key);
    if (is_refused(job, key)) {
        return false;
    }
    if (drawn) {
        return !is_set_here(job, key) || cell_equal(given, *where) ||
               DIAG_FAIL(job->problems, place_of(job, key), "map_error.cell_differs", name, NUMERAL(given.x),
                         NUMERAL(given.y), NUMERAL(where->x), NUMERAL(where->y));
    }
    if (!is_set(job, key)) {
        return refuse_missing_mark(job, key);
    }
    if (!grid_inside(&level->fixed_walls, given) || grid_has(&level->fixed_walls, given) ||
        grid_has(&level->drawn_coins, given) || tiles_at(&level->tiles, given) != NO_TILE ||
        (level->key_drawn && cell_equal(given, level->key))) {
        return DIAG_FAIL(job->problems, blame(job, key, key), "map_error.cell_taken", name, NUMERAL(given.x),
                         NUMERAL(given.y));
    }
    grid_put(&level->shifting, given, false);
    *where = given;
    return true;
}

// A map that draws a door overrides a pack's `door = off`. One whose script wins may simply leave it out.
static bool settle_door(const level_job *job, bool drawn) {
    const bool is_left_out =
        !drawn && !is_set(job, MAZE_KEY_DOOR) &&
        (is_refused(job, MAZE_KEY_SCRIPT) || program_mentions(job->level->program, ".win"));
    if (!door_is_off(job) && !is_left_out) {
        return settle_mark(job, MAZE_KEY_DOOR, drawn, &job->level->door);
    }
    if (!drawn) {
        job->level->door = NO_CELL;
    }
    return !drawn || !is_set_here(job, MAZE_KEY_DOOR) ||
           DIAG_FAIL(job->problems, place_of(job, MAZE_KEY_DOOR), "level_error.off_but_drawn", "door", "D",
                     NUMERAL(job->level->door.x), NUMERAL(job->level->door.y));
}

static void refuse_further_maps(const level_job *job) {
    for (const ini_section *other = job->map + 1; other < job->file->sections + job->file->count; other++) {
        if (strcmp(other->name, "map") == 0) {
            DIAG_FAIL(job->problems, ini_place(job->file, other->line), "map_error.repeated",
                      NUMERAL(job->map->line));
        }
    }
}

static bool lay_drawn_board(const level_job *job) {
    maze_level *level = job->level;
    map_marks marks;
    const bool well_formed =
        maze_map_read(job->mechanics->map_file, job->map, &job->draft->tiles, level, &marks, job->problems);
    if (!job->draft->map_image && !job->draft->map_file) {
        refuse_further_maps(job);
    }
    if (level->fixed_walls.width == 0) { // its size was refused, so nothing was drawn
        return false;
    }
    check_map_side(job, MAZE_KEY_WIDTH, job->draft->width, level->fixed_walls.width);
    check_map_side(job, MAZE_KEY_HEIGHT, job->draft->height, level->fixed_walls.height);
    const bool has_start = settle_mark(job, MAZE_KEY_START, marks.start, &level->start);
    const bool has_door = settle_door(job, marks.door);
    return has_start && has_door && check_apart(job) && well_formed && !marks.refused_tile;
}

// A level without a door has a key only if it asks for one. Without a key, the compass has nothing to find.
static void settle_key(const level_job *job) {
    maze_level *level = job->level;
    const bool wanted = job->draft->has_key && (maze_level_has_door(level) || is_set(job, MAZE_KEY_KEY));
    if (level->key_drawn && !wanted && is_set_here(job, MAZE_KEY_KEY)) {
        DIAG_FAIL(job->problems, place_of(job, MAZE_KEY_KEY), "level_error.off_but_drawn", "key", "K",
                  NUMERAL(level->key.x), NUMERAL(level->key.y));
    }
    level->keyless = !wanted && !level->key_drawn;
    level->prices[ITEM_COMPASS] = level->keyless ? PRICE_NOT_SOLD : level->prices[ITEM_COMPASS];
}

// A level without a door is a game of its own, which sells a built-in item only if it names a price.
static bool settle_own_game(const level_job *job) {
    maze_level *level = job->level;
    for (maze_item item = 0; item < BUILT_IN_ITEMS; item++) {
        level->prices[item] =
            is_set(job, (maze_key)(MAZE_KEY_PRICES + item)) ? level->prices[item] : PRICE_NOT_SOLD;
    }
    return level->program || is_refused(job, MAZE_KEY_SCRIPT) ||
           DIAG_FAIL(job->problems, blame(job, MAZE_KEY_DOOR, MAZE_KEY_SCRIPT),
                     "level_error.nothing_ends_it");
}

// On a turn-based level a second of it is a move.
static void fit_time_limit(const level_job *job) {
    job->level->time_limit_ticks = maze_level_round_up(job->level, job->level->time_limit_ticks);
}

static void place_items(const level_job *job) {
    maze_level *level = job->level;
    const grid free_cells = maze_level_free_cells(level);
    if (!level->key_drawn && !level->keyless && grid_count(&free_cells) == 0) {
        DIAG_FAIL(job->problems, blame(job, MAZE_KEY_START, MAZE_KEY_DOOR), "level_error.no_key_room");
        return;
    }
    if (is_refused(job, MAZE_KEY_COINS)) {
        return;
    }
    const int drawn = grid_count(&level->drawn_coins);
    const bool only_drawn = drawn > 0 ? !is_set_here(job, MAZE_KEY_COINS)
                                      : !maze_level_has_door(level) && !is_set(job, MAZE_KEY_COINS);
    const int total = only_drawn ? drawn : job->draft->coins;
    const int room = drawn + maze_level_coin_room(level);
    const diag_place place = blame(job, MAZE_KEY_COINS, MAZE_KEY_WIDTH);
    level->random_coins = total - drawn;
    if (total < drawn) {
        DIAG_FAIL(job->problems, place, "level_error.fewer_than_drawn", NUMERAL(total), NUMERAL(drawn));
    } else if (total > room) {
        DIAG_FAIL(job->problems, place, "level_error.no_coin_room", NUMERAL(total), NUMERAL(room));
    }
    // A script may lay more.
    if (level->coins_required > max_int(total, drawn) && !level->program &&
        !is_refused(job, MAZE_KEY_COINS_REQUIRED)) {
        DIAG_FAIL(job->problems, blame(job, MAZE_KEY_COINS_REQUIRED, MAZE_KEY_COINS),
                  "level_error.too_many_required", NUMERAL(level->coins_required), NUMERAL(total));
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

// Returns false if something was refused, perhaps in pack.ini and with nothing new to report.
static bool lay_board(const level_job *job) {
    const bool laid = (job->map ? lay_drawn_board(job) : lay_open_board(job)) &&
                      level_mechanics_add(job->mechanics) &&
                      (maze_level_has_door(job->level) || settle_own_game(job));
    if (laid) {
        settle_key(job);
        fit_time_limit(job);
        place_items(job);
    }
    return laid;
}

static bool lay_painted_board(const level_job *job, pack_images *images) {
    const diag_place place = place_of(job, MAZE_KEY_MAP_IMAGE);
    if (job->map) {
        return DIAG_FAIL(job->problems, place, "paint.drawn_too", NUMERAL(job->map->line));
    }
    arena scratch = {0};
    ini_section rows;
    level_job painted = *job;
    painted.map = &rows;
    const bool laid = maze_paint_read(images, job->draft->map_image, place, &scratch, &rows, job->problems) &&
                      lay_board(&painted);
    arena_free(&scratch);
    return laid;
}

static bool lay_board_from_file(const level_job *job, const asset_pack *pack, maze_places *places) {
    const map_file_desc source = {pack, job->draft->map_file, place_of(job, MAZE_KEY_MAP_FILE),
                                  &job->draft->tiles};
    if (job->map || job->draft->map_image) {
        return DIAG_FAIL(job->problems, source.place,
                         job->map ? "map_file.drawn_too" : "map_file.painted_too",
                         NUMERAL(map_place(job).line));
    }
    arena scratch = {0};
    ini_file rows;
    bool laid = map_file_read(&source, &scratch, &rows, job->problems);
    if (laid) {
        level_job loaded = *job;
        loaded.map = rows.sections;
        job->mechanics->map_file = &rows;
        places->map = map_place(&loaded);
        laid = lay_board(&loaded);
        job->mechanics->map_file = job->file;
    }
    arena_free(&scratch);
    return laid;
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
    maze_theme_load(&draft, file, desc->files, problems);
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
    const bool laid = draft.map_file    ? lay_board_from_file(&job, desc->files->images.pack, places)
                      : draft.map_image ? lay_painted_board(&job, &desc->files->images)
                                        : lay_board(&job);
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
