#include "engine/os/video/feeder.h"

#include <pthread.h>
#include <stdlib.h>

struct feeder {
    pthread_t thread;
    pthread_mutex_t lock; // guards what follows, and is not held while writing
    pthread_cond_t changed;
    process *child; // NULL unless there is a piece to write
    byte_span piece;
    bool failed, closing;
};

static void *write_pieces(void *argument) {
    feeder *writer = argument;
    pthread_mutex_lock(&writer->lock);
    while (!writer->closing) {
        if (!writer->child) {
            pthread_cond_wait(&writer->changed, &writer->lock);
            continue;
        }
        pthread_mutex_unlock(&writer->lock);
        const bool written = process_write(writer->child, writer->piece);
        pthread_mutex_lock(&writer->lock);
        writer->failed = writer->failed || !written;
        writer->child = NULL;
        pthread_cond_broadcast(&writer->changed);
    }
    pthread_mutex_unlock(&writer->lock);
    return NULL;
}

static void free_feeder(feeder *writer) {
    pthread_cond_destroy(&writer->changed);
    pthread_mutex_destroy(&writer->lock);
    free(writer);
}

feeder *feeder_open(void) {
    feeder *writer = calloc(1, sizeof *writer);
    if (!writer) {
        return NULL;
    }
    pthread_mutex_init(&writer->lock, NULL);
    pthread_cond_init(&writer->changed, NULL);
    if (pthread_create(&writer->thread, NULL, write_pieces, writer) != 0) {
        free_feeder(writer);
        return NULL;
    }
    return writer;
}

void feeder_begin(feeder *writer, process *child, byte_span bytes) {
    pthread_mutex_lock(&writer->lock);
    writer->child = child;
    writer->piece = bytes;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->lock);
}

bool feeder_wait(feeder *writer) {
    pthread_mutex_lock(&writer->lock);
    while (writer->child) {
        pthread_cond_wait(&writer->changed, &writer->lock);
    }
    const bool written = !writer->failed;
    pthread_mutex_unlock(&writer->lock);
    return written;
}

void feeder_close(feeder *writer) {
    if (!writer) {
        return;
    }
    feeder_wait(writer);
    pthread_mutex_lock(&writer->lock);
    writer->closing = true;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->lock);
    pthread_join(writer->thread, NULL);
    free_feeder(writer);
}
