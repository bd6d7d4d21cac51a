// The shell by itself, with a made-up game and made-up screens.
#include "tests/support/test.h"

#include "game/core/session/games.h"
#include "game/shell/shell.h"

#include <stdlib.h>

typedef struct {
    game_session base;
    int ticks;
} stopwatch;

static const game_kind STOPWATCH;

static game_session *open_game(const pack_request *wanted, diag_list *problems) {
    (void)wanted, (void)problems;
    stopwatch *game = calloc(1, sizeof *game);
    assert_non_null(game);
    game->base = (game_session){&STOPWATCH, "Stopwatch", .level_count = 1};
    return &game->base;
}

static void close_game(game_session *session) {
    free(session);
}

static void start(game_session *session, run_desc desc) {
    session->began = session->checkpoint = desc;
    ((stopwatch *)session)->ticks = 0;
}

static void tick(game_session *session) {
    ((stopwatch *)session)->ticks++;
}

static bool clock_runs(const game_session *session) {
    return session != NULL;
}

static run_summary summarise(const game_session *session) {
    return (run_summary){RUN_UNFINISHED, ((const stopwatch *)session)->ticks};
}

static level_facts describe_level(const game_session *session, int level, const phrasebook *phrases) {
    (void)level, (void)phrases;
    return (level_facts){session->title};
}

static void record_course(const game_session *session, replay *run, buffer *course, buffer *scenery) {
    (void)session, (void)run, (void)course, (void)scenery;
}

static bool show_no_card(const game_session *session, ui_card_view *card_view, const phrasebook *phrases) {
    (void)session, (void)card_view, (void)phrases;
    return false;
}

static void animate(game_session *session, float between_ticks, float seconds) {
    (void)session, (void)between_ticks, (void)seconds;
}

static void attract(game_session *session, uint32_t seed) {
    (void)session, (void)seed;
}

static const game_simulation SIMULATION = {open_game, close_game, start, tick, .clock_runs = clock_runs,
                                           summarise};
static const game_packs PACKS = {"stopwatch", .describe_level = describe_level, .record = record_course};
static const game_presentation PRESENTATION = {
    .show_card = show_no_card, .animate = animate, .attract = attract};
static const ruleset RULES = {"stopwatch"};
static const game_preferences PREFERENCES = {0};
static const game_kind STOPWATCH = {"stopwatch",
                                    .simulation = &SIMULATION,
                                    .packs = &PACKS,
                                    .presentation = &PRESENTATION,
                                    .preferences = &PREFERENCES,
                                    .rules = &RULES};

const game_entry GAME_LIST[] = {{&STOPWATCH}, {NULL}};

// What has happened to the screens: "+a" as the one named "a" opens, "-a" as it closes, "^a" as it is
// uncovered.
static buffer events;

typedef struct {
    ui_painter painter;
    const char *name;
} probe;

static void paint(const ui_painter *self, int item_id, canvas *frame, rect box) {
    (void)item_id, (void)frame, (void)box;
    buffer_printf(&events, "*%s", ((const probe *)self)->name);
}

static void show(void *state, const screen_context *context) {
    const probe *self = state;
    ui_card *card = ui_card_view_show(context->card_view, &(ui_card_desc){self->name});
    ui_card_add(card, &(ui_item){UI_ROW, 0, "row", "", .picture = &self->painter});
}

static request enter(void *state, const screen_context *context) {
    (void)context;
    buffer_printf(&events, "+%s", ((const probe *)state)->name);
    return NO_REQUEST;
}

static void leave(void *state, const screen_context *context) {
    (void)context;
    buffer_printf(&events, "-%s", ((const probe *)state)->name);
}

static request uncover(void *state, const screen_context *context) {
    (void)context;
    buffer_printf(&events, "^%s", ((const probe *)state)->name);
    return NO_REQUEST;
}

static const screen PROBE = {"probe", sizeof(probe), show, NULL, enter, leave, uncover};
static const screen UNIQUE_PROBE = {"unique", sizeof(probe), show,    NULL,
                                    enter,    leave,         uncover, .is_unique = true};
static const screen TITLE = {"title"}, PAUSE = {"pause"};

static app *program;
static shell *host;

static int open_shell(void **unused) {
    (void)unused;
    static const shell_screens GIVEN = {&TITLE, &PAUSE};
    program = app_create(LANG_ENGLISH);
    program->launch.game = &STOPWATCH;
    host = shell_open(program, &GIVEN, &(shell_desc){.steady = true});
    assert_non_null(host);
    return 0;
}

static int close_shell(void **unused) {
    (void)unused;
    shell_close(host);
    app_destroy(program);
    buffer_free(&events);
    return 0;
}

static request push(const screen *kind, const char *name) {
    return request_push(kind, &(probe){{paint}, name});
}

static void expect(request asked, const char *expected_events) {
    buffer_clear(&events);
    shell_handle(host, asked);
    assert_string_equal(buffer_text(&events), expected_events);
}

static const screen *top(void) {
    return screen_stack_top(shell_context(host)->screens);
}

