#include "engine/assets/pack_images.h"

#include <string.h>

struct pack_picture {
    int longest_side;
    const image *decoded;
    pack_picture *next;
};

static bool accept(pack_image *found, image_verdict verdict, diag_place place, diag_list *problems) {
    static const char *const CAUSES[] = {
        [IMAGE_FOREIGN] = "image.foreign",
        [IMAGE_DAMAGED] = "image.damaged",
        [IMAGE_TOO_LARGE] = "image.too_large",
        [IMAGE_NO_MEMORY] = "diag.no_memory",
    };
    found->refused = verdict != IMAGE_FINE;
    return !found->refused ||
           DIAG_FAIL(problems, place, CAUSES[verdict], found->file->name, NUMERAL(found->header.width),
                     NUMERAL(found->header.height), NUMERAL(IMAGE_MAX_SIDE));
}

static bool read_header(pack_image *found, arena *memory, diag_place place, diag_list *problems) {
    if (found->file->size > PACK_MAX_FILE_BYTES) {
        return DIAG_FAIL(problems, place, "image.too_big", found->file->name,
                         NUMERAL(PACK_MAX_FILE_BYTES >> 20));
    }
    buffer bytes = {0};
    const bool read = pack_file_read(found->file, &bytes, problems);
    const byte_span copy = {(const uint8_t *)arena_copy_span(memory, buffer_text(&bytes), bytes.size),
                            bytes.size};
    buffer_free(&bytes);
    return read && accept(found, copy.data ? image_file_inspect(copy, &found->header) : IMAGE_NO_MEMORY,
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

static bool count_pixels(pack_images *images, const pack_image *found, diag_place place,
                         diag_list *problems) {
    if (images->pixels > PACK_MAX_PIXELS) {
        return false;
    }
    images->pixels += found->header.width * found->header.height;
    return images->pixels <= PACK_MAX_PIXELS ||
           DIAG_FAIL(problems, place, "image.too_many_pixels", found->file->name,
                     NUMERAL(PACK_MAX_PIXELS / IMAGE_MAX_SIDE / IMAGE_MAX_SIDE), NUMERAL(IMAGE_MAX_SIDE));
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
    if (!picture && count_pixels(images, found, place, problems)) {
        picture = add_picture(images, found, longest_side, place, problems);
    }
    *out = picture ? picture->decoded : NULL;
    return picture != NULL;
}

bool pack_image_decode(pack_image *found, arena *memory, image *out, diag_place place, diag_list *problems) {
    return accept(found, image_file_decode(&found->header, IMAGE_MAX_SIDE, memory, out), place, problems);
}
