// Made-up viewers, who vote and give commands, so that a streamer can try everything before going live.
#include "game/shell/audience/audience.h"

#include <string.h>

enum { VIEWERS = 24, STEPS_A_MESSAGE = TICKS_PER_SECOND * 2 / 5 };

static viewer_name name_at(const phrasebook *phrases, int index) {
    const char *word = phrase_text(phrases, "chat.preview_names");
    for (int i = 0; i < index && strchr(word, ' '); i++) {
        word = strchr(word, ' ') + 1;
    }
    phrase name = phrase_of(word);
    name.text[strcspn(name.text, " ")] = 0;
    return viewer_name_of(name.text);
}

void preview_step(audience *chat) {
    if (chat->steps % STEPS_A_MESSAGE != 1) {
        return;
    }
    const phrasebook *phrases = app_phrases(chat->program);
    const game_audience *game = chat->commands.game;
    const int commands = commands_count(&chat->commands);
    const phrase text = commands > 0
                            ? commands_shown_word(phrases, game->commands[rng_below(&chat->random, commands)])
                            : phrase_of(NUMERAL(1 + rng_below(&chat->random, VOTE_MOST_OPTIONS)));
    const int viewer = rng_below(&chat->random, VIEWERS);
    const viewer_id id = (viewer_id)viewer + 1;
    chat->status.messages++;
    chat->listener.on_message(&chat->listener, &(chat_message){id, id, name_at(phrases, viewer), text.text});
}
