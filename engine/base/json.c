#include "engine/base/json.h"

#include "engine/base/phrase.h"
#include "engine/base/utf8.h"

#include <string.h>

static void write_string(buffer *out, const char *text) {
    buffer_append_text(out, "\"");
    for (uint32_t code_point = utf8_next(&text); code_point; code_point = utf8_next(&text)) {
        if (code_point == '"' || code_point == '\\') {
            buffer_printf(out, "\\%c", (char)code_point);
        } else if (code_point < ' ') {
            buffer_printf(out, "\\u%04x", (unsigned)code_point);
        } else {
            buffer_append_text(out, utf8_of(code_point).text);
        }
    }
    buffer_append_text(out, "\"");
}

static void write_member(json_writer *json, const char *name, const char *literal) {
    if (json->after_value) {
        buffer_append_text(json->out, ", ");
    }
    if (name) {
        write_string(json->out, name);
        buffer_append_text(json->out, ": ");
    }
    buffer_append_text(json->out, literal);
    json->after_value = true;
}

void json_open_object(json_writer *json, const char *name) {
    write_member(json, name, "{");
    json->after_value = false;
}

void json_close_object(json_writer *json) {
    buffer_append_text(json->out, "}");
    json->after_value = true;
}

void json_open_array(json_writer *json, const char *name) {
    write_member(json, name, "[");
    json->after_value = false;
}

void json_close_array(json_writer *json) {
    buffer_append_text(json->out, "]");
    json->after_value = true;
}

void json_null(json_writer *json, const char *name) {
    write_member(json, name, "null");
}

void json_bool(json_writer *json, const char *name, bool value) {
    write_member(json, name, value ? "true" : "false");
}

void json_int(json_writer *json, const char *name, int64_t value) {
    write_member(json, name, NUMERAL(value));
}

void json_number(json_writer *json, const char *name, const char *digits) {
    write_member(json, name, digits);
}

void json_text(json_writer *json, const char *name, const char *text) {
    write_member(json, name, text ? "" : "null");
    if (text) {
        write_string(json->out, text);
    }
}

void json_ratio(json_writer *json, const char *name, int64_t numerator, int64_t denominator) {
    const int64_t half = numerator < 0 ? -denominator / 2 : denominator / 2;
    numeral number = numeral_fixed((numerator * 1000 + half) / denominator, 3);
    size_t length = strlen(number.text);
    while (number.text[length - 1] == '0') {
        length--;
    }
    number.text[number.text[length - 1] == '.' ? length - 1 : length] = 0;
    write_member(json, name, number.text);
}

void json_pair(json_writer *json, const char *name, int x, int y) {
    json_open_array(json, name);
    json_int(json, NULL, x);
    json_int(json, NULL, y);
    json_close_array(json);
}
