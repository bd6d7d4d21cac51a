// Making a video of a run. The screen's state is the path of its replay.
#include "game/screens/replays/replays.h"

#include "engine/os/abilities.h"
#include "game/screens/menu.h"
#include "game/screens/replays/export_job.h"
#include "game/screens/settings/setting_rows.h"

#include <string.h>

enum { EXPORT_BEGIN = GAME_CARD_IDS - 2, EXPORT_CANCEL };

// A card of its own, so that the focus never passes from "begin" to "cancel".
static void show_progress(const screen_context *context) {
    const export_job *job = export_job_running(context);
    ui_card *card =
        ui_card_view_show(context->card_view,
                          &(ui_card_desc){"export-progress", .dismissible = true, .first_focus = MENU_BACK});
    ui_card_say(card, UI_TITLE, PHRASE(context->ui->phrases, "export.progress", NUMERAL(job->percent)).text);
    ui_card_say(card, UI_NOTE, path_name(job->output.text).text);
    ui_card_say(card, UI_PARAGRAPH, screen_text(context, "export.hint"));
    menu_add(context, card, (ui_item){UI_BUTTON, MENU_BACK, "back", "prompt.back", .primary = true});
    menu_add(context, card, (ui_item){UI_LINK, EXPORT_CANCEL, "cancel", "export.cancel"});
}

static void show(void *state, const screen_context *context) {
    const os_path *source = state;
    if (export_job_running(context)) {
        show_progress(context);
        return;
    }
    ui_card *card = menu_begin(context, 0, screen_text(context, "menu.export"));
    card->desc.first_focus = EXPORT_BEGIN;
    if (source->text[0]) {
        setting_rows_add(context, card, "video");
        menu_add(context, card, (ui_item){UI_BUTTON, EXPORT_BEGIN, "begin", "export.begin", .primary = true});
    } else {
        ui_card_say(card, UI_PARAGRAPH, screen_text(context, "export.no_replay"));
    }
    menu_add_back(context, card);
}

static request begin(const screen_context *context, const char *path) {

    replay_file file = {0};
    if (replay_file_read(&file, path, &context->program->problems)) {
        export_job_start(context, path, current_run_find_art(context->run, &file.run).text);
    }
    replay_file_free(&file);
    return (request){REQUEST_FOCUS, .number = MENU_BACK};
}

static bool makes_gif(const settings *chosen) {
    return strcmp(settings_word(chosen, &chosen->video_format), "gif") == 0;
}

static request change(const screen_context *context, ui_choice choice) {
    settings *chosen = &context->program->settings;
    const bool was_gif = makes_gif(chosen);
    const request changed = setting_rows_change(context, choice);
    if (makes_gif(chosen) != was_gif) { // a gif wants the least of both
        const settings usual = settings_default();
        chosen->video_size = was_gif ? usual.video_size : 0;
        chosen->video_fps = was_gif ? usual.video_fps : 0;
    }
    return changed;
}

static request choose(void *state, const screen_context *context, ui_choice choice) {
    const os_path *source = state;
    if (choice.id == EXPORT_CANCEL) {
        export_job_cancel(context);
        return NO_REQUEST;
    }
    return choice.id == EXPORT_BEGIN ? begin(context, source->text) : change(context, choice);
}

static request poll(void *state, const screen_context *context, double now) {
    (void)state, (void)now;
    return request_redraw_if(export_job_running(context));
}

static const screen EXPORT_SCREEN = {"export", sizeof(os_path), show, choose, .poll = poll};

const char *export_phrase(void) {
    return abilities().run_programs ? "menu.export" : "browser.download";
}

request export_open(const screen_context *context, const char *replay_path) {
    if (abilities().run_programs) {
        const os_path source = path_of(replay_path);
        return request_push(&EXPORT_SCREEN, &source);
    }
    replay_file file = {0};
    if (!replay_path[0]) {
        notices_tell(context->notices, screen_text(context, "browser.no_replay"));
    } else if (replay_file_read(&file, replay_path, &context->program->problems)) {
        notices_download(context->notices, replay_path, buffer_span(&file.bytes));
    }
    replay_file_free(&file);
    return NO_REQUEST;
}
