#include "game/maze/level/script/level_scripts.h"

#include "engine/assets/pack_references.h"
#include "engine/base/text.h"
#include "game/maze/level/script/script_review.h"

#include <string.h>

enum { SAVED_BYTES_MOST = 4 * SCRIPT_FILE_MOST }; // as UTF-16 with CRLF

typedef struct known_file {
    const program_file *file;
    struct known_file *next;
} known_file;

// Only those that loaded, so that a broken one is reported each time that it is named.
typedef struct known_program {
    const script_program *program;
    struct known_program *next;
} known_program;

typedef struct {
    pack_scripts *scripts;
    diag_place place; // of the key
    diag_list *problems;
    const program_file *files[SCRIPT_FILES_MOST];
    int count, inherited;
} script_job;

static bool refuse_size(const script_job *job, const pack_file *file) {
    return DIAG_FAIL(job->problems, job->place, "script.too_big", file->name,
                     NUMERAL(SCRIPT_FILE_MOST >> 10));
}

static bool read_text(const script_job *job, const pack_file *file, buffer *text) {
    buffer bytes = {0};
    const bool read = (file->size <= SAVED_BYTES_MOST || refuse_size(job, file)) &&
                      pack_file_read(file, SAVED_BYTES_MOST, &bytes, job->problems) &&
                      (text_decode(buffer_span(&bytes), text) ||
                       DIAG_FAIL(job->problems, job->place, "script.not_text", file->name)) &&
                      (text->size <= SCRIPT_FILE_MOST || refuse_size(job, file));
    buffer_free(&bytes);
    return read;
}

static const program_file *read_file(const script_job *job, const pack_file *file) {
    pack_scripts *scripts = job->scripts;
    for (const known_file *known = scripts->files; known; known = known->next) {
        if (strcmp(known->file->path, file->path) == 0) {
            return known->file;
        }
    }
    buffer text = {0};
    const program_file *made = NULL;
    if (read_text(job, file, &text)) {
        known_file *known = ARENA_NEW(scripts->memory, known_file, 1);
        made = known && !text.failed
                   ? program_file_make(file->name, file->path, buffer_span(&text), scripts->memory)
                   : NULL;
        if (made) {
            *known = (known_file){made, scripts->files};
            scripts->files = known;
        } else {
            DIAG_FAIL(job->problems, job->place, "diag.no_memory");
        }
    }
    buffer_free(&text);
    return made;
}

// A file that pack.ini has already named runs only once.
static bool add_file(script_job *job, const char *reference) {
    const pack_file *found = pack_find(job->scripts->pack, reference, job->place, job->problems);
    const program_file *file = found ? read_file(job, found) : NULL;
    if (!file) {
        return false;
    }
    for (int i = 0; i < job->count; i++) {
        if (job->files[i] == file) {
            return true;
        }
    }
    if (job->count == SCRIPT_FILES_MOST) {
        return DIAG_FAIL(job->problems, job->place, "script.too_many_files", NUMERAL(SCRIPT_FILES_MOST));
    }
    job->files[job->count++] = file;
    return true;
}

static bool is_inherited(const script_job *job, const char *name) {
    bool found = false;
    for (int i = 0; i < job->inherited; i++) {
        found |= strcmp(job->files[i]->name, name) == 0;
    }
    return found;
}

static bool check_loads(const script_job *job, const script_program *program) {
    script_fault fault;
    script *loaded = program_borrow(program, &MAZE_SCRIPT_HOST, &fault);
    if (!loaded) {
        return program_report(program, &fault, DIAG_ERROR, job->problems);
    }
    if (script_find_misspelt_hook(loaded, &fault) && !is_inherited(job, fault.file)) {
        program_report(program, &fault, DIAG_WARNING, job->problems);
    }
    program_give_back(program, loaded);
    return true;
}

static const script_program *find_program(const script_job *job) {
    pack_scripts *scripts = job->scripts;
    for (const known_program *known = scripts->programs; known; known = known->next) {
        if (program_has_files(known->program, job->files, job->count)) {
            return known->program;
        }
    }
    known_program *known = ARENA_NEW(scripts->memory, known_program, 1);
    const script_program *program = known ? program_make(job->files, job->count, scripts->memory) : NULL;
    if (!program) {
        DIAG_FAIL(job->problems, job->place, "diag.no_memory");
        return NULL;
    }
    if (!check_loads(job, program)) {
        return NULL;
    }
    *known = (known_program){program, scripts->programs};
    scripts->programs = known;
    return program;
}

void level_scripts_load(pack_scripts *scripts, maze_draft *draft, diag_list *problems) {
    key_origin *origin = &draft->origins[MAZE_KEY_SCRIPT];
    const script_program *inherited = draft->script_files ? draft->level.program : NULL; // "none" drops it
    script_job job = {scripts, origin->place, problems};
    for (; inherited && job.count < inherited->count; job.count++) {
        job.files[job.count] = inherited->files[job.count];
    }
    job.inherited = job.count;
    bool found = true;
    os_path reference;
    for (const char *rest = draft->script_files; found && rest && pack_next_reference(&rest, &reference);) {
        found = add_file(&job, reference.text);
    }
    draft->level.program = found && job.count > 0 ? find_program(&job) : NULL;
    draft->level.script.on = draft->level.program != NULL;
    origin->refused |= !found || (job.count > 0 && !draft->level.program);
}

static bool has_loaded(const pack_scripts *scripts, const program_file *file) {
    for (const known_program *known = scripts->programs; known; known = known->next) {
        for (int i = 0; i < known->program->count; i++) {
            if (known->program->files[i] == file) {
                return true;
            }
        }
    }
    return false;
}

void level_scripts_review(const pack_scripts *scripts, diag_list *problems) {
    int count = 0;
    for (const known_file *known = scripts->files; known; known = known->next) {
        count++;
    }
    const program_file **files = count > 0 ? ARENA_NEW(scripts->memory, const program_file *, count) : NULL;
    if (!files) {
        return;
    }
    int first = count; // the list has the newest first
    for (const known_file *known = scripts->files; known; known = known->next) {
        if (has_loaded(scripts, known->file)) {
            files[--first] = known->file;
        }
    }
    script_review(files + first, count - first, first == 0, problems);
}

bool level_scripts_have_hook(const script_program *program, script_hook hook) {
    script_fault fault;
    script *loaded = program ? program_borrow(program, &MAZE_SCRIPT_HOST, &fault) : NULL;
    if (!loaded) {
        return false;
    }
    const bool found = script_has_hook(loaded, (int)hook);
    program_give_back(program, loaded);
    return found;
}
