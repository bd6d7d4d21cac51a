# shellcheck shell=bash
# What the scripts share: the project's folder, its packages and CMake. Prints to stderr only.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=tools/lib/packages.sh
source "$root/tools/lib/packages.sh"

cores=$(getconf _NPROCESSORS_ONLN)

# glad 1 would fail halfway through the build. Neither has --version, but only glad 2 has --merge.
need_glad_2() {
    if have_program glad && [[ $(glad --help 2>&1) != *--merge* ]]; then
        echo "The build needs glad 2, and $(command -v glad) is not that. Debian 12 and Ubuntu 24.04 have it;"
        echo "Ubuntu 22.04 has glad 1. There, run 'pipx install glad2' and put ~/.local/bin first on the PATH."
        return 1
    fi
}

# configure_preset PRESET FOLDER [CMAKE OPTION...]: says nothing unless it fails.
configure_preset() {
    local log
    [[ -e $root/$2/CMakeCache.txt ]] || need_glad_2 || return 1
    if ! log=$(cmake -S "$root" -B "$root/$2" --preset "$1" -DCMAKE_TARGET_MESSAGES=OFF "${@:3}" 2>&1); then
        echo "$log"
        return 1
    fi
} </dev/null >&2

# build_preset PRESET FOLDER [CMAKE OPTION...]: says little when there is nothing to do. Builds only $target, if set.
build_preset() {
    configure_preset "$@" || return 1
    cmake --build "$root/$2" ${target:+--target "$target"} --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}"
} </dev/null >&2
