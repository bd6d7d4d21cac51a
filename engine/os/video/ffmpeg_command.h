// Builds ffmpeg's command line for each format and each of a video's two passes (see video.h). Only video.c
// needs this.
#pragma once

#include "engine/os/files/workspace.h"
#include "engine/os/video/video.h"

typedef enum { PASS_PREPARE, PASS_FRAMES } video_pass;

enum { FFMPEG_MOST_WORDS = 96, FFMPEG_MOST_ENCODERS = 2 };

// `arguments` points into the rest, so a command is not copied.
typedef struct {
    const char *arguments[FFMPEG_MOST_WORDS]; // NULL last
    int count;
    char text[2048];
    size_t text_used;
    os_path helper, partial;
} ffmpeg_command;

// What the second pass needs to know.
typedef struct {
    int muxer_version; // the major version of ffmpeg's libavformat
    int loudness;      // of the whole sound, in whole tenths of LUFS; 0 until it has been measured
} ffmpeg_findings;

void ffmpeg_command_write(ffmpeg_command *out, const video_desc *desc, const workspace *space,
                          video_pass pass, ffmpeg_findings found);

// Takes a line of the first pass's output, which tells the loudness so far.
void ffmpeg_findings_read(ffmpeg_findings *found, const char *line);

// The `index`th encoder that the format needs, or NULL if it needs fewer.
const char *ffmpeg_command_encoder(video_format format, int index);
