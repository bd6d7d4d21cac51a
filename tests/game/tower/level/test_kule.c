// The shipped pack. `labirent-bots levels/kule` measures its balance over more seeds.
#include "tests/support/test.h"

#include "game/tower/level/tower_check.h"
#include "game/tower/rules/autopilot.h"
#include "game/tower/rules/codec.h"

#include <string.h>

#define KULE SOURCE_DIR "/levels/kule"

static tower_pack load_kule(lang_id language) {
    diag_list problems = {.phrases = test_phrases(language)};
    tower_pack pack;
    assert_true(tower_pack_load(&pack, &(tower_pack_desc){KULE}, &problems));
    assert_no_problems(&problems);
    return pack;
}

// The mean over a few seeds. The handicaps that end a run at the same wall every time get one.
static int last_wave(const tower_course *course, tower_handicap handicap) {
    static tower_state state;
    const int seeds = handicap.never_merges || handicap.banned_kinds ? 1 : 4;
    int sum = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        tower_start(&state, course, (uint32_t)seed);
        tower_autoplay(&state, &handicap, 100);
        sum += state.wave.number;
    }
    return sum / seeds;
}

TEST(on_every_map_the_mix_beats_each_handicap_by_a_fifth) {
    tower_pack pack = load_kule(LANG_ENGLISH);
    assert_int_equal(pack.count, 3);
    for (const tower_course *course = pack.courses; course < pack.courses + pack.count; course++) {
        const int mix = last_wave(course, (tower_handicap){0});
        assert_in_range(mix, 35, 60);
        const int beaten = mix * 5 / 6;
        assert_in_range(last_wave(course, (tower_handicap){.never_merges = true}), 10, beaten);
        assert_in_range(last_wave(course, (tower_handicap){.places_blindly = true}), 10, beaten);
        for (int kind = 0; kind < course->kind_count; kind++) {
            assert_in_range(last_wave(course, (tower_handicap){.banned_kinds = ~(1U << kind)}), 10, beaten);
        }
    }
    tower_pack_free(&pack);
}

TEST(the_language_changes_the_names_and_not_the_play) {
    tower_pack turkish = load_kule(LANG_TURKISH);
    tower_pack english = load_kule(LANG_ENGLISH);
    assert_int_equal(tower_course_hash(turkish.courses), tower_course_hash(english.courses));
    assert_string_equal(turkish.scenery->kinds[0].name, "Okçu");
    assert_string_equal(english.scenery->kinds[0].name, "Archer");
    assert_int_equal(turkish.courses->age_count, 8);
    for (int i = 0; i < turkish.courses->age_count; i++) {
        const tower_age *age = &turkish.courses->ages[i];
        for (int turn = 0; turn <= age->breed_count; turn++) {
            const int breed = tower_breed_index(age, turn);
            assert_string_not_equal(turkish.scenery->ages[i].breeds[breed].name,
                                    english.scenery->ages[i].breeds[breed].name);
        }
    }
    tower_pack_free(&turkish);
    tower_pack_free(&english);
}

TEST(the_scenery_comes_back_from_its_bytes) {
    tower_pack pack = load_kule(LANG_TURKISH);
    buffer bytes = {0};
    buffer again = {0};
    tower_scenery read;
    tower_scenery_write(&bytes, pack.courses, pack.scenery);
    assert_true(tower_scenery_read(buffer_span(&bytes), pack.courses, &read));
    assert_string_equal(read.ages[7].breeds[TOWER_BOSS].name, "Yıldız Ejderi");
    assert_int_equal(read.kinds[2].emoji, 0x2744);
    tower_scenery_write(&again, pack.courses, &read);
    assert_int_equal(again.size, bytes.size);
    assert_memory_equal(again.data, bytes.data, bytes.size);
    assert_false(tower_scenery_read((byte_span){bytes.data, bytes.size - 1}, pack.courses, &read));
    buffer_free(&bytes);
    buffer_free(&again);
    tower_pack_free(&pack);
}

TEST(the_check_lists_towers_by_level_and_sixty_waves) {
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    buffer json = {0};
    buffer text = {0};
    assert_true(tower_check(&(tower_pack_desc){KULE}, &(json_writer){&json}, &text, &problems));
    assert_no_problems(&problems);
    assert_non_null(strstr(buffer_text(&json), "\"damage\": [10, 18, 32, 57, 102, 183, "));
    assert_non_null(strstr(buffer_text(&json), "\"range\": [80, 90, 100, "));
    assert_non_null(strstr(buffer_text(&json), "{\"wave\": 60, \"tier\": 10, \"age\": \"Age of the Farm\", "
                                               "\"current\": 13, \"previous\": 6, \"bosses\": 10, "));
    assert_null(strstr(buffer_text(&json), "\"wave\": 61"));
    assert_non_null(
        strstr(buffer_text(&text), "Winding Valley (12×8): a road of 32 cells · the autopilot falls"));
    buffer_free(&json);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_every_map_the_mix_beats_each_handicap_by_a_fifth),
        cmocka_unit_test(the_language_changes_the_names_and_not_the_play),
        cmocka_unit_test(the_scenery_comes_back_from_its_bytes),
        cmocka_unit_test(the_check_lists_towers_by_level_and_sixty_waves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
