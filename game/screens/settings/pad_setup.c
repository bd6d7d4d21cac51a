// Teaching the game a pad, or the controls that it lacks. The window does the asking; this shows the
// question.
#include "game/screens/settings/settings.h"

#include "engine/base/utf8.h"
#include "engine/ui/style.h"
#include "game/screens/menu.h"

#include <string.h>

static void show(void *state, const screen_context *context) {
    (void)state;
    const pad_setup *setup = &context->devices->pad_setup;
    const phrasebook *phrases = context->ui->phrases;
    const input_action asking = (input_action)min_int((int)setup->asking, PAD_SETUP_STEPS - 1);
    int step = 0, steps = 0;
    for (int action = 0; action < PAD_SETUP_STEPS; action++) {
        steps += !setup->known[action];
        step += !setup->known[action] && action <= (int)asking;
    }
    ui_card *card =
        ui_card_view_show(context->card_view, &(ui_card_desc){PAD_SETUP_SCREEN.name, UI_GOLD,
                                                              .dismissible = true, .inert = true});
    ui_card_say(card, UI_EYEBROW, PHRASE(phrases, "pad_setup.step", NUMERAL(step), NUMERAL(steps)).text);
    ui_card_say(card, UI_TITLE, screen_text(context, menu_action_phrase(asking)));
    const char *text = steps == PAD_SETUP_STEPS ? "pad_setup.text" : "pad_setup.missing";
    ui_card_say(card, UI_PARAGRAPH, PHRASE(phrases, text, setup->identity.name).text);
    const char *note = setup->refused             ? "pad_setup.taken"
                       : asking == ACTION_SPECIAL ? "pad_setup.may_skip"
                                                  : "controls.wait";
    ui_card_add(card,
                &(ui_item){UI_NOTE,
                           .text = PHRASE(phrases, note, NUMERAL(lroundf(ceilf(setup->seconds_left)))).text,
                           .colour = setup->refused ? UI_RED : UI_TEXT_QUIET});
}

static bool append_mapping(const store_job *job, diag_list *failures) {
    pad_mapping line;
    utf8_copy(line.text, sizeof line.text, buffer_text(&job->bytes));
    return pad_mappings_append(job->path.text, &line, failures);
}

static request poll(void *state, const screen_context *context, double now) {
    (void)state;
    (void)now;
    const pad_setup *setup = &context->devices->pad_setup;

    if (setup->phase == PAD_SETUP_DONE) {
        const os_path path = storage_user_path(&context->program->storage, PAD_MAPPINGS_FILE);
        const byte_span line = {(const uint8_t *)setup->mapping.text, strlen(setup->mapping.text)};
        store_submit(&context->program->storage.store, &(store_job_desc){path.text, line, append_mapping});
        notices_tell(context->notices, screen_text(context, "pad_setup.done"));
    }
    return (request){REQUEST_REDRAW, .closes = setup->phase != PAD_SETUP_ASKING};
}

static request take_input(void *state, const screen_context *context, const input_event *event) {
    (void)state, (void)context;
    return (request){event->kind == INPUT_POINTER_DOWN ? REQUEST_POP : REQUEST_PASS_INPUT};
}

const screen PAD_SETUP_SCREEN = {"pad-setup", 0, show, .input = take_input, .poll = poll, .is_unique = true};
