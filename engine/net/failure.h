// Why the network gave no answer.
#pragma once

typedef enum {
    NET_BROKE_OFF,
    NET_NO_LIBRARY,
    NET_NO_SUCH_HOST,
    NET_NO_CONNECTION,
    NET_NOT_SECURE,
    NET_TIMED_OUT,
    NET_TOO_LONG,
    // Only in a browser.
    NET_UNEXPLAINED,   // it does not tell a page why a connection failed
    NET_MIXED_CONTENT, // it lets a page that came over https make no unencrypted connection
} net_failure;
