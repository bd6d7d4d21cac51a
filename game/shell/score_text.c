#include "game/shell/score_text.h"

#include "game/core/session/games.h"

#include <stdio.h>
#include <string.h>

numeral time_text(const phrasebook *phrases, int ticks) {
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

phrase text_with_speed(const phrasebook *phrases, const char *text, int speed_percent) {
    return PHRASE(phrases, speed_percent < 100 ? "menu.slowed" : "diag.as_is", text, NUMERAL(speed_percent));
}

phrase time_with_speed(const phrasebook *phrases, int ticks, int speed_percent) {
    return text_with_speed(phrases, time_text(phrases, ticks).text, speed_percent);
}

phrase score_with_speed(const phrasebook *phrases, const game_kind *game, int score, int speed_percent) {
    const char *key = score == 1 ? game->wording->one_point : game->wording->points;
    return text_with_speed(phrases, PHRASE(phrases, key, numeral_grouped(phrases, score).text).text,
                           speed_percent);
}

phrase server_score_text(const phrasebook *phrases, const char *unit, int score) {
    if (strcmp(unit, "ticks") == 0) {
        return time_with_speed(phrases, score, 100);
    }
    for (int i = 0; games_at(i); i++) {
        if (games_at(i)->wording->score_unit && strcmp(unit, games_at(i)->wording->score_unit) == 0) {
            return score_with_speed(phrases, games_at(i), score, 100);
        }
    }
    return PHRASE(phrases, score == 1 ? "packs.one_level" : "packs.levels", NUMERAL(score));
}
