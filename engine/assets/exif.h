// A camera stores a photo as its sensor saw it, and notes in an EXIF tag how to turn it upright.
#pragma once

#include "engine/base/common.h"

enum { EXIF_UPRIGHT = 1 };

// What to do to the stored picture. The flips come first.
typedef struct {
    bool flips_x, flips_y, transposes;
} exif_transform;

static inline exif_transform exif_transform_of(int orientation) {
    return (exif_transform){
        .flips_x = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8,
        .flips_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7,
        .transposes = orientation >= 5,
    };
}

// The orientation, from 1 to 8, in the body of a JPEG's APP1 segment. EXIF_UPRIGHT if it gives none.
int exif_orientation(byte_span segment);
