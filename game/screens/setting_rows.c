#include "game/screens/setting_rows.h"

#include "engine/os/abilities.h"
#include "game/shell/shell.h"

#include <stdio.h>
#include <string.h>

enum { PERCENT_STEP = 10 };

// The phrase `prefix`+`name`+`suffix`, or `otherwise` when there is none.
static const char *words_or(const shell *host, const char *prefix, const char *name, const char *suffix,
                            const char *otherwise) {
    char key[96];
    snprintf(key, sizeof key, "%s%s%s", prefix, name, suffix);
    const char *text = shell_words(host, key);
    return text == key ? otherwise : text;
}

static int value_of(const shell *host, const key_desc *key) {
    const bool is_language = key->offset == offsetof(settings, language); // --lang may have set it aside
    return is_language ? (int)app_language(host->program) : settings_get(&host->program->settings, key);
}

static void add_row(const shell *host, ui_card *card, int index) {
    const key_desc *key = &settings_keys()->keys[index];
    const int value = value_of(host, key);
    const setting_range range = settings_range(key);
    const phrase percent = PHRASE(host->ui.phrases, "menu.percent", NUMERAL(value));
    const char *word = key->choices ? key->choices[value] : NULL;
    menu_add(
        host, card,
        (ui_item){word                      ? UI_CHOICE
                  : key->type == KEY_SWITCH ? UI_SWITCH
                                            : UI_SLIDER,
                  index, key->name, key->description, words_or(host, "setting.", key->name, "_detail", NULL),
                  word ? words_or(host, "setting_value.", word, "", word) : percent.text, .on = value > 0,
                  .share = (float)(value - range.least) / (float)(range.most - range.least)});
}

static bool is_offered(const key_desc *key) {
    switch (key->offset) {
    case offsetof(settings, fullscreen):
        return abilities().fullscreen;
    case offsetof(settings, vsync):
    case offsetof(settings, frame_cap):
        return abilities().own_window;
    case offsetof(settings, live_files):
        return abilities().show_folders;
    default:
        return true;
    }
}

void setting_rows_add(const shell *host, ui_card *card, const char *section) {
    for (int i = 0; i < settings_keys()->count; i++) {
        if (strcmp(settings_keys()->keys[i].section, section) == 0 && is_offered(&settings_keys()->keys[i])) {
            add_row(host, card, i);
        }
    }
}

static int changed_value(const key_desc *key, int value, ui_choice choice) {
    const setting_range range = settings_range(key);
    if (key->type != KEY_INTEGER) {
        return (value + choice.step + range.most + 1) % (range.most + 1);
    }
    if (choice.kind == UI_SLID) {
        return (int)lroundf(mix((float)range.least, (float)range.most, choice.share) / PERCENT_STEP) *
               PERCENT_STEP;
    }
    return clamp_int(value + choice.step * PERCENT_STEP, range.least, range.most);
}

void setting_rows_change(shell *host, ui_choice choice) {
    const key_desc *key = &settings_keys()->keys[choice.id];
    const int before = value_of(host, key);
    int value = changed_value(key, before, choice);
    if (key->offset == offsetof(settings, backdrop) && value == BACKDROP_CLEAR && !abilities().own_window) {
        value = changed_value(key, value, choice);
    }
    if (key->offset == offsetof(settings, language)) {
        shell_set_language(host, (lang_id)value);
    } else if (value != before) {
        settings_set(&host->program->settings, key, value);
        host->wishes.settings = true;
    }
}
