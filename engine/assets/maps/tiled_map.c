#include "engine/assets/maps/tiled_map.h"

#include "engine/assets/maps/tiled_layer.h"
#include "engine/base/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint32_t id;
    const xml_element *element;
} listed_tile;

typedef struct {
    const pack_file *file; // its own, or the map
    const xml_element *element;
    uint32_t first_gid;
    int tile_count;
    listed_tile *tiles; // by id
} tileset;

typedef struct {
    const asset_pack *pack;
    const pack_file *file;
    arena *memory;
    diag_list *problems;
    uint64_t bytes;
    tileset tilesets[TILED_MAX_TILESETS];
    int tileset_count, layer_count, cell_count;
    tiled_placement *shown, *layer; // all layers so far, and the one that is being read
} map_reader;

// `top` is the name that the file's top element must have.
static const xml_element *read_file(map_reader *reader, const pack_file *file, const char *top) {
    diag_list *problems = reader->problems;
    reader->bytes += file->size;
    if (reader->bytes > TILED_MAX_BYTES) {
        DIAG_FAIL(problems, IN_FILE(file->path), "tiled.too_big", NUMERAL(TILED_MAX_BYTES >> 20));
        return NULL;
    }
    buffer bytes = {0};
    const bool read =
        pack_file_read(file, TILED_MAX_BYTES, &bytes, problems) &&
        (buffer_text(&bytes)[0] != '{' || DIAG_FAIL(problems, ((diag_place){file->path, 1}), "tiled.json"));
    const xml_element *element =
        read ? xml_parse(file->path, buffer_span(&bytes), reader->memory, problems) : NULL;
    buffer_free(&bytes);
    if (element && !xml_is(element, top)) {
        DIAG_FAIL(problems, element->place, "tiled.other_file", element->name, top);
        return NULL;
    }
    return element;
}

static int by_id(const void *a, const void *b) {
    const uint32_t ids[] = {((const listed_tile *)a)->id, ((const listed_tile *)b)->id};
    return (ids[0] > ids[1]) - (ids[0] < ids[1]);
}

static bool list_tiles(const map_reader *reader, tileset *set) {
    int children = 0;
    for (const xml_element *child = set->element->children; child; child = child->next) {
        children++;
    }
    set->tiles = ARENA_NEW(reader->memory, listed_tile, children);
    if (!set->tiles) {
        return DIAG_FAIL(reader->problems, set->element->place, "diag.no_memory");
    }
    for (const xml_element *child = set->element->children; child; child = child->next) {
        listed_tile tile = {.element = child};
        if (xml_is(child, "tile")) {
            if (!xml_number(child, "id", &tile.id, reader->problems)) {
                return false;
            }
            set->tiles[set->tile_count++] = tile;
        }
    }
    qsort(set->tiles, (size_t)set->tile_count, sizeof *set->tiles, by_id);
    for (int i = 1; i < set->tile_count; i++) {
        if (set->tiles[i].id == set->tiles[i - 1].id) {
            return DIAG_FAIL(reader->problems, set->element->place, "tiled.repeated_tile",
                             NUMERAL(set->tiles[i].id));
        }
    }
    return true;
}

static bool add_tileset(map_reader *reader, const xml_element *element) {
    if (reader->tileset_count == TILED_MAX_TILESETS) {
        return DIAG_FAIL(reader->problems, element->place, "tiled.too_many_tilesets",
                         NUMERAL(TILED_MAX_TILESETS));
    }
    tileset set = {reader->file, element};
    const char *source = xml_attribute(element, "source");
    if (*source) {
        set.file = pack_find_from(reader->pack, reader->file, source, element->place, reader->problems);
        set.element = set.file ? read_file(reader, set.file, "tileset") : NULL;
    }
    if (!set.element || !xml_number(element, "firstgid", &set.first_gid, reader->problems) ||
        !list_tiles(reader, &set)) {
        return false;
    }
    reader->tilesets[reader->tileset_count++] = set;
    return true;
}

