#include "game/shell/score_text.h"

#include "game/core/session/games.h"

#include <stdio.h>
#include <string.h>

numeral menu_time(const phrasebook *phrases, int ticks) {
    const int hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    const int seconds = ticks / TICKS_PER_SECOND;
    numeral time;
    if (seconds < 60) {
        snprintf(time.text, sizeof time.text, "%d.%02d", seconds, hundredths);
    } else if (seconds < 3600) {
        snprintf(time.text, sizeof time.text, "%d:%02d.%02d", seconds / 60, seconds % 60, hundredths);
    } else {
        snprintf(time.text, sizeof time.text, "%d:%02d:%02d.%02d", seconds / 3600, seconds / 60 % 60,
                 seconds % 60, hundredths);
    }
    return numeral_local(phrases, time);
}

phrase menu_marked(const phrasebook *phrases, const char *text, int speed_percent) {
    return PHRASE(phrases, speed_percent < 100 ? "menu.slowed" : "diag.as_is", text, NUMERAL(speed_percent));
}

phrase menu_marked_time(const phrasebook *phrases, int ticks, int speed_percent) {
    return menu_marked(phrases, menu_time(phrases, ticks).text, speed_percent);
}

phrase menu_marked_score(const phrasebook *phrases, const game_kind *game, int score, int speed_percent) {
    const char *key = score == 1 ? game->wording->one_point : game->wording->points;
    return menu_marked(phrases, PHRASE(phrases, key, NUMERAL(score)).text, speed_percent);
}

phrase menu_score_text(const phrasebook *phrases, const char *unit, int score) {
    if (strcmp(unit, "ticks") == 0) {
        return menu_marked_time(phrases, score, 100);
    }
    for (int i = 0; games_at(i); i++) {
        if (game_is_scored(games_at(i)) && strcmp(unit, games_at(i)->wording->score_unit) == 0) {
            return menu_marked_score(phrases, games_at(i), score, 100);
        }
    }
    return PHRASE(phrases, score == 1 ? "packs.one_level" : "packs.levels", NUMERAL(score));
}
