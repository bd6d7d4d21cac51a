#include "game/shell/audience/audience.h"

#include "engine/os/time/clock.h"
#include "engine/ui/style.h"

#include <stdlib.h>
#include <string.h>

static double audience_seconds(const audience *chat) {
    return (double)chat->steps / TICKS_PER_SECOND;
}

static bool can_draw(const audience *chat, const char *text) {
    bool fine = chat->ui->frame != NULL;
    while (fine && *text) {
        fine = text_can_draw(chat->ui->frame->fonts, utf8_next(&text));
    }
    return fine;
}

static void on_message(chat_listener *self, const chat_message *given) {
    audience *chat = (audience *)self;
    if (roster_is_banned(&chat->roster, given->login, audience_seconds(chat))) {
        return;
    }
    chat_message message = *given;
    if (!can_draw(chat, message.name.text)) {
        message.name = can_draw(chat, message.login_name.text) ? message.login_name : (viewer_name){""};
    }
    roster_add(&chat->roster, &message, audience_seconds(chat));
    if (chat->vote.is_open) {
        tally_add(&chat->vote.tally, &message, chat->vote.options);
    }
    commands_take(chat, &message);
}

static void on_ban(chat_listener *self, viewer_id login) {
    audience *chat = (audience *)self;
    roster_ban(&chat->roster, login, audience_seconds(chat));
    tally_remove(&chat->vote.tally, login);
    if (login == 0 || login == chat->commands.last_by) {
        chat->commands.last_name = (viewer_name){""};
    }
}

static const char *name_of(name_source *self, uint32_t figure) {
    audience *chat = (audience *)((char *)self - offsetof(audience, names));
    return roster_name_of(&chat->roster, figure, audience_seconds(chat));
}

bool audience_is_connected(const audience *chat) {
    return chat->has_source && chat->status.condition == CHAT_CONNECTED;
}

static const char *state_key(const audience *chat) {
    static const char *const CONDITIONS[] = {[CHAT_CONNECTING] = "chat.connecting",
                                             [CHAT_CONNECTED] = "chat.connected",
                                             [CHAT_NOT_IRC] = "chat.not_irc",
                                             [CHAT_NO_CHANNEL] = "chat.no_channel",
                                             [CHAT_LOGIN_REFUSED] = "chat.login_refused",
                                             [CHAT_NO_FILE] = "chat.no_file"};
    static const char *const CAUSES[] = {[NET_BROKE_OFF] = "chat.broke_off",
                                         [NET_NO_LIBRARY] = "chat.no_library",
                                         [NET_NO_SUCH_HOST] = "chat.no_such_host",
                                         [NET_NOT_SECURE] = "chat.not_secure",
                                         [NET_NO_CONNECTION] = "chat.no_connection",
                                         [NET_TIMED_OUT] = "chat.timed_out",
                                         [NET_TOO_LONG] = "chat.not_irc",
                                         [NET_UNEXPLAINED] = "chat.no_connection",
                                         [NET_MIXED_CONTENT] = "chat.mixed_content"};
    if (!chat->has_source) {
        return chat->named.text[0] && chat->may_connect ? "chat.bad_source" : "chat.off";
    }
    if (chat->source.kind == CHAT_PREVIEW) {
        return "chat.previewing";
    }
    const chat_status *status = &chat->status;
    return status->condition == CHAT_UNREACHABLE ? CAUSES[status->cause] : CONDITIONS[status->condition];
}

phrase audience_state_text(const audience *chat) {
    const phrasebook *phrases = app_phrases(chat->program);
    const char *state = phrase_text(phrases, state_key(chat));
    return chat->retry_seconds > 0 ? PHRASE(phrases, "chat.retrying", state, NUMERAL(chat->retry_seconds))
                                   : phrase_of(state);
}

const char *audience_source_name(const app *program) {
    return program->launch.chat ? program->launch.chat : program->settings.chat_source;
}

static void follow_source(audience *chat) {
    const app *program = chat->program;
    const char *wanted = chat->previews ? "preview:" : audience_source_name(program);
    if (strcmp(wanted, chat->named.text) == 0) {
        return;
    }
    chat->named = path_of(wanted);
    chat_client_close(chat->client);
    const bool is_valid = chat_source_read(wanted, &chat->source);
    if (is_valid && chat->source.kind == CHAT_FILE && !program->launch.chat) {
        // A setting must name the same file wherever the game is started.
        chat->source.path = path_from(program->storage.user.text, chat->source.path.text);
    }
    const bool is_preview = is_valid && chat->source.kind == CHAT_PREVIEW;
    chat->client = is_valid && !is_preview && chat->may_connect
                       ? chat_client_open(&chat->source, getenv("LABIRENT_TWITCH_TOKEN"))
                       : NULL;
    chat->has_source = is_preview || chat->client;
    chat->status = (chat_status){is_preview ? CHAT_CONNECTED : CHAT_CONNECTING};
    chat->retry_seconds = 0;
    chat->roster = (chat_roster){0};
    tally_clear(&chat->vote.tally);
    chat->commands.last_name = (viewer_name){""};
}

