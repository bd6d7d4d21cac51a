// A page can follow no file and has no connection of its own, so it never has a stream.
#include "engine/net/stream.h"

net_stream *stream_follow_file(const char *path) {
    (void)path;
    return NULL;
}

stream_phase stream_phase_of(net_stream *stream) {
    (void)stream;
    return STREAM_ENDED;
}

net_failure stream_failure(net_stream *stream) {
    (void)stream;
    return NET_NO_LIBRARY;
}

// NOLINTNEXTLINE(readability-non-const-parameter): other platforms write to it
size_t stream_read(net_stream *stream, char *bytes, size_t most) {
    (void)stream, (void)bytes, (void)most;
    return 0;
}

bool stream_write(net_stream *stream, const char *text) {
    (void)stream, (void)text;
    return false;
}

void stream_close(net_stream *stream) {
    (void)stream;
}
