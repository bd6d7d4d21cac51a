// Fetches the server's save, compares it with the one here, and copies whichever has come further.
#include "game/online/online.h"

#include "game/core/replay/verify.h"
#include "game/shell/shell.h"

#include <stdlib.h>
#include <string.h>

enum { FOUND = 200, UNPROCESSABLE = 422 };

const game_kind *cloud_game(void) {
    int index = 0;
    while (games_at(index) && !games_at(index)->restore) {
        index++;
    }
    return games_at(index);
}

static os_path save_path(const shell *host) {
    return saved_game_path(&host->runs.shelf, cloud_game()->name);
}

static void call(shell *host, errand_desc desc) {
    const os_path path = path_with_suffix("/v1/saves/", cloud_game()->name);
    desc.path = path.text;
    host->net.cloud.is_giving = desc.method != NULL;
    online_call(host, &host->net.cloud.errand, &desc);
}

static void agree(shell *host, int revision, int waves_cleared) {
    online *net = &host->net;
    net->cloud.standing = CLOUD_SAME;
    net->cloud.wave = waves_cleared + 1;
    if (net->accounts.current.revision != revision) {
        net->accounts.current.revision = revision;
        store_save(&net->accounts.file);
    }
}

static void take(shell *host, const saved_run *there, int revision) {
    if (saved_game_write(&host->runs.shelf, save_path(host).text, there, SAVE_ALWAYS)) {
        agree(host, revision, there->run.result.score);
        shell_tell(host,
                   PHRASE(app_phrases(host->program), "online.taken", NUMERAL(host->net.cloud.wave)).text);
    }
}

static void differ(shell *host, bool tells) {
    if (tells && host->net.cloud.standing != CLOUD_OTHER) {
        shell_tell(host, shell_words(host, "online.conflict"));
    }
    host->net.cloud.standing = CLOUD_OTHER;
}

// `there` is NULL when the server has none.
static void compare(shell *host, const saved_run *there, int revision) {
    cloud *sync = &host->net.cloud;
    saved_game local = {0};
    saved_game_read(&local, &host->runs.shelf, save_path(host).text);
    const replay *here = saved_game_is_empty(&local) ? NULL : &local.run.run;
    const bool seen = revision == host->net.accounts.current.revision; // so replacing it loses nobody's play
    const bool ahead = here && (!there || replay_continues(here, &there->run));
    const bool behind = there && (here ? replay_continues(&there->run, here) : !seen);
    const bool in_play = host->runs.open && host->session->kind == cloud_game();
    sync->wave = there ? there->run.result.score + 1 : 0;
    sync->own_wave = here ? min_int(here->result.score, INT32_MAX - 1) + 1 : 0;
    if (ahead && behind) {
        agree(host, revision, here->result.score);
    } else if (there && !in_play && (sync->wish == CLOUD_TAKE || (behind && sync->wish == CLOUD_FOLLOW))) {
        take(host, there, revision);
    } else if (here && (ahead || sync->wish == CLOUD_GIVE || (seen && !behind))) {
        call(host, (errand_desc){"PUT", .body = local.run.replay_bytes, .if_revision = revision});
    } else if (there && !here && seen && host->runs.save_retired) {
        call(host, (errand_desc){"DELETE", .if_revision = revision});
    } else if (there) {
        differ(host, here != NULL);
    } else {
        sync->standing = CLOUD_EMPTY;
    }
    sync->wish = CLOUD_FOLLOW;
    saved_game_free(&local);
}

static bool take_fetched(shell *host, const http_answer *answer) {
    if (answer_says(answer, "no_save")) {
        compare(host, NULL, json_member_count(answer->json, "revision"));
        return true;
    }
    const long revision = strtol(answer->etag + strcspn(answer->etag, "0123456789"), NULL, 10);
    saved_run there;
    diag_list ignored = {0};
    const bool sound = answer->status == FOUND && revision > 0 && revision < INT32_MAX &&
                       saved_run_decode(answer->body, NULL, &there, &ignored) &&
                       strcmp(there.run.game, cloud_game()->name) == 0 &&
                       there.run.result.outcome == RUN_UNFINISHED && there.run.result.score < INT32_MAX;
    diag_free(&ignored);
    if (sound) {
        compare(host, &there, (int)revision);
    }
    return sound;
}

static bool take_receipt(shell *host, const http_answer *answer) {
    const int revision = json_member_count(answer->json, "revision");
    if (answer->status / 100 == 2 && revision > 0) {
        agree(host, revision, min_int(json_member_count(answer->json, "score"), INT32_MAX - 1));
        host->net.cloud.standing = json_member_count(answer->json, "exists") ? CLOUD_SAME : CLOUD_EMPTY;
        return true;
    }
    return false;
}

void cloud_poll(shell *host, double now) {
    cloud *sync = &host->net.cloud;
    if (errand_answer(&sync->errand)) {
        errand done = sync->errand; // its answer is read while the next call begins
        sync->errand = (errand){.failures = done.failures};
        const http_answer *answer = errand_answer(&done);
        const bool fine = sync->is_giving ? take_receipt(host, answer) : take_fetched(host, answer);
        if (!online_note_forgotten(host, answer)) {
            online_note_trouble(host, fine ? NULL : answer);
        }
        sync->due |= !fine && answer->status != UNPROCESSABLE; // a run that is refused now will be again
        if (!errand_is_out(&sync->errand)) {
            errand_settle(&sync->errand, fine, now);
        }
        errand_end(&done);
    }
    // A finished run's score goes first, since the server verifies it onward from the save.
    const bool outbox_rests = !errand_is_out(&host->net.outbox.errand);
    if (outbox_rests && (sync->due || sync->saved_seen != host->runs.shelf.changes) && cloud_game() &&
        !store_waiting_job(&host->program->store, save_path(host).text) &&
        errand_may_go(&sync->errand, now)) {
        sync->due = false;
        sync->saved_seen = host->runs.shelf.changes;
        call(host, (errand_desc){.limit = SAVED_RUN_MAX_BYTES});
    }
}
