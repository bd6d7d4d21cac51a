#include "tests/support/test.h"

#include "engine/audio/mixer.h"
#include "game/campfire/campfire.h"
#include "game/campfire/sound/ambience.h"
#include "game/campfire/sound/effects.h"
#include "tests/engine/audio/measure.h"

enum { MINUTE = 60 * TICKS_PER_SECOND, LONG_WHILE = 3 * MINUTE };

// Plays one tick, and returns its sound.
static clip hear(mixer *mix, const audio_cues *cues) {
    static audio_frame frames[AUDIO_TICK_FRAMES];
    mixer_play(mix, cues);
    mixer_render(mix, frames, AUDIO_TICK_FRAMES);
    return (clip){frames, AUDIO_TICK_FRAMES};
}

typedef struct {
    int crackles, peak;
    double quietest_second, loudness;
} listening;

// Keeps in `edges` by how much the sharpest step of each tick outdoes that of the one before.
static listening listen(float fire, int ticks, double *edges) {
    mixer *mix = mixer_open(AUDIO_FULL_VOLUME);
    ambience night = ambience_begin(1);
    listening heard = {.quietest_second = INFINITY};
    double second = 0;
    for (int tick = 0, before = 0; tick < ticks; tick++) {
        audio_cues cues = {0};
        ambience_tick(&night, fire, &cues);
        const clip sound = hear(mix, &cues);
        const int steepest = clip_steepest(sound);
        heard.crackles += steepest > 2 * before && steepest > 1000;
        heard.peak = max_int(heard.peak, clip_peak(sound));
        heard.loudness += clip_rms(sound) / ticks;
        second += clip_rms(sound) / TICKS_PER_SECOND;
        if (tick % TICKS_PER_SECOND == TICKS_PER_SECOND - 1) {
            heard.quietest_second = fmin(heard.quietest_second, second);
            second = 0;
        }
        if (edges) {
            edges[tick] = log((1.0 + steepest) / (1.0 + before));
        }
        before = steepest;
    }
    mixer_close(mix);
    return heard;
}

// The best match of its first 10 seconds with any later stretch: 1 for a loop.
static double best_match(const double *edges, int count) {
    enum { WINDOW = 10 * TICKS_PER_SECOND };
    double best = 0;
    for (int lag = TICKS_PER_SECOND; lag + WINDOW <= count; lag++) {
        double both = 0, early = 0, late = 0;
        for (int i = 1; i < WINDOW; i++) {
            both += edges[i] * edges[i + lag];
            early += edges[i] * edges[i];
            late += edges[i + lag] * edges[i + lag];
        }
        best = fmax(best, both / sqrt(early * late));
    }
    return best;
}

TEST(three_minutes_have_no_loop_no_gap_and_no_clipping) {
    static double edges[LONG_WHILE];
    const listening heard = listen(0.7F, LONG_WHILE, edges);
    assert_true(best_match(edges, LONG_WHILE) < 0.25);
    assert_true(heard.quietest_second > heard.loudness / 4);
    assert_true(heard.peak < MIXER_CEILING);
    for (int i = MINUTE; i < 2 * MINUTE; i++) { // the measure would find one
        edges[i] = edges[i - MINUTE];
    }
    assert_true(best_match(edges + MINUTE / 2, 3 * MINUTE / 2) > 0.99);
}

TEST(the_crackle_follows_the_fire) {
    const listening low = listen(0.15F, MINUTE / 3, NULL), middling = listen(0.6F, MINUTE / 3, NULL);
    const listening high = listen(1, MINUTE / 3, NULL);
    assert_true(low.crackles > 0 && middling.crackles > 2 * low.crackles);
    assert_true(high.crackles > middling.crackles * 3 / 2);
    assert_true(high.loudness > 1.3 * low.loudness);
}

TEST(every_event_is_heard_and_dies_away) {
    rng random = rng_seeded(1, 0);
    for (unsigned event = 1; event <= CAMPFIRE_EVENT_POP; event <<= 1) {
        mixer *mix = mixer_open(AUDIO_FULL_VOLUME);
        audio_cues cues = {0};
        camp_effects_play(event, &random, &cues);
        int peak = clip_peak(hear(mix, &cues));
        for (int tick = 0; tick < 8 * TICKS_PER_SECOND; tick++) {
            peak = max_int(peak, clip_peak(hear(mix, &(audio_cues){0})));
        }
        assert_in_range(peak, 500, MIXER_CEILING - 1);
        assert_true(mixer_is_silent(mix));
        mixer_close(mix);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_minutes_have_no_loop_no_gap_and_no_clipping),
        cmocka_unit_test(the_crackle_follows_the_fire),
        cmocka_unit_test(every_event_is_heard_and_dies_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
