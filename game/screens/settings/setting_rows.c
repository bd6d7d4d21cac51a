#include "game/screens/settings/setting_rows.h"

#include "engine/os/abilities.h"
#include "game/screens/menu.h"
#include "game/storage/progress/rewards.h"

#include <stdio.h>
#include <string.h>

enum { PERCENT_STEP = 10 };

// The phrase `prefix`+`name`+`suffix`, or `otherwise` when there is none.
static const char *words_or(const screen_context *context, const char *prefix, const char *name,
                            const char *suffix, const char *otherwise) {
    char key[96];
    snprintf(key, sizeof key, "%s%s%s", prefix, name, suffix);
    const char *text = screen_text(context, key);
    return text == key ? otherwise : text;
}

static bool is_trail(const key_desc *key) {
    return key->offset == offsetof(settings, trail);
}

static setting_range range_of(const screen_context *context, const key_desc *key) {
    return is_trail(key)
               ? (setting_range){0, rewards_count(REWARD_TRAIL, rewards_stars(&context->runs->progress))}
               : settings_range(key);
}

static phrase detail_of(const screen_context *context, const key_desc *key) {
    const reward *next =
        is_trail(key) ? rewards_next_of(REWARD_TRAIL, rewards_stars(&context->runs->progress)) : NULL;
    return next ? PHRASE(context->ui->phrases, "reward.next_trail", NUMERAL(next->stars))
                : phrase_of(words_or(context, "setting.", key->name, "_detail", ""));
}

static int value_of(const screen_context *context, const key_desc *key) {
    const bool is_language = key->offset == offsetof(settings, language); // --lang may have set it aside
    const int value =
        is_language ? (int)app_language(context->program) : settings_get(&context->program->settings, key);
    return value > range_of(context, key).most ? 0 : value;
}

static void add_row(const screen_context *context, ui_card *card, int index) {
    const key_desc *key = &settings_keys()->keys[index];
    const int value = value_of(context, key);
    const setting_range range = settings_range(key);
    const phrase percent = PHRASE(context->ui->phrases, "menu.percent", NUMERAL(value));
    const phrase detail = detail_of(context, key);
    const char *word = key->choices ? key->choices[value] : NULL;
    menu_add(context, card,
             (ui_item){word                      ? UI_CHOICE
                       : key->type == KEY_SWITCH ? UI_SWITCH
                                                 : UI_SLIDER,
                       index, key->name, key->description, detail.text[0] ? detail.text : NULL,
                       word ? words_or(context, "setting_value.", word, "", word) : percent.text,
                       .on = value > 0,
                       .share = (float)(value - range.least) / (float)(range.most - range.least)});
}

static bool is_offered(const key_desc *key) {
    switch (key->offset) {
    case offsetof(settings, fullscreen):
        return abilities().fullscreen;
    case offsetof(settings, vsync):
    case offsetof(settings, frame_cap):
    case offsetof(settings, livesplit):
        return abilities().own_window;
    case offsetof(settings, live_files):
        return abilities().show_folders;
    default:
        return true;
    }
}

void setting_rows_add(const screen_context *context, ui_card *card, const char *section) {
    for (int i = 0; i < settings_keys()->count; i++) {
        if (strcmp(settings_keys()->keys[i].section, section) == 0 && is_offered(&settings_keys()->keys[i])) {
            add_row(context, card, i);
        }
    }
}

static int changed_value(const screen_context *context, const key_desc *key, int value, ui_choice choice) {
    const setting_range range = range_of(context, key);
    if (key->type != KEY_INTEGER) {
        return (value + choice.step + range.most + 1) % (range.most + 1);
    }
    if (choice.kind == UI_SLID) {
        return (int)lroundf(mix((float)range.least, (float)range.most, choice.share) / PERCENT_STEP) *
               PERCENT_STEP;
    }
    return clamp_int(value + choice.step * PERCENT_STEP, range.least, range.most);
}

request setting_rows_change(const screen_context *context, ui_choice choice) {
    const key_desc *key = &settings_keys()->keys[choice.id];
    const int before = value_of(context, key);
    int value = changed_value(context, key, before, choice);
    if (key->offset == offsetof(settings, backdrop) && value == BACKDROP_CLEAR && !abilities().own_window) {
        value = changed_value(context, key, value, choice);
    }
    if (key->offset == offsetof(settings, language)) {
        return (request){REQUEST_SET_LANGUAGE, .number = value};
    }
    settings_set(&context->program->settings, key, value);
    return (request){value != before ? REQUEST_APPLY_SETTINGS : REQUEST_NONE};
}
