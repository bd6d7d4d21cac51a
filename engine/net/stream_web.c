// Streams through the browser's WebSocket. Each line is one message, as IRC over WebSocket has it.
#include "engine/net/stream.h"

#include "engine/base/buffer.h"

// In net_web.js, with the rest of stream.h. A stream is only a number there.
net_stream *socket_open(const char *url);

bool stream_can_connect(void) {
    return true;
}

net_stream *stream_connect(const stream_address *address) {
    buffer url = {0};
    buffer_printf(&url, "%s://%s:%d/", address->secure ? "wss" : "ws", address->host, address->port);
    net_stream *stream = url.failed ? NULL : socket_open(buffer_text(&url));
    buffer_free(&url);
    return stream;
}

net_stream *stream_follow_file(const char *path) {
    (void)path;
    return NULL;
}
