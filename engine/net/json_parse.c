#include "engine/net/json_parse.h"

#include <cjson/cJSON.h>
#include <pthread.h>

enum { DEEPEST_JSON = 16 };

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_JSON
static const json_node *copy_siblings(const cJSON *item, int depth, arena *memory) {
    static const double LARGEST_EXACT = 9e15;
    const json_node *first = NULL;
    for (const json_node **link = &first; item && depth < DEEPEST_JSON; item = item->next) {
        json_node *node = ARENA_NEW(memory, json_node, 1);
        if (!node) {
            break;
        }
        const bool counts = (item->type & cJSON_Number) && item->valuedouble > -LARGEST_EXACT &&
                            item->valuedouble < LARGEST_EXACT;
        *node = (json_node){
            .name = item->string ? arena_copy_text(memory, item->string) : NULL,
            .text = item->valuestring ? arena_copy_text(memory, item->valuestring) : NULL,
            .number = counts ? (int64_t)item->valuedouble : (item->type & cJSON_True) != 0,
            .first = copy_siblings(item->child, depth + 1, memory),
        };
        *link = node;
        link = &node->next;
    }
    return first;
}

const json_node *json_parse(byte_span text, arena *memory) {
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER; // cJSON keeps its last error in a global
    pthread_mutex_lock(&turn);
    cJSON *tree = cJSON_ParseWithLength((const char *)text.data, text.size);
    pthread_mutex_unlock(&turn);
    const json_node *root = copy_siblings(tree, 0, memory);
    cJSON_Delete(tree);
    return root;
}
