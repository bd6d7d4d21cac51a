// A story card shows a level's intro or outro, a page at a time. A vertical bar in the text begins a page,
// and a page that would be too long for a phone ends early, after a sentence if it can.
#pragma once

#include "engine/ui/cards/card_view.h"
#include "game/maze/view/hud/cards.h"

enum { STORY_PAGE_LETTERS = 260 };

enum { STORY_NEXT = MAZE_CARD_PLAY_AGAIN + 1, STORY_BACK, STORY_SKIP }; // the ids of its items

// A part of the story's text, without blanks at its ends.
typedef struct {
    const char *start;
    size_t size; // in bytes; 0 past the last page
} story_page;

story_page story_page_at(const char *story, int index);
int story_page_count(const char *story);

typedef struct {
    const char *eyebrow, *title, *story;
    int page;
    bool is_outro;
    rgba colour;
    bool is_by_fire; // the words lie under the campfire, with no panel and no heading
} story_card_desc;

void story_card_show(ui_card_view *card_view, const phrasebook *phrases, const story_card_desc *desc);
