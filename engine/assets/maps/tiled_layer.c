#include "engine/assets/maps/tiled_layer.h"

#include "engine/base/text.h"
#include "engine/base/wire.h"

#define ZLIB_CONST
#include <string.h>
#include <zlib.h>

enum { GID_BYTES = 4, GID_MASK = 0x0fffffff }; // the top four bits flip and turn the tile's picture

static const char BLANKS[] = " \t\r\n";

typedef struct {
    const char *name;
    const xml_element *data;
    tiled_placement *cells;
    int count, found;
    diag_list *problems;
} layer_reader;

static bool refuse_damaged(const layer_reader *reader, int line) {
    return DIAG_FAIL(reader->problems, ((diag_place){reader->data->place.file, line}), "tiled.damaged_layer",
                     reader->name);
}

static void add_cell(layer_reader *reader, uint32_t gid, int line) {
    if (reader->found < reader->count) {
        reader->cells[reader->found] = (tiled_placement){gid & GID_MASK, line};
    }
    reader->found++;
}

static bool read_elements(layer_reader *reader) {
    for (const xml_element *tile = reader->data->children; tile; tile = tile->next) {
        uint32_t gid = 0;
        if (*xml_attribute(tile, "gid") && !xml_number(tile, "gid", &gid, reader->problems)) {
            return false;
        }
        add_cell(reader, gid, tile->place.line);
    }
    return true;
}

static const char *skip_blanks(const char *text, int *line) {
    for (; *text && strchr(BLANKS, *text); text++) {
        *line += *text == '\n';
    }
    return text;
}

static bool read_csv(layer_reader *reader) {
    int line = reader->data->text_line;
    for (const char *text = skip_blanks(reader->data->text, &line); *text;) {
        uint32_t gid = 0;
        if (!text_take_number(&text, UINT32_MAX, &gid)) {
            return refuse_damaged(reader, line);
        }
        add_cell(reader, gid, line);
        text = skip_blanks(text, &line);
        text = skip_blanks(text + (*text == ','), &line);
    }
    return true;
}

static bool decode_base64(const char *text, buffer *out) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    int count = 0;
    for (text += strspn(text, BLANKS); *text && strchr(DIGITS, *text); text += 1 + strspn(text + 1, BLANKS)) {
        bits = (bits << 6 | (uint32_t)(strchr(DIGITS, *text) - DIGITS)) & 0xffff;
        count += 6;
        if (count >= 8) {
            count -= 8;
            buffer_append(out, &(uint8_t){(uint8_t)(bits >> count)}, 1);
        }
    }
    return text[strspn(text, "= \t\r\n")] == 0 && !out->failed;
}

// Unpacks no more than the layer can hold, whatever the stream claims.
static bool unpack(byte_span packed, size_t most_bytes, buffer *out) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = packed.data, .avail_in = (uInt)packed.size};
    if (!buffer_reserve(out, most_bytes) || inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) {
        return false;
    }
    stream.next_out = out->data;
    stream.avail_out = (uInt)most_bytes;
    const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    out->size = stream.total_out;
    inflateEnd(&stream);
    return whole;
}

static bool read_base64(layer_reader *reader) {
    const char *compression = xml_attribute(reader->data, "compression");
    if (*compression && strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0) {
        return DIAG_FAIL(reader->problems, reader->data->place, "tiled.format", reader->name, compression);
    }
    buffer decoded = {0};
    buffer unpacked = {0};
    const buffer *bytes = *compression ? &unpacked : &decoded;
    const bool whole =
        decode_base64(reader->data->text, &decoded) &&
        (!*compression || unpack(buffer_span(&decoded), (size_t)reader->count * GID_BYTES, &unpacked)) &&
        bytes->size % GID_BYTES == 0;
    wire_reader gids = {buffer_span(bytes)};
    for (size_t i = 0; whole && i < bytes->size / GID_BYTES; i++) {
        add_cell(reader, (uint32_t)wire_get_fixed(&gids, GID_BYTES), reader->data->place.line);
    }
    buffer_free(&decoded);
    buffer_free(&unpacked);
    return whole || refuse_damaged(reader, reader->data->place.line);
}

static bool read_data(layer_reader *reader) {
    const char *encoding = xml_attribute(reader->data, "encoding");
    if (strcmp(encoding, "csv") == 0) {
        return read_csv(reader);
    }
    if (strcmp(encoding, "base64") == 0) {
        return read_base64(reader);
    }
    return *encoding
               ? DIAG_FAIL(reader->problems, reader->data->place, "tiled.format", reader->name, encoding)
               : read_elements(reader);
}

bool tiled_layer_read(const xml_element *layer, tiled_placement *cells, int count, diag_list *problems) {
    layer_reader reader = {xml_attribute(layer, "name"), xml_child(layer, "data"), cells, count, 0, problems};
    if (reader.data && !read_data(&reader)) {
        return false;
    }
    return reader.found == count ||
           DIAG_FAIL(problems, (reader.data ? reader.data : layer)->place, "tiled.cell_count", reader.name,
                     NUMERAL(reader.found), NUMERAL(count));
}
