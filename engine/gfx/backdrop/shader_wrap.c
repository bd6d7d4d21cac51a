#include "engine/gfx/backdrop/shader_wrap.h"

#include <string.h>

#define OWN_PREFIX "labirent_"

// All of it comes before the source, whose macros then cannot change it.
static const char HEADER[] =
    // Shadertoy's GLSL ES 300 has packHalf2x16 and its like, and GLSL 330 has not.
    "#ifdef GL_ARB_shading_language_packing\n"
    "#extension GL_ARB_shading_language_packing : enable\n"
    "#endif\n"
    "uniform vec3 iResolution;\n"
    "uniform float iTime, iTimeDelta, iShift, iBeat;\n"
    "uniform int iFrame;\n"
    "uniform vec2 iPlayer;\n"
    "uniform vec3 iBackground, iBackgroundLight;\n"
    "uniform vec4 iMouse, iDate;\n"
    "uniform float iChannelTime[4];\n"
    "uniform vec3 iChannelResolution[4];\n"
    "const float iFrameRate = 60.0, iSampleRate = 44100.0;\n"
    "#define HW_PERFORMANCE 0\n"
    "flat in int labirent_most_steps;\n"
    "flat in vec2 labirent_finish;\n"
    "in vec2 labirent_coord;\n"
    "out vec4 labirent_result;\n"
    "int labirent_steps = 0;\n"
    "bool labirent_step() { return ++labirent_steps <= labirent_most_steps; }\n"
    "void mainImage(inout vec4 fragColor, in vec2 fragCoord);\n"
    "void main() {\n"
    "    vec4 colour = vec4(0.0);\n"
    "    mainImage(colour, labirent_coord);\n"
    // By its bits, since a compiler may assume that isnan() is false.
    "    bool nan = any(greaterThan(floatBitsToUint(colour.rgb) & 0x7fffffffu, uvec3(0x7f800000u)));\n"
    // A finer pattern would be smoothed away when the picture is enlarged.
    "    float dither = fract(dot(gl_FragCoord.xy, vec2(0.21, 0.309)));\n"
    "    vec3 safe = nan ? vec3(0.0) : clamp(colour.rgb, 0.0, 1.0) + (dither * labirent_finish.x - 0.49 / "
    "255.0);\n"
    "    float alpha = labirent_steps > labirent_most_steps ? 254.0\n"
    "                : nan ? 255.0 : 16.0 * log2(1.0 + float(labirent_steps));\n"
    "    labirent_result = vec4(safe, max(alpha / 255.0, labirent_finish.y));\n"
    "}\n";

static const char WORD_LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

static int count_lines(const char *text, const char *end) {
    int count = 0;
    for (; text < end; text++) {
        count += *text == '\n';
    }
    return count;
}

// Joins each line that ends in a backslash to the next. Empty lines after it keep the later numbers right.
static void join_lines(const char *text, buffer *out) {
    for (int joined = 0; *text; text++) {
        if (text[0] == '\\' && text[1] == '\n') {
            joined++;
            text++;
            continue;
        }
        buffer_append(out, text, 1);
        for (; *text == '\n' && joined > 0; joined--) {
            buffer_append_text(out, "\n");
        }
    }
}

// Some drivers refuse a Turkish letter even in a comment.
static void blank_comments(char *text) {
    while (*text) {
        const char *end = text;
        if (strncmp(text, "//", 2) == 0) {
            end += strcspn(text, "\n");
        } else if (strncmp(text, "/*", 2) == 0) {
            const char *closing = strstr(text + 2, "*/");
            end = closing ? closing + 2 : text + strlen(text);
        } else {
            text++;
        }
        for (; text < end; text++) {
            *text = *text == '\n' ? '\n' : ' ';
        }
    }
}

typedef struct {
    const char *start;
    size_t length;
} word;

static bool is(word found, const char *text) {
    return found.length == strlen(text) && strncmp(found.start, text, found.length) == 0;
}