audience *audience_open(notice_board *notices, const ui_context *ui, bool may_connect) {
    audience *chat = calloc(1, sizeof *chat);
    if (chat) {
        chat->listener = (chat_listener){on_message, on_ban};
        chat->names = (name_source){name_of};
        chat->program = notices->program;
        chat->notices = notices;
        chat->ui = ui;
        chat->may_connect = may_connect;
        chat->random = rng_seeded(may_connect ? clock_fresh_seed() : 1, 0); // `shot` repeats exactly
        follow_source(chat);
    }
    return chat;
}

void audience_close(audience *chat) {
    if (chat) {
        chat_client_close(chat->client);
        free(chat);
    }
}

bool audience_poll(audience *chat, double now) {
    follow_source(chat);
    if (!chat->client) {
        return false;
    }
    const char *state_before = state_key(chat);
    const int retry_before = chat->retry_seconds;
    const unsigned bans_before = chat->roster.ban_count;
    chat_client_poll(chat->client, now, &chat->listener);
    chat->status = chat_client_status(chat->client);
    chat->retry_seconds = (int)ceil(fmax(chat->status.retry_at - now, 0));
    const bool is_news = state_key(chat) != state_before;
    if (is_news && chat->status.condition != CHAT_CONNECTING) {
        ui_notice_show(&chat->notices->slots[NOTICE_CHAT],
                       phrase_text(app_phrases(chat->program), state_key(chat)),
                       audience_is_connected(chat) ? UI_GREEN : UI_RED);
    }
    return is_news || chat->retry_seconds != retry_before || chat->roster.ban_count != bans_before;
}

static void follow_run(audience *chat, const game_session *played) {
    if (played->log.ticks < chat->ticks_seen) {
        roster_begin_run(&chat->roster);
    } else if (played->catches > chat->catches_seen) {
        roster_note_catch(&chat->roster, played->last_catcher);
    }
    chat->ticks_seen = played->log.ticks;
    chat->catches_seen = played->catches;
}

bool audience_step(audience *chat, game_session *played, bool is_live, game_session *shown) {
    chat->steps++;
    if (chat->has_source && chat->source.kind == CHAT_PREVIEW) {
        preview_step(chat);
    }
    follow_run(chat, played);
    chat->vote.is_open &= played->vote.stage == VOTE_IS_OPEN; // not once another run has begun
    const bool has_voted = is_live && voting_step(chat, played);
    return commands_step(&chat->commands, audience_is_connected(chat) ? shown : NULL) || has_voted;
}

name_source *audience_names(audience *chat) {
    return chat->has_source && chat->program->settings.viewer_names ? &chat->names : NULL;
}

const roster_entry *audience_deadliest(const audience *chat) {
    return chat->program->settings.viewer_names ? roster_deadliest(&chat->roster) : NULL;
}

static void report_vote(const audience_vote *vote, json_writer *json) {
    if (!vote->is_open) {
        json_null(json, "vote");
        return;
    }
    json_open_object(json, "vote");
    json_open_array(json, "counts");
    for (int i = 0; i < vote->options; i++) {
        json_int(json, NULL, vote->tally.counts[i]);
    }
    json_close_array(json);
    json_int(json, "ticks_left", vote->steps_left);
    json_close_object(json);
}

void audience_report(const audience *chat, json_writer *json) {
    const bool shows_names = chat->program->settings.viewer_names;
    json_open_object(json, "chat");
    json_bool(json, "connected", audience_is_connected(chat));
    json_text(json, "state", strchr(state_key(chat), '.') + 1);
    json_int(json, "messages", chat->status.messages);
    report_vote(&chat->vote, json);
    json_open_array(json, "names");
    for (const roster_entry *one = chat->roster.entries; one < chat->roster.entries + ROSTER_SIZE; one++) {
        if (shows_names && roster_is_worn(one, audience_seconds(chat))) {
            json_text(json, NULL, one->name.text);
        }
    }
    json_close_array(json);
    const roster_entry *deadliest = audience_deadliest(chat);
    json_text(json, "deadliest", deadliest ? deadliest->name.text : NULL);
    json_close_object(json);
}
