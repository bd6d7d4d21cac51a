#include "engine/os/store.h"

#include "engine/base/text.h"
#include "engine/os/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_BYTES = 16 << 20 };

// No line end follows it, so that losing even the last byte shows.
static const char END_MARK[] = "\n; --- end ---";

typedef enum { COPY_GOOD, COPY_MISSING, COPY_UNREADABLE, COPY_DAMAGED, COPY_NEWER } copy_state;

// One of the two files, as it was found.
typedef struct {
    os_path path;
    copy_state state;
    buffer bytes;
    diag_list findings;
} copy;

static const char *cause_in(const diag_list *findings) {
    const diag *error = diag_first_error(findings);
    return error ? error->message : phrase_text(findings->phrases, "store.rejected");
}

static diag_place place_of_cause(const copy *found) {
    const diag *error = diag_first_error(&found->findings);
    return (diag_place){found->path.text, error ? error->place.line : 0};
}

// Blanks the mark, so that whatever a hand has added after it is read too.
static bool take_end_mark(buffer *text) {
    char *mark = text->data ? strstr((char *)text->data, END_MARK) : NULL;
    if (mark) {
        memset(mark + 1, ' ', sizeof END_MARK - 2);
    }
    return mark != NULL;
}

// 0 when the file does not say.
static int format_of(const ini_file *contents) {
    const ini_entry *entry = ini_find(contents, "file", "format");
    if (!entry || entry->value[strspn(entry->value, "0123456789")]) {
        return 0;
    }
    const long long format = strtoll(entry->value, NULL, 10);
    return format > INT32_MAX ? INT32_MAX : (int)format;
}

static copy_state offer(ini_file contents, store_reader reader, arena *memory, diag_list *findings) {
    ini_section *own = ARENA_NEW(memory, ini_section, contents.count);
    if (!own) {
        file_fail(contents.path, ENOMEM, findings);
        return COPY_UNREADABLE;
    }
    int count = 0;
    for (int i = 0; i < contents.count; i++) {
        if (strcmp(contents.sections[i].name, "file") != 0) {
            own[count++] = contents.sections[i];
        }
    }
    const ini_file rest = {contents.path, own, count};
    return reader.read(reader.target, &rest, format_of(&contents), findings) ? COPY_GOOD : COPY_DAMAGED;
}

static copy_state judge(copy *found, int newest_format, store_reader reader, arena *memory) {
    const diag_place whole = IN_FILE(found->path.text);
    buffer text = {0};
    const bool ends = text_decode(buffer_span(&found->bytes), &text) && take_end_mark(&text);
    const bool decoded = !text.failed;
    ini_file contents;
    const bool parses =
        ini_parse(&(ini_desc){whole.file, buffer_span(&text)}, memory, &contents, &found->findings);
    buffer_free(&text);
    if (!decoded) {
        file_fail(whole.file, ENOMEM, &found->findings);
        return COPY_UNREADABLE;
    }
    const int format = format_of(&contents);
    if (format > newest_format) { // whatever else looks wrong may be right in that format
        diag_free(&found->findings);
        DIAG_FAIL(&found->findings, whole, "store.newer", NUMERAL(format), NUMERAL(newest_format));
        return COPY_NEWER;
    }
    if (!ends) {
        diag_free(&found->findings);
        DIAG_FAIL(&found->findings, whole, "store.cut", END_MARK + 1);
    } else if (parses && format == 0) {
        DIAG_FAIL(&found->findings, whole, "store.no_format", NUMERAL(newest_format));
    } else if (parses) {
        return reader.read ? offer(contents, reader, memory, &found->findings) : COPY_GOOD;
    }
    return COPY_DAMAGED;
}

static void examine(copy *found, int newest_format, store_reader reader) {
    if (file_read(found->path.text, MAX_BYTES, &found->bytes, &found->findings)) {
        arena memory = {0};
        found->state = judge(found, newest_format, reader, &memory);
        arena_free(&memory);
    } else {
        found->state = file_is_absent(found->path.text) ? COPY_MISSING : COPY_UNREADABLE;
    }
}

static void copy_free(copy *found) {
    buffer_free(&found->bytes);
    diag_free(&found->findings);
}

static file_safety safety_of(const store *file) {
    return file->secret ? FILE_SECRET : FILE_DURABLE;
}

// A link is followed, so that a file kept in someone's dotfiles stays there.
static bool replace(const store *file, const char *path, byte_span bytes, diag_list *problems) {
    const os_path resolved = path_resolved(path);
    return file_write(resolved.text[0] ? resolved.text : path, bytes, safety_of(file), problems);
}

