#include "engine/assets/maps/xml.h"

#include "engine/base/text.h"

#include <expat.h>
#include <string.h>

typedef struct {
    XML_Parser parser;
    const char *path;
    int skipped_lines;
    arena *memory;
    xml_element *top;
    xml_element *open[XML_MAX_DEPTH];
    xml_element **next_links[XML_MAX_DEPTH + 1]; // where the next element of each depth is to hang
    int depth;
    buffer text;
    const char *fault; // a phrase key
} tree_builder;

static diag_place current_place(const tree_builder *tree) {
    return (diag_place){tree->path, (int)XML_GetCurrentLineNumber(tree->parser) + tree->skipped_lines};
}

// Expat may still call a handler or two afterwards, so each looks at the fault first.
static void stop(tree_builder *tree, const char *fault) {
    tree->fault = fault;
    XML_StopParser(tree->parser, XML_FALSE);
}

static const char *const *copy_attributes(const char **attributes, arena *memory) {
    int count = 0;
    while (attributes[count]) {
        count++;
    }
    const char **copies = ARENA_NEW(memory, const char *, count + 1);
    for (int i = 0; copies && i < count; i++) {
        copies[i] = arena_copy_text(memory, attributes[i]);
        if (!copies[i]) {
            return NULL;
        }
    }
    return copies;
}

static void open_element(void *user, const char *name, const char **attributes) {
    tree_builder *tree = user;
    if (tree->fault) {
        return;
    }
    if (tree->depth == XML_MAX_DEPTH) {
        stop(tree, "xml.too_deep");
        return;
    }
    xml_element *element = ARENA_NEW(tree->memory, xml_element, 1);
    const char *const *copies = copy_attributes(attributes, tree->memory);
    const char *copy = arena_copy_text(tree->memory, name);
    if (!element || !copies || !copy) {
        stop(tree, "diag.no_memory");
        return;
    }
    *element = (xml_element){copy, copies, "", current_place(tree), current_place(tree).line};
    *tree->next_links[tree->depth] = element;
    tree->next_links[tree->depth] = &element->next;
    tree->open[tree->depth++] = element;
    tree->next_links[tree->depth] = &element->children;
    buffer_clear(&tree->text);
}

static void add_text(void *user, const char *text, int length) {
    tree_builder *tree = user;
    if (tree->fault || tree->open[tree->depth - 1]->children) {
        return;
    }
    if (tree->text.size == 0) {
        tree->open[tree->depth - 1]->text_line = current_place(tree).line;
    }
    buffer_append(&tree->text, text, (size_t)length);
}

static void close_element(void *user, const char *name) {
    (void)name;
    tree_builder *tree = user;
    if (tree->fault) {
        return;
    }
    xml_element *element = tree->open[--tree->depth];
    if (!element->children && tree->text.size > 0) {
        element->text = arena_copy_text(tree->memory, buffer_text(&tree->text));
    }
    if (!element->text || tree->text.failed) {
        stop(tree, "diag.no_memory");
    }
}

// Declarations inside a DOCTYPE can make a small file enormous. Early versions of Tiled wrote one without
// any.
static void check_doctype(void *user, const char *name, const char *system, const char *public,
                          int has_declarations) {
    (void)name, (void)system, (void)public;
    if (has_declarations) {
        stop(user, "xml.declarations");
    }
}

static bool build(tree_builder *tree, const char *text, diag_list *problems) {
    for (; *text && strchr(" \t\n", *text); text++) { // XML allows nothing before its first line
        tree->skipped_lines += *text == '\n';
    }
    XML_SetUserData(tree->parser, tree);
    XML_SetElementHandler(tree->parser, open_element, close_element);
    XML_SetCharacterDataHandler(tree->parser, add_text);
    XML_SetStartDoctypeDeclHandler(tree->parser, check_doctype);
    if (XML_Parse(tree->parser, text, (int)strlen(text), XML_TRUE) == XML_STATUS_OK) {
        return true;
    }
    return tree->fault ? DIAG_FAIL(problems, current_place(tree), tree->fault, NUMERAL(XML_MAX_DEPTH))
                       : DIAG_FAIL(problems, current_place(tree), "xml.malformed",
                                   XML_ErrorString(XML_GetErrorCode(tree->parser)));
}

const xml_element *xml_parse(const char *path, byte_span bytes, arena *memory, diag_list *problems) {
    tree_builder tree = {XML_ParserCreate("UTF-8"), path, .memory = memory, .next_links = {&tree.top}};
    buffer text = {0};
    const bool built =
        (text_decode(bytes, &text) || DIAG_FAIL(problems, IN_FILE(path), "xml.not_text")) &&
        ((tree.parser && !text.failed) || DIAG_FAIL(problems, IN_FILE(path), "diag.no_memory")) &&
        build(&tree, buffer_text(&text), problems);
    XML_ParserFree(tree.parser);
    buffer_free(&tree.text);
    buffer_free(&text);
    return built ? tree.top : NULL;
}

bool xml_is(const xml_element *element, const char *name) {
    return strcmp(element->name, name) == 0;
}

const xml_element *xml_child(const xml_element *parent, const char *name) {
    const xml_element *child = parent->children;
    while (child && !xml_is(child, name)) {
        child = child->next;
    }
    return child;
}

const char *xml_attribute(const xml_element *element, const char *name) {
    for (const char *const *pair = element->attributes; *pair; pair += 2) {
        if (strcmp(pair[0], name) == 0) {
            return pair[1];
        }
    }
    return "";
}

bool xml_number(const xml_element *element, const char *name, uint32_t *out, diag_list *problems) {
    const char *text = xml_attribute(element, name);
    return text_read_number(text, UINT32_MAX, out) ||
           DIAG_FAIL(problems, element->place, "xml.not_number", element->name, name, text);
}
