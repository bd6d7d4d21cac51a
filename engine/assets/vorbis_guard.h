// stb_vorbis 1.22 trusts a stream's setup header, which describes its codebooks: the sizes in it can overflow
// its arithmetic, an empty codebook makes it follow a null pointer, and a sixteenth submap overruns an array.
// This reads the header first, as section 4.2.4 of the Vorbis I specification lays it out.
#pragma once

#include "engine/assets/vorbis_file.h"

// VORBIS_FINE if the header is safe to hand to stb_vorbis, which may still refuse it.
vorbis_verdict vorbis_guard_setup(byte_span packet, int channels);