// Returns whether the file may now be replaced, and says why if not. A bad file is copied, not moved: a
// crash must never leave its name empty, which would read as a wish to start afresh.
static bool make_way(const store *file, copy *found, diag_list *problems) {
    if (found->state == COPY_GOOD || found->state == COPY_MISSING) {
        return true;
    }
    const char *suffix = found->state == COPY_NEWER ? ".newer" : ".damaged";
    const os_path aside = file_unused_name(found->path.text, suffix);
    const diag_place place = place_of_cause(found);
    const char *cause = cause_in(&found->findings);
    if (found->state == COPY_UNREADABLE ||
        !file_write(aside.text, buffer_span(&found->bytes), safety_of(file), &found->findings)) {
        return DIAG_WARN(problems, place, "store.spared", cause);
    }
    DIAG_WARN(problems, place, "store.set_aside", cause, path_name(aside.text).text);
    return true;
}

static void pass_on_findings(const copy *found, diag_list *problems) {
    for (int i = 0; i < found->findings.count; i++) {
        const diag *item = &found->findings.items[i];
        DIAG_WARN(problems, item->place, "store.remark", item->message);
    }
}

// Returns whether the spare copy was accepted.
static bool recover(store *file, copy *bad, store_reader reader, diag_list *problems) {
    copy spare = {path_with_suffix(file->path.text, ".bak"), .findings.phrases = problems->phrases};
    examine(&spare, file->format, reader);
    file->spared = file->read_only || !make_way(file, bad, problems);
    if (file->read_only) {
        DIAG_WARN(problems, place_of_cause(bad), "store.remark", cause_in(&bad->findings));
    }
    if (spare.state == COPY_GOOD) {
        DIAG_WARN(problems, IN_FILE(file->path.text), "store.restored");
        if (!file->spared) {
            replace(file, bad->path.text, buffer_span(&spare.bytes), &spare.findings);
        }
    } else if (!file->spared) {
        file->spared = !make_way(file, &spare, problems);
        if (!file->spared) {
            file_remove(spare.path.text, &spare.findings);
            file_remove(bad->path.text, &spare.findings);
        }
    }
    copy_free(&spare);
    return spare.state == COPY_GOOD;
}

bool store_load(store *file, store_reader reader, diag_list *problems) {
    if (!file->path.text[0]) { // the user has no home
        return false;
    }
    const os_path folder = path_folder(file->path.text);
    const folder_lock lock = folder_lock_take(folder.text);
    if (!file->read_only) {
        folder_remove_leftovers(folder.text);
    }
    file->spared = false;
    copy found = {file->path, .findings.phrases = problems->phrases};
    examine(&found, file->format, reader);
    bool accepted = found.state == COPY_GOOD;
    if (accepted) {
        pass_on_findings(&found, problems);
    } else if (found.state != COPY_MISSING) {
        accepted = recover(file, &found, reader, problems);
    }
    copy_free(&found);
    folder_lock_release(lock);
    return accepted;
}

// Looks again before writing: a hand or a newer game may have changed the file since it was loaded.
static bool clear_for_saving(const store *file, const os_path *path, diag_list *problems) {
    copy found = {*path, .findings.phrases = problems->phrases};
    examine(&found, file->format, (store_reader){0});
    const bool clear = make_way(file, &found, problems);
    copy_free(&found);
    return clear;
}

static bool save_both(store *file, byte_span bytes, diag_list *failures, diag_list *problems) {
    const os_path folder = path_folder(file->path.text), spare = path_with_suffix(file->path.text, ".bak");
    if (!folder_make(folder.text, failures)) {
        return false;
    }
    const folder_lock lock = folder_lock_take(folder.text);
    file->spared = !clear_for_saving(file, &file->path, problems);
    const bool saved = !file->spared && replace(file, file->path.text, bytes, failures);
    if (saved && clear_for_saving(file, &spare, failures)) {
        replace(file, spare.text, bytes, failures);
    }
    folder_lock_release(lock);
    return saved;
}

bool store_catch_up(store *file, store_reader reader, diag_list *problems) {
    if (file->path.text[0] && !file->spared && !file->complained) {
        store_load(file, reader, problems);
    }
    return file->path.text[0];
}

bool store_save(store *file, const buffer *text, diag_list *problems) {
    if (file->spared || file->read_only) {
        return false;
    }
    buffer whole = {0};
    buffer_printf(&whole, "[file]\nformat = %d\n\n%s%s", file->format, buffer_text(text), END_MARK);
    diag_list failures = {.phrases = problems->phrases};
    bool saved = false;
    if (text->failed || whole.failed) {
        file_fail(file->path.text, ENOMEM, &failures);
    } else if (whole.size > MAX_BYTES) {
        DIAG_FAIL(&failures, NOWHERE, "file.too_big", NUMERAL(MAX_BYTES >> 20));
    } else {
        saved = save_both(file, buffer_span(&whole), &failures, problems);
    }
    if (!saved && !file->spared && !file->complained) {
        DIAG_WARN(problems, IN_FILE(file->path.text), "store.not_saved", cause_in(&failures));
    }
    file->complained = !saved;
    diag_free(&failures);
    buffer_free(&whole);
    return saved;
}
