#include "engine/script/pattern.h"

#include <string.h>

typedef struct {
    lua_State *lua;
    const char *source, *at;
    script_pattern *out;
    uint8_t open[PATTERN_CAPTURES_MOST]; // the captures that wait for their ), innermost last
    int open_count;
} reader;

static void require(const reader *self, bool holds) {
    if (!holds) {
        RAISE(self->lua, "lua.bad_pattern", self->source);
    }
}

static void require_room(const reader *self, bool has_room) {
    if (!has_room) {
        RAISE(self->lua, "lua.pattern_too_long", NUMERAL(PATTERN_ITEMS_MOST), NUMERAL(PATTERN_CAPTURES_MOST));
    }
}

static void skip_byte_or_class(reader *self) {
    self->at += *self->at == '%';
    require(self, *self->at != 0);
    self->at++;
}

static text_span take_single(reader *self) {
    const char *start = self->at;
    if (*start == '[') {
        self->at += start[1] == '^' ? 2 : 1;
        do { // a ] that comes first is a member
            skip_byte_or_class(self);
        } while (*self->at != ']');
    }
    skip_byte_or_class(self);
    return (text_span){start, (size_t)(self->at - start)};
}

static pattern_item take_opening(reader *self) {
    require_room(self, self->out->capture_count < PATTERN_CAPTURES_MOST);
    const uint8_t capture = (uint8_t)self->out->capture_count++;
    if (*++self->at == ')') {
        self->at++;
        return (pattern_item){.kind = ITEM_POSITION, .capture = capture};
    }
    self->open[self->open_count++] = capture;
    return (pattern_item){.kind = ITEM_OPEN, .capture = capture};
}

static pattern_item take_item(reader *self) {
    const char *at = self->at;
    if (*at == '(') {
        return take_opening(self);
    }
    if (*at == ')') {
        require(self, self->open_count > 0);
        self->at++;
        return (pattern_item){.kind = ITEM_CLOSE, .capture = self->open[--self->open_count]};
    }
    if (*at == '$' && !at[1]) {
        self->at++;
        return (pattern_item){.kind = ITEM_END};
    }
    if (*at == '%' && at[1] == 'b') {
        require(self, at[2] && at[3]);
        self->at += 4;
        return (pattern_item){{at + 2, 2}, ITEM_BALANCED};
    }
    if (*at == '%' && at[1] == 'f') {
        require(self, at[2] == '[');
        self->at += 2;
        return (pattern_item){take_single(self), ITEM_FRONTIER};
    }
    if (*at == '%' && at[1] >= '0' && at[1] <= '9') {
        const int capture = at[1] - '1';
        require(self, capture >= 0 && capture < self->out->capture_count &&
                          !memchr(self->open, capture, (size_t)self->open_count));
        self->at += 2;
        return (pattern_item){.kind = ITEM_COPY, .capture = (uint8_t)capture};
    }
    pattern_item single = {take_single(self), ITEM_SINGLE};
    if (*self->at && strchr("?*+-", *self->at)) {
        single.repeat = *self->at++;
    }
    return single;
}

void script_read_pattern(lua_State *lua, const char *source, script_pattern *out) {
    script_charge(lua, strlen(source));
    reader self = {lua, source, source, out};
    out->item_count = out->capture_count = 0;
    while (*self.at) {
        require_room(&self, out->item_count < PATTERN_ITEMS_MOST);
        out->items[out->item_count++] = take_item(&self);
    }
    require(&self, self.open_count == 0);
}
