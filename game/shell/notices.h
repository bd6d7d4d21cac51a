// Notices are short messages along the bottom of the window. Each subject has a slot of its own, so that a
// passing message does not push out an error that still stands.
#pragma once

#include "engine/ui/notice.h"
#include "game/shell/app.h"

typedef enum {
    NOTICE_PACK,
    NOTICE_SHADERS,
    NOTICE_BACKDROP,
    NOTICE_NEWS,
    NOTICE_CHAT,
    NOTICE_SAVING,
    NOTICE_COUNT
} notice_slot;

// Ready to use as {program}.
typedef struct {
    app *program;
    ui_notice slots[NOTICE_COUNT];
} notice_board;

void notices_tell(notice_board *notices, const char *text);
void notices_tell_saved(notice_board *notices,
                        const char *path); // without its folders, which a stream would show

// In a browser: hands the player a file under the last part of `path`, and says so.
void notices_download(notice_board *notices, const char *path, byte_span bytes);

// These show the program's problems, print them and forget them. The first returns whether there were any.
// The second keeps an error on screen until it is called again without one.
bool notices_show_problems(notice_board *notices);
void notices_pin_problems(notice_board *notices, notice_slot slot);
