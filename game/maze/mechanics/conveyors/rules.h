// Conveyors: stretches of a row or column that show their walls slid along, and wrapped. Each carries
// whatever the map, the frames and the generator put on its cells.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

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
} conveyors_params;

typedef struct {
    int offset[CONVEYORS_MOST]; // cells slid, less whole turns
    int slide_in[CONVEYORS_MOST];
} conveyors_state;

bool conveyor_holds(const conveyor_desc *belt, cell at);
bool conveyors_clash(const conveyor_desc *a, const conveyor_desc *b); // parallel, and sharing a cell
