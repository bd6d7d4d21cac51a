// A colour as hue, saturation and value, for a colour picker.
#pragma once

#include "engine/base/common.h"

typedef enum { HSV_HUE, HSV_SATURATION, HSV_VALUE, HSV_COUNT } hsv_part;

typedef struct {
    float parts[HSV_COUNT]; // each from 0 to 1
} hsv;

// Colours are 0xRRGGBB.
hsv hsv_of(uint32_t colour);
uint32_t hsv_to_colour(hsv picked);
