// Making a video of a run, or of a part of it.
#include "game/screens/replays/replays.h"

#include "engine/os/abilities.h"
#include "game/screens/menu.h"
#include "game/screens/replays/export_job.h"
#include "game/screens/settings/setting_rows.h"

#include <stdio.h>
#include <string.h>

enum { EXPORT_PART = GAME_CARD_IDS - 3, EXPORT_BEGIN, EXPORT_CANCEL };

static const struct {
    const char *phrase, *option, *seconds;
} PARTS[] = {
    {"export.whole"},
    {"export.best", "--best", CLIP_SECONDS},
    {"export.best", "--best", "30"},
    {"export.last", "--last", CLIP_SECONDS},
    {"export.marked"},
};

enum { PART_MARKED = COUNT_OF(PARTS) - 1 }; // offered only where the viewer has marks

typedef struct {
    os_path source; // the replay
    playback_range marks;
    int part; // in PARTS
} export_screen;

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
    const export_screen *asked = state;
    if (export_job_running(context)) {
        show_progress(context);
        return;
    }
    ui_card *card = menu_begin(context, 0, screen_text(context, "menu.export"));
    card->desc.first_focus = EXPORT_BEGIN;
    if (asked->source.text[0]) {
        const char *seconds = PARTS[asked->part].seconds;
        const phrase part = PHRASE(context->ui->phrases, PARTS[asked->part].phrase, seconds ? seconds : "");
        menu_add(context, card, (ui_item){UI_CHOICE, EXPORT_PART, "part", "export.part", .value = part.text});
        setting_rows_add(context, card, "video");
        menu_add(context, card, (ui_item){UI_BUTTON, EXPORT_BEGIN, "begin", "export.begin", .primary = true});
    } else {
        ui_card_say(card, UI_PARAGRAPH, screen_text(context, "export.no_replay"));
    }
    menu_add_back(context, card);
}

// As the command line takes it, in thousandths.
static numeral seconds_option(int steps) {
    numeral seconds;
    snprintf(seconds.text, sizeof seconds.text, "%d.%03d", steps / TICKS_PER_SECOND,
             steps % TICKS_PER_SECOND * 1000 / TICKS_PER_SECOND);
    return seconds;
}

static request begin(const screen_context *context, const export_screen *asked) {
    const char *path = asked->source.text;
    replay_file file = {0};
    if (replay_file_read(&file, path, &context->program->problems)) {
        const os_path art = current_run_find_art(context->run, &file.run);
        const numeral from = seconds_option(asked->marks.from), to = seconds_option(asked->marks.to);
        const export_desc marked = {path, art.text, {"--from", from.text, "--to", to.text}};
        const export_desc other = {path, art.text, {PARTS[asked->part].option, PARTS[asked->part].seconds}};
        export_job_start(context, asked->part == PART_MARKED ? &marked : &other);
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
    if (makes_gif(chosen) != was_gif) { // a gif starts at the smallest size and rate
        const settings usual = settings_default();
        chosen->video_size = was_gif ? usual.video_size : 0;
        chosen->video_fps = was_gif ? usual.video_fps : 0;
    }
    return changed;
}

static request choose(void *state, const screen_context *context, ui_choice choice) {
    export_screen *asked = state;
    if (choice.id == EXPORT_PART) {
        const int count = PART_MARKED + (asked->marks.to > 0);
        asked->part = (asked->part + choice.step + count) % count;
        return NO_REQUEST;
    }
    if (choice.id == EXPORT_CANCEL) {
        export_job_cancel(context);
        return NO_REQUEST;
    }
    return choice.id == EXPORT_BEGIN ? begin(context, asked) : change(context, choice);
}

static request poll(void *state, const screen_context *context, double now) {
    (void)state, (void)now;
    return request_redraw_if(export_job_running(context));
}

static const screen EXPORT_SCREEN = {"export", sizeof(export_screen), show, choose, .poll = poll};

const char *export_phrase(void) {
    return abilities().run_programs ? "menu.export" : "browser.download";
}

request export_open(const screen_context *context, const char *replay_path) {
    return export_open_marked(context, replay_path, (playback_range){0});
}

request export_open_marked(const screen_context *context, const char *replay_path, playback_range marks) {
    if (abilities().run_programs) {
        return request_push(&EXPORT_SCREEN,
                            &(export_screen){path_of(replay_path), marks, marks.to > 0 ? PART_MARKED : 0});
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
