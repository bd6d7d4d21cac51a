#include "game/maze/rules/reach/step_graph.h"

step_graph step_graph_of(const maze_level *level) {
    step_graph graph = {0};
    if (!(maze_level_traits(level) & TRAIT_MOVES_PLAYER)) {
        return graph;
    }
    const grid *board = &level->fixed_walls;
    for (int i = 0; i < board->width * board->height && graph.count < STEP_GRAPH_MOST_LINKS; i++) {
        step_link *link = &graph.links[graph.count];
        link->entrance = (cell){i % board->width, i / board->width};
        graph.count += maze_level_link(level, link->entrance, &link->exit) && grid_inside(board, link->exit);
    }
    return graph;
}

cell step_graph_landing(const step_graph *graph, cell entered) {
    for (int i = 0; i < graph->count; i++) {
        if (cell_equal(graph->links[i].entrance, entered)) {
            return graph->links[i].exit;
        }
    }
    return entered;
}

grid step_graph_next(const step_graph *graph, const grid *from, const grid *floor) {
    const grid entered = grid_neighbours(from, floor);
    grid ends = entered;
    for (int i = 0; i < graph->count; i++) {
        grid_put(&ends, graph->links[i].entrance, false);
    }
    for (const step_link *link = graph->links; link < graph->links + graph->count; link++) {
        if (grid_has(&entered, link->entrance) && grid_has(floor, link->exit)) {
            grid_put(&ends, link->exit, true);
        }
    }
    return ends;
}

int step_graph_entrances(const step_graph *graph, cell at, cell entrances[STEP_GRAPH_MOST_LINKS + 1]) {
    int count = 0;
    bool leads_away = false;
    for (const step_link *link = graph->links; link < graph->links + graph->count; link++) {
        leads_away |= cell_equal(link->entrance, at);
        if (cell_equal(link->exit, at)) {
            entrances[count++] = link->entrance;
        }
    }
    if (!leads_away) {
        entrances[count++] = at;
    }
    return count;
}

// Breadth first, backward from the goals.
void step_graph_measure(const step_graph *graph, const grid *goals, const grid *floor, distance_map *out) {
    const int width = out->width = floor->width;
    for (int i = 0; i < width * floor->height; i++) {
        out->steps[i] = NO_WAY;
    }
    uint16_t queue[GRID_MAX_SIDE * GRID_MAX_SIDE];
    int count = 0;
    for (cell at = {0, 0}; grid_find(goals, &at); at.x++) {
        out->steps[at.y * width + at.x] = 0;
        queue[count++] = (uint16_t)(at.y * width + at.x);
    }
    for (int next = 0; next < count; next++) {
        cell entrances[STEP_GRAPH_MOST_LINKS + 1];
        const int ways_in =
            step_graph_entrances(graph, (cell){queue[next] % width, queue[next] / width}, entrances);
        for (int i = 0; i < ways_in * DIRECTION_COUNT; i++) {
            const cell from = cell_step(entrances[i / DIRECTION_COUNT], (direction)(i % DIRECTION_COUNT));
            if (grid_has(floor, from) && distance_from(out, from) == NO_WAY) {
                out->steps[from.y * width + from.x] = (int16_t)(out->steps[queue[next]] + 1);
                queue[count++] = (uint16_t)(from.y * width + from.x);
            }
        }
    }
}
