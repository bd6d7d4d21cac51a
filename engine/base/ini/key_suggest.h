// Warns of an unknown section or key, and suggests the known one that is spelt most like it. Only key_table.c
// needs this.
#pragma once

#include "engine/base/ini/key_table.h"

// The schema's keys, numbered across its tables. NULL past the last.
const key_desc *key_schema_at(const key_schema *schema, int index);

void key_suggest_section(const key_schema *schema, const char *section, diag_place place,
                         diag_list *problems);
void key_suggest_name(const key_schema *schema, const char *section, const char *name, diag_place place,
                      diag_list *problems);
