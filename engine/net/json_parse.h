// Reads JSON with cJSON. Only engine/net includes this.
#pragma once

#include "engine/base/arena.h"
#include "engine/base/buffer.h"
#include "engine/net/json_node.h"

// NULL unless the text is JSON. What is nested very deep is left out. Any thread may call this.
const json_node *json_parse(byte_span text, arena *memory);
