#include "engine/audio/track_player.h"

#include <stb/stb_vorbis.h>
#include <stdlib.h>
#include <string.h>

// The resampler's kernel is a sinc under a Blackman window, with LOBES zero crossings on each side. It is
// stretched for a track above AUDIO_RATE, so that what lies too high is filtered out.
enum {
    LOBES = 16,
    POINTS_PER_LOBE = 256,
    HISTORY = 256, // frames; a power of two
};
_Static_assert(HISTORY >= 2 * LOBES * TRACK_HIGHEST_RATE / AUDIO_RATE, "the widest kernel fits");

enum {
    TAIL_BLOCKS = BLOCKS_PER_SECOND / 20,
    MOST_EMPTY_PACKETS = 8, // in a row; stb_vorbis tells the end of a stream only by giving no samples
};

static const float LEVEL_STEP = 1 / (0.3F * BLOCKS_PER_SECOND); // in a block
static const float LOUDEST_SAMPLE = 2;

// The channels in the order that Vorbis gives each count of them: Left, Centre, Right and the bass Effects.
static const char *const LAYOUTS[TRACK_MAX_CHANNELS] = {"C",     "LR",     "LCR",     "LRLR",
                                                        "LCRLR", "LCRLRE", "LCRLRCE", "LCRLRLRE"};

struct track_player {
    uint8_t *bytes; // room for any track, followed by the decoder's memory
    uint64_t id;
    stb_vorbis *decoder; // NULL while there is nothing to play
    int rate, channels;
    float shares[TRACK_MAX_CHANNELS][SIDES];

    float **packet; // the samples of each channel
    int packet_frames, packet_used;

    float kernel[LOBES * POINTS_PER_LOBE + 2];
    float history[HISTORY][SIDES];
    uint32_t newest; // counts the frames put into `history`
    int between;     // how far the output lies past one of the track's frames, in 1/AUDIO_RATE of a frame

    float level, wanted_level;
    audio_block tail[TAIL_BLOCKS]; // the previous track's fade
    int tail_left;
};

track_player *track_player_open(void) {
    track_player *player = calloc(1, sizeof *player);
    if (!player || !(player->bytes = malloc(TRACK_MAX_BYTES + TRACK_DECODER_BYTES))) {
        free(player);
        return NULL;
    }
    player->kernel[0] = 1;
    for (int i = 1; i < LOBES * POINTS_PER_LOBE; i++) {
        const float x = (float)M_PI * (float)i / POINTS_PER_LOBE;
        player->kernel[i] = sinf(x) / x * (0.42F + 0.5F * cosf(x / LOBES) + 0.08F * cosf(2 * x / LOBES));
    }
    return player;
}

void track_player_close(track_player *player) {
    if (player) {
        free(player->bytes);
        free(player);
    }
}

static bool decode_packet(track_player *player) {
    player->packet_frames = player->packet_used = 0;
    for (int i = 0; i < MOST_EMPTY_PACKETS && player->packet_frames <= 0; i++) {
        player->packet_frames = stb_vorbis_get_frame_float(player->decoder, NULL, &player->packet);
    }
    return player->packet_frames > 0;
}

// The first frame follows straight on the last, so a track that was cut to loop has no seam.
static void decode_frame(track_player *player) {
    float *frame = player->history[++player->newest % HISTORY];
    frame[LEFT] = frame[RIGHT] = 0;
    if (player->decoder && player->packet_used >= player->packet_frames && !decode_packet(player) &&
        !(stb_vorbis_seek_start(player->decoder) && decode_packet(player))) {
        player->decoder = NULL;
    }
    for (int i = 0; player->decoder && i < player->channels; i++) {
        const float sample =
            audio_clamp(player->packet[i][player->packet_used], -LOUDEST_SAMPLE, LOUDEST_SAMPLE); // NaN too
        frame[LEFT] += sample * player->shares[i][LEFT];
        frame[RIGHT] += sample * player->shares[i][RIGHT];
    }
    player->packet_used++;
}

