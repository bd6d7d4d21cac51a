#include "engine/assets/pack_tracks.h"

#include "engine/assets/vorbis_file.h"

#include <string.h>

struct pack_track {
    const pack_file *file;
    const audio_track *track;
    bool accepted;
    pack_track *next;
};

static bool read_track(const pack_tracks *tracks, pack_track *found, diag_place place, diag_list *problems) {
    static const char *const CAUSES[] = {
        [VORBIS_FOREIGN] = "music.foreign",     [VORBIS_OPUS] = "music.opus",
        [VORBIS_DAMAGED] = "music.damaged",     [VORBIS_UNSUPPORTED] = "music.unsupported",
        [VORBIS_TOO_SHORT] = "music.too_short", [VORBIS_NO_MEMORY] = "diag.no_memory",
    };
    const pack_file *file = found->file;
    if (file->size > TRACK_MAX_BYTES) {
        return DIAG_FAIL(problems, place, "music.too_big", file->name, NUMERAL(TRACK_MAX_BYTES >> 20));
    }
    if (tracks->headers_only) {
        return true;
    }
    buffer bytes = {0};
    if (pack_file_read(file, TRACK_MAX_BYTES, &bytes, problems)) {
        audio_track *track = ARENA_NEW(tracks->memory, audio_track, 1);
        const vorbis_verdict verdict =
            track ? vorbis_file_read(buffer_span(&bytes), tracks->memory, track) : VORBIS_NO_MEMORY;
        if (verdict == VORBIS_FINE) {
            found->track = track;
        } else {
            DIAG_FAIL(problems, place, CAUSES[verdict], file->name);
        }
    }
    buffer_free(&bytes);
    return found->track != NULL;
}

bool pack_tracks_load(pack_tracks *tracks, const char *reference, const audio_track **out, diag_place place,
                      diag_list *problems) {
    *out = NULL;
    const pack_file *file = pack_find(tracks->pack, reference, place, problems);
    if (!file) {
        return false;
    }
    pack_track *found = tracks->named;
    while (found && strcmp(found->file->name, file->name) != 0) {
        found = found->next;
    }
    if (!found) {
        found = ARENA_NEW(tracks->pack->memory, pack_track, 1);
        if (!found) {
            return DIAG_FAIL(problems, place, "diag.no_memory");
        }
        *found = (pack_track){file, .next = tracks->named};
        tracks->named = found;
        found->accepted = read_track(tracks, found, place, problems);
    }
    *out = found->track;
    return found->accepted;
}
