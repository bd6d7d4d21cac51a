#include "game/screens/levels/calendar.h"

#include "engine/os/time/days.h"
#include "engine/ui/style.h"

enum { WEEK = 7, MOST_WEEKS = 6 };
static const float HEIGHT_SHARE = 0.52f, HEADING_ROWS = 0.6f;
static const rgba STREAK_COLOUR = RGBA_HEX(0x2550b0, 1);

static const char *const WEEKDAYS[WEEK] = {"calendar.monday",   "calendar.tuesday", "calendar.wednesday",
                                           "calendar.thursday", "calendar.friday",  "calendar.saturday",
                                           "calendar.sunday"};
static const char *const MONTHS[] = {"calendar.january", "calendar.february", "calendar.march",
                                     "calendar.april",   "calendar.may",      "calendar.june",
                                     "calendar.july",    "calendar.august",   "calendar.september",
                                     "calendar.october", "calendar.november", "calendar.december"};

// From 0 for Monday; day 0 was a Thursday.
static int weekday_of(int day) {
    return (day + 3) % WEEK;
}

// The cell of the month's day with that index.
static rect cell_of(const calendar *month, rect box, int index) {
    const int place = weekday_of(month->first_day) + index;
    const int row = place / WEEK;
    const int weeks = (weekday_of(month->first_day) + month->length + WEEK - 1) / WEEK;
    const float heading = box.height * HEADING_ROWS / (MOST_WEEKS + HEADING_ROWS);
    const float width = box.width / WEEK, height = (box.height - heading) / (float)weeks;
    return (rect){box.x + (float)(place % WEEK) * width, box.y + heading + (float)row * height, width,
                  height};
}

static void paint_day(const calendar *month, canvas *frame, rect cell, int index) {
    const int day = month->first_day + index;
    const daily_result result = month->results[index];
    const bool is_marked = day == month->marked_day;
    const float unit = fminf(cell.height, 0.68f * cell.width);
    const rect plate = rect_snap(rect_grow(cell, -0.06f * unit));
    // The plates of a streak join into one band.
    const bool joins = result.on_day && index + 1 < month->length && month->results[index + 1].on_day &&
                       weekday_of(day) < WEEK - 1;
    const rgba band = STREAK_COLOUR;
    if (joins) {
        canvas_shape(
            frame, &(shape){.box = {rect_centre(plate).x, plate.y, cell.width, plate.height}, .fill = band});
    }
    canvas_shape(
        frame,
        &(shape){.box = plate,
                 .radius = 0.28f * unit,
                 .fill = result.on_day ? band : rgba_fade(UI_EDGE, day > month->marked_day ? 0.06f : 0.18f),
                 .border = is_marked ? 0.06f * unit : 0,
                 .border_colour = UI_GOLD});
    const text_style style = {.weight = FONT_BOLD,
                              .size = (result.medal ? 0.34f : 0.4f) * unit,
                              .colour = is_marked || result.medal ? UI_TEXT
                                        : day > month->marked_day ? rgba_fade(UI_TEXT_QUIET, 0.6f)
                                                                  : UI_TEXT_SOFT,
                              .tabular = true};
    const point centre = rect_centre(plate);
    text_draw(frame, &style, NUMERAL(index + 1),
              (point){centre.x - (result.medal ? 0.35f * unit : 0), centre.y});
    if (result.medal) {
        ui_medal_draw(frame, (point){centre.x + 0.26f * unit, centre.y}, 0.3f * unit, result.medal);
    }
}

static void paint(const ui_painter *self, int item_id, canvas *frame, rect box) {
    (void)item_id;
    const calendar *month = (const calendar *)self;
    const float heading = box.height * HEADING_ROWS / (MOST_WEEKS + HEADING_ROWS);
    const text_style style = {.weight = FONT_BOLD, .size = 0.64f * heading, .colour = UI_TEXT_QUIET};
    for (int weekday = 0; weekday < WEEK; weekday++) {
        text_draw(frame, &style, phrase_text(month->ui->phrases, WEEKDAYS[weekday]),
                  (point){box.x + ((float)weekday + 0.5f) * box.width / WEEK, box.y + 0.3f * heading});
    }
    for (int index = 0; index < month->length; index++) {
        paint_day(month, frame, cell_of(month, box, index), index);
    }
}

static void show_month_of(calendar *month, const screen_context *context, int day) {
    month->first_day = day + 1 - day_date(day).day;
    month->length = LONGEST_MONTH - day_date(month->first_day + LONGEST_MONTH).day + 1;
    const daily_history history = runs_daily_history(context->runs, context->run->session);
    for (int index = 0; index < month->length; index++) {
        month->results[index] = daily_result_of(history, month->first_day + index);
    }
}

void calendar_open(calendar *month, const screen_context *context) {
    *month = (calendar){{paint}, context->ui, context->run->session->day};
    show_month_of(month, context, month->marked_day);
}

void calendar_turn(calendar *month, const screen_context *context, int step) {
    const int day = step < 0 ? month->first_day - 1 : month->first_day + month->length;
    if (day > 0 && day <= month->marked_day) {
        show_month_of(month, context, day);
    }
}

void calendar_add(const calendar *month, const screen_context *context, ui_card *card) {
    const clock_date date = day_date(month->first_day);
    const phrase name = PHRASE(context->ui->phrases, MONTHS[date.month - 1], NUMERAL(date.year));
    ui_card_add(card, &(ui_item){UI_CHOICE, MENU_PAGE, "month", screen_text(context, "calendar.title"),
                                 .value = name.text, .new_column = true});
    ui_card_add(card, &(ui_item){UI_PICTURE, .share = HEIGHT_SHARE, .picture = &month->painter});
}
