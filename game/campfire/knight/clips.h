// The knight's motions, as keyframes. Each starts from the pose in which the one before it ended.
#pragma once

#include "game/campfire/knight/knight.h"
#include "game/campfire/knight/pose.h"

typedef enum {
    CLIP_REVERSIBLE, // he undoes it by playing it backward, from its end or from halfway
    CLIP_LOOP,       // ends as it began; he leaves it by easing back to that pose
    CLIP_FINAL,      // once he has set out to do it, he does; it ends with him standing
} clip_kind;

typedef struct {
    float time;
    unsigned forward, backward; // the campfire_event bits of passing it each way
} clip_cue;

enum { CLIP_CUES_MAX = 10 };

typedef struct {
    clip_kind kind;
    float seconds;
    const keyframe *keys;
    int key_count;
    clip_cue cues[CLIP_CUES_MAX];
} knight_clip;

extern const knight_pose POSE_STANDING;

extern const knight_clip CLIP_SIT_DOWN, CLIP_CROSS_LEGS, CLIP_REST, CLIP_LIE_BACK, CLIP_SLEEP;
extern const knight_clip CLIP_TAKE_STICK, CLIP_ROAST, CLIP_LIFT_LOG, CLIP_THROW_LOG;
extern const knight_clip CLIP_DRAW, CLIP_TAKE_GUARD, CLIP_ROUTINE, CLIP_PLANT, CLIP_GAZE;
