#include "game/app/online/account.h"

#include "engine/base/utf8.h"
#include "game/app/options.h"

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
        const account *known = i < other_count(book) ? other_at(book, i) : &book->current;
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
    } else if (strcmp(line->key, "save_revision") == 0 &&
               options_read_number(line->raw, INT32_MAX, &revision)) {
        out->revision = (int)revision;
    }
    return true;
}

static bool read_file(void *target, const ini_file *contents, int format, diag_list *problems) {
    (void)format;
    account_book *book = target;
    account_book read = {book->file};
    for (const ini_section *section = contents->sections; section < contents->sections + contents->count;
         section++) {
        account one = {""};
        for (const ini_entry *line = section->entries; line < section->entries + section->count; line++) {
            if (!read_line(line, &one)) {
                accounts_free(&read);
                return DIAG_FAIL(problems, ini_place(contents, line->line), "online.malformed", line->key);
            }
        }
        if (strcmp(section->name, "server") == 0) {
            read.current = one;
        } else {
            buffer_append(&read.others, &one, sizeof one);
        }
    }
    accounts_free(book);
    *book = read;
    return true;
}

void accounts_load(account_book *book, diag_list *problems) {
    store_load(&book->file, (store_reader){read_file, book}, problems);
}

static void write_account(buffer *text, const char *section, const account *one) {
    buffer_printf(text, "%s[%s]\naddress = %s\nname = %s\nrecovery_code = %s\nsave_revision = %d\n",
                  text->size > 0 ? "\n" : "", section, one->address, one->name, one->token, one->revision);
}

void accounts_save(account_book *book, diag_list *problems) {
    if (!book->file.path.text[0]) {
        return;
    }
    buffer text = {0};
    write_account(&text, "server", &book->current);
    for (int i = 0; i < other_count(book); i++) {
        write_account(&text, "earlier", other_at(book, i));
    }
    store_save(&book->file, &text, problems);
    buffer_free(&text);
}

void accounts_free(account_book *book) {
    buffer_free(&book->others);
}
