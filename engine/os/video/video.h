// Writes a video file through the ffmpeg program, in memory that does not grow with its length.
//
// It takes two passes. The first gives the whole sound or, for a GIF, some frames to choose the colours from.
// The second gives every frame. The file appears only when it is complete.
#pragma once

#include "engine/base/diag.h"
#include "engine/base/pixel_layout.h"

typedef enum { VIDEO_MP4, VIDEO_WEBM, VIDEO_GIF, VIDEO_FORMAT_COUNT } video_format;

// So many frames in so many seconds: 29.97 is {30000, 1001}.
typedef struct {
    int frames, seconds;
} video_rate;

typedef struct {
    const char *ending; // with its dot
    bool has_sound;
    bool has_alpha;
    bool even_sides; // its colours are kept for blocks of 2x2
    int fastest;     // frames a second that players keep up with; 0 for no limit
} video_traits;

const video_traits *video_traits_of(video_format format);

// By the ending, in any case. VIDEO_FORMAT_COUNT when there is no such format.
video_format video_format_of(const char *path);

typedef struct {
    const char *path; // must outlive the video
    video_format format;
    int width, height;
    video_rate rate;
    int64_t frame_count; // at least 1
    int64_t start;       // where it begins in its source, in steps of 1/120 s
    int sound_rate;      // samples a second
    bool alpha;          // keep it, in a format that has it
} video_desc;

// How many stereo samples last as long as the frames.
int64_t video_sample_count(const video_desc *desc);

// The layout in which the video takes its frames. It is the encoder's own, so that ffmpeg converts nothing.
pixel_layout video_layout(const video_desc *desc);

typedef struct video video;

// Makes sure of ffmpeg, its encoders and the folder, and begins the first pass.
video *video_open(const video_desc *desc, diag_list *problems);

// Sound is pairs of native int16_t. It is cut or padded to video_sample_count, and brought to -16 LUFS. When
// this or the next returns false, video_end_pass says why.
bool video_write_sound(video *encoder, byte_span samples);

// Waits only for the frame before. This one is handed over while the caller makes the next, so its bytes must
// stay as they are until the next call on `encoder` returns.
bool video_write_frame(video *encoder, byte_span frame);

// After the first pass it begins the second; after the second the file is in its place.
bool video_end_pass(video *encoder, diag_list *problems);

// Leaves no trace of a video that was not finished. NULL is fine.
void video_close(video *encoder);
