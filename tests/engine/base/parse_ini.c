#include "tests/engine/base/parse_ini.h"

#include <string.h>

static bool is_map(const char *section) {
    return strcmp(section, "map") == 0;
}

ini_file parse_ini(const char *text, arena *memory, diag_list *problems) {
    ini_file file;
    ini_parse(&(ini_desc){"a.ini", {(const uint8_t *)text, strlen(text)}, is_map}, memory, &file, problems);
    return file;
}