static bool read_tilesets(map_reader *reader, const xml_element *map) {
    for (const xml_element *child = map->children; child; child = child->next) {
        if (xml_is(child, "tileset") && !add_tileset(reader, child)) {
            return false;
        }
    }
    return true;
}

static bool is_zero(const xml_element *element, const char *name) {
    const char *text = xml_attribute(element, name);
    return text[strspn(text, "-.0")] == 0;
}

// Tiled would show the layer's tiles away from the cells that they are stored in.
static bool check_in_place(const map_reader *reader, const xml_element *layer) {
    return (is_zero(layer, "offsetx") && is_zero(layer, "offsety") && is_zero(layer, "x") &&
            is_zero(layer, "y")) ||
           DIAG_FAIL(reader->problems, layer->place, "tiled.offset", xml_attribute(layer, "name"));
}

static bool add_layer(map_reader *reader, const xml_element *layer) {
    if (++reader->layer_count > TILED_MAX_LAYERS) {
        return reader->layer_count == TILED_MAX_LAYERS + 1 &&
               DIAG_FAIL(reader->problems, layer->place, "tiled.too_many_layers", NUMERAL(TILED_MAX_LAYERS));
    }
    if (!check_in_place(reader, layer) ||
        !tiled_layer_read(layer, reader->layer, reader->cell_count, reader->problems)) {
        return false;
    }
    for (int i = 0; i < reader->cell_count; i++) {
        if (reader->layer[i].gid != 0 || reader->shown[i].gid == 0) {
            reader->shown[i] = reader->layer[i];
        }
    }
    return true;
}

// The file lists layers from the bottom up.
// NOLINTNEXTLINE(misc-no-recursion): groups nest no deeper than XML_MAX_DEPTH
static void add_layers(map_reader *reader, const xml_element *group) {
    for (const xml_element *child = group->children; child; child = child->next) {
        const char *name = xml_attribute(child, "name");
        if (strcmp(xml_attribute(child, "visible"), "0") == 0) {
            continue;
        }
        if (xml_is(child, "layer")) {
            add_layer(reader, child);
        } else if (xml_is(child, "group") && check_in_place(reader, child)) {
            add_layers(reader, child);
        } else if (xml_is(child, "objectgroup") && xml_child(child, "object")) {
            DIAG_FAIL(reader->problems, child->place, "tiled.objects", name);
        } else if (xml_is(child, "imagelayer") && xml_child(child, "image")) {
            DIAG_FAIL(reader->problems, child->place, "tiled.image_layer", name);
        }
    }
}

static bool read_size(const tiled_desc *desc, const xml_element *map, tiled_map *out, diag_list *problems) {
    const char *orientation = xml_attribute(map, "orientation");
    if (*orientation && strcmp(orientation, "orthogonal") != 0) {
        return DIAG_FAIL(problems, map->place, "tiled.orientation", orientation);
    }
    if (!is_zero(map, "infinite")) {
        return DIAG_FAIL(problems, map->place, "tiled.infinite");
    }
    uint32_t width = 0;
    uint32_t height = 0;
    if (!xml_number(map, "width", &width, problems) || !xml_number(map, "height", &height, problems)) {
        return false;
    }
    if ((width < height ? width : height) < (uint32_t)desc->least_side ||
        (width > height ? width : height) > (uint32_t)desc->most_side) {
        return DIAG_FAIL(problems, map->place, "tiled.size", NUMERAL(width), NUMERAL(height),
                         NUMERAL(desc->least_side), NUMERAL(desc->most_side));
    }
    *out = (tiled_map){(int)width, (int)height, map->place};
    return true;
}

// A tile belongs to the tileset that begins closest below its gid.
static tiled_cell look_up(const map_reader *reader, tiled_placement placed) {
    const tileset *owner = NULL;
    for (const tileset *set = reader->tilesets; set < reader->tilesets + reader->tileset_count; set++) {
        if (set->first_gid <= placed.gid && (!owner || set->first_gid >= owner->first_gid)) {
            owner = set;
        }
    }
    if (placed.gid == 0 || !owner) {
        return (tiled_cell){.line = placed.line};
    }
    const listed_tile wanted = {placed.gid - owner->first_gid};
    const listed_tile *tile = bsearch(&wanted, owner->tiles, (size_t)owner->tile_count, sizeof wanted, by_id);
    return (tiled_cell){owner->element, tile ? tile->element : NULL, wanted.id, placed.line};
}

