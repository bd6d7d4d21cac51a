#include "engine/base/common.h"
