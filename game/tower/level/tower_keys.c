#include "game/tower/level/tower_keys.h"

#include "engine/base/ini/key_text.h"
#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <string.h>

#define MAP(field) offsetof(tower_map_draft, field)
#define ENTRY(field) offsetof(tower_entry_draft, field)

static const char *const SHOT_NAMES[SHOT_STYLE_COUNT + 1] = {"arrow", "shell", "frost", "beam", NULL};

// The defaults are part of the format: a change would alter every pack that leaves the key out.
static const key_desc MAP_KEYS[] = {
    [TOWER_KEY_ENTRANCE] = {"theme", "entrance", KEY_TEXT, MAP(entrance), "tower_key.theme_entrance", "🌀"},
    [TOWER_KEY_EXIT] = {"theme", "exit", KEY_TEXT, MAP(exit), "tower_key.theme_exit", "🏰"},
    [TOWER_KEY_DECOR] = {"theme", "decor", KEY_TEXT, MAP(decor), "tower_key.theme_decor", "🌲"},
    [TOWER_KEY_SHADER] = {"theme", "background_shader", KEY_FILE, MAP(background_shader),
                          "tower_key.theme_background_shader", .is_lenient = true},
    [TOWER_KEY_GAME] = {"level", "game", KEY_TEXT, MAP(game), "tower_key.level_game", .most = "40"},

    {"level", "format", KEY_FORMAT, MAP(format), "tower_key.level_format", "1", "1", "1"},
    {"level", "name", KEY_LOCAL_TEXT, MAP(name), "tower_key.level_name", .most = "80"},
    {"level", "hint", KEY_LOCAL_TEXT, MAP(hint), "tower_key.level_hint", .most = "240"},

    {"rules", "gold", KEY_INTEGER, MAP(balance.gold), "tower_key.gold", "100", "0", "1000000000"},
    {"rules", "lives", KEY_INTEGER, MAP(balance.lives), "tower_key.lives", "20", "1", "9999"},
    {"rules", "most_towers", KEY_INTEGER, MAP(balance.most_towers), "tower_key.most_towers", "20", "1",
     "128"},
    {"rules", "level_damage", KEY_RATIO, MAP(balance.level_damage_percent), "tower_key.level_damage", "1.8",
     "1", "10"},
    {"rules", "level_range", KEY_INTEGER, MAP(balance.level_range), "tower_key.level_range", "10", "0",
     "200"},
    {"rules", "sell", KEY_RATIO, MAP(balance.sell_percent), "tower_key.sell", "0.7", "0", "1"},
    {"rules", "move_cost", KEY_RATIO, MAP(balance.move_percent), "tower_key.move_cost", "0.15", "0", "1"},
    {"rules", "quiet_seconds", KEY_SECONDS, MAP(balance.quiet_ticks), "tower_key.quiet_seconds", "4", "0",
     "60"},
    {"rules", "locked", KEY_SWITCH, MAP(balance.locked), "tower_key.locked", "off"},
    {"rules", "power_bonus", KEY_RATIO, MAP(balance.power_percent), "tower_key.power_bonus", "1.5", "0",
     "10"},
    {"rules", "reach_bonus", KEY_INTEGER, MAP(balance.reach_range), "tower_key.reach_bonus", "50", "0",
     "2000"},
    {"rules", "haste_bonus", KEY_RATIO, MAP(balance.haste_percent), "tower_key.haste_bonus", "1", "0", "2"},

    {"waves", "first_wave", KEY_INTEGER, MAP(balance.first_wave), "tower_key.first_wave", "1", "1", "9999"},
    {"waves", "age_every", KEY_INTEGER, MAP(balance.age_waves), "tower_key.age_every", "6", "1", "1000"},
    {"waves", "boss_every", KEY_INTEGER, MAP(balance.boss_waves), "tower_key.boss_every", "6", "1", "1000"},
    {"waves", "previous_share", KEY_RATIO, MAP(balance.previous_percent), "tower_key.previous_share", "0.3",
     "0", "1"},
    {"waves", "health", KEY_INTEGER, MAP(balance.health), "tower_key.health", "55", "1", "1000000"},
    {"waves", "health_growth", KEY_RATIO, MAP(balance.health_growth_percent), "tower_key.health_growth",
     "1.11", "1", "10"},
    {"waves", "previous_health", KEY_RATIO, MAP(balance.previous_health_percent), "tower_key.previous_health",
     "0.6", "0.01", "10"},
    {"waves", "speed", KEY_INTEGER, MAP(balance.speed), "tower_key.speed", "55", "10", "400"},
    {"waves", "enemies", KEY_INTEGER, MAP(balance.places), "tower_key.enemies", "8", "1", "2000"},
    {"waves", "enemies_per_wave", KEY_RATIO, MAP(balance.places_growth_percent), "tower_key.enemies_per_wave",
     "0.5", "0", "100"},
    {"waves", "most_enemies", KEY_INTEGER, MAP(balance.most_places), "tower_key.most_enemies", "40", "1",
     "2000"},
    {"waves", "escort", KEY_RATIO, MAP(balance.escort_percent), "tower_key.escort", "0.5", "0", "1"},
    {"waves", "gap_seconds", KEY_SECONDS, MAP(balance.gap_ticks), "tower_key.gap_seconds", "0.5", "0.01",
     "10"},
    {"waves", "swarm_gap_seconds", KEY_SECONDS, MAP(balance.swarm_gap_ticks), "tower_key.swarm_gap_seconds",
     "0.2", "0.01", "10"},
    {"waves", "kill_gold", KEY_INTEGER, MAP(balance.kill_gold), "tower_key.kill_gold", "3", "0", "1000000"},
    {"waves", "kill_gold_per_age", KEY_INTEGER, MAP(balance.kill_gold_per_age), "tower_key.kill_gold_per_age",
     "1", "0", "1000000"},
    {"waves", "clear_gold", KEY_INTEGER, MAP(balance.clear_gold), "tower_key.clear_gold", "20", "0",
     "1000000"},
    {"waves", "clear_gold_per_wave", KEY_INTEGER, MAP(balance.clear_gold_per_wave),
     "tower_key.clear_gold_per_wave", "2", "0", "1000000"},
    {"waves", "gold_growth", KEY_RATIO, MAP(balance.gold_growth_percent), "tower_key.gold_growth", "1", "1",
     "10"},

    {"theme", "wall_style", KEY_CHOICE, MAP(theme.wall_style), "tower_key.theme_wall_style", "blocks",
     .is_lenient = true, .choices = (const char *const[]){MATERIAL_NAMES, NULL}},
    {"theme", "glow", KEY_RATIO, MAP(theme.glow_percent), "tower_key.theme_glow", "1.0", "0", "3"},
    {"theme", "background", KEY_COLOUR, MAP(theme.colours[TOWER_COLOUR_BACKGROUND]),
     "tower_key.theme_background", "#02040d"},
    {"theme", "background_light", KEY_COLOUR, MAP(theme.colours[TOWER_COLOUR_BACKGROUND_LIGHT]),
     "tower_key.theme_background_light", "#0b1c4d"},
    {"theme", "ground", KEY_COLOUR, MAP(theme.colours[TOWER_COLOUR_GROUND]), "tower_key.theme_ground",
     "#0c1a3a"},
    {"theme", "ground_alternate", KEY_COLOUR, MAP(theme.colours[TOWER_COLOUR_GROUND_ALTERNATE]),
     "tower_key.theme_ground_alternate", "#0f2046"},
    {"theme", "path", KEY_COLOUR, MAP(theme.colours[TOWER_COLOUR_PATH]), "tower_key.theme_path", "#050a1c"},
    {"theme", "path_edge", KEY_COLOUR, MAP(theme.colours[TOWER_COLOUR_PATH_EDGE]),
     "tower_key.theme_path_edge", "#22e6ff"},
    {"theme", "water", KEY_COLOUR, MAP(theme.colours[TOWER_COLOUR_WATER]), "tower_key.theme_water",
     "#1668d9"},
    {"theme", "power", KEY_COLOUR, MAP(theme.colours[TOWER_COLOUR_POWER]), "tower_key.theme_power",
     "#ff5470"},
    {"theme", "reach", KEY_COLOUR, MAP(theme.colours[TOWER_COLOUR_REACH]), "tower_key.theme_reach",
     "#b98cff"},
    {"theme", "haste", KEY_COLOUR, MAP(theme.colours[TOWER_COLOUR_HASTE]), "tower_key.theme_haste",
     "#ffd23f"},
};