static bool read_cells(map_reader *reader, const xml_element *map, tiled_map *out) {
    diag_list *problems = reader->problems;
    const int errors_before = problems->errors;
    reader->cell_count = out->width * out->height;
    reader->shown = ARENA_NEW(reader->memory, tiled_placement, reader->cell_count);
    reader->layer = ARENA_NEW(reader->memory, tiled_placement, reader->cell_count);
    tiled_cell *cells = ARENA_NEW(reader->memory, tiled_cell, reader->cell_count);
    if (!reader->shown || !reader->layer || !cells) {
        return DIAG_FAIL(problems, map->place, "diag.no_memory");
    }
    add_layers(reader, map);
    if (problems->errors > errors_before) {
        return false;
    }
    if (reader->layer_count == 0) {
        return DIAG_FAIL(problems, map->place, "tiled.no_layer");
    }
    for (int i = 0; i < reader->cell_count; i++) {
        cells[i] = look_up(reader, reader->shown[i]);
        if (!cells[i].tileset && reader->shown[i].gid != 0) {
            return DIAG_FAIL(problems, ((diag_place){map->place.file, cells[i].line}), "tiled.no_tileset",
                             NUMERAL(i % out->width), NUMERAL(i / out->width));
        }
    }
    out->cells = cells;
    return true;
}

bool tiled_map_read(const tiled_desc *desc, arena *memory, tiled_map *out, diag_list *problems) {
    map_reader reader = {desc->pack, desc->file, memory, problems};
    const xml_element *map = read_file(&reader, desc->file, "map");
    return map && read_size(desc, map, out, problems) && read_tilesets(&reader, map) &&
           read_cells(&reader, map, out);
}

const char *tiled_class(const tiled_cell *cell) {
    const char *class_name = cell->tile ? xml_attribute(cell->tile, "class") : "";
    return *class_name || !cell->tile ? class_name : xml_attribute(cell->tile, "type");
}

const char *tiled_property(const tiled_cell *cell, const char *name) {
    const xml_element *list = cell->tile ? xml_child(cell->tile, "properties") : NULL;
    for (const xml_element *property = list ? list->children : NULL; property; property = property->next) {
        if (text_same(xml_attribute(property, "name"), name)) {
            const char *value = xml_attribute(property, "value");
            return *value ? value : property->text; // Tiled writes a value of several lines as text
        }
    }
    return "";
}

static const pack_file *picture_of(const map_reader *reader, const tileset *set, const xml_element *owner) {
    const xml_element *picture = xml_child(owner, "image");
    return picture ? pack_find_from(reader->pack, set->file, xml_attribute(picture, "source"), picture->place,
                                    reader->problems)
                   : NULL;
}

void tiled_map_visit_files(const asset_pack *pack, const pack_file *file,
                           void (*visit)(const pack_file *named, buffer *out), buffer *out) {
    arena scratch = {0};
    diag_list ignored = {0};
    map_reader reader = {pack, file, &scratch, &ignored};
    const xml_element *map = read_file(&reader, file, "map");
    if (map) {
        read_tilesets(&reader, map);
    }
    for (const tileset *set = reader.tilesets; set < reader.tilesets + reader.tileset_count; set++) {
        visit(set->file, out);
        // The tileset has one picture for all its tiles, or each tile has its own.
        for (int i = -1; i < min_int(set->tile_count, PACK_MAX_FILES); i++) {
            const pack_file *picture = picture_of(&reader, set, i < 0 ? set->element : set->tiles[i].element);
            if (picture) {
                visit(picture, out);
            }
        }
    }
    diag_free(&ignored);
    arena_free(&scratch);
}
