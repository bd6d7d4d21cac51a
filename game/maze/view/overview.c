#include "game/maze/view/overview.h"

#include "engine/base/hash.h"
#include "game/maze/view/board/icons.h"

// In pixels.
static const float LARGEST_PICTURE = 340;    // so that a page of previews fits in the atlas
static const float LEAST_RIMMED_CELL = 3.9f; // smaller walls are plain

overview overview_place(canvas *frame, const maze_theme *theme, const grid *board, rect room) {
    const float columns = (float)board->width;
    const float rows = (float)board->height;
    const float size = fminf(room.width / columns, room.height / rows);
    // A long thin board is thickened, or it would be a mere line.
    const float least = fminf(room.width, room.height) * 0.16f;
    const rect box =
        rect_snap(rect_around(rect_centre(room), fmaxf(size * columns, least), fmaxf(size * rows, least)));
    return (overview){frame, theme, box, {box.width / columns, box.height / rows}};
}

const atlas_entry *overview_picture(const overview *map, uint64_t key) {
    if (rect_is_empty(map->box)) {
        return NULL;
    }
    const float scale = fminf(1, LARGEST_PICTURE / sqrtf(map->box.width * map->box.height));
    const int width = (int)ceilf(map->box.width * scale);
    const int height = (int)ceilf(map->box.height * scale);
    key = hash_number(key, (uint64_t)width << 32 | (uint64_t)height);
    const atlas_entry *known = atlas_find(&map->frame->atlas, key);
    return known ? known : atlas_add(&map->frame->atlas, key, width, height);
}

typedef struct {
    const maze_theme *theme;
    const grid *walls;
    point cell; // in texels
} painter;

static cell cell_under(const painter *brush, point at) {
    return (cell){(int)(at.x / brush->cell.x), (int)(at.y / brush->cell.y)};
}

// How far `at` lies inside the joined walls, in texels; negative on the floor. Only the three neighbours at
// the cell's nearest corner count, so it holds up to half a cell from a wall's edge.
static float depth_in_wall(const painter *brush, point at, float rounding) {
    const cell here = cell_under(brush, at);
    const point offset = {at.x - cell_centre(here).x * brush->cell.x,
                          at.y - cell_centre(here).y * brush->cell.y};
    const cell corner = {here.x + (offset.x < 0 ? -1 : 1), here.y + (offset.y < 0 ? -1 : 1)};
    const point gap = {brush->cell.x / 2 - fabsf(offset.x), brush->cell.y / 2 - fabsf(offset.y)};
    const bool wall = grid_has(brush->walls, here);
    const bool side_edge = grid_has(brush->walls, (cell){corner.x, here.y}) != wall;
    const bool end_edge = grid_has(brush->walls, (cell){here.x, corner.y}) != wall;
    float distance = fminf(brush->cell.x, brush->cell.y) / 2;
    if (wall && side_edge && end_edge && gap.x < rounding && gap.y < rounding) {
        distance = rounding - point_distance(gap, (point){rounding, rounding});
    } else if (side_edge || end_edge) {
        distance = fminf(side_edge ? gap.x : distance, end_edge ? gap.y : distance);
    } else if (grid_has(brush->walls, corner) != wall) {
        distance = fminf(distance, point_distance(gap, (point){0}));
    }
    return wall ? distance : -distance;
}

// Joined walls with a bright rim, which spills a little light on both of its sides.
static rgba rimmed_colour(const painter *brush, point at) {
    const float size = fminf(brush->cell.x, brush->cell.y);
    const float rim_width = fmaxf(0.8f, 0.09f * size);
    const float depth = depth_in_wall(brush, at, 0.3f * size) - 0.05f * size - rim_width / 2;
    const rgba wall = theme_rgba(brush->theme, THEME_WALL);
    const rgba floor = theme_rgba(brush->theme, THEME_FLOOR);
    const float spill = saturate(1 - fabsf(depth) / (0.36f * size));
    const rgba ground = rgba_mix(floor, wall, (depth > 0 ? 0.5f : 0) + 0.35f * spill * spill);
    return rgba_mix(ground, border_rgba(brush->theme), saturate(rim_width / 2 + 0.5f - fabsf(depth)));
}

static rgba fine_colour(const painter *brush, point at) {
    enum { SAMPLES = 3 };
    int walls = 0;
    for (int down = 0; down < SAMPLES; down++) {
        for (int across = 0; across < SAMPLES; across++) {
            const point offset = {(float)(across - 1) / SAMPLES, (float)(down - 1) / SAMPLES};
            walls += grid_has(brush->walls, cell_under(brush, point_add(at, offset)));
        }
    }
    // The finer the walls, the quieter: they must not drown the icons.
    const float strength = clamp(0.4f + 0.16f * fminf(brush->cell.x, brush->cell.y), 0, 1);
    return rgba_mix(theme_rgba(brush->theme, THEME_FLOOR), theme_rgba(brush->theme, THEME_WALL),
                    strength * (float)walls / (SAMPLES * SAMPLES));
}

