#include "game/storage/settings.h"

#include "engine/base/ini/ini_edit.h"
#include "engine/base/text.h"

#include <string.h>

#define AT(field) offsetof(settings, field)
#define SWITCH(section, name, field, preset) \
    { section, name, KEY_SWITCH, AT(field), "setting." name, preset }
#define PERCENT(section, name, field, preset, least, most) \
    { section, name, KEY_INTEGER, AT(field), "setting." name, preset, least, most }
#define CHOICE(section, name, field, preset, ...)                                                         \
    {                                                                                                     \
        section, name, KEY_CHOICE, AT(field), "setting." name, preset, .choices = (const char *const[]) { \
            __VA_ARGS__, NULL                                                                             \
        }                                                                                                 \
    }

static const key_desc KEYS[] = {
    CHOICE("game", "language", language, "tr", "tr", "en"),
    SWITCH("game", "pause_unfocused", pause_unfocused, "on"),
    SWITCH("game", "ghost", ghost, "on"),
    SWITCH("game", "direction_buttons", direction_buttons, "on"),

    PERCENT("sound", "master", volumes.master, "80", "0", "100"),
    PERCENT("sound", "music", volumes.music, "100", "0", "100"),
    PERCENT("sound", "effects", volumes.effects, "100", "0", "100"),

    SWITCH("display", "fullscreen", fullscreen, "off"),
    SWITCH("display", "vsync", vsync, "on"),
    CHOICE("display", "frame_cap", frame_cap, "display", "display", "30", "60", "120", "144", "240"),
    PERCENT("display", "glow", glow_percent, "100", "0", "200"),
    CHOICE("display", "glow_quality", glow_quality, "high", "high", "low"),
    PERCENT("display", "ui_scale", ui_percent, "100", "80", "150"),

    CHOICE("accessibility", "palette", palette, "theme", "theme", "protan", "deutan", "tritan"),
    SWITCH("accessibility", "reduced_motion", reduced_motion, "off"),
    SWITCH("accessibility", "reduced_flashes", reduced_flashes, "off"),
    PERCENT("accessibility", "speed", speed_percent, "100", "50", "100"),

    CHOICE("stream", "layout", layout, "centre", "centre", "left", "right"),
    CHOICE("stream", "background", backdrop, "theme", "theme", "transparent", "green", "blue", "magenta"),
    SWITCH("stream", "timer", timer, "off"),
    SWITCH("stream", "input_display", input_display, "off"),
    SWITCH("stream", "live_files", live_files, "off"),

    SWITCH("campfire", "mute", campfire_muted, "off"),
    SWITCH("campfire", "camera_tour", camera_tour, "on"),
    SWITCH("campfire", "show_message", show_message, "on"),

    CHOICE("tower", "wave_speed", tower_doublings, "1", "1", "2", "4"),
    SWITCH("tower", "auto_start", tower_auto_start, "off"),

    CHOICE("video", "container", video_format, "mp4", "mp4", "webm", "gif"),
    CHOICE("video", "size", video_size, "1920x1080", "640x360", "1280x720", "1920x1080", "3840x2160",
           "1080x1920"),
    CHOICE("video", "fps", video_fps, "60", "25", "30", "50", "60"),
    SWITCH("video", "own_settings", video_own_settings, "off"),
};

const key_table SETTING_KEYS = {KEYS, COUNT_OF(KEYS)};

settings settings_default(void) {
    settings values = {.bindings = bindings_default()};
    key_table_preset(&SETTING_KEYS, &values);
    return values;
}

int settings_get(const settings *values, const key_desc *key) {
    const char *field = (const char *)values + key->offset;
    return key->type == KEY_SWITCH ? *(const bool *)field : *(const int *)field;
}

static int whole_number(const char *text) {
    int64_t millionths = 0;
    value_whole(text, &millionths);
    return (int)(millionths / VALUE_ONE);
}

setting_range settings_range(const key_desc *key) {
    if (key->type == KEY_INTEGER) {
        return (setting_range){whole_number(key->least), whole_number(key->most)};
    }
    int last = 1;
    while (key->choices && key->choices[last + 1]) {
        last++;
    }
    return (setting_range){0, last};
}

void settings_set(settings *values, const key_desc *key, int value) {
    const setting_range range = settings_range(key);
    char *field = (char *)values + key->offset;
    if (key->type == KEY_SWITCH) {
        *(bool *)field = value > 0;
    } else {
        *(int *)field = clamp_int(value, range.least, range.most);
    }
}

const char *settings_word(const settings *values, const int *field) {
    const key_desc *key = KEYS;
    while ((const char *)values + key->offset != (const char *)field) {
        key++;
    }
    return key->choices[*field];
}

