#include "tests/game/cli/screen_list.h"

#include "tests/support/test.h"

#include "engine/os/files/file.h"
#include "game/screens/dialog.h"
#include "game/screens/question.h"

#include <regex.h>
#include <stdio.h>
#include <string.h>

enum { MOST_PLACES = 256, MOST_SOURCE_BYTES = 1 << 20 };

// Each of these structs begins with its name. The last group is what that first member is set to.
#define INITIALISER(types) "\\b(" types ")(\\)| [A-Za-z_]+ =)\\s*\\{([^,}]*)"

static const struct {
    const char *word, *pattern;
} KINDS[] = {
    [PLACE_SCREEN] = {"screen", INITIALISER("screen")},
    [PLACE_CARD] = {"card", INITIALISER("ui_card_desc")},
    [PLACE_DIALOG] = {"dialog", INITIALISER("dialog_desc")},
    [PLACE_QUESTION] = {"question", INITIALISER("question_desc|text_prompt")},
};

static game_place places[MOST_PLACES];
static int place_count;
static const void *card_origin; // the code that last described a card

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chose these names
ui_card *__real_ui_card_view_show(ui_card_view *card_view, const ui_card_desc *desc);
ui_card *__wrap_ui_card_view_show(ui_card_view *card_view, const ui_card_desc *desc);

ui_card *__wrap_ui_card_view_show(ui_card_view *card_view, const ui_card_desc *desc) {
    card_origin = __builtin_return_address(0);
    return __real_ui_card_view_show(card_view, desc);
}
// NOLINTEND(bugprone-reserved-identifier)

// A member such as `is_won ? "won" : "lost"` gives two. A card with none has the name of its screen.
static void add_names(place_kind kind, const char *member, const char *end) {
    for (const char *quote; (quote = memchr(member, '"', (size_t)(end - member)));) {
        assert_true(place_count < MOST_PLACES);
        game_place *place = &places[place_count++];
        const int length = (int)strcspn(quote + 1, "\"");
        *place = (game_place){kind};
        snprintf(place->name, sizeof place->name, "%.*s", length, quote + 1);
        member = quote + length + 2;
    }
}

static void read_file(const char *path, const regex_t *patterns) {
    buffer source = {0};
    diag_list problems = {0};
    assert_true(file_read(path, MOST_SOURCE_BYTES, &source, &problems));
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        regmatch_t groups[4];
        for (const char *rest = buffer_text(&source);
             regexec(&patterns[kind], rest, COUNT_OF(groups), groups, 0) == 0; rest += groups[0].rm_eo) {
            add_names((place_kind)kind, rest + groups[3].rm_so, rest + groups[3].rm_eo);
        }
    }
    buffer_free(&source);
}

// NOLINTNEXTLINE(misc-no-recursion)
static void read_folder(const char *folder, const regex_t *patterns) {
    arena memory = {0};
    diag_list problems = {0};
    folder_listing listing;
    assert_true(folder_list(folder, &memory, &listing, &problems));
    for (int i = 0; i < listing.count; i++) {
        const os_path path = path_join(folder, listing.names[i]);
        if (file_inspect(path.text).kind == FILE_FOLDER) {
            read_folder(path.text, patterns);
        } else if (PATH_ENDS_IN(path.text, ".c")) {
            read_file(path.text, patterns);
        }
    }
    arena_free(&memory);
}

void screen_list_read(void) {
    regex_t patterns[COUNT_OF(KINDS)];
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        assert_int_equal(regcomp(&patterns[i], KINDS[i].pattern, REG_EXTENDED), 0);
    }
    read_folder(SOURCE_DIR "/game", patterns);
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        regfree(&patterns[i]);
    }
}

// Places of one name are handed out in the order in which their origins are first seen.
static bool count_move(place_kind kind, const char *name, const void *origin, int visit) {
    for (game_place *place = places; place < places + place_count; place++) {
        if (place->kind == kind && strcmp(place->name, name) == 0 &&
            (!place->origin || place->origin == origin)) {
            place->origin = origin;
            place->moves++;
            place->visit = visit ? visit : place->visit;
            return true;
        }
    }
    return false;
}

static void count_known_move(place_kind kind, const char *name, const void *origin, int visit) {
    if (!count_move(kind, name, origin, visit)) {
        fail_msg("the %s \"%s\" is defined in a way that screen_list.c does not find", KINDS[kind].word,
                 name);
    }
}

void screen_list_count(const screen_context *context, int visit) {
    const screen *top = screen_stack_top(context->screens);
    const ui_card *card = ui_card_view_card(context->card_view);
    if (card && top && strcmp(card->desc.name, top->name) == 0) {
        count_move(PLACE_CARD, top->name, card_origin, visit);
    } else if (card) {
        count_known_move(PLACE_CARD, card->desc.name, card_origin, visit);
    }
    if (!top) {
        return;
    }
    count_known_move(PLACE_SCREEN, top->name, top, visit);
    const void *state = screen_stack_state(context->screens, top);
    if (strcmp(top->name, "dialog") == 0) {
        count_known_move(PLACE_DIALOG, ((const dialog_desc *)state)->title, top, visit);
    } else if (strcmp(top->name, "question") == 0) {
        count_known_move(PLACE_QUESTION, ((const question_desc *)state)->title, top, visit);
    }
}

const game_place *screen_list_least_used(void) {
    const game_place *least = places;
    for (const game_place *place = places; place < places + place_count; place++) {
        least = place->moves < least->moves ? place : least;
    }
    return least;
}

void screen_list_print(void) {
    for (const game_place *place = places; place < places + place_count; place++) {
        print_message("%6d moves on the %s \"%s\"\n", place->moves, KINDS[place->kind].word, place->name);
    }
}
