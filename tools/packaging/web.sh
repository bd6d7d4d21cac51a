#!/usr/bin/env bash
# Builds the game with Emscripten in build-web/, as one page.
set -euo pipefail
# shellcheck source=tools/packaging/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

need_packages build web
# Debian's Emscripten keeps its JavaScript tools here, where a Node.js from elsewhere does not look.
export NODE_PATH=/usr/share/nodejs${NODE_PATH:+:$NODE_PATH}
export EMSDK_PYTHON=${EMSDK_PYTHON:-/usr/bin/python3}
folder=$root/build-web
if ! log=$(emcmake cmake -S "$root" -B "$folder" -DCMAKE_BUILD_TYPE=Release -DCMAKE_TARGET_MESSAGES=OFF 2>&1); then
    echo "$log" >&2
    exit 1
fi
cmake --build "$folder" --target page --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}" >&2
install -D -m 644 "$folder/index.html" "$dist/web/index.html"
echo "$dist/web/index.html"
