#include "game/maze/rules/script/program.h"

#include "engine/base/hash.h"

#include <stdatomic.h>
#include <string.h>

const program_file *program_file_make(const char *name, const char *path, byte_span text, arena *memory) {
    program_file *file = ARENA_NEW(memory, program_file, 1);
    if (!file) {
        return NULL;
    }
    file->name = arena_copy_text(memory, name);
    file->path = arena_copy_text(memory, path);
    file->text.data = (const uint8_t *)arena_copy_span(memory, (const char *)text.data, text.size);
    file->text.size = text.size;
    file->hash = hash_bytes(HASH_START, text);
    return file->name && file->path && file->text.data ? file : NULL;
}

const script_program *program_make(const program_file *const *files, int count, arena *memory) {
    static atomic_uint made;
    script_program *program = ARENA_NEW(memory, script_program, 1);
    if (!program) {
        return NULL;
    }
    *program = (script_program){.count = count, .hash = HASH_START, .serial = atomic_fetch_add(&made, 1)};
    for (int i = 0; i < count; i++) {
        program->files[i] = files[i];
        program->hash = hash_number(program->hash, files[i]->hash);
    }
    return program;
}

bool program_mentions(const script_program *program, const char *words) {
    bool found = false;
    for (int i = 0; program && i < program->count; i++) {
        found |= strstr((const char *)program->files[i]->text.data, words) != NULL;
    }
    return found;
}

static bool same_file(const program_file *a, const program_file *b) {
    return a == b || (a->hash == b->hash && strcmp(a->name, b->name) == 0 && a->text.size == b->text.size &&
                      memcmp(a->text.data, b->text.data, a->text.size) == 0);
}

bool program_has_files(const script_program *program, const program_file *const *files, int count) {
    bool same = program->count == count;
    for (int i = 0; same && i < count; i++) {
        same = same_file(program->files[i], files[i]);
    }
    return same;
}

// From 1, or 0 if the program lacks it.
static int number_in(const script_program *program, const program_file *file) {
    int number = program ? program->count : 0;
    while (number > 0 && !same_file(program->files[number - 1], file)) {
        number--;
    }
    return number;
}

void program_write(buffer *out, const script_program *program, const script_program *before) {
    wire_put_number(out, (uint64_t)program->count);
    for (int i = 0; i < program->count; i++) {
        const int number = number_in(before, program->files[i]);
        wire_put_number(out, (uint64_t)number);
        if (number == 0) {
            wire_put_text(out, program->files[i]->name);
            wire_put_span(out, program->files[i]->text);
        }
    }
}

static const program_file *read_file(wire_reader *in, const script_program *before, arena *memory) {
    const int number = wire_get_int(in, before ? before->count : 0);
    if (before && number > 0) {
        return before->files[number - 1];
    }
    const char *name = wire_get_text(in);
    const byte_span text = wire_get_span(in);
    return in->failed || text.size > SCRIPT_FILE_MOST ? NULL : program_file_make(name, name, text, memory);
}

const script_program *program_read(wire_reader *in, const script_program *before, arena *memory) {
    const program_file *files[SCRIPT_FILES_MOST];
    const int count = wire_get_int(in, SCRIPT_FILES_MOST);
    for (int i = 0; i < count; i++) {
        files[i] = read_file(in, before, memory);
        if (!files[i]) {
            return NULL;
        }
    }
    if (count == 0) {
        return NULL;
    }
    return before && program_has_files(before, files, count) ? before : program_make(files, count, memory);
}

bool program_report(const script_program *program, const script_fault *fault, diag_severity severity,
                    diag_list *problems) {
    diag_place place = {program->files[program->count - 1]->path, fault->line};
    for (int i = 0; i < program->count; i++) {
        place.file = strcmp(program->files[i]->name, fault->file) == 0 ? program->files[i]->path : place.file;
    }
    return diag_add(problems, severity, place,
                    (const char *const[]){fault->key, fault->arguments[0], fault->arguments[1],
                                          fault->arguments[2], NULL});
}
