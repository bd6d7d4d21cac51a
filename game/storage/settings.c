#include "game/storage/settings.h"

#include "engine/base/ini/ini_edit.h"
#include "engine/base/utf8.h"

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

static const key_desc GENERAL_KEYS[] = {
    CHOICE("game", "language", language, "tr", "tr", "en"),
    SWITCH("game", "pause_unfocused", pause_unfocused, "on"),
    SWITCH("game", "ghost", ghost, "on"),
    SWITCH("game", "direction_buttons", direction_buttons, "on"),
    CHOICE("game", "trail", trail, "comet", "comet", "embers", "petals", "frost", "rainbow", "stardust"),

    PERCENT("sound", "master", volumes.master, "80", "0", "100"),
    PERCENT("sound", "music", volumes.music, "100", "0", "100"),
    PERCENT("sound", "effects", volumes.effects, "100", "0", "100"),
    SWITCH("sound", "game_music_only", game_music_only, "off"),

    SWITCH("display", "fullscreen", fullscreen, "off"),
    SWITCH("display", "vsync", vsync, "on"),
    CHOICE("display", "frame_cap", frame_cap, "display", "display", "30", "60", "120", "144", "240"),
    CHOICE("display", "quality", quality, "automatic", "automatic", "low", "high"),
    PERCENT("display", "glow", glow_percent, "100", "0", "200"),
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
    SWITCH("stream", "livesplit", livesplit, "off"),

    {"livesplit", "port", KEY_INTEGER, AT(livesplit_port), "setting.livesplit", "16834", "1", "65535"},
    CHOICE("pause", "break_countdown", break_countdown, "none", "none", "1min", "2min", "3min", "5min",
           "10min", "15min", "30min"),

    SWITCH("audience", "viewer_votes", viewer_votes, "on"),
    SWITCH("audience", "viewer_names", viewer_names, "on"),
};

static const key_desc VIDEO_KEYS[] = {
    CHOICE("video", "container", video_format, "mp4", "mp4", "webm", "gif"),
    CHOICE("video", "size", video_size, "1920x1080", "640x360", "1280x720", "1920x1080", "3840x2160",
           "1080x1920"),
    CHOICE("video", "fps", video_fps, "60", "25", "30", "50", "60"),
    SWITCH("video", "own_settings", video_own_settings, "off"),
};

enum { MOST_KEYS = COUNT_OF(GENERAL_KEYS) + COUNT_OF(VIDEO_KEYS) + MOST_GAMES * GAME_MOST_SETTINGS };

// Copies keys whose offsets count from `base` in the settings. Returns the end of the copy.
static key_desc *append_keys(key_desc *out, key_table table, size_t base) {
    for (int i = 0; i < table.count; i++) {
        out[i] = table.keys[i];
        out[i].offset += (uint32_t)base;
    }
    return out + table.count;
}

// In the order of the file, which has the last game's section first.
const key_table *settings_keys(void) {
    static key_desc keys[MOST_KEYS];
    static key_table table = {keys};
    if (table.count == 0) {
        key_desc *end = append_keys(keys, (key_table){GENERAL_KEYS, COUNT_OF(GENERAL_KEYS)}, 0);
        for (int i = games_index(NULL) - 1; i >= 0; i--) {
            end = append_keys(end, games_at(i)->preferences->settings,
                              AT(games) + (size_t)i * sizeof(game_settings));
        }
        end = append_keys(end, (key_table){VIDEO_KEYS, COUNT_OF(VIDEO_KEYS)}, 0);
        table.count = (int)(end - keys);
    }
    return &table;
}

settings settings_default(void) {
    settings values = {.bindings = bindings_default()};
    key_table_preset(settings_keys(), &values);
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
    const key_desc *key = settings_keys()->keys;
    while ((const char *)values + key->offset != (const char *)field) {
        key++;
    }
    return key->choices[*field];
}

