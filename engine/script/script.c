#include "engine/script/sandbox.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"
#include "engine/script/rewrite.h"

#include <stdlib.h>
#include <string.h>

enum { NEAR_MISS_MOST = 2, SHORT_HOOK_LENGTH = 6, HOOK_STEPS = 20 };

// The buffers are here so that a fault's long jump does not lose them.
typedef struct {
    const script_file *files;
    int file_count;
    size_t bytes_read;
    buffer source, rewritten;
} load_job;

typedef struct {
    const script_call *call;
    script_value result;
} run_job;

// Runs `task` with `job` as its argument. The fault is then in `self`.
static bool protect(script *self, lua_CFunction task, void *job) {
    lua_State *lua = self->lua;
    const int top = lua_gettop(lua);
    lua_pushcfunction(lua, script_take_lua_error);
    lua_pushcfunction(lua, task);
    lua_pushlightuserdata(lua, job);
    if (lua_pcall(lua, 1, 0, top + 1) != LUA_OK && !self->has_faulted) {
        self->has_faulted = true;
        script_fault_fill(&self->fault, IN_FILE(self->file_names[self->file]),
                          (const char *const[]){"lua.out_of_memory", NULL});
    }
    lua_settop(lua, top);
    return !self->has_faulted;
}

static void decode(lua_State *lua, load_job *job, byte_span bytes) {
    if (bytes.size > 0 && bytes.data[0] == LUA_SIGNATURE[0]) {
        RAISE(lua, "lua.bytecode");
    }
    const bool may_fit = bytes.size <= (size_t)4 * SCRIPT_FILE_MOST; // as UTF-16 with CRLF
    buffer_clear(&job->source);
    if (may_fit && !text_decode(bytes, &job->source)) {
        RAISE(lua, "lua.not_text");
    }
    job->bytes_read += job->source.size;
    if (!may_fit || job->bytes_read > SCRIPT_FILE_MOST) {
        RAISE(lua, "lua.too_large", NUMERAL(SCRIPT_FILE_MOST >> 10));
    }
}

static void compile(lua_State *lua, const buffer *source) {
    const char chunk_name[] = {'=', (char)('0' + script_of(lua)->file), 0};
    if (source->failed) {
        RAISE(lua, "lua.out_of_memory");
    }
    if (luaL_loadbufferx(lua, buffer_text(source), source->size, chunk_name, "t") != LUA_OK) {
        script_raise_syntax_error(lua);
    }
}

static void run_file(lua_State *lua, load_job *job, byte_span bytes) {
    decode(lua, job, bytes);
    compile(lua, &job->source); // as it was written, so that a syntax error quotes the author's words
    lua_pop(lua, 1);
    buffer_clear(&job->rewritten);
    const rewrite_refusal refusal = script_rewrite(buffer_text(&job->source), &job->rewritten);
    if (refusal.key) {
        RAISE_AT(lua, ((diag_place){script_place(lua).file, refusal.line}), refusal.key,
                 NUMERAL(SCRIPT_TEXT_MOST));
    }
    compile(lua, &job->rewritten);
    lua_call(lua, script_push_operators(lua), 1);
    lua_call(lua, 0, 0);
}

static bool is_lua_function(lua_State *lua, int index) {
    return lua_isfunction(lua, index) && !lua_iscfunction(lua, index);
}

static void take_hooks(lua_State *lua) {
    script *self = script_of(lua);
    for (int i = 0; i < self->host->hook_count; i++) {
        const char *const *name = &self->host->hooks[i];
        if (lua_getglobal(lua, *name) != LUA_TNIL && !lua_isfunction(lua, -1)) {
            RAISE(lua, "lua.hook_is_no_function", *name, luaL_typename(lua, -1));
        }
        self->hooks |= (uint64_t)lua_isfunction(lua, -1) << i;
        lua_rawsetp(lua, LUA_REGISTRYINDEX, name);
    }
}

// Two letters are most of what tells on_key from on_buy.
bool script_is_near_hook(const char *name, const char *hook) {
    return text_edit_distance(name, hook) <= (strlen(hook) > SHORT_HOOK_LENGTH ? NEAR_MISS_MOST : 1);
}

static const char *missing_hook_like(const script *self, const char *name) {
    const char *alike = NULL;
    for (int i = 0; i < self->host->hook_count; i++) {
        const char *hook = self->host->hooks[i];
        if (strcmp(name, hook) == 0) {
            return NULL;
        }
        if (!alike && !script_has_hook(self, i) && script_is_near_hook(name, hook)) {
            alike = hook;
        }
    }
    return alike;
}

