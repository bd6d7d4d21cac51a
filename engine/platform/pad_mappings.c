#include "engine/platform/pad_mappings.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"
#include "engine/os/files/file.h"
#include "engine/platform/controls.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NAME_BYTES = 128, MAX_FILE_BYTES = 16 << 20 };

pad_mapping pad_mapping_begin(const char *guid, const char *name) {
    char clean[MAX_NAME_BYTES];
    utf8_copy(clean, sizeof clean, name);
    for (char *letter = clean; *letter; letter++) {
        if (*letter == ',' || (unsigned char)*letter < ' ') {
            *letter = ' ';
        }
    }
    pad_mapping line;
    snprintf(line.text, sizeof line.text, "%.32s,%s,", guid, clean);
    return line;
}

bool pad_mapping_add(pad_mapping *line, const char *field, const char *element) {
    const size_t length = strlen(line->text), room = sizeof line->text - length;
    return (size_t)snprintf(line->text + length, room, "%s:%s,", field, element) < room;
}

typedef struct {
    char text[MAX_NAME_BYTES];
} token;

// Steps past the separator. A token too long to hold is cut.
static token take_token(const char **cursor, const char *separators) {
    const char *start = text_skip_blanks(*cursor);
    const size_t length = strcspn(start, separators);
    token taken;
    snprintf(taken.text, sizeof taken.text, "%.*s", (int)text_trimmed_length(start, length), start);
    *cursor = start + length + (start[length] != 0);
    return taken;
}

// NULL for a field that the game has no use for.
static const char *used_field(const char *field) {
    static const char *const STICK_FIELDS[][2] = {{"leftx", "leftx"},   {"lefty", "lefty"},
                                                  {"-leftx", "dpleft"}, {"+leftx", "dpright"},
                                                  {"-lefty", "dpup"},   {"+lefty", "dpdown"}};
    for (int i = 0; i < COUNT_OF(STICK_FIELDS); i++) {
        if (strcmp(field, STICK_FIELDS[i][0]) == 0) {
            return STICK_FIELDS[i][1];
        }
    }
    for (pad_control control = PAD_SOUTH; control < PAD_CONTROL_END; control++) {
        if (strcmp(field, control_sdl_name(control)) == 0) {
            return control_sdl_name(control);
        }
    }
    return NULL;
}

static bool is_for_another_system(const char *line) {
    const char *field = strstr(line, "platform:");
    if (!field) {
        return false;
    }
    field += strlen("platform:");
    return !text_same(take_token(&field, ",").text, PAD_PLATFORM);
}

static bool add_fields(const char *rest, pad_mapping *out, diag_place place, diag_list *problems) {
    const bool has_dpad = strstr(rest, "dpup:") != NULL;
    bool any = false;
    while (*text_skip_blanks(rest)) {
        const token pair = take_token(&rest, ",");
        const char *element = pair.text;
        const char *field = used_field(take_token(&element, ":").text);
        element = text_skip_blanks(element);
        if (pair.text[0] &&
            (!strchr(pair.text, ':') || (field && *element && !pad_element_read(element).kind))) {
            return DIAG_WARN(problems, place, "pads.bad_field", pair.text);
        }
        if (!field || !*element) {
            continue;
        }
        const bool yields = (pair.text[0] == '+' || pair.text[0] == '-') && has_dpad;
        if (!yields && !pad_mapping_add(out, field, element)) {
            return DIAG_WARN(problems, place, "pads.too_long");
        }
        any |= !yields;
    }
    return any || DIAG_WARN(problems, place, "pads.no_fields");
}

static void clean_line(const char *line, diag_place place, buffer *out, diag_list *problems) {
    line = text_skip_blanks(line);
    if (!*line || *line == '#' || is_for_another_system(line)) {
        return;
    }
    const token first = take_token(&line, ",");
    if (text_same(first.text, "xinput") || text_same(first.text, "hidapi") ||
        text_same(first.text, "default")) {
        return; // these stand for drivers of SDL's own
    }
    const pad_guid guid = pad_guid_read(first.text);
    if (!guid.text[0]) {
        DIAG_WARN(problems, place, "pads.bad_guid");
        return;
    }
    pad_mapping cleaned = pad_mapping_begin(guid.text, take_token(&line, ",").text);
    if (add_fields(line, &cleaned, place, problems)) {
        buffer_printf(out, "%s\n", cleaned.text);
    }
}

