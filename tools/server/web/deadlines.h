// A time limit for each connection, however the client spreads its bytes. libmicrohttpd's own timeout starts
// afresh with every byte. Any thread may call these.
#pragma once

#include <pthread.h>

typedef struct deadline deadline;

// Ready to use as {.lock = PTHREAD_MUTEX_INITIALIZER}.
typedef struct {
    pthread_mutex_t lock;
    deadline *first;
} deadline_list;

// Times are in seconds, on any one clock. Returns NULL without memory.
deadline *deadlines_add(deadline_list *list, int socket, double due);

// These two ignore NULL. Remove a socket before closing it, since its number is soon used again.
void deadlines_move(deadline_list *list, deadline *one, double due);
void deadlines_remove(deadline_list *list, deadline *one);

// Shuts down each socket that is overdue, which wakes its thread to close it.
void deadlines_enforce(deadline_list *list, double now);
