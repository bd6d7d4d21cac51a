// Thieves: tiptoes, a snigger that falls as one takes a coin, and a spill of coins as it gives them up.
#include "game/maze/view/sound/actor_sound.h"

static const audio_patch TIPTOE = {.gain = 0.16F, .bend = {-4, 0.03F}, .decay = 0.06F, .reverb = 0.1F};
static const audio_patch SNIGGER = {
    .wave = WAVE_SQUARE, .gain = 0.3F, .bend = {3, 0.06F}, .decay = 0.12F, .cutoff_hz = 2400, .echo = 0.1F};
static const audio_patch CLINK = {
    .gain = 0.22F, .fm = {1.1F, 0.15F}, .fm_ratio = 2, .decay = 0.3F, .reverb = 0.25F};

static const audio_note STEP[] = {{&TIPTOE, .pitch = 19}};
static const audio_note TAKE[] = {{&SNIGGER, .pitch = 22},
                                  {&SNIGGER, .pitch = 19, .delay = 0.07F},
                                  {&SNIGGER, .pitch = 15, .delay = 0.14F}};
static const audio_note SPILL[] = {{&CLINK, .pitch = 19, .delay = 0.1F},
                                   {&CLINK, .pitch = 24, .delay = 0.15F},
                                   {&CLINK, .pitch = 22, .delay = 0.21F},
                                   {&CLINK, .pitch = 27, .delay = 0.26F}};

static void on_event(const maze_state *state, const maze_event *event, event_sound *out) {
    actor_sound_news(state, event, MECHANIC_THIEF, ACTOR_STEPPED, (audio_sound)AUDIO_SOUND(STEP), out);
    actor_sound_news(state, event, MECHANIC_THIEF, ACTOR_TOOK_COIN, (audio_sound)AUDIO_SOUND(TAKE), out);
    actor_sound_news(state, event, MECHANIC_THIEF, ACTOR_GAVE_COINS, (audio_sound)AUDIO_SOUND(SPILL), out);
}

const mechanic_sound THIEF_MECHANIC_SOUND = {.on_event = on_event};
