#include "engine/assets/vorbis_file.h"

#include "engine/assets/vorbis_guard.h"
#include "engine/base/hash.h"
#include "engine/base/wire.h"

#include <stb/stb_vorbis.h>
#include <stdlib.h>
#include <string.h>

// Offsets in a page's header, which is followed by the size of each segment and then by their bytes.
enum { PAGE_FLAGS = 5, PAGE_SERIAL = 14, PAGE_CHECKSUM = 22, PAGE_SEGMENTS = 26, PAGE_HEADER = 27 };
enum { CONTINUES_PACKET = 1, ENDS_STREAM = 4, FULL_SEGMENT = 255 };

// Offsets in the identification packet, and its size.
enum { ID_CHANNELS = 11, ID_RATE = 12, ID_BLOCK_SIZES = 28, ID_BYTES = 30 };

enum { PACKET_ID, PACKET_COMMENTS, PACKET_SETUP, PACKET_FIRST_AUDIO };

// A whole page with an empty list of comments. stb_vorbis reads neither its checksum nor its numbers.
static const uint8_t NO_COMMENTS[] = {'O', 'g', 'g', 'S', [PAGE_SEGMENTS] = 1,   16, 3, 'v', 'o',
                                      'r', 'b', 'i', 's', [PAGE_HEADER + 16] = 1};

typedef struct {
    byte_span whole, body;
    const uint8_t *segments;
    int segment_count;
} ogg_page;

typedef struct {
    buffer stream, setup;
    int packet;     // how many have ended
    bool in_packet; // the last segment was full, so its packet goes on
} stream_copy;

static uint32_t number_at(const uint8_t *bytes) {
    return (uint32_t)wire_get_fixed(&(wire_reader){{bytes, 4}}, 4);
}

static bool starts_with(byte_span bytes, const char *text) {
    return bytes.size >= strlen(text) && memcmp(bytes.data, text, strlen(text)) == 0;
}

uint32_t ogg_page_checksum(byte_span page) {
    uint32_t table[256] = {0}; // built for each page, which is cheap beside the page itself
    uint32_t power = 0x04c11db7;
    for (int bit = 1; bit < COUNT_OF(table); bit *= 2, power = power << 1 ^ (power >> 31) * 0x04c11db7) {
        for (int below = 0; below < bit; below++) {
            table[bit + below] = power ^ table[below];
        }
    }
    uint32_t sum = 0;
    for (size_t i = 0; i < page.size; i++) {
        const bool in_field = i >= PAGE_CHECKSUM && i < PAGE_SEGMENTS;
        sum = sum << 8 ^ table[sum >> 24 ^ (in_field ? 0U : page.data[i])];
    }
    return sum;
}

// Takes the next page off `rest`, if it is whole.
static bool take_page(byte_span *rest, ogg_page *page) {
    if (!starts_with(*rest, "OggS") || rest->size < PAGE_HEADER ||
        rest->size < (size_t)PAGE_HEADER + rest->data[PAGE_SEGMENTS]) {
        return false;
    }
    *page = (ogg_page){.segments = rest->data + PAGE_HEADER, .segment_count = rest->data[PAGE_SEGMENTS]};
    page->body.data = page->segments + page->segment_count;
    for (int i = 0; i < page->segment_count; i++) {
        page->body.size += page->segments[i];
    }
    page->whole = (byte_span){rest->data, PAGE_HEADER + (size_t)page->segment_count + page->body.size};
    if (page->whole.size > rest->size) {
        return false;
    }
    *rest = (byte_span){rest->data + page->whole.size, rest->size - page->whole.size};
    return ogg_page_checksum(page->whole) == number_at(page->whole.data + PAGE_CHECKSUM);
}

static vorbis_verdict identify(const ogg_page *first) {
    enum { SHORTEST_BLOCK_BITS = 7 };
    if (!starts_with(first->body, "\1vorbis")) {
        return starts_with(first->body, "OpusHead") ? VORBIS_OPUS : VORBIS_FOREIGN;
    }
    if (first->segment_count != 1 || first->body.size != ID_BYTES) {
        return VORBIS_DAMAGED;
    }
    const uint8_t *id = first->body.data;
    const uint32_t rate = number_at(id + ID_RATE);
    const bool usual = id[ID_CHANNELS] >= 1 && id[ID_CHANNELS] <= TRACK_MAX_CHANNELS &&
                       rate >= TRACK_LOWEST_RATE && rate <= TRACK_HIGHEST_RATE &&
                       (id[ID_BLOCK_SIZES] & 15) >= SHORTEST_BLOCK_BITS;
    return usual ? VORBIS_FINE : VORBIS_UNSUPPORTED;
}