static const key_desc KIND_KEYS[] = {
    [TOWER_KEY_EMOJI] = {"tower", "emoji", KEY_TEXT, ENTRY(emoji), "tower_key.tower_emoji", "🏹"},
    [TOWER_KEY_KIND] = {"tower", "kind", KEY_TEXT, ENTRY(look.id), "tower_key.tower_kind", .most = "20"},
    {"tower", "name", KEY_LOCAL_TEXT, ENTRY(name), "tower_key.tower_name", .most = "24"},
    {"tower", "description", KEY_LOCAL_TEXT, ENTRY(look.description), "tower_key.tower_description",
     .most = "120"},
    {"tower", "colour", KEY_COLOUR, ENTRY(colour), "tower_key.tower_colour", "#7dff8a"},
    {"tower", "shot", KEY_CHOICE, ENTRY(look.shot), "tower_key.tower_shot", "arrow", .choices = SHOT_NAMES},
    {"tower", "cost", KEY_INTEGER, ENTRY(kind.cost), "tower_key.tower_cost", "20", "1", "1000000"},
    {"tower", "damage", KEY_INTEGER, ENTRY(kind.damage), "tower_key.tower_damage", "10", "1", "1000000"},
    {"tower", "range", KEY_INTEGER, ENTRY(kind.range), "tower_key.tower_range", "100", "1", "2000"},
    {"tower", "reload_seconds", KEY_SECONDS, ENTRY(kind.reload_ticks), "tower_key.tower_reload_seconds",
     "0.8", "0.1", "60"},
    {"tower", "flight_seconds", KEY_SECONDS, ENTRY(kind.flight_ticks), "tower_key.tower_flight_seconds",
     "0.2", "0.01", "2"},
    {"tower", "splash", KEY_INTEGER, ENTRY(kind.splash), "tower_key.tower_splash", "0", "0", "200"},
    {"tower", "slow", KEY_RATIO, ENTRY(kind.slow_percent), "tower_key.tower_slow", "0", "0", "0.9"},
    {"tower", "slow_seconds", KEY_SECONDS, ENTRY(kind.slow_ticks), "tower_key.tower_slow_seconds", "1.5",
     "0.1", "60"},
    {"tower", "pierce", KEY_RATIO, ENTRY(kind.pierce_percent), "tower_key.tower_pierce", "0", "0", "1"},
    {"tower", "air", KEY_RATIO, ENTRY(kind.air_percent), "tower_key.tower_air", "1", "0", "10"},
    {"tower", "aim", KEY_CHOICE, ENTRY(kind.aim), "tower_key.tower_aim", "first", .choices = TOWER_AIM_NAMES},
};

