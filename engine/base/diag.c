#include "engine/base/diag.h"

#include "engine/base/utf8.h"

#include <string.h>

static bool repeats_last(const diag_list *list, diag_severity severity, diag_place place,
                         const char *message) {
    const diag *last = list->count > 0 ? &list->items[list->count - 1] : NULL;
    return last && place.file && place.line > 0 && last->place.file && last->severity == severity &&
           last->place.line == place.line && strcmp(last->place.file, place.file) == 0 &&
           strcmp(last->message, message) == 0;
}

bool diag_add(diag_list *list, diag_severity severity, diag_place place, const char *const *arguments) {
    const bool first_error = severity == DIAG_ERROR && list->errors == 0;
    list->errors += severity == DIAG_ERROR;
    if (list->count == DIAG_CAPACITY) {
        list->dropped++;
        if (!first_error) {
            return false;
        }
        list->count--; // a flood of warnings must not hide the reason for a failure
    }
    const phrase message = phrase_fill(list->phrases, arguments[0], arguments + 1);
    if (repeats_last(list, severity, place, message.text)) {
        return false;
    }
    const diag item = {
        .severity = severity,
        .place = {place.file ? arena_copy_text(&list->memory, place.file) : NULL, place.line},
        .key = arena_copy_text(&list->memory, arguments[0]),
        .message = arena_copy_text(&list->memory, message.text),
    };
    if (item.key && item.message) {
        list->items[list->count++] = item;
    } else {
        list->dropped++;
    }
    return false;
}

phrase diag_line(const diag_list *list, const diag *item) {
    const diag_place place = item->place;
    const numeral line = numeral_of(place.line);
    const bool numbered = place.file && place.line > 0;
    const char *const pieces[] = {
        place.file ? place.file : "",
        numbered ? ":" : "",
        numbered ? line.text : "",
        place.file ? ": " : "",
        item->severity == DIAG_WARNING ? phrase_text(list->phrases, "diag.warning") : "",
        item->severity == DIAG_WARNING ? ": " : "",
        item->message,
    };
    phrase result;
    size_t length = 0;
    for (int i = 0; i < COUNT_OF(pieces); i++) {
        length += utf8_copy(result.text + length, sizeof result.text - length, pieces[i]);
    }
    return result;
}

const diag *diag_first_error(const diag_list *list) {
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].severity == DIAG_ERROR) {
            return &list->items[i];
        }
    }
    return NULL;
}

void diag_free(diag_list *list) {
    arena_free(&list->memory);
    list->count = list->errors = list->dropped = 0;
}
