// Viewers' names over the figures of a game. A figure is anything with a number of its own other than 0.
//
//     name_tags tags = {frame, options.names, size, area};
//     name_tags_draw(&tags, enemy->id, box_of(enemy), colour); // for each, the most important first
#pragma once

#include "engine/gfx/draw/canvas.h"

typedef struct name_source name_source;

// Its owner's struct begins with this.
struct name_source {
    // A figure keeps its name for as long as it is asked for. NULL if there is none to spare.
    const char *(*name_of)(name_source *self, uint32_t figure);
};

enum { NAME_TAGS_MOST = 12 }; // more would hide the game

// For one frame.
typedef struct {
    canvas *frame;
    name_source *names; // may be NULL
    float cell;         // the size of the board's cells, in pixels
    rect area;          // that the tags keep to
    int asked, count;
    rect boxes[NAME_TAGS_MOST];
} name_tags;

// Draws it above `body`, or else below it, or not at all if other tags are in both places.
// Returns the height that it takes above the body.
float name_tags_draw(name_tags *tags, uint32_t figure, rect body, rgba colour);