// Where the brackets that come next end; NULL if there are none, or if they hold a directive or another loop.
static const char *end_of_brackets(const char *text, bool in_directive) {
    text += strspn(text, in_directive ? " \t" : " \t\n");
    int depth = 0;
    while (*text && *text != '#' && !(in_directive && *text == '\n')) {
        const word next = {text, strspn(text, WORD_LETTERS)};
        depth += (*text == '(') - (*text == ')');
        if (depth <= 0 || is(next, "for") || is(next, "while") ||
            strncmp(text, OWN_PREFIX, strlen(OWN_PREFIX)) == 0) {
            return *text == ')' && depth == 0 ? text + 1 : NULL;
        }
        text += next.length > 0 ? next.length : 1;
    }
    return NULL;
}

static const char *find(const char *from, const char *end, char wanted) {
    return memchr(from, wanted, (size_t)(end - from));
}

// Appends the loop up to `end`, with a step before its condition. False if it has no place for a condition.
static bool append_loop(word keyword, const char *end, buffer *out) {
    const bool is_for = is(keyword, "for");
    const char *before = find(keyword.start, end, is_for ? ';' : '(');
    const char *after = before && is_for ? find(before + 1, end, ';') : end - 1;
    if (!before || !after) {
        return false;
    }
    const char *condition = before + 1;
    const bool is_empty = condition + strspn(condition, " \t\n") == after;
    buffer_printf(out, "%.*slabirent_step() && (%.*s%s)%.*s", (int)(condition - keyword.start), keyword.start,
                  (int)(after - condition), condition, is_empty ? "true" : "", (int)(end - after), after);
    return true;
}

static bool append_guarded(const char *code, const char *path, buffer *out, diag_list *problems) {
    bool in_directive = false, has_main = false;
    word previous = {code};
    int line = 1;
    for (const char *text = code; *text;) {
        const word found = {text, strspn(text, WORD_LETTERS)};
        const bool is_loop = is(found, "for") || is(found, "while");
        const char *end = is_loop ? end_of_brackets(text + found.length, in_directive)
                                  : text + (found.length > 0 ? found.length : 1);
        const diag_place place = {path, line};
        if (strncmp(text, OWN_PREFIX, strlen(OWN_PREFIX)) == 0 || strncmp(text, "##", 2) == 0) {
            return DIAG_FAIL(problems, place, "backdrop.odd_macro");
        }
        if (is_loop) {
            if (!end || !append_loop(found, end, out)) {
                return DIAG_FAIL(problems, place, "backdrop.odd_loop");
            }
        } else if (strncmp(text, "#version", strlen("#version")) == 0) {
            end = text + strcspn(text, "\n");
        } else if (is(previous, "mainImage") && is(found, "out")) {
            buffer_append_text(out, "inout"); // browsers begin the colour at 0, and shaders rely on that
        } else {
            buffer_append(out, text, (size_t)(end - text));
        }
        in_directive = *text == '#' || (in_directive && *text != '\n');
        has_main |= is(found, "mainImage");
        previous = found.length > 0 ? found : previous;
        line += count_lines(text, end);
        text = end;
    }
    return has_main || DIAG_FAIL(problems, ((diag_place){path, 1}), "backdrop.no_main");
}

bool shader_wrap(const shader_text *source, buffer *out, int *lines_before, diag_list *problems) {
    buffer_append_text(out, HEADER);
    *lines_before = count_lines(buffer_text(out), buffer_text(out) + out->size);
    buffer code = {0};
    join_lines(source->text, &code);
    buffer_append_text(&code, "\n");
    if (!code.failed) {
        blank_comments((char *)code.data);
    }
    const bool wrapped = !code.failed && append_guarded(buffer_text(&code), source->path, out, problems);
    const bool no_memory = code.failed || out->failed;
    buffer_free(&code);
    return no_memory ? DIAG_FAIL(problems, IN_FILE(source->path), "diag.no_memory") : wrapped;
}
