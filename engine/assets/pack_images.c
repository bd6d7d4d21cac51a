#include "engine/assets/pack_images.h"

#include "engine/assets/pack_references.h"

#include <string.h>

struct pack_picture {
    int longest_side;
    const image *decoded;
    pack_picture *next;
};

static bool accept(pack_image *found, image_verdict verdict, diag_place place, diag_list *problems) {
    static const char *const CAUSES[] = {
        [IMAGE_FOREIGN] = "image.foreign",         [IMAGE_DAMAGED] = "image.damaged",
        [IMAGE_UNSUPPORTED] = "image.unsupported", [IMAGE_TOO_LARGE] = "image.too_large",
        [IMAGE_NO_MEMORY] = "diag.no_memory",
    };
    found->refused = verdict != IMAGE_FINE;
    return !found->refused || DIAG_FAIL(problems, place, CAUSES[verdict], found->file->name,
                                        NUMERAL(found->header.width), NUMERAL(found->header.height),
                                        NUMERAL(IMAGE_FILE_MAX_MEGAPIXELS), NUMERAL(IMAGE_FILE_MAX_SIDE));
}

static bool read_header(pack_image *found, arena *memory, diag_place place, diag_list *problems) {
    const pack_file *file = found->file;
    if (file->size > IMAGE_FILE_MAX_BYTES) {
        return DIAG_FAIL(problems, place, "image.too_big", file->name, NUMERAL(IMAGE_FILE_MAX_BYTES >> 20));
    }
    byte_span kept = {file->unpacked, (size_t)file->size};
    bool read = true;
    if (!file->unpacked) {
        buffer bytes = {0};
        read = pack_file_read(file, IMAGE_FILE_MAX_BYTES, &bytes, problems);
        kept = (byte_span){(const uint8_t *)arena_copy_span(memory, buffer_text(&bytes), bytes.size),
                           bytes.size};
        buffer_free(&bytes);
    }
    return read && accept(found, kept.data ? image_file_inspect(kept, &found->header) : IMAGE_NO_MEMORY,
                          place, problems);
}

pack_image *pack_images_find(pack_images *images, const char *reference, diag_place place,
                             diag_list *problems) {
    const pack_file *file = pack_find(images->pack, reference, place, problems);
    if (!file) {
        return NULL;
    }
    pack_image *found = images->named;
    while (found && strcmp(found->file->name, file->name) != 0) {
        found = found->next;
    }
    if (!found) {
        found = ARENA_NEW(images->pack->memory, pack_image, 1);
        if (!found) {
            DIAG_FAIL(problems, place, "diag.no_memory");
            return NULL;
        }
        *found = (pack_image){file, .next = images->named};
        images->named = found;
        found->refused = !read_header(found, images->pack->memory, place, problems);
    }
    return found->refused ? NULL : found;
}

// Reads the headers of every image that the pack names. Those that are no good count for nothing.
static int64_t total_stored_pixels(const asset_pack *pack) {
    buffer listed = {0};
    buffer bytes = {0};
    diag_list ignored = {0};
    pack_list_named_files(pack, &listed);
    const pack_file *files = (const void *)listed.data;
    int64_t total = 0;
    for (size_t i = 0; i < listed.size / sizeof *files; i++) {
        image_file header;
        if (pack_file_read(&files[i], IMAGE_FILE_MAX_BYTES, &bytes, &ignored) &&
            image_file_inspect(buffer_span(&bytes), &header) == IMAGE_FINE) {
            total += (int64_t)header.width * header.height;
        }
    }
    diag_free(&ignored);
    buffer_free(&bytes);
    buffer_free(&listed);
    return total;
}

// Adding up the whole pack means reading it twice, so that is done only for a pack with large images. It
// is done early, so that a pack past the limit is refused before most of the decoding.
static bool fits_time_limit(pack_images *images, const pack_image *found, diag_place place,
                            diag_list *problems) {
    enum { UNCOUNTED_PIXELS = 16 * MEGAPIXEL };
    const bool counted = images->stored_pixels > UNCOUNTED_PIXELS;
    images->stored_pixels += (int64_t)found->header.width * found->header.height;
    return counted || images->stored_pixels <= UNCOUNTED_PIXELS ||
           total_stored_pixels(images->pack) / MEGAPIXEL <= PACK_MAX_MEGAPIXELS ||
           DIAG_FAIL(problems, place, "image.too_many_megapixels", NUMERAL(PACK_MAX_MEGAPIXELS));
}

static bool fits_memory_limit(pack_images *images, const pack_image *found, int longest_side,
                              diag_place place, diag_list *problems) {
    images->kept_pixels += image_file_decoded_pixels(&found->header, longest_side);
    return images->kept_pixels <= PACK_MAX_KEPT_PIXELS ||
           DIAG_FAIL(problems, place, "image.too_many_pixels", found->file->name,
                     NUMERAL(PACK_MAX_KEPT_PIXELS / MEGAPIXEL));
}

static const pack_picture *add_picture(pack_images *images, pack_image *found, int longest_side,
                                       diag_place place, diag_list *problems) {
    pack_picture *picture = ARENA_NEW(images->pack->memory, pack_picture, 1);
    image *decoded = images->headers_only ? NULL : ARENA_NEW(images->memory, image, 1);
    image_verdict verdict = picture && (decoded || images->headers_only) ? IMAGE_FINE : IMAGE_NO_MEMORY;
    if (picture && decoded) {
        verdict = image_file_decode(&found->header, longest_side, images->memory, decoded);
    }
    if (verdict == IMAGE_FINE) {
        *picture = (pack_picture){longest_side, decoded, found->pictures};
        found->pictures = picture;
    }
    return accept(found, verdict, place, problems) ? picture : NULL;
}

bool pack_images_load(pack_images *images, const char *reference, int longest_side, const image **out,
                      diag_place place, diag_list *problems) {
    *out = NULL;
    pack_image *found = pack_images_find(images, reference, place, problems);
    if (!found) {
        return false;
    }
    // A picture that needs no shrinking serves every use.
    longest_side = min_int(longest_side, max_int(found->header.width, found->header.height));
    const pack_picture *picture = found->pictures;
    while (picture && picture->longest_side != longest_side) {
        picture = picture->next;
    }
    if (!picture && !images->past_limit) {
        images->past_limit = !fits_time_limit(images, found, place, problems) ||
                             !fits_memory_limit(images, found, longest_side, place, problems);
        picture = images->past_limit ? NULL : add_picture(images, found, longest_side, place, problems);
    }
    *out = picture ? picture->decoded : NULL;
    return picture != NULL;
}

bool pack_image_decode(pack_image *found, arena *memory, image *out, diag_place place, diag_list *problems) {
    return accept(found, image_file_decode(&found->header, IMAGE_MAX_SIDE, memory, out), place, problems);
}