static int ticks_after_a_frame(void) {
    shell_advance(host, 1.0 / 60);
    return session_summary(shell_shown(host)).ticks;
}

TEST(a_screen_is_uncovered_only_when_it_ends_up_on_top) {
    expect(push(&PROBE, "a"), "+a");
    expect(push(&PROBE, "b"), "+b");
    expect(request_after_closing(push(&PROBE, "c")), "-b+c");
    expect((request){REQUEST_POP}, "-c^a");
    expect((request){REQUEST_REDRAW}, "");
}

TEST(closing_comes_before_going_back_and_both_before_the_rest) {
    expect(push(&PROBE, "a"), "+a");
    expect(push(&UNIQUE_PROBE, "b"), "+b");
    expect(push(&PROBE, "c"), "+c");
    expect(push(&PROBE, "d"), "+d");
    expect((request){REQUEST_POP, .closes = true, .back_to = &UNIQUE_PROBE}, "-d-c-b^a");
}

TEST(a_unique_screen_replaces_its_namesake_and_those_above_it) {
    expect(push(&UNIQUE_PROBE, "a"), "+a");
    expect(push(&PROBE, "b"), "+b");
    expect(push(&UNIQUE_PROBE, "c"), "-b-a+c");
    expect((request){REQUEST_POP}, "-c");
    assert_ptr_equal(top(), &TITLE);
}

TEST(a_run_closes_every_screen_and_a_screen_over_it_leaves_it_paused) {
    expect(push(&PROBE, "a"), "+a");
    expect((request){REQUEST_PLAY_LEVEL}, "-a");
    assert_null(top());
    assert_int_equal(ticks_after_a_frame(), 2);
    expect(push(&PROBE, "b"), "+b");
    expect((request){REQUEST_POP}, "-b");
    assert_ptr_equal(top(), &PAUSE);
    assert_int_equal(ticks_after_a_frame(), 2);
}

TEST(all_that_a_game_has_asked_is_done_within_the_frame) {
    shell_handle(host, (request){REQUEST_PLAY_LEVEL});
    session_post_request(shell_shown(host), GAME_REQUEST_PAUSE);
    session_post_request(shell_shown(host), GAME_REQUEST_SAVE_SETTINGS);
    ticks_after_a_frame();
    assert_ptr_equal(top(), &PAUSE);
    request asked;
    assert_true(shell_take_window_request(host, &asked));
    assert_int_equal(asked.kind, REQUEST_APPLY_SETTINGS);
}

TEST(the_window_gets_the_latest_request_of_each_kind_in_order) {
    shell_handle(host, (request){REQUEST_COPY, .text = {"first"}});
    shell_handle(host, (request){REQUEST_QUIT});
    shell_handle(host, (request){REQUEST_COPY, .text = {"second"}});
    request asked;
    assert_true(shell_take_window_request(host, &asked));
    assert_string_equal(asked.text.text, "second");
    assert_true(shell_take_window_request(host, &asked));
    assert_int_equal(asked.kind, REQUEST_QUIT);
    assert_false(shell_take_window_request(host, &asked));
}

TEST(a_screen_that_does_not_fit_is_released_unopened) {
    while (shell_context(host)->screens->depth < MOST_SCREENS) {
        expect(push(&PROBE, "a"), "+a");
    }
    expect(push(&PROBE, "b"), "-b");
}

TEST(a_card_that_outlives_its_screen_does_not_paint_from_the_freed_state) {
    shell_handle(host, push(&PROBE, "a"));
    shell_animate(host, 0);
    const ui_item *row = &ui_card_view_card(shell_context(host)->card_view)->items[0];
    row->picture->paint(row->picture, 0, NULL, (rect){0});
    assert_string_equal(buffer_text(&events), "+a*a");
    expect((request){REQUEST_POP}, "-a");
    row->picture->paint(row->picture, 0, NULL, (rect){0});
    assert_string_equal(buffer_text(&events), "-a");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_screen_is_uncovered_only_when_it_ends_up_on_top, open_shell,
                                        close_shell),
        cmocka_unit_test_setup_teardown(closing_comes_before_going_back_and_both_before_the_rest, open_shell,
                                        close_shell),
        cmocka_unit_test_setup_teardown(a_unique_screen_replaces_its_namesake_and_those_above_it, open_shell,
                                        close_shell),
        cmocka_unit_test_setup_teardown(a_run_closes_every_screen_and_a_screen_over_it_leaves_it_paused,
                                        open_shell, close_shell),
        cmocka_unit_test_setup_teardown(all_that_a_game_has_asked_is_done_within_the_frame, open_shell,
                                        close_shell),
        cmocka_unit_test_setup_teardown(the_window_gets_the_latest_request_of_each_kind_in_order, open_shell,
                                        close_shell),
        cmocka_unit_test_setup_teardown(a_screen_that_does_not_fit_is_released_unopened, open_shell,
                                        close_shell),
        cmocka_unit_test_setup_teardown(a_card_that_outlives_its_screen_does_not_paint_from_the_freed_state,
                                        open_shell, close_shell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
