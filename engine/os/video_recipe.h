// What ffmpeg is told, for each format and pass. For video.c.
#pragma once

#include "engine/os/video.h"
#include "engine/os/workspace.h"

typedef enum { PASS_NOTES, PASS_FRAMES } video_pass;

enum { RECIPE_WORDS = 96, RECIPE_ENCODERS = 2 };

// `arguments` points into the rest, so a recipe is not copied.
typedef struct {
    const char *arguments[RECIPE_WORDS]; // NULL last
    int count;
    char text[2048];
    size_t text_used;
    os_path notes, draft;
} video_recipe;

// `muxer_version` is the major version of ffmpeg's libavformat.
void video_recipe_write(video_recipe *out, const video_desc *desc, const workspace *space, video_pass pass,
                        int muxer_version);

// The `index`th encoder that the format needs, or NULL if it needs fewer.
const char *video_recipe_encoder(video_format format, int index);
