// Writes markup into which only text can be put.
#pragma once

#include "engine/base/buffer.h"

// Appends `markup`, with each {} replaced by the next of `texts`, escaped. `texts` ends with NULL.
void html_fill(buffer *out, const char *markup, const char *const *texts);

#define HTML(out, markup, ...) html_fill((out), (markup), (const char *const[]){__VA_ARGS__, NULL})

// Appends text as a value in a URL's query.
void url_append_value(buffer *out, const char *text);
