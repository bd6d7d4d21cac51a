// Fetches the server's save, compares it with the one here, and copies whichever has come further.
#include "game/online/online.h"

#include "game/core/replay/verify.h"
#include "game/core/session/games.h"

#include <stdlib.h>
#include <string.h>

enum { FOUND = 200, UNPROCESSABLE = 422 };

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

static void agree(online *net, int revision, int score) {
    net->cloud.status = CLOUD_SAME;
    net->cloud.stage = score + 1;
    if (net->accounts.current.revision != revision) {
        net->accounts.current.revision = revision;
        store_save(&net->accounts.file);
    }
}

static void take(online *net, const saved_run *there, int revision) {
    if (saved_game_write(&net->runs->files, save_path(net).text, there, SAVE_ALWAYS)) {
        agree(net, revision, there->run.result.score);
        online_notify(
            net,
            PHRASE(online_phrases(net), cloud_game()->wording->cloud.taken, NUMERAL(net->cloud.stage)).text);
    }
}

static void differ(online *net, bool tells) {
    if (tells && net->cloud.status != CLOUD_OTHER) {
        online_notify(net, phrase_text(online_phrases(net), cloud_game()->wording->cloud.conflict));
    }
    net->cloud.status = CLOUD_OTHER;
}

// `there` is NULL when the server has none.
static void compare(online *net, const saved_run *there, int revision) {
    cloud *sync = &net->cloud;
    saved_game local = {0};
    saved_game_read(&local, &net->runs->files, save_path(net).text);
    const replay *here = saved_game_is_empty(&local) ? NULL : &local.run.run;
    const bool seen = revision == net->accounts.current.revision; // so replacing it loses nobody's play
    const bool ahead = here && (!there || replay_continues(here, &there->run));
    const bool behind = there && (here ? replay_continues(&there->run, here) : !seen);
    const bool in_play = net->runs->open && net->runs->game == cloud_game();
    sync->stage = there ? there->run.result.score + 1 : 0;
    sync->own_stage = here ? min_int(here->result.score, INT32_MAX - 1) + 1 : 0;
    if (ahead && behind) {
        agree(net, revision, here->result.score);
    } else if (there && !in_play &&
               (sync->choice == CLOUD_DOWNLOAD || (behind && sync->choice == CLOUD_AUTOMATIC))) {
        take(net, there, revision);
    } else if (here && (ahead || sync->choice == CLOUD_UPLOAD || (seen && !behind))) {
        begin_call(net, (server_call_desc){"PUT", .body = local.run.replay_bytes, .if_revision = revision});
    } else if (there && !here && seen && net->runs->save_retired) {
        begin_call(net, (server_call_desc){"DELETE", .if_revision = revision});
    } else if (there) {
        differ(net, here != NULL);
    } else {
        sync->status = CLOUD_EMPTY;
    }
    sync->choice = CLOUD_AUTOMATIC;
    saved_game_free(&local);
}

static bool take_fetched(online *net, const http_answer *answer) {
    if (answer_has_code(answer, "no_save")) {
        compare(net, NULL, json_member_count(answer->json, "revision"));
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
        compare(net, &there, (int)revision);
    }
    return sound;
}

static bool take_receipt(online *net, const http_answer *answer) {
    const int revision = json_member_count(answer->json, "revision");
    if (answer->status / 100 == 2 && revision > 0) {
        agree(net, revision, min_int(json_member_count(answer->json, "score"), INT32_MAX - 1));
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
        const bool fine = sync->is_upload ? take_receipt(net, answer) : take_fetched(net, answer);
        if (!online_handle_lost_account(net, answer)) {
            online_set_error(net, fine ? NULL : answer);
        }
        sync->due |= !fine && answer->status != UNPROCESSABLE; // a run that is refused now will be again
        if (!server_call_is_pending(&sync->call)) {
            server_call_finish(&sync->call, fine, now);
        }
        server_call_end(&done);
    }
    // A finished run's score goes first, since the server verifies it onward from the save.
    const bool outbox_rests = !server_call_is_pending(&net->outbox.call);
    if (outbox_rests && (sync->due || sync->saved_seen != net->runs->files.changes) && cloud_game() &&
        !store_waiting_job(&net->runs->files.disk->store, save_path(net).text) &&
        server_call_may_begin(&sync->call, now)) {
        sync->due = false;
        sync->saved_seen = net->runs->files.changes;
        begin_call(net, (server_call_desc){.limit = SAVED_RUN_MAX_BYTES});
    }
}
