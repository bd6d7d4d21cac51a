#include "engine/assets/starter.h"

#include "engine/base/text.h"
#include "engine/os/files/file.h"
#include "engine/os/time/clock.h"

#include <stdio.h>
#include <string.h>

static void append_comment(buffer *out, const char *opener, const char *text) {
    while (*text) {
        const int length = (int)strcspn(text, "\n");
        buffer_printf(out, "%s %.*s\n", opener, length, text);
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

bool starter_write(const starter_pack *pack, const char *folder, const char *title, diag_list *problems) {
    const phrasebook *phrases = problems->phrases;
    title = suits_a_name(title) ? title : phrase_text(phrases, "starter.untitled");
    char id[17];
    snprintf(id, sizeof id, "%08x%08x", clock_fresh_seed(), clock_fresh_seed());
    buffer text = {0};
    bool written = true;
    for (const starter_file *file = pack->files; file < pack->files + pack->count && written; file++) {
        buffer_clear(&text);
        const char *opener = PATH_ENDS_IN(file->name, ".lua") ? "--" : ";";
        for (int i = 0; i < file->count; i++) {
            const starter_line *part = &file->lines[i];
            append_comment(&text, opener, part->comment ? phrase_text(phrases, part->comment) : "");
            buffer_printf(&text, "%s%s\n", part->line,
                          part->value ? PHRASE(phrases, part->value, title, id).text : "");
        }
        if (file->append) {
            file->append(&text, phrases);
        }
        const os_path path = path_join(folder, file->name);
        written = (!text.failed || DIAG_FAIL(problems, IN_FILE(path.text), "diag.no_memory")) &&
                  file_write(path.text, buffer_span(&text), FILE_DURABLE, problems);
    }
    buffer_free(&text);
    return written;
}
