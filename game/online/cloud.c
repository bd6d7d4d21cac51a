// Fetches the server's save, compares it with the one here, and copies whichever has come further.
#include "game/online/online.h"

#include "game/core/replay/verify.h"
#include "game/core/session/games.h"

#include <stdlib.h>
#include <string.h>

const game_kind *cloud_game(void) {
    int index = 0;
    while (games_at(index) && !game_has_snapshots(games_at(index))) {
        index++;
    }
    return games_at(index);
}

static os_path save_path(const online *net) {
    return saved_game_path(&net->runs->files, cloud_game()->name);
}

static void begin_call(online *net, server_call_desc desc) {
    const os_path path = path_with_suffix("/v1/saves/", cloud_game()->name);
    desc.path = path.text;
    net->cloud.is_upload = desc.method != NULL;
    online_call(net, &net->cloud.call, &desc);
}

static void mark_in_sync(online *net, int revision, int score) {
    net->cloud.status = CLOUD_SAME;
    net->cloud.stage = score + 1;
    if (net->accounts.current.revision != revision) {
        net->accounts.current.revision = revision;
        store_save(&net->accounts.file);
    }
}

static void download(online *net, const saved_run *remote, int revision) {
    if (saved_game_write(&net->runs->files, save_path(net).text, remote, SAVE_ALWAYS)) {
        mark_in_sync(net, revision, remote->run.result.score);
        online_notify(
            net,
            PHRASE(online_phrases(net), cloud_game()->wording->cloud.taken, NUMERAL(net->cloud.stage)).text);
    }
}

static void mark_conflict(online *net, bool notifies) {
    if (notifies && net->cloud.status != CLOUD_OTHER) {
        online_notify(net, phrase_text(online_phrases(net), cloud_game()->wording->cloud.conflict));
    }
    net->cloud.status = CLOUD_OTHER;
}

// `remote` is NULL when the server has none.
static void compare(online *net, const saved_run *remote, int revision) {
    cloud *sync = &net->cloud;
    saved_game local = {0};
    saved_game_read(&local, &net->runs->files, save_path(net).text);
    const replay *local_run = saved_game_is_empty(&local) ? NULL : &local.run.run;
    const bool seen = revision == net->accounts.current.revision; // so replacing it loses nobody's play
    const bool ahead = local_run && (!remote || replay_continues(local_run, &remote->run));
    const bool behind = remote && (local_run ? replay_continues(&remote->run, local_run) : !seen);
    const bool in_play = net->runs->open && net->runs->game == cloud_game();
    sync->stage = remote ? remote->run.result.score + 1 : 0;
    sync->own_stage = local_run ? min_int(local_run->result.score, INT32_MAX - 1) + 1 : 0;
    if (ahead && behind) {
        mark_in_sync(net, revision, local_run->result.score);
    } else if (remote && !in_play &&
               (sync->choice == CLOUD_DOWNLOAD || (behind && sync->choice == CLOUD_AUTOMATIC))) {
        download(net, remote, revision);
    } else if (local_run && (ahead || sync->choice == CLOUD_UPLOAD || (seen && !behind))) {
        begin_call(net, (server_call_desc){"PUT", .body = local.run.replay_bytes, .if_revision = revision});
    } else if (remote && !local_run && seen && net->runs->save_retired) {
        begin_call(net, (server_call_desc){"DELETE", .if_revision = revision});
    } else if (remote) {
        mark_conflict(net, local_run != NULL);
    } else {
        sync->status = CLOUD_EMPTY;
    }
    sync->choice = CLOUD_AUTOMATIC;
    saved_game_free(&local);
}

static bool read_fetched_save(online *net, const http_answer *answer) {
    if (answer_has_code(answer, "no_save")) {
        compare(net, NULL, json_member_count(answer->json, "revision"));
        return true;
    }
    const long revision = strtol(answer->etag + strcspn(answer->etag, "0123456789"), NULL, 10);
    saved_run remote;
    diag_list ignored = {0};
    const bool is_valid = answer->status == HTTP_OK && revision > 0 && revision < INT32_MAX &&
                          saved_run_decode(answer->body, NULL, &remote, &ignored) &&
                          strcmp(remote.run.game, cloud_game()->name) == 0 &&
                          remote.run.result.outcome == RUN_UNFINISHED && remote.run.result.score < INT32_MAX;
    diag_free(&ignored);
    if (is_valid) {
        compare(net, &remote, (int)revision);
    }
    return is_valid;
}

static bool read_upload_answer(online *net, const http_answer *answer) {
    const int revision = json_member_count(answer->json, "revision");
    if (answer->status / 100 == 2 && revision > 0) {
        mark_in_sync(net, revision, min_int(json_member_count(answer->json, "score"), INT32_MAX - 1));
        net->cloud.status = json_member_count(answer->json, "exists") ? CLOUD_SAME : CLOUD_EMPTY;
        return true;
    }
    return false;
}

void cloud_poll(online *net, double now) {
    cloud *sync = &net->cloud;
    if (server_call_answer(&sync->call)) {
        server_call done = sync->call; // its answer is read while the next call begins
        sync->call = (server_call){.failures = done.failures};
        const http_answer *answer = server_call_answer(&done);
        const bool fine = sync->is_upload ? read_upload_answer(net, answer) : read_fetched_save(net, answer);
        if (!online_handle_lost_account(net, answer)) {
            online_set_error(net, fine ? NULL : answer);
        }
        sync->due |= !fine && answer->status != HTTP_UNPROCESSABLE; // a run that is refused now will be again
        if (!server_call_is_pending(&sync->call)) {
            server_call_finish(&sync->call, fine, now);
        }
        server_call_end(&done);
    }
    // A finished run's score goes first, since the server verifies it onward from the save.
    const bool outbox_is_idle = !server_call_is_pending(&net->outbox.call);
    if (outbox_is_idle && (sync->due || sync->saved_seen != net->runs->files.changes) && cloud_game() &&
        !store_waiting_job(&net->runs->files.disk->store, save_path(net).text) &&
        server_call_may_begin(&sync->call, now)) {
        sync->due = false;
        sync->saved_seen = net->runs->files.changes;
        begin_call(net, (server_call_desc){.limit = SAVED_RUN_MAX_BYTES});
    }
}
