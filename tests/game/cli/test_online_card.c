// What the Online card asks and shows. The fickle server stands in for all network code.
#include "tests/game/cli/rig.h"

#include "game/screens/online/screens.h"
#include "tests/game/cli/fickle_server.h"

#include <string.h>

#define CODE "7Q2M-0XKD-9FHA-T3VB-51RC"

static rig *const game = &shared_rig;

static void pass_frames(int count) {
    static double now;
    for (int i = 0; i < count; i++) {
        now += 1.0 / 60;
        // Only the card's own poll, so that nothing is sent.
        if (rig_top(game)->poll) {
            void *state = screen_stack_state(rig_context(game)->screens, rig_top(game));
            shell_handle(game->host, rig_top(game)->poll(state, rig_context(game), now));
        }
        shell_advance(game->host, 1.0 / 60);
    }
    shell_draw(game->host, 1280, 720);
}

static void open_card(account current) {
    fickle_server_open((fickle_stock){1});
    rig_play(game, NULL);
    rig_context(game)->net->accounts.current = current;
    shell_handle(game->host, request_push(&ONLINE_SCREEN, NULL));
    pass_frames(60);
}

static void type(const char *text) {
    for (; *text; text++) {
        shell_input(game->host, &(input_event){INPUT_TEXT, .character = (uint32_t)*text});
    }
}

// On the card or in a notice.
static bool is_shown(const char *text) {
    shell_animate(game->host, 0);
    const ui_card *card = ui_card_view_card(rig_context(game)->card_view);
    bool found = false;
    for (const ui_item *item = card->items; item < card->items + card->count; item++) {
        found |= strstr(item->text, text) || strstr(item->detail, text) || strstr(item->value, text);
    }
    for (int i = 0; i < NOTICE_COUNT; i++) {
        found |= strstr(rig_context(game)->notices->slots[i].text.text, text) != NULL;
    }
    return found;
}

static void enter_address(const char *text) {
    rig_press(game, "address");
    rig_press(game, "clear");
    type(text);
    assert_true(is_shown(text));
    rig_press(game, "accept");
    pass_frames(1);
}

static void expect(const char *card, const char *address) {
    assert_string_equal(rig_card(game), card);
    assert_string_equal(rig_context(game)->net->accounts.current.address, address);
}

TEST(plain_http_is_used_only_once_it_is_confirmed) {
    open_card((account){""});
    enter_address("skor.example.org:443");
    expect("online", "https://skor.example.org:443");
    assert_false(is_shown("Şifresiz"));

    enter_address("http://skor.example.org");
    expect("dialog", "https://skor.example.org:443");
    rig_tap(game, ACTION_CONFIRM); // a second Enter is no consent
    pass_frames(1);
    expect("online", "https://skor.example.org:443");

    enter_address("http://skor.example.org");
    rig_press(game, "confirm");
    expect("online", "http://skor.example.org");
    assert_true(is_shown("Şifresiz"));
    enter_address("http://skor.example.org/");
    expect("online", "http://skor.example.org");
}

TEST(loopback_and_a_stored_account_need_no_confirming) {
    open_card((account){"http://192.0.2.7:8080", "Ada", CODE});
    enter_address("localhost:8080");
    expect("online", "http://localhost:8080");
    enter_address("http://192.0.2.7:8080");
    expect("online", "http://192.0.2.7:8080");
    assert_string_equal(rig_context(game)->net->accounts.current.token, CODE);
}

TEST(the_code_is_copied_without_being_shown) {
    open_card((account){"http://localhost", "Ada", CODE});
    rig_press(game, "code");
    pass_frames(60);
    assert_string_equal(rig_window_request(game, REQUEST_COPY).text.text, CODE);
    assert_false(is_shown("0XKD"));
}

TEST(the_code_is_shown_only_while_its_button_is_held) {
    for (input_device device = DEVICE_KEYBOARD; device <= DEVICE_POINTER; device++) {
        open_card((account){"http://localhost", "Ada", CODE});
        const point centre = rect_centre(rig_target(game, "show")->box);
        const bool points = device == DEVICE_POINTER;
        input_event event = {INPUT_POINTER_MOVE, device, ACTION_CONFIRM, .x = centre.x, .y = centre.y};
        shell_input(game->host, &event);
        pass_frames(60);
        assert_false(is_shown("0XKD"));

        event.kind = points ? INPUT_POINTER_DOWN : INPUT_PRESS;
        shell_input(game->host, &event);
        pass_frames(10);
        assert_false(is_shown("0XKD")); // a stray tap shows nothing
        pass_frames(600);
        assert_true(is_shown(CODE));

        event.kind = points ? INPUT_POINTER_UP : INPUT_RELEASE;
        shell_input(game->host, &event);
        assert_false(is_shown("0XKD"));
    }
}

TEST(a_code_is_hidden_while_it_is_typed) {
    open_card((account){"http://localhost"});
    rig_press(game, "recover");
    type(CODE);
    assert_true(is_shown("****"));
    assert_false(is_shown("T3VB"));
    rig_press(game, "accept");
    assert_string_equal(rig_context(game)->net->asked.token, CODE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_http_is_used_only_once_it_is_confirmed),
        cmocka_unit_test(loopback_and_a_stored_account_need_no_confirming),
        cmocka_unit_test(the_code_is_copied_without_being_shown),
        cmocka_unit_test(the_code_is_shown_only_while_its_button_is_held),
        cmocka_unit_test(a_code_is_hidden_while_it_is_typed),
    };
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
