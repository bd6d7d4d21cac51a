// The roster of names, and the count of a vote.
#include "game/chat/roster.h"
#include "game/chat/tally.h"
#include "tests/support/test.h"

#include "engine/base/phrase.h"

static chat_roster roster;
static chat_tally tally;

static int reset(void **unused) {
    (void)unused;
    roster = (chat_roster){0};
    tally_clear(&tally);
    return 0;
}

static void speak(int viewer, double now) {
    roster_add(&roster,
               &(chat_message){(viewer_id)viewer, (viewer_id)viewer, viewer_name_of(NUMERAL(viewer))}, now);
}

static void vote(int viewer, const char *text, uint64_t sent_at) {
    tally_add(&tally, &(chat_message){(viewer_id)viewer, (viewer_id)viewer, .text = text, .sent_at = sent_at},
              3);
}

#define assert_counts(...) assert_memory_equal(tally.counts, ((int[]){__VA_ARGS__}), sizeof tally.counts)

TEST(a_name_is_worn_by_one_figure_at_a_time_and_everyone_has_a_turn) {
    speak(1, 0);
    speak(2, 0);
    assert_string_equal(roster_name_of(&roster, 10, 0), "1");
    assert_string_equal(roster_name_of(&roster, 11, 0.1), "2");
    assert_null(roster_name_of(&roster, 12, 0.2));
    speak(3, 5);
    assert_string_equal(roster_name_of(&roster, 12, 5), "3");
    assert_string_equal(roster_name_of(&roster, 13, 5), "1");
}

TEST(a_crowd_pushes_out_neither_a_worn_name_nor_the_deadliest) {
    speak(1, 0);
    speak(2, 0);
    roster_name_of(&roster, 10, 0);
    roster_note_catch(&roster, 10);
    assert_string_equal(roster_name_of(&roster, 11, 9), "2");
    for (int viewer = 3; viewer < 10 * ROSTER_SIZE; viewer++) {
        speak(viewer, 9);
    }
    assert_string_equal(roster_name_of(&roster, 11, 9), "2");
    assert_string_equal(roster_deadliest(&roster)->name.text, "1");
    roster_begin_run(&roster);
    assert_null(roster_deadliest(&roster));
}

TEST(a_ban_takes_a_name_off_its_figure_and_off_the_end_card) {
    speak(1, 0);
    speak(2, 0);
    roster_name_of(&roster, 10, 0);
    roster_note_catch(&roster, 10);
    roster_ban(&roster, 1, 0);
    assert_string_equal(roster_name_of(&roster, 10, 0), "2");
    assert_null(roster_deadliest(&roster));
    assert_true(roster_is_banned(&roster, 1, 1));
    assert_false(roster_is_banned(&roster, 2, 1) || roster_is_banned(&roster, 1, 60));
    roster_ban(&roster, 0, 0);
    assert_null(roster_name_of(&roster, 10, 0));
}

TEST(a_viewer_has_one_vote_which_is_the_last_that_they_sent) {
    vote(1, "1", 100);
    vote(1, "!2 please", 300);
    vote(1, "3", 200);
    vote(2, "#2", 0);
    vote(2, "3", 0);
    assert_counts(0, 1, 1);
    tally_remove(&tally, 2);
    assert_counts(0, 1, 0);
    assert_int_equal(tally_winner(&tally, 7), 1);
}

TEST(other_messages_are_no_votes) {
    static const char *const TEXTS[] = {"", "!", "0", "4", "12", "1st", "2.5", "vote 1"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        vote(1, TEXTS[i], 0);
    }
    assert_int_equal(tally_winner(&tally, 0), NO_OPTION);
}

TEST(chance_settles_a_tie_among_the_leaders_only) {
    static const char *const TEXTS[] = {"1", "2", "2", "3", "3"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        vote(i + 1, TEXTS[i], 0);
    }
    assert_int_equal(tally_winner(&tally, 0), 1);
    assert_int_equal(tally_winner(&tally, 1), 2);
}

TEST(a_full_count_still_lets_its_voters_change_their_minds) {
    for (int viewer = 1; viewer <= TALLY_MOST_VOTERS + 100; viewer++) {
        vote(viewer, "1", 0);
    }
    vote(1, "2", 0);
    assert_counts(TALLY_MOST_VOTERS - 1, 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_name_is_worn_by_one_figure_at_a_time_and_everyone_has_a_turn, reset),
        cmocka_unit_test_setup(a_crowd_pushes_out_neither_a_worn_name_nor_the_deadliest, reset),
        cmocka_unit_test_setup(a_ban_takes_a_name_off_its_figure_and_off_the_end_card, reset),
        cmocka_unit_test_setup(a_viewer_has_one_vote_which_is_the_last_that_they_sent, reset),
        cmocka_unit_test_setup(other_messages_are_no_votes, reset),
        cmocka_unit_test_setup(chance_settles_a_tie_among_the_leaders_only, reset),
        cmocka_unit_test_setup(a_full_count_still_lets_its_voters_change_their_minds, reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
