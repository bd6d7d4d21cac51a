#!/usr/bin/env bash
# Builds the game with Emscripten in build-web/, as one page.
set -euo pipefail
# shellcheck source=tools/packaging/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

work=$root/build-web
# Under Node.js 20, CMake's test programs give wrong answers unless fetch is off.
cmake=(emcmake cmake '-DCMAKE_CROSSCOMPILING_EMULATOR=node;--no-experimental-fetch')
cc=emcc ar=emar
# shellcheck source=tools/packaging/cross.sh
source "$root/tools/packaging/cross.sh"

# Its own CMake file always makes a shared library too.
build_zlib() {
    ! is_built zlib || return 0
    echo "Building zlib"
    fetch_source zlib
    mkdir -p "$prefix/include" "$prefix/lib"
    (
        cd "$scratch"/zlib-*/
        emcc -O2 -w -c {adler32,crc32,deflate,inffast,inflate,inftrees,trees,zutil}.c
        emar rcs "$prefix/lib/libz.a" ./*.o
        cp zlib.h zconf.h "$prefix/include"
    )
    finish_library zlib
}

need_packages build web
# Debian's Emscripten keeps its JavaScript tools here, where a Node.js from elsewhere does not look.
export NODE_PATH=/usr/share/nodejs${NODE_PATH:+:$NODE_PATH}
export EMSDK_PYTHON=${EMSDK_PYTHON:-/usr/bin/python3}
{
    build_zlib
    build_libzip -DZLIB_LIBRARY="$prefix/lib/libz.a" -DZLIB_INCLUDE_DIR="$prefix/include"
    build_library utf8proc
    build_expat
    build_lua
    build_cjson
    cross_configure "$root" "$work" -DLUA_MATH_LIBRARY=m # Emscripten has no such file to find
    cross_build "$work" --target page
} >&2
install -D -m 644 "$work/index.html" "$dist/web/index.html"
echo "$dist/web/index.html"
