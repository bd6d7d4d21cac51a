#include "game/maze/level/board/level_paint.h"

#include "game/maze/rules/board/grid.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Grey means nothing, so that the soft edge of a brush is an error and not a cell.
const paint_colour MAZE_PALETTE[PAINT_COLOUR_COUNT] = {
    {'#', "paint.wall", 1, {0x000000}},
    {'.', "paint.floor", 1, {0xffffff}},
    {'?', "paint.shifting", 3, {0x0000ff, 0x00a2e8, 0x3f48cc}},
    {'S', "paint.start", 3, {0x00ff00, 0x22b14c, 0x008000}},
    {'D', "paint.door", 2, {0xff0000, 0xed1c24}},
    {'K', "paint.key", 3, {0xff00ff, 0xa349a4, 0x800080}},
    {'o', "paint.coin", 3, {0xffff00, 0xfff200, 0xffc90e}},
};

enum { MOST_COMPLAINTS = 5 };

typedef struct {
    const char *name;
    diag_place place;
    diag_list *problems;
    int counts[PAINT_COLOUR_COUNT];
    cell firsts[PAINT_COLOUR_COUNT];
    uint32_t strangers[MOST_COMPLAINTS];
    int stranger_count;
} painting;

static bool is_near(uint32_t a, uint32_t b) {
    bool near_enough = true;
    for (int shift = 0; shift < 24; shift += 8) {
        near_enough &= abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) <= PAINT_TOLERANCE;
    }
    return near_enough;
}

static const paint_colour *colour_near(uint32_t rgb) {
    for (int i = 0; i < PAINT_COLOUR_COUNT; i++) {
        for (int j = 0; j < MAZE_PALETTE[i].shade_count; j++) {
            if (is_near(rgb, MAZE_PALETTE[i].shades[j])) {
                return &MAZE_PALETTE[i];
            }
        }
    }
    return NULL;
}

// Once for each colour, at its first pixel.
static void refuse_stranger(painting *job, uint32_t rgb, cell at) {
    for (int i = 0; i < job->stranger_count; i++) {
        if (job->strangers[i] == rgb) {
            return;
        }
    }
    if (job->stranger_count == MOST_COMPLAINTS) {
        return;
    }
    job->strangers[job->stranger_count++] = rgb;
    char hex[sizeof "#rrggbb"];
    snprintf(hex, sizeof hex, "#%06x", (unsigned)(rgb & 0xffffff));
    buffer labels = {0};
    for (int i = 0; i < PAINT_COLOUR_COUNT; i++) {
        buffer_printf(&labels, "%s%s", i > 0 ? ", " : "",
                      phrase_text(job->problems->phrases, MAZE_PALETTE[i].label));
    }
    DIAG_FAIL(job->problems, job->place, "paint.unknown_colour", job->name, NUMERAL(at.x), NUMERAL(at.y), hex,
              buffer_text(&labels));
    buffer_free(&labels);
}

static char mark_of(painting *job, const uint8_t *pixel, cell at) {
    if (pixel[3] < 0x80) {
        return '.';
    }
    const uint32_t rgb = (uint32_t)pixel[0] << 16 | (uint32_t)pixel[1] << 8 | pixel[2];
    const paint_colour *colour = colour_near(rgb);
    if (!colour) {
        refuse_stranger(job, rgb, at);
        return '.';
    }
    const ptrdiff_t index = colour - MAZE_PALETTE;
    const int seen = job->counts[index]++;
    if (seen == 0) {
        job->firsts[index] = at;
    } else if (seen == 1 && strchr("SDK", colour->mark)) {
        DIAG_FAIL(job->problems, job->place, "paint.doubled", job->name,
                  phrase_text(job->problems->phrases, colour->label), NUMERAL(job->firsts[index].x),
                  NUMERAL(job->firsts[index].y), NUMERAL(at.x), NUMERAL(at.y));
    }
    return colour->mark;
}

static bool make_rows(painting *job, const image *picture, arena *memory, ini_section *out) {
    const int errors_before = job->problems->errors;
    ini_entry *rows = ARENA_NEW(memory, ini_entry, picture->height);
    char *text = ARENA_NEW(memory, char, (picture->width + 1) * picture->height);
    if (!rows || !text) {
        return DIAG_FAIL(job->problems, job->place, "diag.no_memory");
    }
    const uint8_t *pixel = picture->rgba;
    for (int y = 0; y < picture->height; y++, text++) {
        rows[y] = (ini_entry){.value = text, .raw = text, .line = job->place.line};
        for (int x = 0; x < picture->width; x++, pixel += 4) {
            *text++ = mark_of(job, pixel, (cell){x, y});
        }
    }
    *out = (ini_section){"map", job->place.line, .has_rows = true, rows, picture->height};
    return job->problems->errors == errors_before;
}

bool maze_paint_read(pack_images *images, const char *reference, diag_place place, arena *memory,
                     ini_section *out, diag_list *problems) {
    pack_image *found = pack_images_find(images, reference, place, problems);
    if (!found) {
        return false;
    }
    painting job = {found->file->name, place, problems};
    const int width = found->header.width;
    const int height = found->header.height;
    if (!found->header.is_png) {
        return DIAG_FAIL(problems, place, "paint.not_png", job.name);
    }
    if (min_int(width, height) < GRID_MIN_SIDE || max_int(width, height) > GRID_MAX_SIDE) {
        return DIAG_FAIL(problems, place, "paint.size", job.name, NUMERAL(width), NUMERAL(height),
                         NUMERAL(GRID_MIN_SIDE), NUMERAL(GRID_MAX_SIDE));
    }
    image picture;
    return pack_image_decode(found, memory, &picture, place, problems) &&
           make_rows(&job, &picture, memory, out);
}
