#include "game/screens/resume_button.h"

#include "game/screens/menu.h"

static const double CHECK_SECONDS = 0.5;

request resume_button_read(void *state, const screen_context *context) {
    resume_button *button = state;
    const run_tracker *runs = context->runs;
    saved_game_read(&button->saved, &runs->files, runs_save_path(runs, context->run->session).text);
    button->changes_seen = runs->files.changes;
    return NO_REQUEST;
}

void resume_button_free(void *state, const screen_context *context) {
    (void)context;
    saved_game_free(&((resume_button *)state)->saved);
}

request resume_button_poll(void *state, const screen_context *context, double now) {
    resume_button *button = state;
    const run_files *files = &context->runs->files;
    if (now < button->next_check && button->changes_seen == files->changes) {
        return NO_REQUEST;
    }
    button->next_check = now + CHECK_SECONDS;
    button->changes_seen = files->changes;
    return request_redraw_if(saved_game_refresh(&button->saved, files));
}

bool resume_button_add(const resume_button *button, const screen_context *context, ui_card *card, int id) {
    const game_session *session = context->run->session;
    const replay *saved = &button->saved.run.run;
    const bool is_of_another_day =
        session->day && saved->seed != session->kind->packs->daily_seed(session->day);
    if (saved_game_is_empty(&button->saved) || is_of_another_day) {
        return false;
    }
    const phrase resume = PHRASE(context->ui->phrases, session->kind->wording->resume,
                                 NUMERAL(run_stage(session->style, saved->result)));
    ui_card_add(card, &(ui_item){UI_BUTTON, id, "resume", resume.text, .primary = true});
    return true;
}

void resume_button_add_with_start(const resume_button *button, const screen_context *context, ui_card *card,
                                  int resume_id, int start_id) {
    const bool resumes = resume_button_add(button, context, card, resume_id);
    menu_add(context, card,
             (ui_item){UI_BUTTON, start_id, "start", resumes ? "saved.new_run" : "title.start",
                       .primary = !resumes});
}

request resume_button_press(const resume_button *button) {
    return (request){REQUEST_RESUME_SAVED, .text = button->saved.path};
}
