// Half a second each of sine waves at half of full scale, made with ffmpeg's aevalsrc and libvorbis.
//
//     stereo-44100     440 Hz on the left and 1000 Hz on the right
//     mono-8000        440 Hz
//     mono-96000       440 Hz, and a quieter 30 kHz
//     surround-48000   440 Hz in the centre and 1000 Hz at the back right, of 5.1 channels
#pragma once

#include "engine/os/files/file.h"
#include "tests/support/test.h"

#define SAMPLE_TRACK(name) SOURCE_DIR "/tests/engine/base/files/" name ".ogg"

static inline buffer read_sample_track(const char *path) {
    buffer bytes = {0};
    diag_list problems = {0};
    assert_true(file_read(path, 1 << 20, &bytes, &problems));
    return bytes;
}
