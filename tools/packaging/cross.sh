# shellcheck shell=bash
# What the cross-builds share: libraries built from Debian's source packages. The script that sources this sets
# $work, its build folder, $cmake, the command that configures for its platform, and $cc and $ar, its tools.
# shellcheck disable=SC2154

prefix=$work/libraries

# cross_configure SOURCE FOLDER [CMAKE OPTION...]
cross_configure() {
    local log
    if ! log=$("${cmake[@]}" -S "$1" -B "$2" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_STAGING_PREFIX="$prefix" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_TARGET_MESSAGES=OFF \
        -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_RULE_MESSAGES=OFF "${@:3}" 2>&1); then
        echo "$log"
        return 1
    fi
}

cross_build() {
    cmake --build "$@" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}"
}

# fetch_source PACKAGE
# From the archives that this machine installs from, with lists of its own, so that apt's set-up stays as it is.
fetch_source() {
    local own=(-o "Dir::Etc::SourceList=$scratch/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" -o "APT::Sandbox::User=$(id -un)")
    mkdir -p "$scratch/lists/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' "Origin: $(dpkg-vendor --query vendor)" | sort -u >"$scratch/sources.list"
    apt-get "${own[@]}" update -qq
    # Some mirrors do not serve the source of a security update.
    (cd "$scratch" && { apt-get "${own[@]}" source -qq "$1" || apt-get "${own[@]}" source -qq "$1/$(release_name)"; } >/dev/null)
}

# A library's licence is installed last, so it marks a finished build.
is_built() {
    [[ -e $prefix/licences/$1.txt ]]
}

finish_library() {
    install -D -m 644 "$scratch/$1"-*/debian/copyright "$prefix/licences/$1.txt"
}

# build_library SOURCE-PACKAGE [CMAKE OPTION...]: does nothing if it has been built. $within names the folder
# of its CMake file, if that is not the top one.
build_library() {
    ! is_built "$1" || return 0
    echo "Building $1"
    fetch_source "$1"
    cross_configure "$scratch/$1"-*/"${within:-}" "$scratch/build/$1" -DBUILD_SHARED_LIBS=OFF -DCMAKE_C_FLAGS=-w "${@:2}"
    cross_build "$scratch/build/$1"
    cmake --install "$scratch/build/$1" >/dev/null
    finish_library "$1"
}

# build_libzip [CMAKE OPTION...]
build_libzip() {
    build_library libzip -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF "$@" \
        -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF
}

# Debian's patches need XML_DTD and XML_GE to be 1. Its CMake file would define the first as nothing.
build_expat() {
    within=expat build_library expat -DEXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF -DEXPAT_DTD=OFF \
        '-DCMAKE_C_FLAGS=-w -DXML_DTD=1 -DXML_GE=1'
}

build_cjson() {
    build_library cjson -DENABLE_{CJSON_TEST,CUSTOM_COMPILER_FLAGS}=OFF
}

# It has no CMake file. Of its libraries, only math is compiled, since engine/script opens no other.
build_lua() {
    ! is_built lua5.4 || return 0
    echo "Building lua5.4"
    fetch_source lua5.4
    mkdir -p "$prefix/include" "$prefix/lib"
    (
        cd "$scratch"/lua5.4-*/src || exit
        echo '#define DEB_HOST_MULTIARCH ""' >lua5.4-deb-multiarch.h # Debian's luaconf.h includes it
        # On Windows it would read long hexadecimal floats with code of its own, which rounds differently.
        "$cc" -O2 -w -Dlua_strx2number=strtod -c l{api,code,ctype,debug,do,dump,func,gc,lex,mem,object}.c \
            l{opcodes,parser,state,string,table,tm,undump,vm,zio,auxlib,mathlib}.c
        "$ar" rcs "$prefix/lib/liblua5.4.a" ./*.o
        cp lua.h luaconf.h lualib.h lauxlib.h lua5.4-deb-multiarch.h "$prefix/include"
    )
    finish_library lua5.4
}
