// The backgrounds and ornaments that widgets share, so that they all look alike.
#pragma once

#include "engine/ui/context.h"

// Translucent dark blue with a thin edge. `lift`, from 0 to 1, lights it up.
void ui_glass(const ui_context *ui, rect box, float radius, float lift);
void ui_opaque_glass(const ui_context *ui, rect box, float radius, float lift); // for a busy backdrop

// Dark and opaque, so that text keeps its contrast over any picture.
void ui_plate(const ui_context *ui, rect box, float radius);

// A solid, glowing surface in `accent`, for dark text.
void ui_neon(const ui_context *ui, rect box, float radius, rgba accent, float lift);

// A neon tube around a dark plate, for light text. `lift`, from 0 to 1, fills the plate with its light.
void ui_tube_frame(const ui_context *ui, rect box, float radius, rgba colour, float lift);
void ui_tube_ring(const ui_context *ui, point centre, float radius, rgba colour); // the tube alone

void ui_shadow(const ui_context *ui, rect box, float radius, float depth);

// An open arrowhead; at an angle of 0 it points right.
void ui_chevron(const ui_context *ui, point centre, float size, float angle, rgba colour);