static void clean_bytes(byte_span bytes, const char *source, buffer *out, diag_list *problems) {
    buffer text = {0};
    if (!text_decode(bytes, &text)) {
        DIAG_WARN(problems, IN_FILE(source), "pads.not_text");
        buffer_free(&text);
    }
    diag_place place = {source, 1};
    for (char *line = (char *)text.data; line; place.line++) {
        char *end = strchr(line, '\n');
        if (end) {
            *end++ = 0;
        }
        clean_line(line, place, out, problems);
        line = end;
    }
    buffer_free(&text);
}

void pad_mappings_clean(const char *text, const char *source, buffer *out, diag_list *problems) {
    clean_bytes((byte_span){(const uint8_t *)text, strlen(text)}, source, out, problems);
}

static void clean_file(const char *path, buffer *out, diag_list *problems) {
    buffer bytes = {0};
    diag_list failure = {.phrases = problems->phrases};
    if (file_read(path, MAX_FILE_BYTES, &bytes, &failure)) {
        clean_bytes(buffer_span(&bytes), path, out, problems);
    } else if (failure.count > 0) {
        DIAG_WARN(problems, IN_FILE(path), "pads.unreadable", failure.items[0].message);
    }
    diag_free(&failure);
    buffer_free(&bytes);
}

void pad_mappings_gather(const char *user_path, buffer *out, diag_list *problems) {
    if (user_path && !file_is_absent(user_path)) {
        clean_file(user_path, out, problems);
    }
    const char *path = getenv("SDL_GAMECONTROLLERCONFIG_FILE");
    if (path && path[0]) {
        clean_file(path, out, problems);
    }
    const char *lines = getenv("SDL_GAMECONTROLLERCONFIG");
    if (lines) {
        pad_mappings_clean(lines, "SDL_GAMECONTROLLERCONFIG", out, problems);
    }
}

static pad_layout layout_of(const char *line) {
    pad_layout layout = {0};
    take_token(&line, ","); // the GUID
    take_token(&line, ","); // the name
    while (*line && *line != '\n') {
        const token field = take_token(&line, ":");
        const pad_element element = pad_element_read(take_token(&line, ",").text);
        if (strcmp(field.text, "leftx") == 0 || strcmp(field.text, "lefty") == 0) {
            layout.stick[field.text[4] == 'y'] = element;
        }
        for (pad_control control = PAD_SOUTH; control < PAD_CONTROL_END; control++) {
            if (strcmp(field.text, control_sdl_name(control)) == 0) {
                layout.controls[control] = element;
            }
        }
    }
    return layout;
}

static pad_match match_of(const char *line, const pad_identity *identity) {
    pad_guid guid = {0};
    memcpy(guid.text, line, PAD_GUID_DIGITS);
    if (strcmp(guid.text, identity->guid.text) == 0 || strcmp(guid.text, identity->alias.text) == 0) {
        return PAD_MATCH_EXACT;
    }
    return pad_guid_same_model(&guid, &identity->guid) ? PAD_MATCH_OTHER_VERSION : PAD_MATCH_NONE;
}

pad_match pad_mappings_find(const char *lines, const pad_identity *identity, pad_layout *out) {
    pad_match best = PAD_MATCH_NONE;
    const char *best_line = "";
    for (const char *end; (end = strchr(lines, '\n')); lines = end + 1) {
        const pad_match match = match_of(lines, identity);
        if (match != PAD_MATCH_NONE && match >= best) {
            best = match;
            best_line = lines;
        }
    }
    *out = layout_of(best_line);
    return best;
}

bool pad_mappings_append(const char *path, const pad_mapping *line, diag_list *problems) {
    buffer bytes = {0}, text = {0};
    bool is_valid = file_is_absent(path) ? folder_make(path_folder(path).text, problems)
                                         : file_read(path, MAX_FILE_BYTES, &bytes, problems);
    is_valid = is_valid && (text_decode(buffer_span(&bytes), &text) ||
                            DIAG_FAIL(problems, IN_FILE(path), "pads.not_text"));
    const bool mid_line = text.size > 0 && text.data[text.size - 1] != '\n';
    buffer_printf(&text, "%s%s\n", mid_line ? "\n" : "", line->text);
    is_valid = is_valid && (!text.failed || DIAG_FAIL(problems, IN_FILE(path), "diag.no_memory")) &&
               file_write(path, buffer_span(&text), FILE_DURABLE, problems);
    buffer_free(&bytes);
    buffer_free(&text);
    return is_valid;
}