static void paint_coin(atlas *cache, const atlas_entry *picture, point centre, float radius, float halo,
                       rgba gold) {
    const float reach = radius * halo + 1;
    for (int y = max_int(0, (int)(centre.y - reach));
         y < min_int(picture->height, (int)(centre.y + reach) + 1); y++) {
        for (int x = max_int(0, (int)(centre.x - reach));
             x < min_int(picture->width, (int)(centre.x + reach) + 1); x++) {
            texel *pixel = &cache->pixels[picture->y + y][picture->x + x];
            const point at = {(float)x + 0.5f, (float)y + 0.5f};
            const float distance = point_distance(centre, at);
            const float light = saturate(1 - distance / reach);
            const rgba under = rgba_shade((rgba){pixel->r, pixel->g, pixel->b, 1}, 1.0f / 255);
            const rgba face = rgba_mix(gold, WHITE, 0.5f * saturate(0.4f + (centre.y - at.y) / radius / 2));
            *pixel = texel_of(rgba_mix(rgba_mix(under, gold, 0.55f * light * light), face,
                                       saturate(radius + 0.5f - distance)));
        }
    }
}

static void paint_coins(const overview *map, const atlas_entry *picture, const grid *coins, point cell_size) {
    const float area = (float)(picture->width * picture->height);
    const float spacing = sqrtf(area / (float)max_int(1, grid_count(coins)));
    const float legible = fminf(1 + sqrtf(area) * 0.006f, spacing * 0.12f);
    const float radius = fmaxf(COIN_RADIUS * fminf(cell_size.x, cell_size.y), legible);
    const float halo = clamp(spacing / radius / 3, 1, 3);
    for (int y = 0; y < coins->height; y++) {
        for (int x = 0; x < coins->width; x++) {
            if (grid_has(coins, (cell){x, y})) {
                const point at = cell_centre((cell){x, y});
                paint_coin(&map->frame->atlas, picture, (point){at.x * cell_size.x, at.y * cell_size.y},
                           radius, halo, theme_rgba(map->theme, THEME_COIN));
            }
        }
    }
}

void overview_paint(const overview *map, const atlas_entry *picture, const grid *walls, const grid *coins) {
    const painter brush = {
        map->theme,
        walls,
        {(float)picture->width / (float)walls->width, (float)picture->height / (float)walls->height}};
    const bool rimmed = fminf(brush.cell.x, brush.cell.y) >= LEAST_RIMMED_CELL;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const point at = {(float)x + 0.5f, (float)y + 0.5f};
            map->frame->atlas.pixels[picture->y + y][picture->x + x] =
                texel_of(rimmed ? rimmed_colour(&brush, at) : fine_colour(&brush, at));
        }
    }
    paint_coins(map, picture, coins, brush.cell);
}

rect overview_box(const overview *map, cell_range cells) {
    return (rect){map->box.x + (float)cells.left * map->cell.x, map->box.y + (float)cells.top * map->cell.y,
                  (float)(cells.right - cells.left) * map->cell.x,
                  (float)(cells.bottom - cells.top) * map->cell.y};
}

void overview_draw_figure(const overview *map, figure_id which, point at) {
    const float legible =
        5 +
        fminf(fmaxf(map->box.width, map->box.height), 3 * fminf(map->box.width, map->box.height)) * 0.036f;
    const float size = fmaxf(fminf(map->cell.x, map->cell.y), legible);
    const rect inside = rect_grow(map->box, -0.42f * size);
    const point centre = {clamp(map->box.x + at.x * map->cell.x, inside.x, rect_right(inside)),
                          clamp(map->box.y + at.y * map->cell.y, inside.y, rect_bottom(inside))};
    const rgba colour = figure_rgba(map->theme, which);
    canvas_shape(map->frame, &(shape){.box = rect_around(centre, 1.1f * size, 1.1f * size),
                                      .radius = size,
                                      .fill = rgba_fade(colour, 0.5f),
                                      .softness = 0.6f * size,
                                      .additive = true});
    icon_draw_figure(map->frame, map->theme, which, centre, size);
}

uint64_t overview_hash_cells(uint64_t hash, const grid *cells) {
    const byte_span rows = {(const uint8_t *)cells->rows, sizeof cells->rows[0] * (size_t)cells->height};
    return hash_bytes(hash_number(hash, (uint64_t)cells->width), rows);
}

uint64_t overview_hash_theme(uint64_t hash, const maze_theme *theme) {
    return hash_bytes(hash, (byte_span){(const uint8_t *)theme->colours, sizeof theme->colours});
}