// Of several, it keeps the first in the alphabet, since lua_next has no steady order.
static void look_for_misspelt_hook(lua_State *lua) {
    script *self = script_of(lua);
    script_fault *warning = &self->misspelling;
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING || !is_lua_function(lua, -1)) {
            continue;
        }
        script_charge(lua, (lua_Unsigned)HOOK_STEPS * (lua_Unsigned)self->host->hook_count);
        const char *name = lua_tostring(lua, -2), *hook = missing_hook_like(self, name);
        if (hook && (!warning->key[0] || strcmp(name, warning->arguments[0]) < 0)) {
            script_fault_fill(warning, script_place_of(lua, -1),
                              (const char *const[]){"lua.misspelt_hook", name, hook, NULL});
        }
    }
    lua_pop(lua, 1);
}

static int load_files(lua_State *lua) {
    script *self = script_of(lua);
    load_job *job = lua_touserdata(lua, 1);
    if (job->file_count > SCRIPT_FILES_MOST) {
        RAISE(lua, "lua.too_many_files", NUMERAL(SCRIPT_FILES_MOST));
    }
    script_open_base(lua);
    script_open_math(lua);
    script_open_table(lua);
    script_open_host(lua);
    script_open_string(lua);
    for (int i = 0; i < job->file_count; i++) {
        self->file = i;
        run_file(lua, job, job->files[i].bytes);
    }
    take_hooks(lua);
    look_for_misspelt_hook(lua);
    lua_pushglobaltable(lua);
    script_freeze(lua, 2); // the globals, and the methods of strings
    return 0;
}

static script *create(const script_host *host) {
    script *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    pthread_mutexattr_t kind;
    pthread_mutexattr_init(&kind);
    pthread_mutexattr_settype(&kind, PTHREAD_MUTEX_RECURSIVE);
    pthread_mutex_init(&self->turn, &kind);
    pthread_mutexattr_destroy(&kind);
    self->host = host;
    self->heap = script_heap_create();
    self->lua = self->heap ? lua_newstate(script_heap_resize, self->heap) : NULL;
    if (!self->lua) {
        script_free(self);
        return NULL;
    }
    *(script **)lua_getextraspace(self->lua) = self;
    lua_gc(self->lua, LUA_GCSTOP);
    return self;
}

script *script_load(const script_host *host, const script_file *files, int file_count, void *context,
                    script_fault *fault) {
    script *self = create(host);
    if (self) {
        for (int i = 0; i < min_int(file_count, SCRIPT_FILES_MOST); i++) {
            utf8_copy(self->file_names[i], sizeof self->file_names[i], files[i].name);
        }
        self->context = context;
        self->budget = self->steps_left = SCRIPT_BUDGET;
        load_job job = {.files = files, .file_count = file_count};
        self->is_loaded = protect(self, load_files, &job) && script_heap_take_snapshot(self->heap);
        buffer_free(&job.source);
        buffer_free(&job.rewritten);
        if (self->is_loaded) {
            return self;
        }
    }
    if (self && self->has_faulted) {
        *fault = self->fault;
    } else {
        script_fault_fill(fault, NOWHERE, (const char *const[]){"lua.out_of_memory", NULL});
    }
    script_free(self);
    return NULL;
}

// Lua holds nothing outside the heap, so it needs no closing.
void script_free(script *loaded) {
    if (loaded) {
        script_heap_free(loaded->heap);
        pthread_mutex_destroy(&loaded->turn);
        free(loaded);
    }
}

bool script_has_hook(const script *loaded, int hook) {
    return loaded->hooks >> hook & 1;
}

bool script_find_misspelt_hook(const script *loaded, script_fault *warning) {
    *warning = loaded->misspelling;
    return warning->key[0] != 0;
}

static int run_hook(lua_State *lua) {
    run_job *job = lua_touserdata(lua, 1);
    script_charge(lua, HOOK_STEPS);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &script_of(lua)->host->hooks[job->call->hook]);
    script_call_nested(lua, script_push_values(lua, job->call->arguments), 1);
    job->result = script_to_value(lua, -1);
    return 0;
}

bool script_run(script *loaded, const script_call *call, script_value *result, script_fault *fault) {
    run_job job = {.call = call};
    bool succeeded = true;
    if (script_has_hook(loaded, call->hook)) {
        pthread_mutex_lock(&loaded->turn);
        const int outer_nesting = loaded->nesting;
        void *outer_context = loaded->context;
        if (outer_nesting == 0) {
            script_heap_drop_garbage(loaded->heap);
            loaded->has_faulted = false;
            loaded->budget = loaded->steps_left = SCRIPT_BUDGET - call->steps_withheld;
            loaded->entries = 0;
        }
        loaded->context = call->context;
        succeeded = !loaded->has_faulted && protect(loaded, run_hook, &job);
        if (!succeeded) {
            *fault = loaded->fault;
        }
        loaded->context = outer_context;
        loaded->nesting = outer_nesting;
        pthread_mutex_unlock(&loaded->turn);
    }
    if (result) {
        *result = job.result;
    }
    return succeeded;
}

int script_steps_used(const script *loaded) {
    return loaded->budget - loaded->steps_left;
}
