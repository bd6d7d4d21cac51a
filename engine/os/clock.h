// Time as the machine tells it. Rules never see it.
#pragma once

#include "engine/base/common.h"

double clock_seconds(void);     // since some fixed moment; never goes back
double clock_cpu_seconds(void); // used by all of this process's threads
void clock_sleep(double seconds);

// Differs from call to call and from run to run; not for secrets.
uint32_t clock_fresh_seed(void);
