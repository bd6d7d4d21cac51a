// OpenAL reads its settings once, so each case runs in a process of its own, with a file for a device.
#include "engine/audio/device.h"
#include "engine/audio/sink.h"
#include "engine/os/time/clock.h"
#include "tests/engine/audio/measure.h"
#include "tests/engine/base/sample_tracks.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const double PATIENCE = 20; // seconds
static const audio_patch TONE = {.gain = 0.5F, .sustain = 1};
static const audio_cues LEFT_TONE = {{{&TONE, .pitch = 69, .pan = -1, .length = 60}}, 1};

static os_path folder, recording;

static long size_of(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 ? about.st_size : 0;
}

// Fails unless `scenario` returns true and prints nothing. Without `settings`, the sink chooses its own.
static void run_apart(bool (*scenario)(void), const char *driver, const char *settings) {
    const os_path log = test_write_file(folder.text, "stderr", "");
    const os_path file = test_write_file(folder.text, "alsoft.conf", settings ? settings : "");
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        setenv("ALSOFT_DRIVERS", driver, 1);
        unsetenv("ALSOFT_LOGLEVEL");
        unsetenv("ALSOFT_CONF");
        if (settings) {
            setenv("ALSOFT_CONF", file.text, 1);
        }
        const bool passed = freopen(log.text, "w", stderr) && scenario();
        fflush(stderr);
        _exit(passed ? 0 : 1);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    assert_int_equal(size_of(log.text), 0);
}

static void run_on_file(bool (*scenario)(void)) {
    recording = test_write_file(folder.text, "out.wav", "");
    char settings[sizeof recording.text + 100];
    snprintf(settings, sizeof settings, "[general]\nsample-type = int16\ndither = false\n[wave]\nfile = %s\n",
             recording.text);
    run_apart(scenario, "wave", settings);
}

static bool record_more(long ticks) {
    const long wanted = size_of(recording.text) + ticks * AUDIO_TICK_FRAMES * (long)sizeof(audio_frame);
    const double began = clock_seconds();
    while (size_of(recording.text) < wanted && clock_seconds() - began < PATIENCE) {
        clock_sleep(0.01);
    }
    return size_of(recording.text) >= wanted;
}

static clip read_recording(void) {
    enum { HEADER_BYTES = 68 };
    static audio_frame frames[30 * AUDIO_RATE];
    FILE *file = fopen(recording.text, "rb");
    assert_non_null(file);
    fseek(file, HEADER_BYTES, SEEK_SET);
    const int count = (int)fread(frames, sizeof *frames, COUNT_OF(frames), file);
    fclose(file);
    return (clip){frames, count};
}

static void assert_tone_was_recorded(void) {
    const clip sound = read_recording();
    assert_in_range(clip_peak(sound), 16000, 17000);
    assert_true(clip_balance(sound) < -0.999);
    assert_int_equal(clip_peak((clip){sound.frames + sound.count - 100, 100}), 0);
}

// One call, and then nothing from the game's thread, as while the window is dragged.
static bool play_and_stall(void) {
    audio_sink *sink = sink_open(AUDIO_FULL_VOLUME);
    sink_play(sink, &LEFT_TONE);
    const bool recorded = sink && record_more(60);
    sink_close(sink);
    return recorded;
}

// The track's bytes are gone long before the sound's thread has finished with it.
static bool play_a_track_and_free_it(void) {
    audio_sink *sink = sink_open(AUDIO_FULL_VOLUME);
    buffer bytes = read_sample_track(SAMPLE_TRACK("mono-8000"));
    sink_play(sink, &(audio_cues){.track = {buffer_span(&bytes), 1}, .track_gain = 1});
    memset(bytes.data, 0, bytes.size);
    buffer_free(&bytes);
    const bool recorded = sink && record_more(120);
    sink_close(sink);
    return recorded;
}

