// A card is a menu or a dialog: a panel in the middle of the screen, described as a list of items from top to
// bottom. A screen describes its card afresh whenever it is needed. card_view.h lays it out, draws it and
// says what the player chose, and has an example.
#pragma once

#include "engine/ui/medal.h"

typedef enum {
    UI_EYEBROW, // a small line above the title
    UI_TITLE,
    UI_SIGN, // a poster's first item, in neon: `detail` in script beside the `icon`, over `text` in capitals
    UI_PARAGRAPH,
    UI_PROSE,   // a larger paragraph; it keeps room for `detail` too, so that pages do not resize the card
    UI_NOTE,    // one line that keeps its room even while it is empty
    UI_CAPSULE, // a short `text` on a glass pill, such as a wallet
    UI_CAPTION, // small text that keeps room for two lines, unless the card is wide
    UI_STAT,    // a `value` over its name; up to four neighbours share a line
    UI_FIELD,   // `text` as it is being typed, and then the placeholder `detail`
    UI_PICTURE, // its `picture`, as wide as the card and `share` of that high
    // The rest take focus.
    UI_BUTTON,
    UI_ACTION, // a button that shares a line with one other
    UI_PILL,   // a lesser button; three share a line
    UI_LINK,   // neighbours share a line
    UI_ROW,    // a `text` that may begin with an emoji, a `detail` under it and a `value` at the right
    UI_SWITCH, // a row that is `on` or off
    UI_CHOICE, // a row whose `value` left and right step through
    UI_SLIDER, // the same, with a bar filled to `share`
    UI_OFFER,  // a row with an `emoji` or a `figure`, whose `detail` wraps; two share a line on a wide card
    UI_TILE,   // a picture over a `text` and a `detail` of one or two lines; `value` is its badge; shares a
               // line
    UI_PRIZE, // a tall card: an `emoji` or a `figure`, a `text`, a `detail` and a `value`; three share a line
    UI_BADGE, // an `emoji` or a `figure` on a small round plate; neighbours share a line
    UI_KEY,   // a small button; neighbours share a line
    UI_TAB,   // on a poster; the one that is `on` names the group of items that is shown
    UI_ICON_TILE, // on a poster: an `icon` over a `text`
} ui_item_kind;

// Draws the pictures of rows and tiles. Its owner's struct begins with this, and outlives the card.
typedef struct ui_painter ui_painter;

struct ui_painter {
    void (*paint)(const ui_painter *self, int item_id, canvas *frame, rect box);
};

typedef struct {
    ui_item_kind kind;
    int id;             // comes back when it is chosen
    const char *target; // what --status calls it
    const char *text, *detail, *value;
    rgba colour;  // if set, replaces the card's accent or the text's colour
    bool primary; // a button in the accent colour
    bool dimmed;
    bool new_line;   // it does not join its neighbour's
    bool new_column; // if the card is too tall for a wide window, it begins a second column
    bool on;
    const ui_painter *picture;
    float share;
    uint32_t emoji;
    const image *figure; // in its place; it need only live while its card is being described
    const char *icon;    // a static tube path (engine/ui/neon/tube_path.h)
    rgba second_colour;  // of a sign's script, or a prize's value
    medal medal;         // before a stat's `value`, or in its place; a tile's badge
    // Set by the layout.
    rect box;
    int line;
} ui_item;

typedef struct {
    const char *name; // static; a new name brings a new card in
    rgba accent;      // 0 means cyan
    float width;      // at 720p; 0 means the usual
    float delay;      // seconds before it appears, while something else is worth watching
    bool dismissible; // Esc or cancel leaves it
    bool see_through; // the world behind it stays recognisable
    bool poster;      // it has no panel and no veil; see poster.h
    bool at_foot;     // it has no panel and no veil, and lies at the foot of the screen, under the world
    bool inert;       // only to be looked at: nothing on it takes the focus
    bool complete;    // whoever shows it for its maker adds no items
    int first_focus;  // the id of the item that starts with the focus, if there is one such
    // If set, it has no veil and leaves the world room beside it. It lies left of the middle for -1 and right
    // of it for 1, or at the foot of a tall window.
    int lean;
} ui_card_desc;

enum { UI_CARD_ITEMS = 64, UI_CARD_TEXT_BYTES = 24 * 1024 };

typedef struct {
    ui_card_desc desc;
    ui_item items[UI_CARD_ITEMS];
    int count;
    char text[UI_CARD_TEXT_BYTES];
    size_t text_used;
    // Set by the layout.
    rect box;
    float scale;
    int columns;
    float overflow; // how much taller the items are than the card
} ui_card;

// Copies the item's text. What does not fit is left out.
void ui_card_add(ui_card *card, const ui_item *item);
void ui_card_say(ui_card *card, ui_item_kind kind, const char *text);

// Adds the item above the one at `index`.
void ui_card_insert(ui_card *card, int index, const ui_item *item);
int ui_card_first_button(const ui_card *card); // the index of the first item that takes focus, or the count

// Takes the buttons and links off it.
void ui_card_make_inert(ui_card *card);

static inline bool ui_item_takes_focus(const ui_item *item) {
    return item->kind >= UI_BUTTON;
}

static inline bool ui_item_is_row(const ui_item *item) {
    return item->kind >= UI_ROW && item->kind <= UI_SLIDER;
}
