#include "engine/gfx/backdrop/shader_program.h"

#include "engine/gfx/backdrop/shader_wrap.h"
#include "engine/gfx/gl_variant.h"

#include <stdlib.h>
#include <string.h>

enum { LOG_SIZE = 4096 };
enum { PROBE_WIDTH = 16, PROBE_HEIGHT = 9, PROBE_PIXELS = PROBE_WIDTH * PROBE_HEIGHT, PROBE_MOMENTS = 32 };

// Not a whole number of frames, so that no strobe keeps in step with it.
static const double PROBE_INTERVAL = 3.1 / 60;
static const double TIME_WRAP = 3600; // seconds; a larger iTime would be too coarse as a float

// In steps of a byte, from half a step below the colour. The coarse one outlasts enlarging in 8-bit
// arithmetic, and makes up for the step that this rounds away.
static const float FINE_DITHER = 0.98f, COARSE_DITHER = 3.4f;

static const char VERTEX_SHADER[] =
    "uniform vec3 iResolution;\n"
    "uniform int labirent_step_limit;\n"
    "uniform vec2 labirent_dither_and_alpha;\n"
    "flat out vec2 labirent_finish;\n"
    "flat out int labirent_most_steps;\n"
    "out vec2 labirent_coord;\n"
    "void main() {\n"
    "    vec2 corner = vec2(float(gl_VertexID & 1), float(gl_VertexID >> 1));\n"
    "    labirent_most_steps = labirent_step_limit;\n"
    "    labirent_finish = labirent_dither_and_alpha;\n"
    "    labirent_coord = corner * iResolution.xy;\n"
    "    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);\n"
    "}\n";

enum {
    IN_RESOLUTION,
    IN_TIME,
    IN_TIME_DELTA,
    IN_FRAME,
    IN_DATE,
    IN_SHIFT,
    IN_BEAT,
    IN_PLAYER,
    IN_EDGE,
    IN_LIGHT,
    IN_STEP_LIMIT,
    IN_DITHER_AND_ALPHA, // the least alpha is 0 for the probe, which reads its findings there
};

static const char *const INPUT_NAMES[SHADER_INPUT_COUNT] = {"iResolution",
                                                            "iTime",
                                                            "iTimeDelta",
                                                            "iFrame",
                                                            "iDate",
                                                            "iShift",
                                                            "iBeat",
                                                            "iPlayer",
                                                            "iBackground",
                                                            "iBackgroundLight",
                                                            "labirent_step_limit",
                                                            "labirent_dither_and_alpha"};

static void draw(const shader_program *built, const backdrop *given, point size, point extent, bool probing) {
    const GLint *inputs = built->inputs;
    const float time = (float)fmod(given->time, TIME_WRAP);
    glUseProgram(built->handle);
    glUniform3f(inputs[IN_RESOLUTION], size.x, size.y, 1);
    glUniform1f(inputs[IN_TIME], time);
    glUniform1f(inputs[IN_TIME_DELTA], 1.0f / 60);
    glUniform1i(inputs[IN_FRAME], (GLint)lroundf(time * 60));
    glUniform4f(inputs[IN_DATE], 2000, 0, 1, time); // the real date would make every screenshot differ
    glUniform1f(inputs[IN_SHIFT], given->shift);
    glUniform1f(inputs[IN_BEAT], given->beat);
    glUniform2f(inputs[IN_PLAYER], given->player.x / extent.x * size.x,
                (1 - given->player.y / extent.y) * size.y);
    glUniform3f(inputs[IN_EDGE], given->edge.r, given->edge.g, given->edge.b);
    glUniform3f(inputs[IN_LIGHT], given->light.r, given->light.g, given->light.b);
    glUniform1i(inputs[IN_STEP_LIMIT], built->most_steps);
    const bool coarse = built->coarse_dither && size.x < extent.x;
    glUniform2f(inputs[IN_DITHER_AND_ALPHA], (coarse ? COARSE_DITHER : FINE_DITHER) / 255, probing ? 0 : 1);
    glDisable(GL_BLEND);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void shader_program_draw(const shader_program *built, const backdrop *inputs, const target *surface,
                         rect area, rect hole) {
    target_bind(surface);
    for (int side = 0; side < RECT_SIDES; side++) {
        const rect part = rect_beside(area, hole, side);
        if (!rect_is_empty(part)) {
            target_clip(surface, part);
            if (built->may_discard) {
                glClearBufferfv(GL_COLOR, 0, (const GLfloat[]){0, 0, 0, 1});
            }
            draw(built, inputs, (point){(float)surface->width, (float)surface->height}, surface->extent,
                 false);
        }
    }
}

static bool attach(GLuint handle, GLenum stage, const buffer *text, diag_place above_source,
                   diag_list *problems) {
    const GLuint shader = glCreateShader(stage);
    const char *whole = buffer_text(text);
    glShaderSource(shader, 1, &whole, NULL);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        glAttachShader(handle, shader);
    } else {
        char log[LOG_SIZE] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        const compile_error first = programs_first_error(log);
        const diag_place place = {above_source.file, max_int(0, first.line - above_source.line)};
        DIAG_FAIL(problems, place, "gfx.shader_error", first.cause);
    }
    glDeleteShader(shader);
    return compiled;
}

