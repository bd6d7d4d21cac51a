#include "engine/gfx/programs.h"

#include "engine/gfx/gl_variant.h"
#include "engine/os/files/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHADER_FILE_LIMIT = 1 << 20, MOST_LINES = 2048, LOG_SIZE = 4096 };

static const struct {
    const char *vertex, *fragment;
} PROGRAM_FILES[PROGRAM_TILE_ART + 1] = {
    [PROGRAM_EMITTER] = {"light/emitter.vert", "light/emitter.frag"},
    [PROGRAM_BLUR_DOWN] = {"common/area.vert", "light/blur_down.frag"},
    [PROGRAM_BLUR_UP] = {"common/area.vert", "light/blur_up.frag"},
    [PROGRAM_GLOW_FINISH] = {"common/area.vert", "light/glow_finish.frag"},
    [PROGRAM_LIGHT_FINISH] = {"common/area.vert", "light/light_finish.frag"},
    [PROGRAM_WALL_FIELD] = {"light/wall_field.vert", "light/wall_field.frag"},
    [PROGRAM_AMBIENT] = {"common/area.vert", "light/ambient.frag"},
    [PROGRAM_LAMP] = {"light/lamp.vert", "light/lamp.frag"},
    [PROGRAM_LAMP_PLAIN] = {"light/lamp.vert", "light/lamp_plain.frag"},
    [PROGRAM_BACKDROP_FOLD] = {"backdrop/backdrop.vert", "backdrop/backdrop_fold.frag"},
    [PROGRAM_BACKDROP_SHOWN] = {"common/area.vert", "backdrop/backdrop_shown.frag"},
    [PROGRAM_STRETCH] = {"common/area.vert", "backdrop/stretch.frag"},
    [PROGRAM_BACKDROP] = {"backdrop/backdrop.vert", "backdrop/backdrop.frag"},
    [PROGRAM_BACKDROP_UNLIT] = {"backdrop/backdrop.vert", "backdrop/backdrop_unlit.frag"},
    [PROGRAM_BACKDROP_PICTURE] = {"backdrop/backdrop.vert", "backdrop/backdrop_picture.frag"},
    [PROGRAM_BACKDROP_CLEAR] = {"common/area.vert", "backdrop/backdrop_clear.frag"},
    [PROGRAM_TILE] = {"tiles/tile.vert", "tiles/tile.frag"},
    [PROGRAM_TILE_IMAGES] = {"tiles/tile.vert", "tiles/tile_images.frag"},
    [PROGRAM_SHAPE] = {"draw/shape.vert", "draw/shape.frag"},
    [PROGRAM_OUTLINE] = {"draw/outline.vert", "draw/shape.frag"},
    [PROGRAM_SPRITE] = {"draw/sprite.vert", "draw/sprite.frag"},
    [PROGRAM_DOT] = {"draw/dot.vert", "draw/dot.frag"},
    [PROGRAM_VEIL] = {"common/area.vert", "screen/veil.frag"},
    [PROGRAM_KEY_COLOUR] = {"common/area.vert", "screen/key_colour.frag"},
    [PROGRAM_WINDOW_ALPHA] = {"common/area.vert", "screen/window_alpha.frag"},
    [PROGRAM_FLASH_MEASURE] = {"common/area.vert", "backdrop/flash_measure.frag"},
    [PROGRAM_FLASH_LIMIT] = {"common/area.vert", "backdrop/flash_limit.frag"},
    [PROGRAM_WIPE] = {"common/area.vert", "backdrop/wipe.frag"},
    [PROGRAM_READ_RGBA] = {"common/area.vert", "readback/rgba.frag"},
    [PROGRAM_READ_YUV] = {"common/area.vert", "readback/yuv.frag"},
    [PROGRAM_SOLID] = {"voxel/solid.vert", "voxel/solid.frag"},
    [PROGRAM_SOLID_DEPTH] = {"voxel/solid_depth.vert", "voxel/solid_depth.frag"},
    [PROGRAM_SOLID_EMISSION] = {"common/area.vert", "voxel/solid_emission.frag"},
    [PROGRAM_SCENE3D_LIGHT] = {"common/area.vert", "voxel/scene3d_light.frag"},
    [PROGRAM_ENLARGE] = {"common/area.vert", "voxel/enlarge.frag"},
    [PROGRAM_TILE_ART] = {"tiles/tile_art.vert", "tiles/tile_art.frag"},
};

