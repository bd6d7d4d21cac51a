#include "game/online/account.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <string.h>

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

bool token_read(const char *typed, char out[TOKEN_BYTES]) {
    size_t length = 0;
    for (; *typed && length + 1 < TOKEN_BYTES && strchr(LETTERS_AND_DIGITS "- ", *typed); typed++) {
        out[length] = *typed;
        length += *typed != ' ';
    }
    out[length] = 0;
    return length > 0 && !*typed;
}

static int other_count(const account_book *book) {
    return (int)(book->others.size / sizeof(account));
}

static account *other_at(const account_book *book, int index) {
    return (account *)book->others.data + index;
}

// The others, and then the current one.
static const account *account_at(const account_book *book, int index) {
    return index < other_count(book) ? other_at(book, index) : &book->current;
}

static bool is_same(const account *a, const account *b) {
    return strcmp(a->address, b->address) == 0 && strcmp(a->token, b->token) == 0;
}

void accounts_switch(account_book *book, const account *next) {
    const account chosen = *next;
    int kept = 0;
    for (int i = 0; i < other_count(book); i++) {
        if (!is_same(other_at(book, i), &chosen)) {
            *other_at(book, kept++) = *other_at(book, i);
        }
    }
    book->others.size = (size_t)kept * sizeof(account);
    if (book->current.token[0] && !is_same(&book->current, &chosen)) {
        buffer_append(&book->others, &book->current, sizeof(account));
    }
    book->current = chosen;
}

account accounts_for(const account_book *book, const char *address) {
    account found = {""};
    utf8_copy(found.address, sizeof found.address, address);
    for (int i = 0; i <= other_count(book); i++) {
        const account *known = account_at(book, i);
        found = strcmp(known->address, address) == 0 ? *known : found;
    }
    return found;
}

static bool read_line(const ini_entry *line, account *out) {
    uint32_t revision = 0;
    if (strcmp(line->key, "address") == 0) {
        return !line->raw[0] || address_read_stored(line->raw, out->address);
    }
    if (strcmp(line->key, "recovery_code") == 0) {
        return !line->raw[0] || token_read(line->raw, out->token);
    }
    if (strcmp(line->key, "name") == 0) {
        utf8_copy(out->name, sizeof out->name, line->raw);
    } else if (strcmp(line->key, "save_revision") == 0 && text_read_number(line->raw, INT32_MAX, &revision)) {
        out->revision = (int)revision;
    }
    return true;
}

static bool read_file(const ini_file *contents, account_book *book, diag_list *problems) {
    for (const ini_section *section = contents->sections; section < contents->sections + contents->count;
         section++) {
        account one = {""};
        for (const ini_entry *line = section->entries; line < section->entries + section->count; line++) {
            if (!read_line(line, &one)) {
                return DIAG_FAIL(problems, ini_place(contents, line->line), "online.malformed", line->key);
            }
        }
        if (strcmp(section->name, "server") == 0) {
            book->current = one;
        } else {
            buffer_append(&book->others, &one, sizeof one);
        }
    }
    return true;
}

static bool has_code_of(const account_book *book, const account *wanted) {
    for (int i = 0; i <= other_count(book); i++) {
        if (is_same(account_at(book, i), wanted)) {
            return true;
        }
    }
    return !wanted->token[0];
}

// Returns whether `book` lacked any.
static bool add_codes(account_book *book, const account_book *from) {
    const int before = other_count(book);
    for (int i = 0; i <= other_count(from); i++) {
        if (!has_code_of(book, account_at(from, i))) {
            buffer_append(&book->others, account_at(from, i), sizeof(account));
        }
    }
    return other_count(book) > before;
}

static bool is_unchanged(const account *now, const account *before) {
    return is_same(now, before) && strcmp(now->name, before->name) == 0 && now->revision == before->revision;
}

static account merged_current(const account_book *book, const account_book *theirs, store_source source) {
    const account *ours = &book->current;
    const bool never_online = !ours->address[0] && other_count(book) == 0;
    if (source == STORE_LATEST ? is_unchanged(ours, &book->stored) : never_online) {
        return theirs->current;
    }
    // The player has chosen a server, not knowing that another window has joined it.
    const account joined = accounts_for(theirs, ours->address);
    return !ours->token[0] && !has_code_of(book, &joined) ? joined : *ours;
}

static store_merge_result merge_file(store_file *file, const ini_file *contents, store_source source,
                                     diag_list *problems) {
    account_book *book = (account_book *)file;
    account_book theirs = {0};
    store_merge_result result = STORE_REFUSED;
    if (read_file(contents, &theirs, problems)) {
        const account next = merged_current(book, &theirs, source);
        book->changed_elsewhere |= !is_same(&next, &book->current);
        accounts_switch(book, &next);
        add_codes(book, &theirs);
        book->stored = source == STORE_LATEST ? theirs.current : book->stored;
        result = add_codes(&theirs, book) ? STORE_HOLDS_MORE : STORE_MERGED;
    }
    accounts_free(&theirs);
    return result;
}

static void write_account(buffer *text, const char *section, const account *one) {
    buffer_printf(text, "%s[%s]\naddress = %s\nname = %s\nrecovery_code = %s\nsave_revision = %d\n",
                  text->size > 0 ? "\n" : "", section, one->address, one->name, one->token, one->revision);
}

static void write_file(const store_file *file, buffer *text) {
    const account_book *book = (const account_book *)file;
    write_account(text, "server", &book->current);
    for (int i = 0; i < other_count(book); i++) {
        write_account(text, "earlier", other_at(book, i));
    }
}

static void note_saved(store_file *file) {
    account_book *book = (account_book *)file;
    book->stored = book->current;
}

const store_file_kind ACCOUNTS_FILE = {"online.ini",        .format = 1,         .secret = true,
                                       .merge = merge_file, .write = write_file, .saved = note_saved};

void accounts_free(account_book *book) {
    store_detach(&book->file);
    buffer_free(&book->others);
}
