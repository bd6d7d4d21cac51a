#include "tools/server/web/limiter.h"

#include "engine/base/hash.h"
#include "engine/os/time/clock.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

enum { SETS = 4096, WAYS = 8 };

// Each request puts its client's `clear_at` one interval later.
typedef struct {
    uint64_t client;
    double clear_at;
} bucket;

struct rate_limiter {
    double interval, period;
    uint64_t salt;
    pthread_mutex_t lock;
    bucket sets[SETS][WAYS];
};

rate_limiter *rate_limiter_create(int allowed, int period_seconds) {
    rate_limiter *limiter = calloc(1, sizeof *limiter);
    if (limiter) {
        limiter->interval = allowed > 0 ? (double)period_seconds / allowed : 0;
        limiter->period = period_seconds;
        limiter->salt = hash_number(HASH_START, clock_fresh_seed());
        pthread_mutex_init(&limiter->lock, NULL);
    }
    return limiter;
}

void rate_limiter_destroy(rate_limiter *limiter) {
    if (limiter) {
        pthread_mutex_destroy(&limiter->lock);
        free(limiter);
    }
}

// A new client takes the bucket that will be clear soonest.
static bucket *find_bucket(rate_limiter *limiter, byte_span client, double now) {
    const uint64_t hash = hash_bytes(limiter->salt, client);
    bucket *set = limiter->sets[(hash ^ hash >> 32) % SETS];
    bucket *least = set;
    for (bucket *one = set; one < set + WAYS; one++) {
        if (one->client == hash) {
            one->clear_at = fmax(one->clear_at, now);
            return one;
        }
        least = one->clear_at < least->clear_at ? one : least;
    }
    *least = (bucket){hash, now};
    return least;
}

int rate_limiter_take(rate_limiter *limiter, byte_span client, double now) {
    pthread_mutex_lock(&limiter->lock);
    bucket *own = find_bucket(limiter, client, now);
    const double excess = own->clear_at - now + limiter->interval - limiter->period;
    const bool allowed = excess < 1e-6; // of rounding
    own->clear_at += allowed ? limiter->interval : 0;
    pthread_mutex_unlock(&limiter->lock);
    return allowed ? 0 : (int)ceil(excess);
}

void rate_limiter_charge(rate_limiter *limiter, byte_span client, int requests, double now) {
    pthread_mutex_lock(&limiter->lock);
    find_bucket(limiter, client, now)->clear_at += requests * limiter->interval;
    pthread_mutex_unlock(&limiter->lock);
}
