#include "tools/server/web/deadlines.h"

#include <stdlib.h>
#include <sys/socket.h>

struct deadline {
    int socket;
    double due;
    deadline *next;
};

deadline *deadlines_add(deadline_list *list, int socket, double due) {
    deadline *one = malloc(sizeof *one);
    if (one) {
        pthread_mutex_lock(&list->lock);
        *one = (deadline){socket, due, list->first};
        list->first = one;
        pthread_mutex_unlock(&list->lock);
    }
    return one;
}

void deadlines_move(deadline_list *list, deadline *one, double due) {
    if (one) {
        pthread_mutex_lock(&list->lock);
        one->due = due;
        pthread_mutex_unlock(&list->lock);
    }
}

void deadlines_remove(deadline_list *list, deadline *one) {
    pthread_mutex_lock(&list->lock);
    for (deadline **link = &list->first; *link; link = &(*link)->next) {
        if (*link == one) {
            *link = one->next;
            break;
        }
    }
    pthread_mutex_unlock(&list->lock);
    free(one);
}

void deadlines_enforce(deadline_list *list, double now) {
    pthread_mutex_lock(&list->lock);
    for (const deadline *one = list->first; one; one = one->next) {
        if (now >= one->due) {
            shutdown(one->socket, SHUT_RDWR);
        }
    }
    pthread_mutex_unlock(&list->lock);
}
