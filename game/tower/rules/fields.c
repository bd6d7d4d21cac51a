#include "game/tower/rules/fields.h"

#include "engine/base/hash.h"
#include "game/tower/rules/big.h"

void fields_put_number(field_sink *sink, uint64_t number) {
    if (sink->out) {
        wire_put_number(sink->out, number);
    } else {
        sink->hash = hash_number(sink->hash, number);
    }
}

void fields_put(field_sink *sink, field_table table, const void *values) {
    for (int i = 0; i < table.count; i++) {
        const void *value = (const char *)values + table.fields[i].offset;
        if (table.fields[i].type == FIELD_BIG) {
            fields_put_number(sink, ((const big *)value)->digits);
            fields_put_number(sink, (uint64_t)((const big *)value)->exponent);
        } else {
            fields_put_number(sink, table.fields[i].type == FIELD_FLAG ? *(const bool *)value
                                                                       : *(const uint32_t *)value);
        }
    }
}

static void get_field(wire_reader *in, const field *member, void *value) {
    switch (member->type) {
    case FIELD_INT:
        *(int *)value = wire_get_int(in, member->most);
        in->failed |= *(int *)value < member->least;
        break;
    case FIELD_WORD:
        *(uint32_t *)value = (uint32_t)wire_get_number(in, UINT32_MAX);
        break;
    case FIELD_FLAG:
        *(bool *)value = wire_get_number(in, 1);
        break;
    default:
        ((big *)value)->digits = (uint32_t)wire_get_number(in, UINT32_MAX);
        ((big *)value)->exponent = wire_get_int(in, BIG_MAX_EXPONENT);
        in->failed |= !big_is_valid(*(big *)value);
    }
}

void fields_get(wire_reader *in, field_table table, void *values) {
    for (int i = 0; i < table.count; i++) {
        get_field(in, &table.fields[i], (char *)values + table.fields[i].offset);
    }
}
