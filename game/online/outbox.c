// Sends the runs that are waiting, one at a time, until the server has said yes or no to each.
#include "game/online/online.h"

#include "engine/os/file.h"
#include "game/shell/shell.h"
#include "game/storage/replay_folder.h"

enum { CREATED = 201, TOO_LARGE = 413, UNPROCESSABLE = 422 };

static void cross_off(shell *host) {
    outbox *box = &host->net.outbox;
    diag_list ignored = {0};
    const bool gone = file_remove(path_join(host->runs.outbox.text, box->sending.text).text, &ignored);
    diag_free(&ignored);
    box->filed_seen = gone ? -1 : box->filed_seen; // or it would be sent without end
    box->waiting--;
}

// Returns false for a replay that cannot be read now, and stays marked: the disk may recover, or a newer game
// may have written it.
static bool send_or_cross_off(shell *host) {
    outbox *box = &host->net.outbox;
    const os_path path = path_join(host->runs.shelf.replays.text, box->sending.text);
    replay_file file = {0};
    diag_list ignored = {0};
    const bool is_gone = file_is_absent(path.text);
    const bool readable = replay_file_read(&file, path.text, &ignored);
    if (readable) {
        online_call(host, &box->errand, &(errand_desc){"POST", "/v1/scores", buffer_span(&file.bytes)});
    } else if (is_gone) {
        cross_off(host);
    }
    diag_free(&ignored);
    replay_file_free(&file);
    return readable || is_gone;
}

static void send_next(shell *host) {
    outbox *box = &host->net.outbox;
    arena memory = {0};
    const folder_listing listing = replay_folder_list(host->runs.outbox.text, &memory);
    box->waiting = listing.count;
    box->filed_seen = host->runs.filed;
    for (int i = 0; i < listing.count; i++) {
        box->sending =
            path_of(listing.names[listing.count - 1 - (box->turn + i) % listing.count]); // the oldest first
        if (send_or_cross_off(host)) {
            break;
        }
        box->waiting--;
    }
    arena_free(&memory);
}

static void tell_rank(shell *host, const json_node *result) {
    const phrasebook *phrases = app_phrases(host->program);
    const phrase score =
        online_score_text(phrases, json_member_text(result, "unit"), json_member_count(result, "score"));
    shell_tell(host,
               PHRASE(phrases, json_member_count(result, "is_best") ? "online.ranked" : "online.not_best",
                      score.text, NUMERAL(json_member_count(result, "rank")))
                   .text);
}

// Returns whether the server has dealt with the run for good.
static bool take_answer(shell *host, const http_answer *answer) {
    if (online_note_forgotten(host, answer)) {
        return false;
    }
    const bool accepted = answer->status == CREATED && json_member_count(answer->json, "rank") > 0;
    const bool judged = (answer->status == UNPROCESSABLE || answer->status == TOO_LARGE) &&
                        json_member_text(answer->json, "code")[0];
    const bool refused = judged || answer_says(answer, "duplicate");
    const bool settled = accepted || refused || answer_says(answer, "already_sent");
    online_note_trouble(host, settled ? NULL : answer);
    if (accepted) {
        tell_rank(host, answer->json);
    } else if (refused && !answer_says(answer, "foreign_levels")) { // the player's own packs are no news
        shell_tell(host, answer_trouble(answer, app_phrases(host->program)).text);
    } else if (!settled && host->net.outbox.errand.failures == 0) {
        shell_tell(host, shell_words(host, "online.later"));
    }
    return settled;
}

void outbox_poll(shell *host, double now) {
    outbox *box = &host->net.outbox;
    const http_answer *answer = errand_answer(&box->errand);
    if (answer) {
        const bool settled = take_answer(host, answer);
        errand_settle(&box->errand, settled, now);
        if (settled) {
            cross_off(host);
        } else {
            box->turn++;
            box->filed_seen = -1;
        }
    }
    if (online_has_player(&host->net) && box->filed_seen != host->runs.filed &&
        errand_may_go(&box->errand, now)) {
        send_next(host);
    }
}