static bool link_stages(GLuint handle, const char *path, diag_list *problems) {
    glLinkProgram(handle);
    GLint linked = GL_FALSE;
    glGetProgramiv(handle, GL_LINK_STATUS, &linked);
    char log[LOG_SIZE] = "";
    glGetProgramInfoLog(handle, sizeof log, NULL, log);
    return linked || DIAG_FAIL(problems, IN_FILE(path), "gfx.shader_error", programs_first_error(log).cause);
}

static bool compile(shader_program *out, const shader_text *source, diag_list *problems) {
    const GLuint handle = out->handle;
    buffer vertex = {0};
    buffer fragment = {0};
    for (const char *const *line = GL_VARIANT_PREAMBLE; *line; line++) {
        buffer_printf(&vertex, "%s\n", *line);
        buffer_printf(&fragment, "%s\n", *line);
    }
    buffer_append_text(&vertex, VERTEX_SHADER);
    diag_place above_source = {source->path};
    const bool built = shader_wrap(source, &fragment, &above_source.line, problems) &&
                       attach(handle, GL_VERTEX_SHADER, &vertex, above_source, problems) &&
                       attach(handle, GL_FRAGMENT_SHADER, &fragment, above_source, problems) &&
                       link_stages(handle, source->path, problems);
    out->may_discard = strstr(buffer_text(&fragment), "discard") != NULL;
    buffer_free(&vertex);
    buffer_free(&fragment);
    return built;
}

// One thumbnail after another.
typedef struct {
    texel pixels[PROBE_MOMENTS * PROBE_PIXELS];
} probe_strip;

static bool draw_probe(const shader_program *built, probe_strip *strip) {
    const point size = {960, 540};
    target surface = {0};
    if (!target_resize(&surface, PROBE_WIDTH, PROBE_HEIGHT * PROBE_MOMENTS, TARGET_BYTES)) {
        return false;
    }
    target_clear(&surface);
    for (int i = 0; i < PROBE_MOMENTS; i++) {
        const double time = 1 + i * PROBE_INTERVAL;
        const backdrop inputs = {.edge = RGBA_HEX(0x02040d, 1),
                                 .light = RGBA_HEX(0x0b1c4d, 1),
                                 .time = time,
                                 .shift = (float)i / PROBE_MOMENTS,
                                 .beat = (float)fmod(time * 2, 1),
                                 .player = {size.x / 3, size.y / 3}};
        glViewport(0, i * PROBE_HEIGHT, PROBE_WIDTH, PROBE_HEIGHT);
        draw(built, &inputs, size, size, true);
    }
    glReadPixels(0, 0, surface.width, surface.height, GL_RGBA, GL_UNSIGNED_BYTE, strip->pixels);
    target_free(&surface);
    return true;
}

static int difference(texel a, texel b) {
    return max_int(abs(a.r - b.r), max_int(abs(a.g - b.g), abs(a.b - b.b)));
}

static bool probe(shader_program *built, const char *path, diag_list *problems) {
    probe_strip strip = {0};
    if (!draw_probe(built, &strip)) {
        return DIAG_FAIL(problems, IN_FILE(path), "diag.no_memory");
    }
    const int count = COUNT_OF(strip.pixels);
    int coloured = 0, change = 0;
    float all_steps = 0, most_steps = 0;
    for (int i = 0; i < count; i++) {
        const texel pixel = strip.pixels[i];
        if (pixel.a == ALPHA_OUT_OF_STEPS) {
            return DIAG_FAIL(problems, IN_FILE(path), "backdrop.endless", NUMERAL(SHADER_MOST_STEPS));
        }
        if (pixel.a != ALPHA_NOT_A_NUMBER) {
            const float steps = exp2f((float)pixel.a / ALPHA_PER_DOUBLING) - 1;
            all_steps += steps;
            most_steps = fmaxf(most_steps, steps);
            coloured++;
        }
        change += i >= PROBE_PIXELS ? difference(pixel, strip.pixels[i - PROBE_PIXELS]) : 0;
    }
    if (coloured == 0) {
        return DIAG_FAIL(problems, IN_FILE(path), "backdrop.not_a_number");
    }
    built->mean_steps = all_steps / (float)coloured;
    // There is room for heavier moments, but not for a loop that only later turns endless.
    built->most_steps = min_int(SHADER_MOST_STEPS, 4 * (int)most_steps + 256);
    const float change_per_second =
        (float)change / 255 / (float)(count - PROBE_PIXELS) / (float)PROBE_INTERVAL;
    built->flashes = change_per_second > 2 * SHADER_MOST_CHANGE;
    return true;
}

bool shader_program_build(shader_program *out, const shader_text *source, diag_list *problems) {
    *out = (shader_program){glCreateProgram(), .most_steps = SHADER_MOST_STEPS};
    const bool compiled = compile(out, source, problems);
    for (int i = 0; compiled && i < SHADER_INPUT_COUNT; i++) {
        out->inputs[i] = glGetUniformLocation(out->handle, INPUT_NAMES[i]);
    }
    if (!compiled || !probe(out, source->path, problems)) {
        shader_program_free(out);
    }
    return out->handle != 0;
}

void shader_program_free(shader_program *built) {
    glDeleteProgram(built->handle);
    *built = (shader_program){0};
}
