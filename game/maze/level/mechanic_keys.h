// The sections and keys that set the wall mechanics in a level file.
#pragma once

#include "engine/base/ini/key_table.h"
#include "game/maze/rules/mechanics.h"

// Each indexes its section's table.
typedef enum { FRAME_KEY_SECONDS } frame_key;
typedef enum { SWEEP_KEY_DIRECTION, SWEEP_KEY_SPEED } sweep_key;
typedef enum { CLOCK_KEY_MOVES, CLOCK_KEY_WARNING, CLOCK_KEY_WAITING } clock_key;
typedef enum { PLATE_KEY_CELL, PLATE_KEY_EFFECT, PLATE_KEY_SECONDS, PLATE_KEY_USES } plate_key;
typedef enum { BELT_KEY_LINE, BELT_KEY_DIRECTION, BELT_KEY_PERIOD, BELT_KEY_FIRST, BELT_KEY_LAST } belt_key;
typedef enum { RING_KEY_SHIFTS, RING_KEY_RADIUS } ring_key;

enum { MECHANIC_MOST_KEYS = 5 };

// What one section says. Every table describes this struct, and uses some of it.
typedef struct {
    int ticks, way, speed;
    int moves, warning_moves;
    bool waiting;
    value_pair cell;
    int effect, uses;
    int line, first, last;
    int shifts, least_radius;
    key_origin origins[MECHANIC_MOST_KEYS];
} mechanic_draft;

typedef struct {
    const char *name;
    key_table keys;
    int most;      // in one file
    bool has_rows; // after its keys
} mechanic_section;

extern const mechanic_section MECHANIC_SECTIONS[MECHANIC_COUNT]; // by mechanic_id

// The mechanic of a header such as "plate" or "plate 2"; MECHANIC_COUNT for any other.
mechanic_id mechanic_of_section(const char *name);
bool mechanic_has_section(const char *name);

// Reads a section's keys, over their defaults, and returns false if one is refused. `rows` gets the rest of a
// section that has rows.
bool mechanic_draft_read(const ini_file *file, const ini_section *section, mechanic_draft *draft,
                         ini_section *rows, diag_list *problems);