static const char *const UNIFORM_NAMES[UNIFORM_COUNT] = {"projection",    "source",     "area",
                                                         "light",         "colour",     "second_colour",
                                                         "second_source", "wall_image", "floor_image"};

static const char *const SAMPLER_NAMES[SAMPLER_COUNT] = {"picture",      "second_picture", "normals",
                                                         "depths",       "floor_picture",  "sun_shadows",
                                                         "lamp_shadows", "third_picture"};

// A shader's text with its includes expanded, and where each of its lines came from.
typedef struct {
    buffer text;
    diag_place origins[MOST_LINES];
    int line_count;
    arena memory;
} shader_source;

static void add_line(shader_source *source, const char *line, size_t length, diag_place origin) {
    buffer_append(&source->text, line, length);
    buffer_append_text(&source->text, "\n");
    if (source->line_count < MOST_LINES) {
        source->origins[source->line_count++] = origin;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): an included file cannot include another
static bool add_file(shader_source *source, const char *folder, const char *name, bool may_include,
                     diag_list *problems) {
    const char *path = arena_copy_text(&source->memory, path_join(folder, name).text);
    buffer file = {0};
    bool ok = path ? file_read(path, SHADER_FILE_LIMIT, &file, problems)
                   : DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
    int number = 1;
    for (const char *line = buffer_text(&file); ok && *line; number++) {
        const size_t length = strcspn(line, "\n");
        char included[64];
        if (may_include && sscanf(line, "#include \"%63[^\"\n]\"", included) == 1) {
            ok = add_file(source, folder, included, false, problems);
        } else {
            add_line(source, line, length, (diag_place){path, number});
        }
        line += length + (line[length] == '\n');
    }
    buffer_free(&file);
    return ok;
}

// Cuts a driver's log down to the line of its first error; warnings may come before it.
static const char *first_error(char *log) {
    char *line = strstr(log, "error");
    line = line ? line : strstr(log, "ERROR");
    line = line ? line : log;
    while (line > log && line[-1] != '\n') {
        line--;
    }
    line[strcspn(line, "\n")] = 0;
    return line;
}

// Drivers begin a message with "0:12(3): ", "0(12) : " or "ERROR: 0:12: ", counting the expanded text.
compile_error programs_first_error(char *log) {
    const char *message = first_error(log);
    const char *file_number = strchr(message, '0');
    char *rest = NULL;
    const long line = file_number && file_number[1] ? strtol(file_number + 2, &rest, 10) : 0;
    const char *cause = line > 1 && line < INT32_MAX ? strstr(rest, ": ") : NULL;
    return cause ? (compile_error){(int)line, cause + 2} : (compile_error){0, message};
}

static bool report_error(const shader_source *source, char *log, const char *path, diag_list *problems) {
    const compile_error first = programs_first_error(log);
    const bool placed = first.line > 0 && first.line <= source->line_count;
    return DIAG_FAIL(problems, placed ? source->origins[first.line - 1] : IN_FILE(path), "gfx.shader_error",
                     first.cause);
}

static bool attach_shader(GLuint handle, GLenum stage, const char *folder, const char *name, int material,
                          diag_list *problems) {
    shader_source source = {0};
    for (const char *const *line = GL_VARIANT_PREAMBLE; *line; line++) {
        add_line(&source, *line, strlen(*line), NOWHERE);
    }
    char definition[32];
    add_line(&source, definition,
             (size_t)snprintf(definition, sizeof definition, "#define MATERIAL %d", material), NOWHERE);
    bool ok = add_file(&source, folder, name, true, problems);
    if (ok) {
        const GLuint shader = glCreateShader(stage);
        const char *text = buffer_text(&source.text);
        glShaderSource(shader, 1, &text, NULL);
        glCompileShader(shader);
        GLint compiled = GL_FALSE;
        glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
        if (compiled) {
            glAttachShader(handle, shader);
        } else {
            char log[LOG_SIZE] = "";
            glGetShaderInfoLog(shader, sizeof log, NULL, log);
            const os_path path = path_join(folder, name);
            ok = report_error(&source, log, path.text, problems);
        }
        glDeleteShader(shader);
    }
    buffer_free(&source.text);
    arena_free(&source.memory);
    return ok;
}

static bool build(program *out, program_id id, const char *folder, diag_list *problems) {
    const int material = max_int(0, (int)id - PROGRAM_TILE_ART);
    id = (program_id)((int)id - material);
    out->handle = glCreateProgram();
    if (!attach_shader(out->handle, GL_VERTEX_SHADER, folder, PROGRAM_FILES[id].vertex, material, problems) ||
        !attach_shader(out->handle, GL_FRAGMENT_SHADER, folder, PROGRAM_FILES[id].fragment, material,
                       problems)) {
        return false;
    }
    glLinkProgram(out->handle);
    GLint linked = GL_FALSE;
    glGetProgramiv(out->handle, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_SIZE] = "";
        glGetProgramInfoLog(out->handle, sizeof log, NULL, log);
        const os_path path = path_join(folder, PROGRAM_FILES[id].fragment);
        return DIAG_FAIL(problems, IN_FILE(path.text), "gfx.shader_error", first_error(log));
    }
    for (int i = 0; i < UNIFORM_COUNT; i++) {
        out->uniforms[i] = glGetUniformLocation(out->handle, UNIFORM_NAMES[i]);
    }
    glUseProgram(out->handle);
    for (int unit = 0; unit < SAMPLER_COUNT; unit++) {
        glUniform1i(glGetUniformLocation(out->handle, SAMPLER_NAMES[unit]), unit);
    }
    return true;
}

