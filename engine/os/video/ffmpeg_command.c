#include "engine/os/video/ffmpeg_command.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FADES_PER_SECOND = 50, KEY_FRAME_SECONDS = 4, OPUS_MENDED_IN = 60 };

// In tenths of LUFS and of a decibel. The meter gives SILENCE for a sound too short or too quiet to measure.
enum { WANTED_LOUDNESS = -160, SILENCE = -700, MOST_GAIN = 200 };

#define LOUDNESS_KEY "lavfi.r128.I"

// The dark gradients need their dither to survive. x264 is told to spend bits on dark, still areas; VP9
// smooths it away whatever it is told, so there a faint, still grain of colour takes its place.
static const struct {
    const char *encoders[FFMPEG_MOST_ENCODERS]; // of the picture, of the sound
    const char *settings;
    const char *last_filters;
} CODINGS[] = {
    [VIDEO_MP4] =
        {{"libx264", "aac"},
         "-preset veryfast -crf 15 -x264-params aq-mode=3:ipratio=2.5:rc-lookahead=30:deadzone-intra=4 "
         "-b:a 256k -movflags +faststart -f mp4",
         ""},
    [VIDEO_WEBM] = {{"libvpx-vp9", "libopus"},
                    "-crf 10 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1 -b:a 192k -f webm",
                    ",noise=c1s=3:c1f=u:c2s=3:c2f=u"},
    [VIDEO_GIF] = {{"gif"}, "-loop 0 -f gif"},
};

const char *ffmpeg_command_encoder(video_format format, int index) {
    return index < FFMPEG_MOST_ENCODERS ? CODINGS[format].encoders[index] : NULL;
}

static void add_word(ffmpeg_command *out, const char *word) {
    out->arguments[out->count++] = word;
}

// Splits at spaces, so never for a path.
PRINTF_LIKE(2) static void add(ffmpeg_command *out, const char *format, ...) {
    char *words = out->text + out->text_used;
    va_list values;
    va_start(values, format);
    vsnprintf(words, sizeof out->text - out->text_used, format, values);
    va_end(values);
    out->text_used += strlen(words) + 1;
    add_word(out, words);
    for (char *space = strchr(words, ' '); space; space = strchr(space + 1, ' ')) {
        *space = 0;
        add_word(out, space + 1);
    }
}

// Frames that wait in ffmpeg's queue let drawing run ahead of encoding.
static void take_frames(ffmpeg_command *out, const video_desc *desc) {
    static const char *const NAMES[] = {
        [PIXELS_RGBA] = "rgb0", [PIXELS_YUV420] = "yuv420p", [PIXELS_YUVA420] = "yuva420p"};
    add(out, "-thread_queue_size 4 -f rawvideo -pixel_format %s -video_size %dx%d -framerate %d/%d -i pipe:0",
        NAMES[video_layout(desc)], desc->width, desc->height, desc->rate.frames, desc->rate.seconds);
}

// The fades keep a cut in mid-note from clicking.
static void note_sound(ffmpeg_command *out, const video_desc *desc) {
    const long long count = video_sample_count(desc);
    const long long fade =
        count < desc->sound_rate / FADES_PER_SECOND ? count : desc->sound_rate / FADES_PER_SECOND;
    add(out, "-f s16le -ar %d -ac 2 -i pipe:0", desc->sound_rate);
    add(out,
        "-af apad=whole_len=%lld,atrim=end_sample=%lld,afade=t=in:ns=%lld,afade=t=out:ss=%lld:ns=%lld,"
        "ebur128=metadata=1,ametadata=print:key=" LOUDNESS_KEY ":file=- -c:a pcm_s16le",
        count, count, desc->start > 0 ? fade : 1, count - fade, fade);
}

// A line is like "lavfi.r128.I=-23.140". Its point is not the locale's, so strtod cannot read it.
void ffmpeg_findings_read(ffmpeg_findings *found, const char *line) {
    static const char START[] = LOUDNESS_KEY "=-";
    if (strncmp(line, START, strlen(START)) == 0) {
        char *rest = NULL;
        const int whole = (int)strtol(line + strlen(START), &rest, 10);
        found->loudness = -(10 * whole + (rest[0] == '.' && rest[1] ? rest[1] - '0' : 0));
    }
}

// One gain for the whole video, so that nothing pumps. The limiter leaves the encoder room to overshoot.
static void set_loudness(ffmpeg_command *out, int loudness) {
    const bool measured = loudness < 0 && loudness > SILENCE;
    add(out, "-af volume=%de-1dB,alimiter=limit=0.75:attack=1:release=40:level=0",
        measured ? min_int(WANTED_LOUDNESS - loudness, MOST_GAIN) : 0);
}

static void note_palette(ffmpeg_command *out, const video_desc *desc) {
    take_frames(out, desc);
    add(out, "-vf palettegen -c:v rawvideo");
}

// An ordered dither stays still where the picture does, so it neither crawls nor swells the file.
static void encode_with_palette(ffmpeg_command *out, const video_desc *desc) {
    add(out, "-lavfi paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle -final_delay %d",
        (100 * desc->rate.seconds + desc->rate.frames / 2) / desc->rate.frames);
}

// The frames are converted already, and only need their tags.
static void encode_with_sound(ffmpeg_command *out, const video_desc *desc) {
    add(out, "-vf setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709,setsar=1%s",
        CODINGS[desc->format].last_filters);
    add(out, "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709 "
             "-chroma_sample_location center");
    add(out, "-g %d -c:a %s", KEY_FRAME_SECONDS * desc->rate.frames / desc->rate.seconds,
        CODINGS[desc->format].encoders[1]);
}

void ffmpeg_command_write(ffmpeg_command *out, const video_desc *desc, const workspace *space,
                          video_pass pass, ffmpeg_findings found) {
    // With the protocol spelt out, a dash or a colon in a path means nothing to ffmpeg.
    *out = (ffmpeg_command){.helper = path_with_suffix("file:", space->helper.text),
                            .partial = path_with_suffix("file:", space->partial.text)};
    const bool has_sound = video_traits_of(desc->format)->has_sound;
    add(out, "ffmpeg -nostdin -loglevel error -xerror");
    if (pass == PASS_PREPARE) {
        (has_sound ? note_sound : note_palette)(out, desc);
        add(out, "-f nut");
        add_word(out, out->helper.text);
        return;
    }
    take_frames(out, desc);
    if (desc->format == VIDEO_WEBM && found.muxer_version < OPUS_MENDED_IN) {
        add(out, "-itsoffset 6500us"); // Opus's delay, which such a muxer takes off the sound twice
    }
    add(out, "-f nut -i");
    add_word(out, out->helper.text);
    (has_sound ? encode_with_sound : encode_with_palette)(out, desc);
    if (has_sound) {
        set_loudness(out, found.loudness);
    }
    add(out, "-c:v %s %s", CODINGS[desc->format].encoders[0], CODINGS[desc->format].settings);
    add_word(out, out->partial.text);
}
