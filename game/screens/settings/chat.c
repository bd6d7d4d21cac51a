// The settings' page for chat: where it comes from, how the connection stands, and what viewers may do.
#include "game/screens/settings/settings.h"

#include "engine/os/abilities.h"
#include "engine/ui/style.h"
#include "game/screens/menu.h"
#include "game/screens/question.h"
#include "game/screens/settings/setting_rows.h"

enum { CHAT_SOURCE_ROW = MENU_FIRST_FREE_ID, CHAT_PREVIEW_ROW };

// A file is named without its folders, which a stream would show.
static os_path short_name(const screen_context *context) {
    chat_source source;
    if (!chat_source_read(audience_source_name(context->program), &source) || source.kind == CHAT_PREVIEW) {
        return path_of(screen_text(context, "chat.no_source"));
    }
    return source.kind == CHAT_FILE ? path_name(source.path.text) : path_of(source.channel);
}

static void show(void *state, const screen_context *context) {
    (void)state;
    const audience *chat = context->chat;
    const bool has_failed = chat->has_source && chat->status.condition > CHAT_CONNECTED;
    ui_card *card = menu_begin(context, 540, screen_text(context, "chat.title"));
    menu_add(context, card,
             (ui_item){UI_ROW, CHAT_SOURCE_ROW, "source", "chat.source",
                       screen_text(context, abilities().show_folders ? "chat.source_detail"
                                                                     : "chat.source_detail_no_file"),
                       short_name(context).text});
    ui_card_add(card, &(ui_item){UI_PARAGRAPH, .text = audience_state_text(chat).text,
                                 .colour = audience_is_connected(chat) ? UI_GREEN
                                           : has_failed                ? UI_RED
                                                                       : UI_TEXT_QUIET});
    setting_rows_add(context, card, "audience");
    menu_add(context, card,
             (ui_item){UI_SWITCH, CHAT_PREVIEW_ROW, "preview", "chat.preview",
                       screen_text(context, "chat.preview_detail"), .on = chat->previews});
    menu_add_back(context, card);
}

static question_reply take_source(void *owner, const screen_context *context, const char *text) {
    (void)owner;
    chat_source source;
    if (text[0] && !chat_source_read(text, &source)) {
        return (question_reply){abilities().show_folders ? "chat.bad_source" : "chat.bad_source_no_file"};
    }
    settings *chosen = &context->program->settings;
    utf8_copy(chosen->chat_source, sizeof chosen->chat_source, text);
    context->program->launch.chat = NULL;
    context->chat->previews = false;
    return (question_reply){.then = {REQUEST_APPLY_SETTINGS}};
}

static request choose(void *state, const screen_context *context, ui_choice choice) {
    (void)state;
    if (choice.id == CHAT_SOURCE_ROW) {
        const char *hint = abilities().show_folders ? "chat.source_hint" : "chat.source_hint_no_file";
        return question_open(&(question_desc){"chat.source", hint, audience_source_name(context->program),
                                              .answer = take_source});
    }
    if (choice.id == CHAT_PREVIEW_ROW) {
        context->chat->previews = !context->chat->previews;
        return NO_REQUEST;
    }
    return setting_rows_change(context, choice);
}

const screen CHAT_SCREEN = {"settings-chat", 0, show, choose};
