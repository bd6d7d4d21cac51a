#include "game/shell/audience/audience.h"

#include "engine/base/text.h"

#include <string.h>

static bool ends_word(const char *text) {
    return *text == 0 || *text == ' ';
}

static bool same_first_word(const char *a, const char *b) {
    while (!ends_word(a) && !ends_word(b)) {
        if (text_fold(text_next(&a)) != text_fold(text_next(&b))) {
            return false;
        }
    }
    return ends_word(a) && ends_word(b);
}

// In any of the languages.
static bool is_spelling(const lang_set *languages, const char *key, const char *text) {
    bool found = false;
    for (int language = 0; language < LANG_COUNT; language++) {
        const char *word = phrase_text(&languages->books[language], key);
        for (; *word; word = text_skip_blanks(word + strcspn(word, " "))) {
            found |= same_first_word(word, text);
        }
    }
    return found;
}

phrase commands_shown_word(const phrasebook *phrases, const char *key) {
    phrase word = phrase_of(phrase_text(phrases, key));
    word.text[strcspn(word.text, " ")] = 0;
    return word;
}

int commands_count(const audience_commands *commands) {
    int count = 0;
    while (commands->game && commands->game->commands[count]) {
        count++;
    }
    return count;
}

void commands_take(audience *chat, const chat_message *message) {
    audience_commands *commands = &chat->commands;
    for (int i = 0;
         message->text[0] == '!' && commands->game && !commands->asked && commands->game->commands[i]; i++) {
        if (commands->waits[i] == 0 &&
            is_spelling(&chat->program->languages, commands->game->commands[i], message->text)) {
            commands->asked = i + 1;
            commands->last_by = message->login;
            commands->last_name = message->name;
        }
    }
}

bool commands_step(audience_commands *commands, game_session *shown) {
    const game_audience *game = shown && shown->kind->audience.commands ? &shown->kind->audience : NULL;
    const int asked = game && game == commands->game ? commands->asked : 0;
    commands->game = game;
    commands->asked = 0;
    for (int i = 0; i < GAME_MOST_COMMANDS; i++) {
        const int seconds = i + 1 == asked ? COMMAND_COOLDOWN_SECONDS : asked ? COMMAND_GAP_SECONDS : 0;
        commands->waits[i] = max_int(commands->waits[i] - 1, seconds * TICKS_PER_SECOND);
    }
    if (asked) {
        commands->last = asked;
        game->run_command(shown, asked - 1);
    }
    return asked != 0;
}
