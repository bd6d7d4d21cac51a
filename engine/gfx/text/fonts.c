#include "engine/gfx/text/fonts.h"

#include "engine/base/hash.h"
#include "engine/gfx/text/emoji.h"
#include "engine/gfx/text/font_scratch.h"
#include "engine/os/files/file.h"

#include <math.h>
#include <stb/stb_image.h>
#include <stb/stb_truetype.h>
#include <stdlib.h>
#include <string.h>

enum { FONT_FILE_LIMIT = 64 << 20, KERNING_SLOTS = 2048, FIRST_EMOJI = 0x2300, BLUR_PASSES = 3 };

static const char *const FACE_FILES[FONT_WEIGHT_COUNT] = {"Inter-Medium.otf", "Inter-Bold.otf",
                                                          "Inter-ExtraBold.otf"};
static const char *const EMOJI_FILE = "NotoColorEmoji.ttf";

typedef struct {
    buffer file;
    stbtt_fontinfo info;
    float em_per_unit;
    struct {
        uint32_t left, right;
        float em;
    } kerning[KERNING_SLOTS]; // stb_truetype searches its tables afresh for every pair
} typeface;

struct fonts {
    typeface faces[FONT_WEIGHT_COUNT];
    buffer emoji_file;
    emoji_font emoji;
    font_scratch scratch;
};

// stb_truetype trusts its input, so a file that was cut short must not reach it.
static bool tables_fit(byte_span file) {
    const size_t count = file.size >= 12 ? (size_t)file.data[4] << 8 | file.data[5] : 0;
    if (count == 0 || 12 + count * 16 > file.size) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        uint64_t end = 0;
        for (size_t byte = 0; byte < 8; byte++) { // offset plus length, both big-endian
            end += (uint64_t)file.data[12 + i * 16 + 8 + byte] << (24 - byte % 4 * 8);
        }
        if (end > file.size) {
            return false;
        }
    }
    return true;
}

static bool open_face(typeface *face, const char *path, font_scratch *scratch, diag_list *problems) {
    if (!file_read(path, FONT_FILE_LIMIT, &face->file, problems)) {
        return false;
    }
    if (!tables_fit(buffer_span(&face->file)) || !stbtt_InitFont(&face->info, face->file.data, 0)) {
        return DIAG_FAIL(problems, IN_FILE(path), "gfx.bad_font");
    }
    face->info.userdata = scratch;
    face->em_per_unit = stbtt_ScaleForMappingEmToPixels(&face->info, 1);
    return true;
}

static bool open_emoji(fonts *library, const char *path, diag_list *problems) {
    return file_read(path, FONT_FILE_LIMIT, &library->emoji_file, problems) &&
           (emoji_font_open(&library->emoji, buffer_span(&library->emoji_file)) ||
            DIAG_FAIL(problems, IN_FILE(path), "gfx.bad_font"));
}

