// The files of tr/ and of en/, joined, with a zero byte at the end. The build writes the definitions.
#pragma once

extern const unsigned char embedded_tr[];
extern const unsigned char embedded_en[];
