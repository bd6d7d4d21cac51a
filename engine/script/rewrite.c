#include "engine/script/rewrite.h"

#include "engine/base/text.h"
#include "engine/script/script.h"
#include "engine/script/token.h"

#include <stdio.h>
#include <string.h>

#define RESERVED "_sandbox_"

static const char PROLOGUE[] =
    "local _sandbox_charge, _sandbox_enter, _sandbox_spread, _sandbox_length, _sandbox_divisor, "
    "_sandbox_between = ... return function(...)";

enum {
    BLOCKS_MOST = 256,  // Lua refuses deeper nesting than 200
    PAYMENT_WIDTH = 32, // room for the statement that pays, whose sum is known only at the block's end
    BLOCK_STEPS = 4,    // for that statement itself
    OBJECT_STEPS = 8,   // for the memory of a table or a closure
    SMALL_BRANCH = 16,  // one of at most these steps is paid for by the block around it, taken or not
    CLOSURE_BYTES = 4, // a closure costs a step more for so many bytes of its tokens: it may capture them all
};

typedef enum {
    BLOCK_BRANCH,
    BLOCK_LOOP,
    BLOCK_FUNCTION,
} block_kind;

typedef struct {
    size_t payment;    // where its statement goes in the output
    size_t first_byte; // the rewriter's token_bytes when it opened
    block_kind kind;
    int steps;          // since `payment`
    int condition_from; // `steps` at a `while` whose `do` is still to come, or -1
    bool awaits_loop;   // a `for` or a `while` has come, and its `do` has not
    bool follows_label; // `payment` is that of a label, which a goto may pass any number of times
    bool is_ending;     // its `until` has come
} block;

typedef struct {
    buffer *out;
    size_t token_bytes;
    block blocks[BLOCKS_MOST];
    int depth;
    bool in_parameters, in_label;
} rewriter;

static bool is(script_token token, const char *text) {
    return token.text[0] == text[0] && strncmp(token.text, text, token.length) == 0 && !text[token.length];
}

static block *innermost(rewriter *self) {
    return &self->blocks[self->depth - 1];
}

static size_t leave_room_for_payment(rewriter *self) {
    buffer_printf(self->out, "%*s", PAYMENT_WIDTH, "");
    return self->out->size - PAYMENT_WIDTH;
}

static void open_block(rewriter *self, block_kind kind, int steps) {
    self->blocks[self->depth++] = (block){
        .payment = leave_room_for_payment(self),
        .first_byte = self->token_bytes,
        .kind = kind,
        .steps = steps,
    };
}

static void write_payment(rewriter *self) {
    const block *paying = innermost(self);
    // Lua lets a goto jump past a local to a label only if no statement follows the label.
    if (self->out->failed || (paying->follows_label && paying->steps == 0)) {
        return;
    }
    char statement[PAYMENT_WIDTH];
    const bool enters = paying->kind == BLOCK_FUNCTION && !paying->follows_label;
    const int length = snprintf(statement, sizeof statement, " " RESERVED "%s(%d);",
                                enters ? "enter" : "charge", paying->steps + BLOCK_STEPS);
    memcpy(self->out->data + paying->payment, statement, (size_t)length);
}

static void close_block(rewriter *self) {
    const block closed = *innermost(self);
    const bool is_small =
        closed.kind == BLOCK_BRANCH && !closed.follows_label && closed.steps <= SMALL_BRANCH;
    if (!is_small) {
        write_payment(self);
    }
    self->depth--;
    if (is_small) {
        innermost(self)->steps += closed.steps;
    } else if (closed.kind == BLOCK_FUNCTION) {
        innermost(self)->steps +=
            OBJECT_STEPS + (int)((self->token_bytes - closed.first_byte) / CLOSURE_BYTES);
    }
}

// Where the condition of an `until` ends is not known without parsing, so its loop pays up to one of these.
static bool cannot_be_in_expression(script_token token) {
    static const char *const WORDS[] = {"local", "if",     "for",  "while", "repeat", "return", "do", "end",
                                        "else",  "elseif", "goto", "break", "until",  ";",      "::"};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (is(token, WORDS[i])) {
            return true;
        }
    }
    return token.kind == TOKEN_END;
}

