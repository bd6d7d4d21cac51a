// SDL's lines that say which button of a pad is which, as gamecontrollerdb.txt holds them.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/diag.h"
#include "engine/platform/pad_guid.h"
#include "engine/platform/pad_layout.h"

#if defined(_WIN32)
#define PAD_PLATFORM "Windows"
#elif defined(__EMSCRIPTEN__)
#define PAD_PLATFORM "Emscripten"
#elif defined(__APPLE__)
#define PAD_PLATFORM "Mac OS X"
#else
#define PAD_PLATFORM "Linux"
#endif

typedef struct {
    pad_guid guid;
    char name[128];
    pad_guid alias;  // another GUID by which a line may name this pad; may be empty
    bool is_pointer; // a touchpad or the like, which the system lists among the pads
} pad_identity;

typedef enum { PAD_MATCH_NONE, PAD_MATCH_OTHER_VERSION, PAD_MATCH_EXACT } pad_match;

// One line, without its end.
typedef struct {
    char text[1024];
} pad_mapping;

pad_mapping pad_mapping_begin(const char *guid, const char *name);
bool pad_mapping_add(pad_mapping *line, const char *field, const char *element); // false when it is full

// Appends the lines of `text` to `out` in a regular form: the GUID as pad_guid_read gives it, only the fields
// that the game uses, and a stick given by halves turned into a d-pad. A bad line is skipped with a warning,
// another system's line silently.
void pad_mappings_clean(const char *text, const char *source, buffer *out, diag_list *problems);

// Does that to the file at `user_path` (which may be NULL or missing), then to the file that
// $SDL_GAMECONTROLLERCONFIG_FILE names, then to $SDL_GAMECONTROLLERCONFIG. As in SDL, the later line wins.
void pad_mappings_gather(const char *user_path, buffer *out, diag_list *problems);

// Finds a pad's layout among cleaned lines. As in SDL, a line for another version of the pad serves when none
// has its exact GUID.
pad_match pad_mappings_find(const char *lines, const pad_identity *identity, pad_layout *out);

// Adds `line` to the end of the file, making it and its folder if need be.
bool pad_mappings_append(const char *path, const pad_mapping *line, diag_list *problems);
