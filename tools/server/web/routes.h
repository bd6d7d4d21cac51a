// The table of routes: which handler answers a method and path, and what token, rate and size it allows. A
// request is first admitted by its headers alone, so that no body is read for one that will be refused, and
// then served.
#pragma once

#include "tools/server/web/exchange.h"

// Checks all that the headers can tell: the route, the rates and the token. If it has not refused the
// request, the body is to be read, up to routes_most_bytes.
bool routes_admit(exchange *call);

size_t routes_most_bytes(const exchange *call);
void routes_refuse_size(exchange *call);

void routes_serve(exchange *call);