bool settings_check_message(const char *text, diag_place place, diag_list *problems) {
    int length = 0;
    bool plain = text_is_utf8(text);
    for (const char *cursor = text; *cursor; length++) {
        const uint32_t character = utf8_next(&cursor);
        plain &= character >= ' ' && character != 0x7f;
    }
    if (!plain) {
        return DIAG_FAIL(problems, place, "campfire.message_not_plain");
    }
    if (length > MESSAGE_CHARACTERS) {
        return DIAG_FAIL(problems, place, "campfire.message_too_long", NUMERAL(length),
                         NUMERAL(MESSAGE_CHARACTERS));
    }
    return ini_edit_can_hold(text) || DIAG_FAIL(problems, place, "campfire.message_quotes");
}

void settings_set_message(settings *values, const char *text) {
    text = text_skip_blanks(text);
    const size_t size = text_trimmed_length(text, strlen(text)) + 1;
    utf8_copy(values->message, size < sizeof values->message ? size : sizeof values->message, text);
}

// The key tables keep no copy of a text, so the message has a section of its own.
static void read_message(const ini_file *contents, settings *values, diag_list *problems) {
    const ini_entry *entry = ini_find(contents, "break", "message");
    if (entry && settings_check_message(entry->value, ini_place(contents, entry->line), problems)) {
        settings_set_message(values, entry->value);
    }
}

static void write_message(const settings *values, buffer *text) {
    buffer_append_text(text, "\n[break]\n");
    ini_edit_add(text, ini_edit_line_count(text), "message", values->message);
}

// One wrong line is no reason to lose the others, so errors are passed on as warnings.
static void read_file(const ini_file *contents, settings *values, diag_list *problems) {
    diag_list found = {.phrases = problems->phrases};
    key_table_read(&(key_schema){&(key_binding){&SETTING_KEYS, values}, 1, .skip_other_sections = true},
                   contents, &found);
    read_message(contents, values, &found);
    bindings_read(contents, &values->bindings, &found);
    for (int i = 0; i < found.count; i++) {
        DIAG_WARN(problems, found.items[i].place, "diag.as_is", found.items[i].message);
    }
    diag_free(&found);
}

// Takes from `theirs` each setting that `ours` has left as it was in `base`. Returns whether any differed.
static bool take_changes(settings *ours, const settings *base, const settings *theirs) {
    bool any = false;
    for (const key_desc *key = KEYS; key < KEYS + COUNT_OF(KEYS); key++) {
        const int held = settings_get(ours, key);
        if (held == settings_get(base, key) && held != settings_get(theirs, key)) {
            settings_set(ours, key, settings_get(theirs, key));
            any = true;
        }
    }
    if (strcmp(ours->message, base->message) == 0 && strcmp(ours->message, theirs->message) != 0) {
        settings_set_message(ours, theirs->message);
        any = true;
    }
    const size_t size = sizeof ours->bindings;
    if (memcmp(&ours->bindings, &base->bindings, size) == 0 &&
        memcmp(&ours->bindings, &theirs->bindings, size) != 0) {
        ours->bindings = theirs->bindings;
        any = true;
    }
    return any;
}

static store_merge_result merge_file(store_file *file, const ini_file *contents, store_source source,
                                     diag_list *problems) {
    settings_file *kept = (settings_file *)file;
    const settings defaults = settings_default();
    settings theirs = defaults;
    read_file(contents, &theirs, problems);
    kept->changed_elsewhere |=
        take_changes(kept->values, source == STORE_LATEST ? &kept->stored : &defaults, &theirs);
    if (source == STORE_LATEST) {
        kept->stored = theirs;
    }
    return STORE_MERGED;
}

static void write_file(const store_file *file, buffer *text) {
    const settings *values = ((const settings_file *)file)->values;
    for (const key_desc *key = KEYS; key < KEYS + COUNT_OF(KEYS); key++) {
        if (key == KEYS || strcmp(key->section, key[-1].section) != 0) {
            buffer_printf(text, "%s[%s]\n", key == KEYS ? "" : "\n", key->section);
        }
        const int value = settings_get(values, key);
        const numeral number = numeral_of(value);
        const char *switched = value ? "on" : "off";
        buffer_printf(text, "%s = %s\n", key->name,
                      key->choices              ? key->choices[value]
                      : key->type == KEY_SWITCH ? switched
                                                : number.text);
    }
    write_message(values, text);
    buffer_append_text(text, "\n");
    bindings_write(&values->bindings, text);
}

static void note_saved(store_file *file) {
    settings_file *kept = (settings_file *)file;
    kept->stored = *kept->values;
}

void settings_load(settings_file *kept, settings *values, store *home) {
    static const store_file_kind KIND = {"settings.ini", .format = 1, .merge = merge_file,
                                         .write = write_file, .saved = note_saved};
    kept->values = values;
    kept->stored = *values = settings_default();
    store_attach(home, &kept->file, &KIND);
    kept->changed_elsewhere = false;
}

void settings_save(settings_file *kept) {
    settings stored = kept->stored;
    if (kept->file.home && take_changes(&stored, &kept->stored, kept->values)) {
        store_save(&kept->file);
    }
}
