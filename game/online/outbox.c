// Sends the runs that are waiting, one at a time, until the server has said yes or no to each.
#include "game/online/online.h"

#include "engine/base/utf8.h"
#include "engine/os/files/file.h"
#include "game/core/session/games.h"
#include "game/storage/replays/replay_folder.h"

static void remove_from_outbox(online *net) {
    outbox *box = &net->outbox;
    diag_list ignored = {0};
    const bool gone = file_remove(path_join(net->runs->outbox.text, box->sending.text).text, &ignored);
    diag_free(&ignored);
    // If the mark could not be removed, listing the folder again would send the run over and over.
    box->queued_seen = gone ? -1 : box->queued_seen;
    box->waiting--;
}

// Whether it was played under earlier rules, or before its game's levels were dealt as they are now.
static bool is_outdated(const replay *run) {
    const ruleset *rules = games_ruleset(run->game);
    return rules &&
           replay_rules(run).generation < generation_oldest_alike(rules->generations,
                                                                  (pack_needs){.rules = rules->common_rules},
                                                                  GENERATION_LATEST);
}

// Returns false for a replay that cannot be read now, and stays marked: the disk may recover, or a newer game
// may have written it.
static bool send_or_remove(online *net) {
    outbox *box = &net->outbox;
    const os_path path = path_join(net->runs->files.replays.text, box->sending.text);
    replay_file file = {0};
    diag_list ignored = {0};
    const bool is_gone = file_is_absent(path.text);
    const bool readable = replay_file_read(&file, path.text, &ignored);
    if (readable) {
        box->is_outdated = is_outdated(&file.run);
        online_call(net, &box->call, &(server_call_desc){"POST", "/v1/scores", buffer_span(&file.bytes)});
    } else if (is_gone) {
        remove_from_outbox(net);
    }
    diag_free(&ignored);
    replay_file_free(&file);
    return readable || is_gone;
}

static void send_next(online *net) {
    outbox *box = &net->outbox;
    arena memory = {0};
    const folder_listing listing = replay_folder_list(net->runs->outbox.text, &memory);
    box->waiting = listing.count;
    box->queued_seen = net->runs->queued;
    for (int i = 0; i < listing.count; i++) {
        box->sending =
            path_of(listing.names[listing.count - 1 - (box->turn + i) % listing.count]); // the oldest first
        if (send_or_remove(net)) {
            break;
        }
        box->waiting--;
    }
    arena_free(&memory);
}

static ranked_run read_rank(const json_node *result) {
    ranked_run run = {json_member_count(result, "rank"), json_member_count(result, "score"),
                      .is_best = json_member_count(result, "is_best") != 0,
                      .is_earlier = json_member_count(result, "earlier_rules") != 0};
    utf8_copy(run.unit, sizeof run.unit, json_member_text(result, "unit"));
    return run;
}

// Returns whether the server has dealt with the run for good.
static bool take_answer(online *net, const http_answer *answer) {
    if (online_handle_lost_account(net, answer)) {
        return false;
    }
    const bool accepted = answer->status == HTTP_CREATED && json_member_count(answer->json, "rank") > 0;
    const bool judged = (answer->status == HTTP_UNPROCESSABLE || answer->status == HTTP_TOO_LARGE) &&
                        json_member_text(answer->json, "code")[0];
    const bool refused = judged || answer_has_code(answer, "duplicate");
    const bool settled = accepted || refused || answer_has_code(answer, "already_sent");
    online_set_error(net, settled ? NULL : answer);
    if (accepted) {
        net->news.ranked = read_rank(answer->json);
    } else if (refused && answer_has_code(answer, "foreign_levels")) {
        // A pack that the server does not have at all is no news.
        if (net->outbox.is_outdated) {
            online_notify(net, phrase_text(online_phrases(net), "online.outdated"));
        } else if (json_member_count(answer->json, "other_version") != 0) {
            online_notify(net, phrase_text(online_phrases(net), "online.other_version"));
        }
    } else if (refused) {
        online_notify(net, answer_error_text(answer, online_phrases(net)).text);
    } else if (!settled && net->outbox.call.failures == 0) {
        online_notify(net, phrase_text(online_phrases(net), "online.later"));
    }
    return settled;
}

void outbox_poll(online *net, double now) {
    outbox *box = &net->outbox;
    const http_answer *answer = server_call_answer(&box->call);
    if (answer) {
        const bool settled = take_answer(net, answer);
        server_call_finish(&box->call, settled, now);
        if (settled) {
            remove_from_outbox(net);
        } else {
            box->turn++;
            box->queued_seen = -1;
        }
    }
    if (online_has_player(net) && box->queued_seen != net->runs->queued &&
        server_call_may_begin(&box->call, now)) {
        send_next(net);
    }
}
