// Warnings about text that will not reach the player as it was written.
#pragma once

#include "engine/base/ini/ini.h"

// For text that players read: a comment may have cut it short, and the fonts may lack its letters.
void key_check_prose(const ini_entry *entry, diag_place place, diag_list *problems);

// For the `language` that ends the entry's name, as in name_en.
void key_check_language(const ini_entry *entry, const char *language, diag_place place, diag_list *problems);

// For an emoji that is drawn as a figure.
void key_check_emoji(uint32_t emoji, diag_place place, diag_list *problems);