static bool belongs(int id, unsigned groups) {
    if (id >= PROGRAM_TILE_ART) {
        return groups & (unsigned)PROGRAMS_MATERIAL << (id - PROGRAM_TILE_ART);
    }
    if (id >= PROGRAM_SOLID) {
        return groups & PROGRAMS_SCENE3D;
    }
    return groups & (id >= PROGRAM_READ_RGBA ? PROGRAMS_READBACK : PROGRAMS_FLAT);
}

bool programs_load(program_set *set, unsigned groups, const char *folder, diag_list *problems) {
    program_set fresh = {0};
    for (int id = 0; id < PROGRAM_COUNT; id++) {
        if (belongs(id, groups) && !build(&fresh.items[id], (program_id)id, folder, problems)) {
            programs_free(&fresh);
            return false;
        }
    }
    for (int id = 0; id < PROGRAM_COUNT; id++) {
        if (belongs(id, groups)) {
            glDeleteProgram(set->items[id].handle);
            set->items[id] = fresh.items[id];
        }
    }
    return true;
}

void programs_free(program_set *set) {
    for (int id = 0; id < PROGRAM_COUNT; id++) {
        glDeleteProgram(set->items[id].handle);
    }
    *set = (program_set){0};
}

const program *programs_use(const program_set *set, program_id id) {
    glUseProgram(set->items[id].handle);
    return &set->items[id];
}

void program_set_projection(const program *in_use, const float *matrix) {
    glUniformMatrix4fv(in_use->uniforms[UNIFORM_PROJECTION], 1, GL_FALSE, matrix);
}

void program_set_vector(const program *in_use, uniform_id uniform, float x, float y, float z, float w) {
    glUniform4f(in_use->uniforms[uniform], x, y, z, w);
}

void program_set_colour(const program *in_use, uniform_id uniform, rgba colour) {
    program_set_vector(in_use, uniform, colour.r, colour.g, colour.b, colour.a);
}
