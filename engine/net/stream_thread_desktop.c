#include "engine/net/stream_thread.h"

#include "engine/os/time/clock.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { QUEUE_BYTES = 128 << 10 };

typedef struct {
    size_t size;
    char bytes[QUEUE_BYTES];
} byte_queue;

struct net_stream {
    pthread_t thread;
    stream_work *work;
    void *source;
    atomic_bool unwanted;

    pthread_mutex_t lock; // of the rest
    stream_phase phase;
    net_failure failure;
    byte_queue received, written;
};

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

// Adds as much as fits, unless that is less than `fewest`. Returns how much.
static size_t queue_add(net_stream *stream, byte_queue *queue, byte_span bytes, size_t fewest) {
    pthread_mutex_lock(&stream->lock);
    const size_t room = QUEUE_BYTES - queue->size;
    const size_t count = room < fewest ? 0 : least(bytes.size, room);
    memcpy(queue->bytes + queue->size, bytes.data, count);
    queue->size += count;
    pthread_mutex_unlock(&stream->lock);
    return count;
}

static size_t queue_peek(net_stream *stream, const byte_queue *queue, char *bytes, size_t most) {
    pthread_mutex_lock(&stream->lock);
    const size_t count = least(queue->size, most);
    memcpy(bytes, queue->bytes, count);
    pthread_mutex_unlock(&stream->lock);
    return count;
}

static void queue_drop(net_stream *stream, byte_queue *queue, size_t count) {
    pthread_mutex_lock(&stream->lock);
    queue->size -= count;
    memmove(queue->bytes, queue->bytes + count, queue->size);
    pthread_mutex_unlock(&stream->lock);
}

static void set_phase(net_stream *stream, stream_phase phase, net_failure failure) {
    pthread_mutex_lock(&stream->lock);
    stream->phase = phase;
    stream->failure = failure;
    pthread_mutex_unlock(&stream->lock);
}

static void *run(void *owner) {
    net_stream *stream = owner;
    set_phase(stream, STREAM_ENDED, stream->work(stream, stream->source));
    return NULL;
}

net_stream *stream_start(stream_work *work, void *source) {
    net_stream *stream = calloc(1, sizeof *stream);
    if (!stream) {
        return NULL;
    }
    stream->work = work;
    stream->source = source;
    pthread_mutex_init(&stream->lock, NULL);
    if (pthread_create(&stream->thread, NULL, run, stream) != 0) {
        pthread_mutex_destroy(&stream->lock);
        free(stream);
        return NULL;
    }
    return stream;
}

const atomic_bool *stream_unwanted(const net_stream *stream) {
    return &stream->unwanted;
}

void stream_set_open(net_stream *stream, bool is_open) {
    set_phase(stream, is_open ? STREAM_OPEN : STREAM_OPENING, NET_BROKE_OFF);
}

void stream_deliver(net_stream *stream, byte_span bytes) {
    while (bytes.size > 0 && !atomic_load(&stream->unwanted)) {
        const size_t count = queue_add(stream, &stream->received, bytes, 0);
        bytes = (byte_span){bytes.data + count, bytes.size - count};
        if (bytes.size > 0) {
            clock_sleep(STREAM_REST_MILLISECONDS / 1000.0);
        }
    }
}

size_t stream_peek_written(net_stream *stream, char *bytes, size_t most) {
    return queue_peek(stream, &stream->written, bytes, most);
}

void stream_drop_written(net_stream *stream, size_t count) {
    queue_drop(stream, &stream->written, count);
}

stream_phase stream_phase_of(net_stream *stream) {
    pthread_mutex_lock(&stream->lock);
    const stream_phase phase = stream->received.size > 0 ? STREAM_OPEN : stream->phase;
    pthread_mutex_unlock(&stream->lock);
    return phase;
}

net_failure stream_failure(net_stream *stream) {
    pthread_mutex_lock(&stream->lock);
    const net_failure failure = stream->failure;
    pthread_mutex_unlock(&stream->lock);
    return failure;
}

size_t stream_read(net_stream *stream, char *bytes, size_t most) {
    const size_t count = queue_peek(stream, &stream->received, bytes, most);
    queue_drop(stream, &stream->received, count);
    return count;
}

bool stream_write(net_stream *stream, const char *text) {
    const byte_span bytes = {(const uint8_t *)text, strlen(text)};
    return queue_add(stream, &stream->written, bytes, bytes.size) == bytes.size;
}

void stream_close(net_stream *stream) {
    if (stream) {
        atomic_store(&stream->unwanted, true);
        pthread_join(stream->thread, NULL);
        pthread_mutex_destroy(&stream->lock);
        free(stream);
    }
}
