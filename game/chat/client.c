#include "game/chat/client.h"

#include "engine/base/hash.h"
#include "engine/base/text.h"
#include "engine/net/stream.h"
#include "engine/os/time/clock.h"
#include "game/chat/irc.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    LONGEST_LINE = 64 << 10, // the rest of a longer one is left out
    BYTES_A_POLL = 64 << 10,
    LINES_A_POLL = 1024,
    REMEMBERED_IDS = 1 << 14,
    LONGEST_COMMAND = 512,
    LONGEST_TOKEN = 200,
    MOST_NICK_TRIES = 3,
};

// In seconds. The first wait keeps us well under Twitch's limit of 20 logins in 10 s.
static const double FIRST_WAIT = 1, LONGEST_WAIT = 60;
static const double STEADY_AFTER = 30; // a connection that lasts this long starts the waits afresh
static const double ANSWER_WITHIN = 15, PING_AFTER = 60;

// Windows' `set` keeps the quotes and blanks around a value.
static const char AROUND_TOKEN[] = " \t\r\n\"'";

typedef enum { LOGIN_CONNECTING, LOGIN_GREETING, LOGIN_JOINING, LOGIN_DONE } login_stage;

struct chat_client {
    chat_source source;
    char token[LONGEST_TOKEN + 1];
    chat_status status;
    double now, wait;

    net_stream *stream; // NULL between tries
    login_stage stage;
    int nick_tries;
    viewer_id own_login; // as the server greeted us
    double stage_began, last_heard;
    bool has_pinged;

    char received[BYTES_A_POLL];
    size_t received_size, received_used;
    char line[LONGEST_LINE + 1];
    size_t line_size;
    uint64_t seen[REMEMBERED_IDS]; // hashes of messages' ids; a new one may push out an old one
};

static void send_line(chat_client *client, const char *command, const char *argument) {
    char line[LONGEST_COMMAND + sizeof "\r\n"];
    const int length =
        min_int(snprintf(line, LONGEST_COMMAND, "%s%s", command, argument), LONGEST_COMMAND - 1);
    memcpy(line + length, "\r\n", sizeof "\r\n");
    stream_write(client->stream, line);
}

static void set_stage(chat_client *client, login_stage stage) {
    client->stage = stage;
    client->stage_began = client->last_heard = client->now;
    if (stage == LOGIN_DONE) {
        client->status.condition = CHAT_CONNECTED;
    }
}

static void drop_connection(chat_client *client, chat_condition condition, net_failure cause) {
    const bool was_steady = client->stage == LOGIN_DONE && client->now - client->stage_began >= STEADY_AFTER;
    client->wait = was_steady ? FIRST_WAIT : fmin(fmax(2 * client->wait, FIRST_WAIT), LONGEST_WAIT);
    client->status = (chat_status){condition, cause, client->now + client->wait, client->status.messages};
    stream_close(client->stream);
    client->stream = NULL;
    client->stage = LOGIN_CONNECTING;
    client->received_size = client->received_used = client->line_size = 0;
}

static void open_stream(chat_client *client) {
    const chat_source *source = &client->source;
    client->stream = source->kind == CHAT_FILE
                         ? stream_follow_file(source->path.text)
                         : stream_connect(&(stream_address){source->host, source->port, source->secure});
    client->status.retry_at = 0;
    client->nick_tries = 0;
    client->has_pinged = false;
    if (!client->stream) {
        drop_connection(client, CHAT_UNREACHABLE, NET_NO_LIBRARY);
    }
}

// Twitch lets a nick of "justinfan" and digits read without a login. A server that refuses it may allow only
// nine characters.
static void send_nick(chat_client *client) {
    char nick[32];
    snprintf(nick, sizeof nick, "%s%u", client->nick_tries++ == 0 ? "justinfan" : "fan",
             10000 + clock_fresh_seed() % 90000);
    send_line(client, "NICK ", client->token[0] ? client->source.channel : nick);
}

static void log_in(chat_client *client) {
    send_line(client, "CAP REQ :twitch.tv/tags twitch.tv/commands", "");
    if (client->token[0]) {
        send_line(client, "PASS oauth:", client->token);
    }
    send_nick(client);
    if (client->source.kind != CHAT_TWITCH) {
        send_line(client, "USER labirent 0 * :labirent", "");
        send_line(client, "CAP END", "");
    }
    set_stage(client, LOGIN_GREETING);
}