static void add_block(track_player *player, float to_level, audio_block *out) {
    const float scale = fminf(1, (float)AUDIO_RATE / (float)player->rate);
    const int reach = (int)(LOBES / scale);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (player->between += player->rate; player->between >= AUDIO_RATE; player->between -= AUDIO_RATE) {
            decode_frame(player);
        }
        const float centre = (float)reach - (float)player->between / AUDIO_RATE; // frames before the newest
        float sum[SIDES] = {0};
        for (int back = 0; back < 2 * reach; back++) {
            const float place = fabsf((float)back - centre) * scale * POINTS_PER_LOBE;
            const float *near = &player->kernel[(int)place];
            const float weight = near[0] + (near[1] - near[0]) * (place - (float)(int)place);
            const float *frame = player->history[(player->newest - (uint32_t)back) % HISTORY];
            sum[LEFT] += weight * frame[LEFT];
            sum[RIGHT] += weight * frame[RIGHT];
        }
        const float gain = scale * block_glide(player->level, to_level, i);
        out->frames[i][LEFT] += gain * sum[LEFT];
        out->frames[i][RIGHT] += gain * sum[RIGHT];
    }
    player->level = to_level;
}

// The loudness stays the same for unrelated channels, whatever their number.
static void share_out_channels(track_player *player) {
    const char *layout = LAYOUTS[player->channels - 1];
    float power = 0;
    for (int i = 0; i < player->channels; i++) {
        const float centre = layout[i] == 'C' ? (float)M_SQRT1_2 : 0;
        player->shares[i][LEFT] = layout[i] == 'L' ? 1 : centre;
        player->shares[i][RIGHT] = layout[i] == 'R' ? 1 : centre;
        power += player->shares[i][LEFT] * player->shares[i][LEFT];
    }
    for (int i = 0; i < player->channels; i++) {
        player->shares[i][LEFT] /= sqrtf(power);
        player->shares[i][RIGHT] /= sqrtf(power);
    }
}

// The old track's bytes are about to be overwritten, so its fade is rendered beforehand.
static void render_tail(track_player *player) {
    const float level = player->level;
    for (int i = 0; i < TAIL_BLOCKS; i++) {
        const int unplayed = TAIL_BLOCKS - player->tail_left + i;
        player->tail[i] = unplayed < TAIL_BLOCKS ? player->tail[unplayed] : (audio_block){0};
        add_block(player, level * (float)(TAIL_BLOCKS - 1 - i) / TAIL_BLOCKS, &player->tail[i]);
    }
    player->tail_left = TAIL_BLOCKS;
}

void track_player_load(track_player *player, const audio_track *track) {
    if (track->id == player->id) {
        return;
    }
    if (player->level > 0) {
        render_tail(player);
    }
    const stb_vorbis_alloc space = {(char *)player->bytes + TRACK_MAX_BYTES, TRACK_DECODER_BYTES};
    memset(space.alloc_buffer, 0, TRACK_DECODER_BYTES);
    memset(player->history, 0, sizeof player->history);
    memcpy(player->bytes, track->bytes.data, track->bytes.size);
    player->id = track->id;
    player->packet_frames = player->packet_used = player->between = 0;
    player->wanted_level = 0;
    player->decoder = stb_vorbis_open_memory(player->bytes, (int)track->bytes.size, NULL, &space);
    if (player->decoder) {
        const stb_vorbis_info info = stb_vorbis_get_info(player->decoder);
        player->rate = (int)info.sample_rate;
        player->channels = info.channels;
        share_out_channels(player);
    }
}

void track_player_set_level(track_player *player, uint64_t id, float level) {
    player->wanted_level = player->decoder && id == player->id ? level : 0;
}

bool track_player_is_silent(const track_player *player) {
    return player->level == 0 && player->wanted_level == 0 && player->tail_left == 0;
}

void track_player_render(track_player *player, audio_block *out) {
    if (player->tail_left > 0) {
        const audio_block *tail = &player->tail[TAIL_BLOCKS - player->tail_left--];
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            out->frames[i][LEFT] += tail->frames[i][LEFT];
            out->frames[i][RIGHT] += tail->frames[i][RIGHT];
        }
    }
    const float level = player->level;
    if (level > 0 || player->wanted_level > 0) {
        add_block(player, audio_clamp(player->wanted_level, level - LEVEL_STEP, level + LEVEL_STEP), out);
    }
}
