#include "game/maze/view/hud/story_card.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"
#include "game/maze/view/style.h"

#include <string.h>

enum { MOST_DOTS = 12 };

static const float CARD_WIDTH = 620;  // at 720p
static const float FIRE_DELAY = 0.6f; // seconds, while the fire comes into sight

static bool ends_sentence(uint32_t letter) {
    return letter == '.' || letter == '!' || letter == '?' || letter == U'…';
}

static bool closes_quotation(uint32_t letter) {
    return letter == '"' || letter == '\'' || letter == ')' || letter == U'”' || letter == U'’' ||
           letter == U'»';
}

// Where the page that begins at `start` ends.
static const char *find_page_end(const char *start) {
    const char *cursor = start, *after_word = NULL, *after_sentence = NULL;
    bool is_stopped = false;
    for (int letters = 0; *cursor && *cursor != '|'; letters++) {
        if (*cursor == ' ') {
            after_word = cursor;
            after_sentence = is_stopped && letters >= STORY_PAGE_LETTERS / 3 ? cursor : after_sentence;
        }
        if (letters == STORY_PAGE_LETTERS) {
            return after_sentence ? after_sentence : after_word ? after_word : cursor;
        }
        const uint32_t letter = utf8_next(&cursor);
        is_stopped = ends_sentence(letter) || (is_stopped && closes_quotation(letter));
    }
    return cursor;
}

static story_page page_after(story_page page) {
    const char *start = page.start + page.size;
    start += strspn(start, " \t|");
    return (story_page){start, text_trimmed_length(start, (size_t)(find_page_end(start) - start))};
}

story_page story_page_at(const char *story, int index) {
    story_page page = {story};
    for (int i = 0; i <= index; i++) {
        page = page_after(page);
    }
    return page;
}

int story_page_count(const char *story) {
    int count = 0;
    for (story_page page = story_page_at(story, 0); page.size > 0; page = page_after(page)) {
        count++;
    }
    return count;
}

typedef struct {
    char text[STORY_PAGE_LETTERS * UTF8_MAX_BYTES + 1];
} page_text;

static page_text text_of(story_page page) {
    page_text copy = {{0}};
    memcpy(copy.text, page.start, page.size);
    return copy;
}

static story_page longest_page(const char *story) {
    story_page longest = story_page_at(story, 0);
    for (story_page page = longest; page.size > 0; page = page_after(page)) {
        longest = page.size > longest.size ? page : longest;
    }
    return longest;
}

static void add_page_number(ui_card *card, const phrasebook *phrases, int page, int count) {
    phrase note = PHRASE(phrases, "hud.fraction", NUMERAL(page + 1), NUMERAL(count));
    size_t size = 0;
    for (int i = 0; i < count && count <= MOST_DOTS; i++) {
        size += utf8_copy(note.text + size, sizeof note.text - size, i == page ? " ● " : " ○ ");
    }
    ui_card_add(card, &(ui_item){UI_NOTE, .text = note.text, .colour = rgba_fade(card->desc.accent, 0.85f)});
}

static ui_card *begin_card(ui_card_view *card_view, const story_card_desc *desc) {
    if (desc->is_by_fire) {
        return ui_card_view_show(card_view,
                                 &(ui_card_desc){"ending", desc->colour, CARD_WIDTH, FIRE_DELAY,
                                                 .dismissible = true, .at_foot = true, .complete = true});
    }
    // An intro hides the board, since a stopped clock must not be a chance to plan.
    ui_card *card = ui_card_view_show(
        card_view, &(ui_card_desc){desc->is_outro ? "outro" : "intro", desc->colour, CARD_WIDTH,
                                   .delay = desc->is_outro ? WON_CARD_DELAY : 0, .dismissible = true,
                                   .see_through = desc->is_outro, .complete = true});
    ui_card_say(card, UI_EYEBROW, desc->eyebrow);
    ui_card_say(card, UI_TITLE, desc->title);
    return card;
}

void story_card_show(ui_card_view *card_view, const phrasebook *phrases, const story_card_desc *desc) {
    const int count = story_page_count(desc->story);
    const int page = min_int(desc->page, count - 1); // the file may have been edited meanwhile
    ui_card *card = begin_card(card_view, desc);
    const page_text shown = text_of(story_page_at(desc->story, page)),
                    longest = text_of(longest_page(desc->story));
    ui_card_add(card, &(ui_item){UI_PROSE, .text = shown.text, .detail = longest.text});
    const char *onward = page + 1 < count ? "story.next" : desc->is_outro ? "card.continue" : "story.begin";
    if (count > 1) {
        add_page_number(card, phrases, page, count);
    }
    ui_card_add(card,
                &(ui_item){UI_BUTTON, STORY_NEXT, "next", phrase_text(phrases, onward), .primary = true});
    if (count > 1) {
        ui_card_add(card, &(ui_item){UI_LINK, STORY_SKIP, "skip", phrase_text(phrases, "story.skip")});
    }
    if (page > 0) { // it comes last, so that the focus returns to the button when it goes
        ui_card_add(card, &(ui_item){UI_LINK, STORY_BACK, "previous", phrase_text(phrases, "story.back")});
    }
}