// Copies the page without its part of the comments, and keeps its part of the setup. False if its packets
// are not what Vorbis has there.
static bool copy_page(stream_copy *copy, const ogg_page *page) {
    uint8_t header[PAGE_HEADER];
    memcpy(header, page->whole.data, sizeof header);
    bool fine = (header[PAGE_FLAGS] & CONTINUES_PACKET) == copy->in_packet;
    int dropped = 0;
    size_t at = 0, dropped_bytes = 0;
    for (int i = 0; i < page->segment_count; at += page->segments[i++]) {
        if (copy->packet == PACKET_COMMENTS) {
            dropped++;
            dropped_bytes += page->segments[i];
            header[PAGE_FLAGS] &= (uint8_t)~CONTINUES_PACKET;
        } else if (copy->packet == PACKET_SETUP) {
            buffer_append(&copy->setup, page->body.data + at, page->segments[i]);
        } else if (!copy->in_packet) {
            const bool is_header = page->segments[i] > 0 && page->body.data[at] & 1;
            fine &= !is_header && (copy->packet > PACKET_FIRST_AUDIO || i == 0); // or it could not be rewound
        }
        copy->in_packet = page->segments[i] == FULL_SEGMENT;
        copy->packet += !copy->in_packet;
    }
    header[PAGE_SEGMENTS] = (uint8_t)(page->segment_count - dropped);
    if (header[PAGE_SEGMENTS] > 0) {
        buffer_append(&copy->stream, header, sizeof header);
        buffer_append(&copy->stream, page->segments + dropped, header[PAGE_SEGMENTS]);
        buffer_append(&copy->stream, page->body.data + dropped_bytes, page->body.size - dropped_bytes);
    }
    return fine;
}

static vorbis_verdict copy_stream(stream_copy *copy, const ogg_page *first, byte_span rest) {
    buffer_append(&copy->stream, first->whole.data, first->whole.size);
    buffer_append(&copy->stream, NO_COMMENTS, sizeof NO_COMMENTS);
    ogg_page page;
    do {
        if (!take_page(&rest, &page)) {
            return VORBIS_DAMAGED;
        }
        if (number_at(page.whole.data + PAGE_SERIAL) != number_at(first->whole.data + PAGE_SERIAL)) {
            return VORBIS_UNSUPPORTED;
        }
        if (!copy_page(copy, &page)) {
            return VORBIS_DAMAGED;
        }
    } while (!(page.whole.data[PAGE_FLAGS] & ENDS_STREAM));
    if (copy->stream.failed || copy->setup.failed) {
        return VORBIS_NO_MEMORY;
    }
    // Anything else after the end, such as a tag meant for MP3 players, does no harm.
    if (starts_with(rest, "OggS") || copy->stream.size > TRACK_MAX_BYTES) {
        return VORBIS_UNSUPPORTED;
    }
    return vorbis_guard_setup(buffer_span(&copy->setup), first->body.data[ID_CHANNELS]);
}

static vorbis_verdict try_decoding(byte_span stream) {
    enum { MOST_PACKETS = 1000 }; // a tenth of a second has at most 300
    const stb_vorbis_alloc space = {calloc(1, TRACK_DECODER_BYTES), TRACK_DECODER_BYTES};
    if (!space.alloc_buffer) {
        return VORBIS_NO_MEMORY;
    }
    stb_vorbis *decoder = stb_vorbis_open_memory(stream.data, (int)stream.size, NULL, &space);
    vorbis_verdict verdict = VORBIS_DAMAGED;
    if (decoder) {
        int missing = (int)stb_vorbis_get_info(decoder).sample_rate / 10;
        for (int i = 0; i < MOST_PACKETS && missing > 0; i++) {
            missing -= stb_vorbis_get_frame_float(decoder, NULL, NULL);
        }
        verdict = missing > 0 ? VORBIS_TOO_SHORT : VORBIS_FINE;
    }
    free(space.alloc_buffer);
    return verdict;
}

vorbis_verdict vorbis_file_read(byte_span file, arena *memory, audio_track *out) {
    if (!starts_with(file, "OggS")) {
        return VORBIS_FOREIGN;
    }
    ogg_page first;
    stream_copy copy = {.packet = PACKET_COMMENTS};
    vorbis_verdict verdict = take_page(&file, &first) ? identify(&first) : VORBIS_DAMAGED;
    verdict = verdict == VORBIS_FINE ? copy_stream(&copy, &first, file) : verdict;
    verdict = verdict == VORBIS_FINE ? try_decoding(buffer_span(&copy.stream)) : verdict;
    if (verdict == VORBIS_FINE) {
        const char *kept = arena_copy_span(memory, buffer_text(&copy.stream), copy.stream.size);
        *out = (audio_track){{(const uint8_t *)kept, copy.stream.size},
                             hash_bytes(HASH_START, buffer_span(&copy.stream)) | 1};
        verdict = kept ? VORBIS_FINE : VORBIS_NO_MEMORY;
    }
    buffer_free(&copy.stream);
    buffer_free(&copy.setup);
    return verdict;
}