static viewer_id id_of(const char *name) {
    uint64_t hash = HASH_START;
    while (*name) {
        hash = hash_number(hash, text_fold(text_next(&name)));
    }
    return hash | 1;
}

static bool is_repeat(chat_client *client, const char *id) {
    const uint64_t hash = hash_text(HASH_START, id);
    uint64_t *slot = &client->seen[(hash ^ hash >> 32) % REMEMBERED_IDS];
    const bool repeats = id[0] && *slot == hash;
    *slot = hash;
    return repeats;
}

static void tell(chat_client *client, const chat_message *message, chat_listener *listener) {
    client->status.messages++;
    listener->on_message(listener, message);
}

static void take_file_line(chat_client *client, chat_listener *listener) {
    // A name may hold a colon, as long as no blank follows it.
    char *colon = strstr(client->line, ": ");
    colon = colon ? colon : strchr(client->line, ':');
    if (colon && colon > client->line) {
        client->line[text_trimmed_length(client->line, (size_t)(colon - client->line))] = 0;
        const char *name = text_skip_blanks(client->line);
        const viewer_id id = id_of(name);
        tell(client, &(chat_message){id, id, viewer_name_of(name), text_skip_blanks(colon + 1)}, listener);
    }
}

static void take_chat(chat_client *client, const irc_message *line, chat_listener *listener) {
    if (line->nick[0] && !is_repeat(client, line->id)) {
        const viewer_id login = id_of(line->nick);
        const viewer_name shown = viewer_name_of(line->display_name);
        const chat_message message = {line->user_id[0] ? hash_text(HASH_START, line->user_id) | 1 : login,
                                      login,
                                      shown.text[0] ? shown : viewer_name_of(line->nick),
                                      text_skip_blanks(line->parameters[1]),
                                      viewer_name_of(line->nick),
                                      strtoull(line->sent_at, NULL, 10)};
        tell(client, &message, listener);
    }
}

static bool is_command(const irc_message *line, const char *const *commands) {
    while (*commands && strcmp(line->command, *commands) != 0) {
        commands++;
    }
    return *commands != NULL;
}

#define IS_COMMAND(line, ...) is_command((line), (const char *const[]){__VA_ARGS__, NULL})

static void take_greeting(chat_client *client, const irc_message *line) {
    const bool is_nick_refused = IS_COMMAND(line, "432", "433", "436");
    // Twitch refuses a token with a notice, and other servers send notices while they look us up.
    const bool is_token_refused = client->source.kind == CHAT_TWITCH && IS_COMMAND(line, "NOTICE");
    if (IS_COMMAND(line, "001")) {
        client->own_login = id_of(line->parameters[0]);
        send_line(client, "JOIN #", client->source.channel);
        set_stage(client, LOGIN_JOINING);
    } else if (is_nick_refused && client->nick_tries < MOST_NICK_TRIES) {
        send_nick(client);
    } else if (is_nick_refused || is_token_refused || IS_COMMAND(line, "464", "465", "ERROR")) {
        drop_connection(client, CHAT_LOGIN_REFUSED, NET_BROKE_OFF);
    }
}

static void take_channel_line(chat_client *client, const irc_message *line, chat_listener *listener) {
    if (client->stage != LOGIN_DONE && IS_COMMAND(line, "JOIN", "ROOMSTATE", "PRIVMSG")) {
        set_stage(client, LOGIN_DONE);
    }
    const char *target = line->parameters[1];
    if (IS_COMMAND(line, "PRIVMSG")) {
        take_chat(client, line, listener);
    } else if (IS_COMMAND(line, "KICK") && id_of(target) == client->own_login) {
        drop_connection(client, CHAT_NO_CHANNEL, NET_BROKE_OFF);
    } else if (IS_COMMAND(line, "CLEARCHAT", "KICK")) {
        listener->on_ban(listener, target[0] ? id_of(target) : 0);
    }
}

