#include "tests/support/test.h"

#include "engine/audio/mixer.h"
#include "game/campfire/campfire.h"
#include "game/campfire/sound/ambience.h"
#include "game/campfire/sound/effects.h"
#include "tests/engine/audio/measure.h"

enum { MINUTE = 60 * TICKS_PER_SECOND, LONG_WHILE = 5 * MINUTE };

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
        const double level = clip_rms(sound);
        heard.loudness += level / ticks;
        second += level / TICKS_PER_SECOND;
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

static double dot(const double *a, const double *b, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

// The best match of its first 10 seconds with any later stretch: 1 for a loop.
static double best_match(const double *edges, int count) {
    enum { WINDOW = 10 * TICKS_PER_SECOND };
    const double early = dot(edges + 1, edges + 1, WINDOW);
    double late = dot(edges + TICKS_PER_SECOND, edges + TICKS_PER_SECOND, WINDOW);
    double best = 0;
    for (const double *later = edges + TICKS_PER_SECOND; later + WINDOW < edges + count; later++) {
        best = fmax(best, dot(edges + 1, later, WINDOW) / sqrt(early * late));
        late += later[WINDOW] * later[WINDOW] - later[0] * later[0];
    }
    return best;
}

TEST(the_sound_has_no_loop_no_gap_and_no_clipping) {
    enum { TICKS = MINUTE / 2 };
    static double edges[TICKS];
    const listening heard = listen(0.7F, TICKS, edges);
    assert_true(best_match(edges, TICKS) < 0.25);
    assert_true(heard.quietest_second > heard.loudness / 4);
    assert_true(heard.peak < MIXER_CEILING);
    for (int i = TICKS / 2; i < TICKS; i++) { // the measure would find one
        edges[i] = edges[i - TICKS / 2];
    }
    assert_true(best_match(edges, TICKS) > 0.99);
}

// Synthesis is slow, so a longer loop is looked for in the rhythm of the notes.
TEST(five_minutes_of_notes_never_repeat) {
    static double edges[LONG_WHILE];
    ambience night = ambience_begin(1);
    for (int tick = 0, before = 0; tick < LONG_WHILE; tick++) {
        audio_cues cues = {0};
        ambience_tick(&night, 0.7F, &cues);
        edges[tick] = cues.count - before;
        before = cues.count;
    }
    assert_true(best_match(edges, LONG_WHILE) < 0.4);
}

TEST(the_crackle_follows_the_fire) {
    const listening low = listen(0.15F, MINUTE / 5, NULL), middling = listen(0.6F, MINUTE / 5, NULL);
    const listening high = listen(1, MINUTE / 5, NULL);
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
        for (int tick = 0; tick < 8 * TICKS_PER_SECOND && !mixer_is_silent(mix); tick++) {
            peak = max_int(peak, clip_peak(hear(mix, &(audio_cues){0})));
        }
        assert_in_range(peak, 500, MIXER_CEILING - 1);
        assert_true(mixer_is_silent(mix));
        mixer_close(mix);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sound_has_no_loop_no_gap_and_no_clipping),
        cmocka_unit_test(five_minutes_of_notes_never_repeat),
        cmocka_unit_test(the_crackle_follows_the_fire),
        cmocka_unit_test(every_event_is_heard_and_dies_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
