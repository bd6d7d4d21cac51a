#include "tests/game/maze/view/recorder.h"

recorder *recorder_open(int shift_ticks, audio_volumes volumes) {
    recorder *take = calloc(1, sizeof *take);
    assert_non_null(take);
    for (int i = 0; i < COUNT_OF(take->levels); i++) {
        maze_level *level = &take->levels[i];
        *level = (maze_level){.start = {1, 1},
                              .door = {11, 11},
                              .random_coins = 5,
                              .shift_ticks = shift_ticks,
                              .warning_ticks = shift_ticks / 3,
                              .density_percent = 38,
                              .amounts[ITEM_CRYSTAL] = 361};
        maze_level_open_board(level, 13, 13);
    }
    maze_start(&take->state, (maze_course){take->levels, COUNT_OF(take->levels)}, 4);
    take->desc.speed_percent = 100;
    take->mix = mixer_open(volumes);
    return take;
}

void recorder_close(recorder *take) {
    mixer_close(take->mix);
    free(take);
}

void recorder_hear(recorder *take, maze_events events) {
    maze_sound_observe(&take->sound, &take->state, take->desc.music.tune, &events, &take->cues);
}

audio_cues recorder_cue(recorder *take) {
    take->unspent += take->desc.scene == SOUND_IN_GAME ? take->desc.speed_percent : 0;
    for (; take->unspent >= 100; take->unspent -= 100) {
        take->state.shield = true;
        recorder_hear(take, maze_tick(&take->state));
    }
    maze_sound_tick(&take->sound, &take->state, take->desc, &take->cues);
    const audio_cues cues = take->cues;
    take->cues = (audio_cues){0};
    return cues;
}

clip recorder_run(recorder *take, int ticks) {
    assert_true(take->taped + ticks <= RECORDER_TICKS);
    for (int i = 0; i < ticks; i++) {
        const audio_cues cues = recorder_cue(take);
        mixer_play(take->mix, &cues);
        mixer_render(take->mix, take->tape + take->taped++ * AUDIO_TICK_FRAMES, AUDIO_TICK_FRAMES);
    }
    return clip_ticks(take->tape, take->taped - ticks, ticks);
}
