// Allows each of many clients so many requests in a period, in fixed memory. Any thread may ask.
#pragma once

#include "engine/base/common.h"

typedef struct rate_limiter rate_limiter;

// All of `allowed` may come at once; 0 means no limit. NULL when memory runs out.
rate_limiter *rate_limiter_create(int allowed, int period_seconds);
void rate_limiter_destroy(rate_limiter *limiter);

// Counts a request and returns 0, or returns the whole seconds until one will be allowed.
int rate_limiter_take(rate_limiter *limiter, byte_span client, double now);

// Counts more against a client, even beyond what it is allowed.
void rate_limiter_charge(rate_limiter *limiter, byte_span client, int requests, double now);
