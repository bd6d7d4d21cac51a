#include "game/shell/notices.h"

#include "engine/os/abilities.h"
#include "engine/ui/style.h"

void notices_tell(notice_board *notices, const char *text) {
    ui_notice_show(&notices->slots[NOTICE_NEWS], text, UI_CYAN);
}

void notices_tell_saved(notice_board *notices, const char *path) {
    notices_tell(notices, PHRASE(app_phrases(notices->program), "menu.saved", path_name(path).text).text);
}

void notices_download(notice_board *notices, const char *path, byte_span bytes) {
    const os_path name = path_name(path);
    abilities().download(name.text, bytes.data, bytes.size);
    notices_tell(notices, PHRASE(app_phrases(notices->program), "browser.downloading", name.text).text);
}

bool notices_show_problems(notice_board *notices) {
    const diag_list *problems = &notices->program->problems;
    if (problems->count == 0) {
        return false;
    }
    ui_notice_show(&notices->slots[NOTICE_NEWS], problems_headline(problems).text,
                   problems->errors > 0 ? UI_RED : UI_GOLD);
    app_report(notices->program);
    return true;
}

void notices_pin_problems(notice_board *notices, notice_slot slot) {
    const diag_list *problems = &notices->program->problems;
    ui_notice *notice = &notices->slots[slot];
    if (problems->errors > 0) {
        ui_notice_pin(notice, problems_headline(problems).text, UI_RED);
    } else if (problems->count > 0) {
        ui_notice_show(notice, problems_headline(problems).text, UI_GOLD);
    } else {
        ui_notice_hide(notice);
    }
    app_report(notices->program);
}
