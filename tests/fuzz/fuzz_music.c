// The input is one Ogg Vorbis file. Its checksums are mended first, or nearly every change would stop at
// them.
#include "tests/fuzz/fuzz.h"

#include "engine/assets/vorbis_file.h"
#include "engine/audio/track_player.h"

#include <stb/stb_vorbis.h>

enum { CHECKSUM = 22, SEGMENTS = 26, MOST_PACKETS = 100, PLAYED_BLOCKS = 4 };

static void mend_checksums(uint8_t *page, size_t left) {
    while (left > SEGMENTS && left > (size_t)SEGMENTS + page[SEGMENTS]) {
        size_t size = SEGMENTS + 1;
        for (int i = 1; i <= page[SEGMENTS]; i++) {
            size += 1U + page[SEGMENTS + i];
        }
        if (size > left) {
            return;
        }
        const uint32_t sum = ogg_page_checksum((byte_span){page, size});
        for (int i = 0; i < 4; i++) {
            page[CHECKSUM + i] = (uint8_t)(sum >> 8 * i);
        }
        page += size;
        left -= size;
    }
}

// Decodes to the end and starts again, as the player does. The player itself is given only a moment, since
// its resampler costs far more than decoding and depends on nothing but the rate.
static void decode(const audio_track *track) {
    static char memory[TRACK_DECODER_BYTES];
    memset(memory, 0, sizeof memory);
    stb_vorbis *decoder = stb_vorbis_open_memory(track->bytes.data, (int)track->bytes.size, NULL,
                                                 &(stb_vorbis_alloc){memory, sizeof memory});
    expect(decoder != NULL, "a track that was accepted opens");
    for (int i = 0; i < MOST_PACKETS; i++) { // past the end, a packet costs nothing
        stb_vorbis_get_frame_float(decoder, NULL, NULL);
    }
    if (stb_vorbis_seek_start(decoder)) {
        stb_vorbis_get_frame_float(decoder, NULL, NULL);
    }
}

static void play(const audio_track *track) {
    static track_player *player;
    player = player ? player : track_player_open();
    track_player_load(player, track);
    track_player_set_level(player, track->id, 1);
    expect(!track_player_is_silent(player), "a track that was accepted plays");
    for (int i = 0; i < PLAYED_BLOCKS; i++) {
        audio_block block = {0};
        track_player_render(player, &block);
        expect(fabsf(block.frames[0][LEFT]) < 20, "every sample is a modest number");
    }
    track_player_set_level(player, track->id, 0);
    while (!track_player_is_silent(player)) { // or the next load would render a long fade
        track_player_render(player, &(audio_block){0});
    }
    track_player_load(player, &(audio_track){{track->bytes.data, 1}}); // so that the same input starts afresh
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    arena memory = {0};
    uint8_t *file = (uint8_t *)arena_copy_span(&memory, (const char *)data, size);
    mend_checksums(file, size);
    audio_track track;
    if (vorbis_file_read((byte_span){file, size}, &memory, &track) == VORBIS_FINE) {
        decode(&track);
        play(&track);
    }
    arena_free(&memory);
    return 0;
}
