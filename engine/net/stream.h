// Streams of text from a server or a growing file. Each has a thread of its own, so that no call here waits.
// What has not been read yet takes fixed memory: when that is full the source waits, and nothing is lost.
// Use a stream from one thread.
//
//     net_stream *stream = stream_connect(&(stream_address){"localhost", 6667});
//     stream_write(stream, "NICK ada\r\n");
//     const size_t got = stream_read(stream, bytes, sizeof bytes); // each frame
//     stream_close(stream);
#pragma once

#include "engine/base/common.h"
#include "engine/net/failure.h"

typedef struct net_stream net_stream;

typedef struct {
    const char *host; // a name, or an IP address as a URL has it
    int port;
    bool secure; // over TLS, with a certificate that the system trusts
} stream_address;

typedef enum { STREAM_OPENING, STREAM_OPEN, STREAM_ENDED } stream_phase;

bool stream_can_connect(void); // in this build

// A TCP connection; in a browser, a WebSocket. NULL if this build can make none.
net_stream *stream_connect(const stream_address *address);

// The whole lines that are added to a file from now on, as UTF-8. While the file is missing the stream is
// STREAM_OPENING. One that is emptied or replaced is read from its start. NULL if this build cannot do that.
net_stream *stream_follow_file(const char *path);

stream_phase stream_phase_of(net_stream *stream); // it has ended only once all of it has been read
net_failure stream_failure(net_stream *stream);   // why it ended

size_t stream_read(net_stream *stream, char *bytes, size_t most);

// Queues the text, also while the stream is opening. Returns false, and sends none of it, if there is no
// room.
bool stream_write(net_stream *stream, const char *text);

void stream_close(net_stream *stream); // takes NULL
