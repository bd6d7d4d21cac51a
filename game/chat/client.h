// Reads a chat source, and keeps trying when it fails. It never waits and never writes a message.
//
//     chat_client *client = chat_client_open(&source, token);
//     chat_client_poll(client, now, &listener); // each frame
//     chat_client_close(client);
#pragma once

#include "engine/net/failure.h"
#include "game/chat/name.h"
#include "game/chat/source.h"

typedef struct chat_client chat_client;

// Stands for one viewer, whatever name they show. It is never 0.
typedef uint64_t viewer_id;

typedef struct {
    viewer_id viewer;
    viewer_id login; // the id of the name that they log in with, by which moderators name them
    viewer_name name;
    const char *text; // any bytes but a zero or a line end; it is compared with commands, and never shown
    viewer_name login_name; // for when `name` cannot be drawn; may be empty
    uint64_t sent_at;       // in milliseconds, where the server tells; otherwise 0
} chat_message;

// Its owner's struct begins with this.
typedef struct chat_listener chat_listener;

struct chat_listener {
    void (*on_message)(chat_listener *self, const chat_message *message);
    void (*on_ban)(chat_listener *self, viewer_id login); // or a timeout; 0 when the whole chat is cleared
};

typedef enum {
    CHAT_CONNECTING,
    CHAT_CONNECTED,
    // The rest are failures. Each stays until a later try succeeds.
    CHAT_UNREACHABLE,
    CHAT_NOT_IRC,       // the server did not greet us
    CHAT_LOGIN_REFUSED, // such as for a wrong token
    CHAT_NO_CHANNEL,    // it does not exist, or will not have us
    CHAT_NO_FILE,
} chat_condition;

typedef struct {
    chat_condition condition;
    net_failure cause; // of CHAT_UNREACHABLE
    double retry_at;   // on the clock of chat_client_poll; 0 unless it is waiting to try again
    int64_t messages;  // so far, less those that came twice
} chat_status;

// `token` may be NULL, and is sent only to Twitch. NULL if memory runs out.
chat_client *chat_client_open(const chat_source *source, const char *token);
void chat_client_close(chat_client *client); // takes NULL

// Does a bounded amount of work. What is left over waits for the next call.
void chat_client_poll(chat_client *client, double now, chat_listener *listener);

chat_status chat_client_status(const chat_client *client);
