// tr.ini and en.ini with a zero byte after each; the build writes the definitions.
#pragma once

extern const unsigned char embedded_tr[];
extern const unsigned char embedded_en[];