static const key_desc AGE_KEYS[] = {
    {"age", "name", KEY_LOCAL_TEXT, ENTRY(name), "tower_key.age_name", .most = "40"},
    {"age", "colour", KEY_COLOUR, ENTRY(colour), "tower_key.age_colour", "#ff5470"},
};

#define BREED_KEYS(section, usual_emoji, usual_health, usual_speed, usual_gold, usual_steadfast,               \
                   usual_lives)                                                                                \
    {section, "emoji", KEY_TEXT, ENTRY(emoji), "tower_key.enemy_emoji", usual_emoji},                          \
        {section, "name", KEY_LOCAL_TEXT, ENTRY(name), "tower_key.enemy_name", .most = "24"},                  \
        {section,      "health", KEY_RATIO, ENTRY(breed.health_percent), "tower_key.enemy_health",             \
         usual_health, "0.01",   "1000"},                                                                      \
        {section,     "speed", KEY_RATIO, ENTRY(breed.speed_percent), "tower_key.enemy_speed",                 \
         usual_speed, "0.1",   "5"},                                                                           \
        {section,    "gold", KEY_RATIO, ENTRY(breed.gold_percent), "tower_key.enemy_gold",                     \
         usual_gold, "0",    "1000"},                                                                          \
        {section, "armour", KEY_RATIO, ENTRY(breed.armour_percent), "tower_key.enemy_armour",                  \
         "0",     "0",      "0.95"},                                                                           \
        {section,         "steadfast", KEY_RATIO, ENTRY(breed.steadfast_percent), "tower_key.enemy_steadfast", \
         usual_steadfast, "0",         "1"},                                                                   \
        {section, "swarm", KEY_INTEGER, ENTRY(breed.swarm), "tower_key.enemy_swarm", "1", "1", "20"},          \
        {section, "flies", KEY_SWITCH, ENTRY(breed.flies), "tower_key.enemy_flies", "off"}, {                  \
        section, "lives", KEY_INTEGER, ENTRY(breed.lives), "tower_key.enemy_lives", usual_lives, "1", "9999"   \
    }