TEST(a_track_plays_on_after_its_owner_has_freed_it) {
    run_on_file(play_a_track_and_free_it);
    buffer wave = {0};
    assert_true(file_read(recording.text, 1 << 28, &wave, &(diag_list){0}));
    const audio_frame *end = (const audio_frame *)(const void *)wave.data + wave.size / sizeof *end;
    assert_in_range((int)clip_tone((clip){end - AUDIO_RATE / 2, AUDIO_RATE / 8}, 440), 15000, 17500);
    buffer_free(&wave);
}

TEST(a_note_reaches_the_device_unchanged_and_fades_on_closing) {
    run_on_file(play_and_stall);
    assert_tone_was_recorded();
}

static bool rest_and_wake(void) {
    audio_sink *sink = sink_open((audio_volumes){0});
    const double began = clock_seconds();
    for (long size = -1; size != size_of(recording.text); clock_sleep(0.3)) {
        size = size_of(recording.text);
        sink_play(sink, &LEFT_TONE);
        if (clock_seconds() - began > PATIENCE) {
            return false;
        }
    }
    sink_set_volumes(sink, AUDIO_FULL_VOLUME);
    sink_play(sink, &LEFT_TONE);
    const bool recorded = record_more(60);
    sink_close(sink);
    return recorded;
}

TEST(a_muted_sink_stops_the_device_until_there_is_something_to_hear) {
    run_on_file(rest_and_wake);
    assert_tone_was_recorded();
}

// Writing to /dev/full fails, and OpenAL takes that for an unplugged device.
static bool lose_and_regain(void) {
    if (unlink(recording.text) != 0 || symlink("/dev/full", recording.text) != 0) {
        return false;
    }
    audio_sink *sink = sink_open(AUDIO_FULL_VOLUME);
    unlink(recording.text);
    sink_play(sink, &LEFT_TONE);
    const bool recorded = sink && record_more(60);
    sink_close(sink);
    return recorded;
}

TEST(sound_returns_after_the_device_was_lost) {
    run_on_file(lose_and_regain);
    assert_tone_was_recorded();
}

// OpenAL cannot open a folder as its file.
static bool begin_without_device(void) {
    if (unlink(recording.text) != 0 || mkdir(recording.text, 0700) != 0) {
        return false;
    }
    audio_sink *sink = sink_open(AUDIO_FULL_VOLUME);
    rmdir(recording.text);
    sink_play(sink, &LEFT_TONE);
    const bool recorded = sink && record_more(60);
    sink_close(sink);
    return recorded;
}

TEST(a_device_that_appears_after_the_start_is_picked_up) {
    run_on_file(begin_without_device);
    assert_tone_was_recorded();
}

static bool play_on_nothing(void) {
    audio_sink *sink = sink_open(AUDIO_FULL_VOLUME);
    sink_set_volumes(sink, AUDIO_FULL_VOLUME);
    sink_play(sink, &LEFT_TONE);
    sink_close(sink);
    return true;
}

TEST(no_device_means_silence_and_no_chatter) {
    run_apart(play_on_nothing, "alsa", "[alsa]\ndevice = no-such-card\n");
    run_apart(play_on_nothing, "wave", "");
}

static bool queue_is_short(void) {
    audio_device *device = device_open();
    const bool is_short = device && device_room(device) == 3;
    device_close(device);
    return is_short && !getenv("ALSOFT_CONF");
}

TEST(three_ticks_are_queued_and_the_settings_do_not_reach_other_programs) {
    run_apart(queue_is_short, "null", NULL);
}

int main(void) {
    folder = test_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_track_plays_on_after_its_owner_has_freed_it),
        cmocka_unit_test(a_note_reaches_the_device_unchanged_and_fades_on_closing),
        cmocka_unit_test(a_muted_sink_stops_the_device_until_there_is_something_to_hear),
        cmocka_unit_test(sound_returns_after_the_device_was_lost),
        cmocka_unit_test(a_device_that_appears_after_the_start_is_picked_up),
        cmocka_unit_test(no_device_means_silence_and_no_chatter),
        cmocka_unit_test(three_ticks_are_queued_and_the_settings_do_not_reach_other_programs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