// The key tables keep no copy of a text, so chat's source and each game's text setting are read and
// written apart.
static void read_texts(const ini_file *contents, settings *values, diag_list *problems) {
    const ini_entry *source = ini_find(contents, "chat", "source");
    utf8_copy(values->chat_source, sizeof values->chat_source, source ? source->value : "");
    for (int i = 0; games_at(i); i++) {
        const text_setting *setting = games_at(i)->preferences->text;
        const ini_entry *entry = setting ? ini_find(contents, setting->section, setting->name) : NULL;
        if (entry && setting->check(entry->value, ini_place(contents, entry->line), problems)) {
            text_setting_set(setting, &values->games[i], entry->value);
        }
    }
}

static void write_texts(const settings *values, buffer *text) {
    buffer_append_text(text, "\n[chat]\n");
    ini_edit_add(text, ini_edit_line_count(text), "source", values->chat_source);
    for (int i = 0; games_at(i); i++) {
        const text_setting *setting = games_at(i)->preferences->text;
        if (setting) {
            buffer_printf(text, "\n[%s]\n", setting->section);
            ini_edit_add(text, ini_edit_line_count(text), setting->name,
                         text_setting_get(setting, &values->games[i]));
        }
    }
}

static bool take_changed_text(const text_setting *setting, game_settings *ours, const game_settings *base,
                              const game_settings *theirs) {
    const char *held = text_setting_get(setting, ours);
    const char *offered = text_setting_get(setting, theirs);
    const bool takes = strcmp(held, text_setting_get(setting, base)) == 0 && strcmp(held, offered) != 0;
    if (takes) {
        text_setting_set(setting, ours, offered);
    }
    return takes;
}

// The first release's key. Its default was high, which was no choice of the player's, so that becomes
// automatic.
static const key_desc GLOW_QUALITY_KEY = CHOICE("display", "glow_quality", quality, "high", "high", "low");

// One wrong line is no reason to lose the others, so errors are passed on as warnings.
static void read_file(const ini_file *contents, settings *values, diag_list *problems) {
    diag_list found = {.phrases = problems->phrases};
    settings released = {0};
    const key_binding bindings[] = {{settings_keys(), values},
                                    {&(key_table){&GLOW_QUALITY_KEY, 1}, &released}};
    key_table_read(&(key_schema){bindings, COUNT_OF(bindings), .skip_other_sections = true}, contents,
                   &found);
    if (released.quality == CHOSEN_LOW && !ini_find(contents, "display", "quality")) {
        values->quality = CHOSEN_LOW;
    }
    read_texts(contents, values, &found);
    bindings_read(contents, &values->bindings, &found);
    for (int i = 0; i < found.count; i++) {
        DIAG_WARN(problems, found.items[i].place, "diag.as_is", found.items[i].message);
    }
    diag_free(&found);
}

// Takes from `theirs` each setting that `ours` has left as it was in `base`. Returns whether any differed.
static bool take_changes(settings *ours, const settings *base, const settings *theirs) {
    bool any = false;
    const key_table *table = settings_keys();
    for (const key_desc *key = table->keys; key < table->keys + table->count; key++) {
        const int held = settings_get(ours, key);
        if (held == settings_get(base, key) && held != settings_get(theirs, key)) {
            settings_set(ours, key, settings_get(theirs, key));
            any = true;
        }
    }
    for (int i = 0; games_at(i); i++) {
        const text_setting *setting = games_at(i)->preferences->text;
        any |= setting && take_changed_text(setting, &ours->games[i], &base->games[i], &theirs->games[i]);
    }
    if (strcmp(ours->chat_source, base->chat_source) == 0 &&
        strcmp(ours->chat_source, theirs->chat_source) != 0) {
        memcpy(ours->chat_source, theirs->chat_source, sizeof ours->chat_source);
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
    const key_table *table = settings_keys();
    for (const key_desc *key = table->keys; key < table->keys + table->count; key++) {
        if (key == table->keys || strcmp(key->section, key[-1].section) != 0) {
            buffer_printf(text, "%s[%s]\n", key == table->keys ? "" : "\n", key->section);
        }
        const int value = settings_get(values, key);
        const numeral number = numeral_of(value);
        const char *switched = value ? "on" : "off";
        buffer_printf(text, "%s = %s\n", key->name,
                      key->choices              ? key->choices[value]
                      : key->type == KEY_SWITCH ? switched
                                                : number.text);
    }
    write_texts(values, text);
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
