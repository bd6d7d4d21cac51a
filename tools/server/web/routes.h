// What the server answers, and to whom.
#pragma once

#include "tools/server/web/exchange.h"

// Settles all that the headers can: the route, the rates and the token. If it has not refused the request,
// the body is to be read, up to routes_most_bytes.
bool routes_admit(exchange *call);

size_t routes_most_bytes(const exchange *call);
void routes_refuse_size(exchange *call);

void routes_serve(exchange *call);