static const key_desc ENEMY_KEYS[] = {BREED_KEYS("enemy", "👾", "1", "1", "1", "0", "1")};
static const key_desc BOSS_KEYS[] = {BREED_KEYS("boss", "👹", "3", "0.8", "8", "0.5", "5")};

_Static_assert(COUNT_OF(MAP_KEYS) <= TOWER_MOST_KEYS, "a draft has an origin for each key");

const key_table TOWER_MAP_KEYS = {MAP_KEYS, COUNT_OF(MAP_KEYS)};

const key_table TOWER_ENTRY_KEYS[ENTRY_COUNT] = {
    [ENTRY_TOWER] = {KIND_KEYS, COUNT_OF(KIND_KEYS)},
    [ENTRY_AGE] = {AGE_KEYS, COUNT_OF(AGE_KEYS)},
    [ENTRY_ENEMY] = {ENEMY_KEYS, COUNT_OF(ENEMY_KEYS)},
    [ENTRY_BOSS] = {BOSS_KEYS, COUNT_OF(BOSS_KEYS)},
};

tower_entry tower_entry_of(const char *section) {
    tower_entry entry = 0;
    while (entry < ENTRY_COUNT && strcmp(TOWER_ENTRY_KEYS[entry].keys->section, section) != 0) {
        entry++;
    }
    return entry;
}

// Takes the text up to the next blank or comma, or as much of it as no single emoji could be.
static numeral next_word(const char **cursor) {
    const char *start = *cursor;
    const char *end = start;
    for (uint32_t next = utf8_next(cursor); next && next != ',' && !text_is_blank(next);
         next = utf8_next(cursor)) {
        end = *cursor;
    }
    numeral word;
    utf8_copy(word.text,
              (size_t)(end - start) < sizeof word.text ? (size_t)(end - start) + 1 : sizeof word.text, start);
    return word;
}

int tower_read_emoji(const char *text, uint32_t *out, int most, diag_place place, diag_list *problems) {
    int count = 0;
    bool sound = true;
    for (const char *cursor = text ? text : ""; *cursor && sound;) {
        const numeral word = next_word(&cursor);
        sound = !word.text[0] || (count < most && value_emoji(word.text, &out[count++]) == EMOJI_ONE);
    }
    if (!sound || count == 0) {
        DIAG_FAIL(problems, place, most > 1 ? "tower_error.not_emoji_list" : "tower_error.not_emoji",
                  text ? text : "", NUMERAL(most));
        return 0;
    }
    for (int i = 0; i < count && place.line > 0; i++) { // without a line, it is a default
        key_check_emoji(out[i], place, problems);
    }
    return count;
}
