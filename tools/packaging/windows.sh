#!/usr/bin/env bash
# Cross-builds the game with MinGW in build-windows/, and zips it.
set -euo pipefail
# shellcheck source=tools/packaging/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

work=$root/build-windows
zlib=/usr/x86_64-w64-mingw32/lib/libz.a # CMake would choose the DLL beside it
cmake=(cmake --toolchain "$root/tools/cmake/mingw.cmake")
cc=x86_64-w64-mingw32-gcc-win32 ar=x86_64-w64-mingw32-ar
# shellcheck source=tools/packaging/cross.sh
source "$root/tools/packaging/cross.sh"

build_libraries() {
    mkdir -p "$prefix/include"
    # Only these two of the machine's own headers may be seen.
    ln -sfn /usr/include/stb "$prefix/include/stb"
    ln -sfn /usr/include/cglm "$prefix/include/cglm"
    build_library glfw3 -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF
    build_library utf8proc
    build_expat
    build_lua
    build_libzip -DZLIB_LIBRARY="$zlib"
    build_cjson
    # Schannel is the TLS of Windows itself, so the system's certificates and its updates apply.
    build_library curl -DCURL_USE_SCHANNEL=ON -DHTTP_ONLY=ON -DENABLE_UNICODE=ON -DBUILD_{CURL_EXE,TESTING}=OFF \
        -DCURL_{ZLIB,USE_LIBSSH2,USE_LIBPSL}=OFF -DCURL_DISABLE_{ALTSVC,COOKIES,DOH,HSTS,NETRC}=ON
}

make_zip() {
    local tree=$scratch/labirent-$version zip=$dist/labirent-$version-windows-x86_64.zip
    cmake --install "$work/game" --prefix "$tree" --strip >/dev/null
    cp "$prefix"/licences/* "$tree/data/licences"
    add_licence "$tree/data/licences" libz-mingw-w64-dev
    add_licence "$tree/data/licences" mingw-w64-common
    add_common_licences "$tree/data/licences"
    date_files "$tree"
    rm -f "$zip"
    (cd "$scratch" && find "labirent-$version" | LC_ALL=C sort | zip -q -X -@ "$zip")
    echo "$zip"
}

need_packages build windows
{
    build_libraries
    cross_configure "$root" "$work/game" -Dzlib_LIBRARY="$zlib"
    cross_build "$work/game" --target labirent labirent-console
} >&2
make_zip
