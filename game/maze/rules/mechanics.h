// The parameters and the state of each wall mechanic; docs/mechanics.md tells how they play.
//
// Zeroed parameters are a mechanic that is off. To use one in code, fill in its member of maze_level and ask
// maze_level_is_valid. Times are in the walls' own ticks, which stand still during a hold. Under the step
// clock a move is MOVE_TICKS of them, and every time is a multiple of that.
#pragma once

#include "game/maze/rules/grid.h"

typedef struct maze_level maze_level;

// Replays store these numbers. Walls are shaped in this order.
typedef enum {
    MECHANIC_FRAMES,
    MECHANIC_SWEEP,
    MECHANIC_STEP_CLOCK,
    MECHANIC_PLATES,
    MECHANIC_CONVEYORS,
    MECHANIC_RING,
    MECHANIC_COUNT,
} mechanic_id;

enum {
    MOVE_TICKS = TICKS_PER_SECOND,
    LEAST_PERIOD_TICKS = TICKS_PER_SECOND / 2, // of a shift, a frame or a conveyor, so that nothing flashes
};

bool maze_level_uses(const maze_level *level, mechanic_id id);
const char *mechanic_name(mechanic_id id); // "frames", "sweep", "step_clock", "plates", "conveyors", "ring"

// Frames. Frame 0 is the level's `fixed_walls`, and lasts `shift_ticks`.

enum { FRAMES_MOST = 15, FRAMES_WORDS = 512 };

typedef struct {
    int count;              // after frame 0
    int ticks[FRAMES_MOST]; // at least the level's warning
    uint64_t words[FRAMES_WORDS];
} frames_desc;

typedef struct {
    int index; // of the frame that shows, or that a wave is bringing
} frames_state;

int frames_room(const maze_level *level); // how many fit after frame 0, for the board's size

// `walls` is all that is drawn as wall in the frame, and lacks the door. False if there is no room.
bool frames_add(maze_level *level, const grid *walls, int ticks);

grid frames_walls(const maze_level *level, int index); // from 0 to `count`

// Sweep.

enum { SWEEP_LEAST_SPEED = 25, SWEEP_MOST_SPEED = 4000 };

typedef struct {
    int speed; // hundredths of a cell a second
    direction way;
} sweep_desc;

typedef struct {
    int left; // ticks until the wave has crossed the board; 0 when there is none
} sweep_state;

// From the first line to the last. In a sound level it is at most maze_level_shortest_shift.
int sweep_crossing_ticks(const maze_level *level);

// How far the wave has come from the edge where it began, in hundredths of a cell.
int sweep_progress(const maze_level *level, sweep_state wave);

// Step clock. The level's `shift_ticks` and `warning_ticks` are whole moves, and at least one.

enum {
    STEP_CLOCK_HISTORY = 1000,    // moves and purchases; past these, undo is refused
    STEP_CLOCK_SETTLE_TICKS = 24, // of real time, from a move that changes walls to the next move
};

typedef struct {
    bool on;
    bool waiting; // MAZE_WAIT is allowed
} step_clock_desc;

// What undo replays.
typedef struct {
    int moves, wallet, collected; // as the level began
    bool shield;
    int count;
    uint8_t actions[STEP_CLOCK_HISTORY];
} step_history;

// Plates.

enum { PLATES_MOST = 16, PLATE_MOST_USES = 99 };

typedef enum { PLATE_TRIGGER, PLATE_HOLD } plate_effect;

typedef struct {
    cell at; // not the start, the door, another plate or a cell of the generator's
    plate_effect effect;
    int ticks; // of the hold; or until the triggered shift, where 0 means plates_least_fuse
    int uses;  // 0 for no limit
} plate_desc;

typedef struct {
    int count;
    plate_desc items[PLATES_MOST];
} plates_desc;

typedef struct {
    int used[PLATES_MOST]; // stays 0 where there is no limit
} plates_state;

int plates_least_fuse(const maze_level *level); // the warning, and at least LEAST_PERIOD_TICKS
bool plate_is_spent(const maze_level *level, const plates_state *state, int index);

// Conveyors. Each carries whatever the map, the frames and the generator put on its cells.

enum { CONVEYORS_MOST = 16 };

typedef struct {
    direction way;
    int line;        // its row if it runs left or right, else its column
    int first, last; // along the line; first < last. It holds neither the door nor a parallel one's cell
    int ticks;       // between slides
} conveyor_desc;

typedef struct {
    int count;
    conveyor_desc items[CONVEYORS_MOST];
} conveyors_desc;

typedef struct {
    int offset[CONVEYORS_MOST]; // cells slid, less whole turns
    int slide_in[CONVEYORS_MOST];
} conveyors_state;

bool conveyor_holds(const conveyor_desc *belt, cell at);
bool conveyors_clash(const conveyor_desc *a, const conveyor_desc *b); // parallel, and sharing a cell

// Closing ring. A cell is wall once it is more than the radius from the door, across or down.

enum { RING_MOST_SHIFTS = 99 };

typedef struct {
    int shifts; // for each ring that closes
    int least_radius;
} ring_desc;

typedef struct {
    int radius;
    int shifts_left; // until it shrinks
    bool shrank;     // at the last shift
} ring_state;

int ring_first_radius(const maze_level *level); // the least that holds every cell that can be open

// The gap that a shield leaves in a mechanic's wall.
typedef struct {
    cell at;
    int left; // ticks; 0 for no gap
} shield_gap;

enum { SHIELD_GAPS = 2 }; // one shield can be brought to a level, and one bought in it

// The walls' clock in a maze_state, but for `shift_in`.
typedef struct {
    unsigned active; // a bit for each mechanic_id
    bool generated;  // the generator owns a cell
    int period;      // the whole of the countdown that is running
    int held;        // ticks for which a plate or a crystal stops every wall; `shift_in` includes them
    shield_gap gaps[SHIELD_GAPS];
    frames_state frames;
    sweep_state sweep;
    plates_state plates;
    conveyors_state conveyors;
    ring_state ring;
} maze_motion;
