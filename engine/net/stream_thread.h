// The side of a stream that its thread sees. Only engine/net includes this.
#pragma once

#include "engine/net/stream.h"

#include <stdatomic.h>

enum { STREAM_REST_MILLISECONDS = 10 }; // the longest that a thread goes without looking at its stream

// Runs on the thread until the stream is unwanted or fails, and returns the cause. It frees `source`.
typedef net_failure stream_work(net_stream *stream, void *source);

net_stream *stream_start(stream_work *work, void *source); // on NULL, `source` is still the caller's

const atomic_bool *stream_unwanted(const net_stream *stream);
void stream_set_open(net_stream *stream, bool is_open);

// Passes bytes to the reader, waiting for room for as long as the stream is wanted.
void stream_deliver(net_stream *stream, byte_span bytes);

// Copies out the first of the bytes that wait to be sent, and forgets those that have been.
size_t stream_peek_written(net_stream *stream, char *bytes, size_t most);
void stream_drop_written(net_stream *stream, size_t count);
