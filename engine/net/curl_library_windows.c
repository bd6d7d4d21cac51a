// libcurl is part of the program here.
#include "engine/net/curl_library.h"

#define SECURITY_WIN32
#include <schannel.h>
#include <security.h>
#include <string.h>
#include <wincrypt.h>

enum { LONGEST_HOST = 255 };

bool curl_library_find(curl_library *out) {
#define TAKE_LINKED(name) out->name = name;
    CURL_FUNCTIONS(TAKE_LINKED)
    return true;
}

// As a certificate spells it: without a final dot, or the brackets of an IPv6 address. `out` starts as zeros.
static bool read_host(const char *url, wchar_t out[LONGEST_HOST + 1]) {
    CURLU *parts = curl_url();
    char *host = NULL;
    bool is_read = parts && curl_url_set(parts, CURLUPART_URL, url, 0) == CURLUE_OK &&
                   curl_url_get(parts, CURLUPART_HOST, &host, 0) == CURLUE_OK;
    if (is_read) {
        const char *name = host + (host[0] == '[');
        int length = (int)strcspn(name, "]");
        length -= length > 0 && name[length - 1] == '.';
        is_read = MultiByteToWideChar(CP_UTF8, 0, name, length, out, LONGEST_HOST) > 0;
    }
    curl_free(host);
    curl_url_cleanup(parts);
    return is_read;
}

static bool is_trusted(const CERT_CONTEXT *certificate, const char *url) {
    wchar_t host[LONGEST_HOST + 1] = {0};
    char *usage = (char[]){szOID_PKIX_KP_SERVER_AUTH};
    CERT_CHAIN_PARA wanted = {.cbSize = sizeof wanted, .RequestedUsage = {USAGE_MATCH_TYPE_AND, {1, &usage}}};
    const CERT_CHAIN_CONTEXT *chain = NULL;
    if (!read_host(url, host) || !CertGetCertificateChain(NULL, certificate, NULL, certificate->hCertStore,
                                                          &wanted, 0, NULL, &chain)) {
        return false;
    }
    SSL_EXTRA_CERT_CHAIN_POLICY_PARA server = {
        .cbSize = sizeof server, .dwAuthType = AUTHTYPE_SERVER, .pwszServerName = host};
    CERT_CHAIN_POLICY_PARA policy = {.cbSize = sizeof policy, .pvExtraPolicyPara = &server};
    CERT_CHAIN_POLICY_STATUS verdict = {.cbSize = sizeof verdict};
    // The policy checks the name. It is not enough alone, since Wine's overlooks some faults of a chain.
    const bool is_sound = chain->TrustStatus.dwErrorStatus == CERT_TRUST_NO_ERROR &&
                          CertVerifyCertificateChainPolicy(CERT_CHAIN_POLICY_SSL, chain, &policy, &verdict) &&
                          verdict.dwError == ERROR_SUCCESS;
    CertFreeCertificateChain(chain);
    return is_sound;
}

static bool has_trusted_server(CURL *easy, const char *url) {
    const struct curl_tlssessioninfo *tls = NULL;
    const CERT_CONTEXT *certificate = NULL;
    if (curl_easy_getinfo(easy, CURLINFO_TLS_SSL_PTR, &tls) != CURLE_OK || !tls->internals ||
        QueryContextAttributesW(tls->internals, SECPKG_ATTR_REMOTE_CERT_CONTEXT, &certificate) != SEC_E_OK ||
        !certificate) {
        return false;
    }
    const bool trusted = is_trusted(certificate, url);
    CertFreeCertificateContext(certificate);
    return trusted;
}

// libcurl calls this once it has connected, before it sends a request or hands a stream over.
// NOLINTNEXTLINE(readability-non-const-parameter): the type is libcurl's
static int check_server(void *easy, char *server_ip, char *own_ip, int server_port, int own_port) {
    (void)server_ip, (void)own_ip, (void)server_port, (void)own_port;
    const char *url = "";
    curl_easy_getinfo(easy, CURLINFO_EFFECTIVE_URL, &url);
    const bool is_plain = strncmp(url, "http://", strlen("http://")) == 0;
    return is_plain || has_trusted_server(easy, url) ? CURL_PREREQFUNC_OK : CURL_PREREQFUNC_ABORT;
}

// libcurl leaves certificates to Schannel, and Wine's Schannel checks none. So the chain and the name are
// checked here too, against the system's store. Revocation stays with Schannel.
void curl_library_set_trust(const curl_library *curl, CURL *easy) {
    curl->curl_easy_setopt(easy, CURLOPT_PREREQFUNCTION, check_server);
    curl->curl_easy_setopt(easy, CURLOPT_PREREQDATA, easy);
}