static void follow_word(rewriter *self, script_token word) {
    block *current = innermost(self);
    if (is(word, "end") || is(word, "elseif")) {
        close_block(self);
        return;
    }
    if (is(word, "else")) {
        close_block(self);
        open_block(self, BLOCK_BRANCH, 0);
        return;
    }
    current->steps++;
    if (is(word, "function")) {
        self->in_parameters = true;
    } else if (is(word, "while") || is(word, "for")) {
        current->awaits_loop = true;
        current->condition_from = is(word, "while") ? current->steps : -1;
    } else if (is(word, "do") && current->awaits_loop) {
        current->awaits_loop = false;
        open_block(self, BLOCK_LOOP,
                   current->condition_from < 0 ? 0 : current->steps - current->condition_from);
    } else if (is(word, "do") || is(word, "then")) {
        open_block(self, BLOCK_BRANCH, 0);
    } else if (is(word, "repeat")) {
        open_block(self, BLOCK_LOOP, 0);
    } else if (is(word, "until")) {
        current->is_ending = true;
    }
}

static void follow_label(rewriter *self) {
    self->in_label = !self->in_label;
    if (!self->in_label) {
        write_payment(self);
        block *current = innermost(self);
        current->payment = leave_room_for_payment(self);
        current->steps = 0;
        current->follows_label = true;
    }
}

// Keeps count of the blocks and their steps, once the token has been written.
static void follow(rewriter *self, script_token token) {
    self->token_bytes += token.length;
    if (is(token, "::")) {
        follow_label(self);
    } else if (self->in_label || is(token, ";")) {
        return;
    } else if (token.kind == TOKEN_WORD) {
        follow_word(self, token);
    } else if (self->in_parameters && is(token, ")")) {
        self->in_parameters = false;
        open_block(self, BLOCK_FUNCTION, 0);
    } else {
        innermost(self)->steps += is(token, "{") ? OBJECT_STEPS : 1;
    }
}

// Lua 5.4.4 blames a division by zero on the line of the last call, so one is made just before.
static bool may_divide_by_zero(script_token token) {
    if (!is(token, "//") && !is(token, "%")) {
        return false;
    }
    const char first = *script_next_token(token.text + token.length).text;
    return first < '1' || first > '9';
}

static void write_token(rewriter *self, script_token token) {
    if (is(token, "#")) {
        buffer_append_text(self->out, " _sandbox_length^");
    } else if (is(token, "^")) {
        buffer_append_text(self->out, "^_sandbox_between^");
    } else if (is(token, "..")) {
        buffer_append_text(self->out, ".._sandbox_between.. ");
    } else if (is(token, "...") && !self->in_parameters) {
        buffer_append_text(self->out, " _sandbox_spread(...)");
    } else {
        buffer_append(self->out, token.text, token.length);
    }
    if (may_divide_by_zero(token)) {
        buffer_append_text(self->out, "_sandbox_divisor^");
    }
}

static const char *reason_to_refuse(script_token token) {
    if (token.kind == TOKEN_STRING && token.length > SCRIPT_TEXT_MOST + 2) {
        return "lua.text_too_long";
    }
    if (token.kind == TOKEN_WORD && text_starts_with(token.text, RESERVED)) {
        return "lua.reserved_name";
    }
    return token.has_zero_byte ? "lua.zero_byte" : NULL;
}

static int line_at(const char *source, const char *at) {
    int line = 1;
    for (; source < at; source++) {
        line += *source == '\n';
    }
    return line;
}

rewrite_refusal script_rewrite(const char *source, buffer *out) {
    rewriter self = {.out = out};
    buffer_append_text(out, PROLOGUE);
    open_block(&self, BLOCK_FUNCTION, 0);
    for (const char *at = source;;) {
        const script_token token = script_next_token(at);
        const char *reason = self.depth == BLOCKS_MOST ? "lua.nested_too_deep" : reason_to_refuse(token);
        if (reason) {
            return (rewrite_refusal){reason, line_at(source, token.text)};
        }
        if (innermost(&self)->is_ending && cannot_be_in_expression(token)) {
            close_block(&self);
        }
        if (token.kind == TOKEN_END) {
            write_payment(&self);
            buffer_append_text(out, " end");
            return (rewrite_refusal){0};
        }
        buffer_append(out, at, (size_t)(token.text - at));
        write_token(&self, token);
        follow(&self, token);
        at = token.text + token.length;
    }
}
