#include "engine/net/json_node.h"

#include "engine/base/text.h"

#include <limits.h>
#include <string.h>

const json_node *json_member(const json_node *object, const char *name) {
    const json_node *member = object ? object->first : NULL;
    while (member && !(member->name && strcmp(member->name, name) == 0)) {
        member = member->next;
    }
    return member;
}

const char *json_member_text(const json_node *object, const char *name) {
    const json_node *member = json_member(object, name);
    if (!member || !member->text || !text_is_utf8(member->text)) {
        return "";
    }
    for (const char *byte = member->text; *byte; byte++) {
        if ((unsigned char)*byte < ' ') {
            return "";
        }
    }
    return member->text;
}

int json_member_count(const json_node *object, const char *name) {
    const json_node *member = json_member(object, name);
    return member && member->number > 0 && member->number <= INT_MAX ? (int)member->number : 0;
}
