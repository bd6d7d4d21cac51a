#include "engine/assets/vorbis_guard.h"

#include <math.h>

enum {
    SIGNATURE_BYTES = 7,
    MOST_BOOKS = 256,
    MOST_SUBMAPS = 15,
    // The rest of the decoder's memory holds its buffers, which are under half of it at their largest.
    MOST_TABLE_BYTES = TRACK_DECODER_BYTES / 2,
};

typedef struct {
    int64_t entries, dimensions, used;
} codebook;

typedef struct {
    byte_span packet;
    size_t bit;
    bool damaged;
    int64_t table_bytes; // no less than stb_vorbis will take for what has been read
    codebook books[MOST_BOOKS];
} setup_reader;

static bool is_fine(const setup_reader *in) {
    return !in->damaged && in->table_bytes <= MOST_TABLE_BYTES;
}

static void skip(setup_reader *in, int64_t bits) {
    in->damaged |= (uint64_t)bits > in->packet.size * 8 - in->bit;
    in->bit += in->damaged ? 0 : (size_t)bits;
}

// Up to 24 bits, the lowest first. Gives 0 once the header is known to be damaged.
static int take(setup_reader *in, int bits) {
    const size_t first = in->bit;
    skip(in, bits);
    int value = 0;
    for (size_t at = first; at < in->bit; at++) {
        value |= (in->packet.data[at / 8] >> at % 8 & 1) << (at - first);
    }
    return value;
}

static int bits_for(int64_t value) {
    int bits = 0;
    while (value >> bits) {
        bits++;
    }
    return bits;
}

static int64_t count_used_entries(setup_reader *in, int64_t entries) {
    const bool ordered = take(in, 1);
    const bool sparse = !ordered && take(in, 1);
    int64_t used = 0;
    if (ordered) {
        skip(in, 5);
        while (used < entries && !in->damaged) {
            used += take(in, bits_for(entries - used));
        }
        in->damaged |= used > entries;
        return used;
    }
    for (int64_t i = 0; i < entries && !in->damaged; i++) {
        if (!sparse || take(in, 1)) {
            skip(in, 5);
            used++;
        }
    }
    return used;
}

// The largest number whose power `dimensions` is at most `entries`.
static int64_t lattice_side(const codebook *book) {
    int64_t side = 1;
    while (pow((double)(side + 1), (double)book->dimensions) <= (double)book->entries) {
        side++;
    }
    return side;
}

static void read_codebook(setup_reader *in, codebook *book) {
    enum { BYTES_PER_CODE = 24, BYTES_PER_VALUE = 6 };
    skip(in, 24);
    book->dimensions = take(in, 16);
    book->entries = take(in, 24);
    in->damaged |= book->dimensions == 0 || book->entries == 0;
    in->table_bytes += book->entries;
    if (!is_fine(in)) {
        return;
    }
    book->used = count_used_entries(in, book->entries);
    // stb_vorbis keeps a row for every entry, unless under a quarter of them are used.
    int64_t rows = book->used < book->entries / 4 ? book->used : book->entries;
    in->table_bytes += rows * BYTES_PER_CODE;
    const int lookup = take(in, 4);
    if (lookup > 0) {
        skip(in, 64);
        const int value_bits = take(in, 4) + 1;
        const int64_t values = lookup == 1 ? lattice_side(book) : book->entries * book->dimensions;
        skip(in, 1 + values * value_bits);
        rows = lookup == 1 ? rows : book->entries;
        in->table_bytes += (rows * book->dimensions + values) * BYTES_PER_VALUE;
    }
}

// A codebook from which single numbers are decoded must have some.
static const codebook *scalar_book(setup_reader *in, int index) {
    in->damaged |= in->books[index].used == 0;
    return &in->books[index];
}

static void read_floor(setup_reader *in) {
    enum { MOST_PARTITIONS = 31, MOST_CLASSES = 16 };
    int classes[MOST_PARTITIONS], dimensions[MOST_CLASSES] = {0}, last_class = -1;
    const int partitions = take(in, 5);
    for (int i = 0; i < partitions; i++) {
        classes[i] = take(in, 4);
        last_class = max_int(last_class, classes[i]);
    }
    for (int i = 0; i <= last_class; i++) {
        dimensions[i] = take(in, 3) + 1;
        const int subclass_bits = take(in, 2);
        if (subclass_bits > 0) {
            scalar_book(in, take(in, 8));
        }
        for (int j = 0; j < 1 << subclass_bits; j++) {
            const int book = take(in, 8) - 1;
            if (book >= 0) {
                scalar_book(in, book);
            }
        }
    }
    skip(in, 2);
    const int range_bits = take(in, 4);
    for (int i = 0; i < partitions; i++) {
        skip(in, (int64_t)dimensions[classes[i]] * range_bits);
    }
}

static void read_residue(setup_reader *in, int channels) {
    enum { MOST_VALUES = 4096 }; // of one channel in one packet
    skip(in, 16 + 24);
    const int end = min_int(take(in, 24), channels * MOST_VALUES);
    const int64_t partitions = end / (take(in, 24) + 1);
    in->table_bytes += partitions * channels * 8; // scratch space, which stb_vorbis underestimates
    const int classifications = take(in, 6) + 1;
    const codebook *classes = scalar_book(in, take(in, 8));
    in->table_bytes += classes->entries * (classes->dimensions + 16);
    int64_t books = 0;
    for (int i = 0; i < classifications; i++) {
        int passes = take(in, 3);
        passes |= take(in, 1) ? take(in, 5) << 3 : 0;
        for (; passes; passes >>= 1) {
            books += passes & 1;
        }
    }
    skip(in, 8 * books);
}

static void read_mapping(setup_reader *in, int channels) {
    skip(in, 16);
    const int submaps = take(in, 1) ? take(in, 4) + 1 : 1;
    const int64_t couplings = take(in, 1) ? take(in, 8) + 1 : 0;
    skip(in, couplings * 2 * bits_for(channels - 1) + 2 + (submaps > 1 ? 4 * channels : 0) + 24 * submaps);
    in->damaged |= submaps > MOST_SUBMAPS;
}

vorbis_verdict vorbis_guard_setup(byte_span packet, int channels) {
    setup_reader in = {packet};
    skip(&in, 8 * SIGNATURE_BYTES);
    for (int i = 0, count = take(&in, 8) + 1; i < count && is_fine(&in); i++) {
        read_codebook(&in, &in.books[i]);
    }
    skip(&in, 16 * (take(&in, 6) + 1)); // placeholders
    for (int left = take(&in, 6) + 1; left > 0 && is_fine(&in); left--) {
        if (take(&in, 16) == 0 && !in.damaged) {
            return VORBIS_UNSUPPORTED; // floor 0, which encoders gave up in 2001
        }
        read_floor(&in);
    }
    for (int left = take(&in, 6) + 1; left > 0 && is_fine(&in); left--) {
        read_residue(&in, channels);
    }
    for (int left = take(&in, 6) + 1; left > 0 && is_fine(&in); left--) {
        read_mapping(&in, channels);
    }
    return in.damaged ? VORBIS_DAMAGED : is_fine(&in) ? VORBIS_FINE : VORBIS_UNSUPPORTED;
}
