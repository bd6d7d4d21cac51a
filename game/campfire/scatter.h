// Chance and smooth noise, for placing and moving things.
#pragma once

#include "engine/base/rng.h"
#include "engine/gfx/voxel/diorama.h"

float scatter_between(rng *random, float low, float high);

// A point on the ground, evenly within a ring about the origin.
vec3s scatter_in_ring(rng *random, float inner, float outer);

// From 0 to 1, always the same for the same pair.
float scatter_hash(int64_t a, int64_t b);

// Each wanders between 0 and 1, turning about once a unit.
float scatter_wave(double at, int stream);
float scatter_field(float x, float z);
