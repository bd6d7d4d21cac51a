#include "game/maze/level/starter.h"

#include "engine/base/text.h"
#include "engine/os/file.h"

#include <string.h>

// Comments go above the line, and the phrase's value is added to its end. Each may be NULL.
typedef struct {
    const char *comment, *line, *value;
} starter_line;

static const starter_line MANIFEST[] = {
    {"starter.pack", "[pack]\nformat = 1\ngame = maze\nname = ", "starter.title"},
    {"starter.author", "author =\n"},
    {"starter.order", "; levels = 01.ini, 02.ini\n"},
    {"starter.defaults", "[shop]\ncompass = 3\ncrystal = 2\nshield = 4\n"},
    {"starter.colours", "[theme]\nwall = #1283ad\nplayer = #2ff3ff\nglow = 1.0"},
    {"starter.images", "; player_image = 🐱\n; coin_image = 🐟\n; background_image = sky.jpg"},
};

static const starter_line GENERATED[] = {
    {"starter.generated", "[level]\nformat = 1\nname = ", "starter.generated_name"},
    {NULL, "hint = ", "starter.generated_hint"},
    {NULL, ""},
    {"starter.size", "width = 11\nheight = 11\n"},
    {"starter.timers", "shift_seconds = 6\nwarning_seconds = 2\n"},
    {"starter.density", "density = 0.3\n"},
    {"starter.coins", "coins = 4\ncoins_required = 0"},
};

static const starter_line DRAWN[] = {
    {"starter.drawn", "[level]\nformat = 1\nname = ", "starter.drawn_name"},
    {NULL, "hint = ", "starter.drawn_hint"},
    {NULL, "shift_seconds = 5\nwarning_seconds = 2\ncoins_required = 2\n"},
    {"starter.marks", "[map]\n"
                      "#############\n"
                      "#S..#???#..o#\n"
                      "#.#.?????.#.#\n"
                      "#o..#???#...#\n"
                      "##?###?###?##\n"
                      "#???#.o.#???#\n"
                      "#????.K.????#\n"
                      "#???#...#???#\n"
                      "##?###?###?##\n"
                      "#...#???#...#\n"
                      "#.#.?????.#.#\n"
                      "#o..#???#..D#\n"
                      "#############"},
};

static const struct {
    const char *name;
    const starter_line *lines;
    int count;
} FILES[] = {
    {"01.ini", GENERATED, COUNT_OF(GENERATED)},
    {"02.ini", DRAWN, COUNT_OF(DRAWN)},
    {"pack.ini", MANIFEST, COUNT_OF(MANIFEST)},
};

static void append_comment(buffer *out, const char *text) {
    while (*text) {
        const int length = (int)strcspn(text, "\n");
        buffer_printf(out, "; %.*s\n", length, text);
        text += length + (text[length] != 0);
    }
}

// Whether it would read back as it is written, and fit.
static bool suits_a_name(const char *title) {
    enum { LONGEST = 80 };
    int length = 0;
    for (const char *cursor = title; *cursor; length++) {
        if (text_next(&cursor) < ' ') {
            return false;
        }
    }
    return length > 0 && length <= LONGEST && text_is_utf8(title) && !strpbrk(title, ";#\"");
}

bool maze_starter_write(const char *folder, const char *title, diag_list *problems) {
    const phrasebook *phrases = problems->phrases;
    title = suits_a_name(title) ? title : phrase_text(phrases, "starter.untitled");
    buffer text = {0};
    bool written = true;
    for (int i = 0; i < COUNT_OF(FILES) && written; i++) {
        buffer_clear(&text);
        for (const starter_line *part = FILES[i].lines; part < FILES[i].lines + FILES[i].count; part++) {
            append_comment(&text, part->comment ? phrase_text(phrases, part->comment) : "");
            buffer_printf(&text, "%s%s\n", part->line,
                          part->value ? PHRASE(phrases, part->value, title).text : "");
        }
        const os_path path = path_join(folder, FILES[i].name);
        written = (!text.failed || DIAG_FAIL(problems, IN_FILE(path.text), "diag.no_memory")) &&
                  file_write(path.text, buffer_span(&text), FILE_DURABLE, problems);
    }
    buffer_free(&text);
    return written;
}
