// Why the network gave no answer.
#pragma once

typedef enum {
    NET_BROKE_OFF,
    NET_NO_LIBRARY,
    NET_NO_SUCH_HOST,
    NET_NO_CONNECTION,
    NET_NOT_SECURE,
    NET_TIMED_OUT,
    NET_TOO_LONG
} net_failure;