fonts *fonts_open(const char *folder, diag_list *problems) {
    fonts *library = calloc(1, sizeof *library);
    if (!library) {
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    bool ok = open_emoji(library, path_join(folder, EMOJI_FILE).text, problems);
    for (int i = 0; i < FONT_WEIGHT_COUNT; i++) {
        ok &=
            open_face(&library->faces[i], path_join(folder, FACE_FILES[i]).text, &library->scratch, problems);
    }
    if (!ok) {
        fonts_close(library);
        return NULL;
    }
    return library;
}

void fonts_close(fonts *library) {
    if (library) {
        for (int i = 0; i < FONT_WEIGHT_COUNT; i++) {
            buffer_free(&library->faces[i].file);
        }
        buffer_free(&library->emoji_file);
        free(library);
    }
}

bool fonts_has_letter(const fonts *library, uint32_t code_point) {
    return stbtt_FindGlyphIndex(&library->faces[FONT_BOLD].info, (int)code_point) != 0;
}

bool fonts_has_emoji(const fonts *library, uint32_t code_point) {
    return emoji_font_png(&library->emoji, code_point).size > 0;
}

bool fonts_is_emoji(const fonts *library, uint32_t code_point) {
    // Below this lie digits and arrows, which the emoji font also has.
    return code_point >= FIRST_EMOJI && fonts_has_emoji(library, code_point);
}

float fonts_advance(fonts *library, font_weight weight, uint32_t code_point) {
    const typeface *face = &library->faces[weight];
    int advance = 0;
    stbtt_GetCodepointHMetrics(&face->info, (int)code_point, &advance, NULL);
    return (float)advance * face->em_per_unit;
}

float fonts_kerning(fonts *library, font_weight weight, uint32_t left, uint32_t right) {
    typeface *face = &library->faces[weight];
    const uint32_t slot = (left * 131 + right) % KERNING_SLOTS;
    if (face->kerning[slot].left != left || face->kerning[slot].right != right) {
        face->kerning[slot].left = left;
        face->kerning[slot].right = right;
        face->kerning[slot].em =
            (float)stbtt_GetCodepointKernAdvance(&face->info, (int)left, (int)right) * face->em_per_unit;
    }
    return face->kerning[slot].em;
}

static void blur_line(uint8_t *values, int count, int stride, int radius) {
    uint8_t original[ATLAS_SIDE] = {0};
    for (int i = 0; i < count; i++) {
        original[i] = values[i * stride];
    }
    // Multiplying by this divides exactly, for sums so small, and is several times as fast.
    const uint64_t reciprocal = UINT32_MAX / (uint64_t)(2 * radius + 1) + 1;
    int sum = 0;
    for (int i = -radius; i < count; i++) {
        sum += i + radius < count ? original[i + radius] : 0;
        if (i >= 0) {
            values[i * stride] = (uint8_t)((uint64_t)sum * reciprocal >> 32);
        }
        sum -= i - radius >= 0 ? original[i - radius] : 0;
    }
}

// Three box filters come close to a Gaussian.
static void blur(uint8_t *coverage, int width, int height, int radius) {
    for (int pass = 0; pass < BLUR_PASSES && radius > 0; pass++) {
        for (int y = 0; y < height; y++) {
            blur_line(coverage + y * width, width, 1, radius);
        }
        for (int x = 0; x < width; x++) {
            blur_line(coverage + x, height, width, radius);
        }
    }
}

static uint64_t key_of(const glyph_desc *glyph) {
    const uint64_t shape = (uint64_t)glyph->code_point << 32 | (uint64_t)glyph->size;
    const uint64_t manner = (uint64_t)glyph->blur << 16 | (uint64_t)glyph->phase << 8 | glyph->weight;
    return hash_number(hash_number(HASH_START, shape), manner);
}

const atlas_entry *fonts_glyph(fonts *library, atlas *cache, const glyph_desc *glyph) {
    const uint64_t key = key_of(glyph);
    const atlas_entry *known = atlas_find(cache, key);
    if (known) {
        return known;
    }
    const typeface *face = &library->faces[glyph->weight];
    const float scale = face->em_per_unit * (float)glyph->size;
    const float shift = (float)glyph->phase / GLYPH_PHASES;
    const int margin = glyph->blur * BLUR_PASSES;
    int left, top, right, bottom;
    stbtt_GetCodepointBitmapBoxSubpixel(&face->info, (int)glyph->code_point, scale, scale, shift, 0, &left,
                                        &top, &right, &bottom);
    const int width = right - left + 2 * margin;
    const int height = bottom - top + 2 * margin;

    library->scratch.used = 0;
    uint8_t *coverage = font_scratch_take(&library->scratch, (size_t)width * (size_t)height);
    atlas_entry *entry = coverage ? atlas_add(cache, key, width, height) : NULL;
    if (!entry) {
        return NULL;
    }
    entry->left = left - margin;
    entry->top = top - margin;
    memset(coverage, 0, (size_t)width * (size_t)height);
    stbtt_MakeCodepointBitmapSubpixel(&face->info, coverage + margin * width + margin, right - left,
                                      bottom - top, width, scale, scale, shift, 0, (int)glyph->code_point);
    blur(coverage, width, height, glyph->blur);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const uint8_t value = coverage[y * width + x];
            cache->pixels[entry->y + y][entry->x + x] = (texel){value, value, value, value};
        }
    }
    return entry;
}

const atlas_entry *fonts_emoji(const fonts *library, atlas *cache, uint32_t code_point, int height) {
    const uint64_t key =
        key_of(&(glyph_desc){.weight = FONT_WEIGHT_COUNT, .code_point = code_point, .size = height});
    const atlas_entry *known = atlas_find(cache, key);
    if (known) {
        return known;
    }
    const byte_span png = emoji_font_png(&library->emoji, code_point);
    int source_width = 0;
    int source_height = 0;
    uint8_t *pixels =
        png.size ? stbi_load_from_memory(png.data, (int)png.size, &source_width, &source_height, NULL, 4)
                 : NULL;
    if (!pixels) {
        return NULL;
    }
    const int width = max_int(1, (height * source_width + source_height / 2) / source_height);
    const atlas_entry *entry = atlas_add(cache, key, width, height);
    if (entry) {
        atlas_paint_scaled(cache, entry, pixels, source_width, source_height);
    }
    stbi_image_free(pixels);
    return entry;
}
