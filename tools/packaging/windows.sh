#!/usr/bin/env bash
# Cross-builds the game with MinGW in build-windows/, and zips it.
set -euo pipefail
# shellcheck source=tools/packaging/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

work=$root/build-windows
prefix=$work/libraries

# cross_configure SOURCE FOLDER [CMAKE OPTION...]
cross_configure() {
    local log
    if ! log=$(cmake -S "$1" -B "$2" --toolchain "$root/tools/cmake/mingw.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_STAGING_PREFIX="$prefix" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_TARGET_MESSAGES=OFF \
        -DCMAKE_RULE_MESSAGES=OFF "${@:3}" 2>&1); then
        echo "$log"
        return 1
    fi
}

cross_build() {
    cmake --build "$@" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}"
}

# From the archives that this machine installs from, with lists of its own, so that apt's set-up stays as it is.
fetch_sources() {
    local own=(-o "Dir::Etc::SourceList=$scratch/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" -o "APT::Sandbox::User=$(id -un)")
    mkdir -p "$scratch/lists/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' "Origin: $(dpkg-vendor --query vendor)" | sort -u >"$scratch/sources.list"
    apt-get "${own[@]}" update -qq
    (cd "$scratch" && apt-get "${own[@]}" source -qq "$@" >/dev/null)
}

# build_library SOURCE-PACKAGE [CMAKE OPTION...]
build_library() {
    local sources=("$scratch/$1"-*/)
    echo "Building $1 for Windows"
    cross_configure "${sources[0]}" "$scratch/build/$1" -DBUILD_SHARED_LIBS=OFF -DCMAKE_C_FLAGS=-w "${@:2}"
    cross_build "$scratch/build/$1"
    cmake --install "$scratch/build/$1" >/dev/null
    install -D -m 644 "${sources[0]}/debian/copyright" "$prefix/licences/$1.txt"
}

build_libraries() {
    mkdir -p "$prefix/include"
    # Only these two of the machine's own headers may be seen.
    ln -sfn /usr/include/stb "$prefix/include/stb"
    ln -sfn /usr/include/cglm "$prefix/include/cglm"
    fetch_sources glfw3 libzip
    build_library glfw3 -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF
    build_library libzip -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF -DZLIB_LIBRARY=/usr/x86_64-w64-mingw32/lib/libz.a \
        -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF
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
    [[ -e $prefix/licences/libzip.txt ]] || build_libraries
    cross_configure "$root" "$work/game"
    cross_build "$work/game" --target labirent labirent-console
} >&2
make_zip
