#include "game/online/server_call.h"

#include "game/online/address.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_RETRY_SECONDS = 2, MOST_DOUBLINGS = 7 };

void server_call_begin(server_call *call, const account *who, const phrasebook *phrases,
                       const server_call_desc *desc) {
    server_call_end(call);
    if (!who->address[0]) {
        call->not_started = true;
        return;
    }
    buffer url = {0};
    buffer_printf(&url, "%s%s", who->address, desc->path);
    char bearer[TOKEN_BYTES + 32];
    char language[64];
    char condition[64];
    snprintf(bearer, sizeof bearer, "Authorization: Bearer %s", who->token);
    snprintf(language, sizeof language, "Accept-Language: %s", phrases->language);
    snprintf(condition, sizeof condition, "If-Match: \"%d\"", desc->if_revision);
    const bool is_json = desc->body.size > 0 && desc->body.data[0] == '{';
    call->http = http_begin(&(http_request){
        desc->method,
        buffer_text(&url),
        {who->token[0] ? bearer : NULL, language, desc->if_revision > 0 ? condition : NULL,
         is_json ? "Content-Type: application/json" : "Content-Type: application/octet-stream"},
        desc->body,
        desc->limit,
        address_is_loopback(who->address)}); // or a proxy elsewhere would get the token in the clear
    call->not_started = !call->http;
    buffer_free(&url);
}

const http_answer *server_call_answer(server_call *call) {
    static const http_answer NONE = {.etag = ""};
    return call->http ? http_poll(call->http) : call->not_started ? &NONE : NULL;
}

void server_call_end(server_call *call) {
    http_end(call->http);
    call->http = NULL;
    call->not_started = false;
}

void server_call_finish(server_call *call, bool succeeded, double now) {
    server_call_end(call);
    call->retry_at = succeeded ? 0 : now + (FIRST_RETRY_SECONDS << min_int(call->failures, MOST_DOUBLINGS));
    call->failures = succeeded ? 0 : call->failures + 1;
}

bool answer_has_code(const http_answer *answer, const char *code) {
    return strcmp(json_member_text(answer->json, "code"), code) == 0;
}

phrase answer_error_text(const http_answer *answer, const phrasebook *phrases) {
    static const char *const CAUSES[] = {
        [NET_BROKE_OFF] = "online.broke_off",        [NET_NO_LIBRARY] = "online.no_library",
        [NET_NO_SUCH_HOST] = "online.no_such_host",  [NET_NO_CONNECTION] = "online.no_connection",
        [NET_NOT_SECURE] = "online.not_secure",      [NET_TIMED_OUT] = "online.timed_out",
        [NET_TOO_LONG] = "online.too_long",          [NET_UNEXPLAINED] = "online.unexplained",
        [NET_MIXED_CONTENT] = "online.mixed_content"};
    const char *sentence = json_member_text(answer->json, "error");
    if (answer->status == 0) {
        return PHRASE(phrases, "online.away", phrase_text(phrases, CAUSES[answer->cause]));
    }
    return sentence[0] ? PHRASE(phrases, "online.refused", sentence)
                       : PHRASE(phrases, "online.nonsense", NUMERAL(answer->status));
}
