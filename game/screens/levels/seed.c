// Typing a seed code, with the keyboard or on a keypad.
#include "game/screens/levels/levels.h"

#include "engine/ui/style.h"
#include "game/core/replay/seed_code.h"
#include "game/screens/menu.h"

#include <stdio.h>
#include <string.h>

static const char ALPHABET[] = SEED_CODE_ALPHABET;

// A key's id is its place in the alphabet.
typedef enum { SEED_PLAY = sizeof ALPHABET, SEED_ERASE, SEED_PASTE } seed_choice;

typedef struct {
    char typed[SEED_CODE_LENGTH + 1];
    seed_code latest; // the last characters that came, spelt as a code is; blank for those that no code has
} seed_entry;

// The characters of the code from `from` up to `to`, with dashes; dots where nothing is typed yet.
static phrase spell(const seed_entry *entry, int from, int to) {
    phrase text = {""};
    size_t length = 0;
    for (int i = from; i < to; i++) {
        const char letter[] = {entry->typed[i], 0};
        length += (size_t)snprintf(text.text + length, sizeof text.text - length, "%s%s",
                                   i > 0 && i % SEED_CODE_GROUP == 0 ? "-" : "", letter[0] ? letter : "•");
    }
    return text;
}

static seed_code_verdict read_code(const char *text, run_desc *run) {
    return seed_code_read(text, &run->seed, &run->rules.generation);
}

static void show(void *state, const screen_context *context) {
    const seed_entry *entry = state;
    const int length = (int)strlen(entry->typed);
    const phrase typed = spell(entry, 0, length);
    run_desc run = {0};
    const seed_code_verdict verdict = read_code(entry->typed, &run);
    const bool wrong = length == SEED_CODE_LENGTH && verdict != SEED_CODE_GOOD;
    const char *hint = context->run->session->kind->wording->seed_hint;
    const char *note = !wrong ? hint : verdict == SEED_CODE_NEWER ? "seed.newer" : "seed.mistyped";

    ui_card *card = menu_begin(context, 0, screen_text(context, "seed.title"));
    card->desc.first_focus =
        verdict == SEED_CODE_GOOD || context->ui->device == DEVICE_KEYBOARD ? SEED_PLAY : 0;
    ui_card_add(card, &(ui_item){UI_FIELD, .text = typed.text,
                                 .detail = spell(entry, length, SEED_CODE_LENGTH).text});
    ui_card_add(
        card,
        &(ui_item){
            UI_NOTE,
            .text =
                PHRASE(context->ui->phrases, note, wrong ? typed.text : context->run->session->title).text,
            .colour = wrong ? UI_RED : UI_TEXT_QUIET});
    for (int i = 0; ALPHABET[i]; i++) {
        const char target[] = {'k', 'e', 'y', '-', ALPHABET[i], 0};
        ui_card_add(card, &(ui_item){UI_KEY, i, target, strchr(target, '-') + 1, .new_line = i % 8 == 0});
    }
    menu_add(context, card,
             (ui_item){UI_BUTTON, SEED_PLAY, "play", "seed.play", .primary = verdict == SEED_CODE_GOOD});
    menu_add(context, card, (ui_item){UI_LINK, SEED_ERASE, "erase", "seed.erase"});
    menu_add(context, card, (ui_item){UI_LINK, SEED_PASTE, "paste", "seed.paste"});
    menu_add_back(context, card);
}

// A paste comes a character at a time. Once a code with its dashes has gone by, it replaces the words that
// came before it, as in "try my seed A00-000-161!".
static void pick_out_code(seed_entry *entry, uint32_t character) {
    enum { LAST = sizeof entry->latest.text - 2 };
    char *latest = entry->latest.text;
    const char letter = seed_code_letter(character);
    memmove(latest, latest + 1, LAST);
    latest[LAST] = (char)(letter ? letter : character == '-' ? '-' : ' ');
    run_desc run = {0};
    if (latest[SEED_CODE_GROUP] != '-' || latest[LAST - SEED_CODE_GROUP] != '-' ||
        read_code(latest, &run) != SEED_CODE_GOOD) {
        return;
    }
    for (int i = 0; i < SEED_CODE_LENGTH; i++) {
        entry->typed[i] = latest[i + i / SEED_CODE_GROUP];
    }
}

static request type(seed_entry *entry, uint32_t character) {
    char *typed = entry->typed;
    const size_t length = strlen(typed);
    run_desc run = {0};
    if (character == INPUT_BACKSPACE && length > 0) {
        typed[length - 1] = 0;
    } else if (length < SEED_CODE_LENGTH) {
        typed[length] = seed_code_letter(character);
    }
    pick_out_code(entry, character);
    if (read_code(typed, &run) == SEED_CODE_GOOD) {
        return (request){REQUEST_FOCUS, .number = SEED_PLAY};
    }
    return NO_REQUEST;
}

static request choose(void *state, const screen_context *context, ui_choice choice) {
    seed_entry *entry = state;
    if (choice.id == SEED_PASTE) {
        *entry = (seed_entry){""};
        return (request){REQUEST_PASTE};
    }
    if (choice.id != SEED_PLAY) {
        return type(entry, choice.id == SEED_ERASE ? INPUT_BACKSPACE : (uint32_t)ALPHABET[choice.id]);
    }
    run_desc run = {0};
    const bool plays = read_code(entry->typed, &run) == SEED_CODE_GOOD &&
                       session_accepts_code(context->run->session, run, &context->program->problems);
    return plays ? (request){REQUEST_PLAY_SEED, .closes = true, .run = run} : NO_REQUEST;
}

static request take_input(void *state, const screen_context *context, const input_event *event) {
    (void)context;
    if (event->kind == INPUT_PRESS && event->action == ACTION_SPECIAL) {
        return type(state, INPUT_BACKSPACE);
    }
    return event->kind == INPUT_TEXT ? type(state, event->character) : (request){REQUEST_PASS_INPUT};
}

const screen SEED_SCREEN = {"seed", sizeof(seed_entry),  show,
                            choose, .input = take_input, .mode = INPUT_MODE_TYPING};