static void take_irc_line(chat_client *client, chat_listener *listener) {
    const irc_message line = irc_parse(client->line);
    const char *first = line.parameters[0];
    client->last_heard = client->now;
    client->has_pinged = false;
    if (IS_COMMAND(&line, "PING")) {
        send_line(client, "PONG :", first);
    } else if (IS_COMMAND(&line, "RECONNECT")) {
        client->wait = 0;
        drop_connection(client, CHAT_CONNECTING, NET_BROKE_OFF);
    } else if (first[0] == '#' && strcasecmp(first + 1, client->source.channel) == 0) {
        take_channel_line(client, &line, listener);
    } else if (client->stage == LOGIN_GREETING) {
        take_greeting(client, &line);
    } else if (IS_COMMAND(&line, "403", "404", "471", "473", "474", "475", "477")) {
        drop_connection(client, CHAT_NO_CHANNEL, NET_BROKE_OFF);
    }
}

// Returns whether the line is now whole.
static bool extend_line(chat_client *client) {
    while (client->received_used < client->received_size) {
        const char next = client->received[client->received_used++];
        if (next == '\n') {
            client->line[client->line_size] = 0;
            client->line_size = 0;
            return true;
        }
        if (next != 0 && next != '\r' && client->line_size < LONGEST_LINE) {
            client->line[client->line_size++] = next;
        }
    }
    return false;
}

static void read_lines(chat_client *client, chat_listener *listener) {
    if (client->received_used == client->received_size) {
        client->received_size = stream_read(client->stream, client->received, sizeof client->received);
        client->received_used = 0;
    }
    for (int i = 0; i < LINES_A_POLL && extend_line(client); i++) {
        if (client->source.kind == CHAT_FILE) {
            take_file_line(client, listener);
        } else {
            take_irc_line(client, listener);
        }
    }
}

static void watch_server(chat_client *client) {
    const stream_phase phase = stream_phase_of(client->stream);
    const bool is_late = client->now - client->stage_began > ANSWER_WITHIN;
    const double silence = client->now - client->last_heard;
    if (phase == STREAM_ENDED && client->received_used == client->received_size) {
        drop_connection(client, CHAT_UNREACHABLE, stream_failure(client->stream));
    } else if (client->stage == LOGIN_CONNECTING) {
        if (phase == STREAM_OPEN) {
            log_in(client);
        }
    } else if (client->stage != LOGIN_DONE && is_late) { // Twitch says nothing of a channel that it lacks
        drop_connection(client, client->stage == LOGIN_GREETING ? CHAT_NOT_IRC : CHAT_NO_CHANNEL,
                        NET_TIMED_OUT);
    } else if (silence > PING_AFTER && !client->has_pinged) {
        send_line(client, "PING :labirent", "");
        client->has_pinged = true;
        client->last_heard = client->now;
    } else if (silence > ANSWER_WITHIN && client->has_pinged) {
        drop_connection(client, CHAT_UNREACHABLE, NET_TIMED_OUT);
    }
}

chat_client *chat_client_open(const chat_source *source, const char *token) {
    chat_client *client = calloc(1, sizeof *client);
    if (!client) {
        return NULL;
    }
    client->source = *source;
    if (token && source->kind == CHAT_TWITCH) {
        token += strspn(token, AROUND_TOKEN);
        token += text_starts_with(token, "oauth:") ? strlen("oauth:") : 0;
        snprintf(client->token, sizeof client->token, "%s", token);
        client->token[strcspn(client->token, AROUND_TOKEN)] = 0;
    }
    open_stream(client);
    return client;
}

void chat_client_close(chat_client *client) {
    if (client) {
        stream_close(client->stream);
        free(client);
    }
}

void chat_client_poll(chat_client *client, double now, chat_listener *listener) {
    client->now = now;
    if (!client->stream && now >= client->status.retry_at) {
        open_stream(client);
    }
    if (client->stream && (client->source.kind == CHAT_FILE || client->stage != LOGIN_CONNECTING)) {
        read_lines(client, listener);
    }
    if (client->stream && client->source.kind == CHAT_FILE) {
        client->status.condition =
            stream_phase_of(client->stream) == STREAM_OPEN ? CHAT_CONNECTED : CHAT_NO_FILE;
    } else if (client->stream) {
        watch_server(client);
    }
}

chat_status chat_client_status(const chat_client *client) {
    return client->status;
}
