# shellcheck shell=bash
# The Debian and Ubuntu packages that each job needs, and their installation. Prints to stderr only.

# NAME:PROGRAM is also satisfied by that program on the PATH, wherever it came from.
packages_for() {
    case $1 in
    build)
        echo gcc:cc libc6-dev make:make cmake:cmake pkg-config:pkg-config
        echo libglfw3-dev libwayland-dev libegl-dev libcglm-dev libstb-dev libzip-dev libutf8proc-dev libopenal-dev python3-glad:glad
        echo libcurl4-openssl-dev libcjson-dev liblua5.4-dev libexpat1-dev zlib1g-dev
        echo fonts-inter fonts-noto-color-emoji
        # Loaded while the game runs, so nothing above is sure to bring them.
        echo libgl1 libglx-mesa0 libegl1 libegl-mesa0 libgl1-mesa-dri libxrandr2
        ;;
    server)
        echo libmicrohttpd-dev libsqlite3-dev libpq-dev libcjson-dev nettle-dev
        ;;
    test)
        echo libcmocka-dev python3:python3
        ;;
    # What only some tests need. tests/e2e/CMakeLists.txt and tests/server/CMakeLists.txt say which.
    display) echo xvfb:Xvfb xdotool:xdotool ;;
    desktop) echo openbox:openbox x11-xkb-utils:setxkbmap x11-utils:xprop libxss1 ;;
    wayland) echo sway:sway wtype:wtype ;;
    pulseaudio) echo pulseaudio:pulseaudio pulseaudio-utils:pactl ;;
    ffmpeg) echo ffmpeg:ffmpeg ;;
    tiled) echo tiled:tiled ;;
    irc) echo ngircd:ngircd openssl:openssl ;;
    locale) echo locales ;;
    clang) echo clang:clang ;;
    fonttools) echo python3-fonttools ;;
    chromium) echo chromium:chromium openssl:openssl ;;
    postgres) echo postgresql ;;
    check-package) echo git:git desktop-file-utils:desktop-file-validate groff-base:groff ;;
    lint)
        packages_for server
        packages_for test
        echo clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck
        echo flake8:flake8 mypy:mypy eslint:eslint lua-check:luacheck
        echo glslang-tools:glslangValidator mingw-w64-x86-64-dev
        ;;
    package)
        echo dpkg-dev:dpkg-shlibdeps binutils:strip patchelf:patchelf python3:python3
        ;;
    windows)
        echo gcc-mingw-w64-x86-64-win32 libz-mingw-w64-dev dpkg-dev:dpkg-source
        echo librsvg2-bin:rsvg-convert icoutils:icotool zip:zip
        ;;
    check-linux)
        echo debootstrap:debootstrap git:git lintian:lintian
        ;;
    check-windows)
        echo wine wine64 openssl:openssl
        ;;
    web)
        echo emscripten:emcmake python3-fonttools dpkg-dev:dpkg-source
        ;;
    fuzz)
        echo clang:clang libclang-rt-dev
        ;;
    bench)
        echo love:love xvfb:xvfb-run xauth:xauth python3:python3
        ;;
    esac
}

have_program() {
    command -v "$1" >/dev/null
}

is_installed() {
    if [[ $1 == *:* ]] && have_program "${1#*:}"; then
        return 0
    fi
    local states # one for each architecture
    states=$(dpkg-query --show --showformat='${db:Status-Status} ' "${1%%:*}" 2>/dev/null) || return 1
    [[ " $states " == *" installed "* ]]
}

missing_packages() {
    local job entry listed=' '
    for job in "$@"; do
        for entry in $(packages_for "$job"); do
            if [[ $listed != *" $entry "* ]] && ! is_installed "$entry"; then
                listed+="$entry "
                printf '%s ' "${entry%%:*}"
            fi
        done
    done
}

install_packages() {
    local as_root=()
    if ! have_program apt-get; then
        echo "Please install these packages, then try again: $*"
        return 1
    fi
    if [[ $(id -u) != 0 ]]; then
        if ! have_program sudo; then
            echo "Please run this as root, then try again: apt-get update && apt-get install $*"
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing: $*"
    # One unreachable third-party source fails the update, though the packages may still be had.
    "${as_root[@]}" apt-get update -qq || true
    if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=120 "$@"; then
        echo "Could not install: $*"
        echo "Check the network connection. On Ubuntu, the 'universe' repository must be enabled."
        return 1
    fi
}

# need_packages JOB...: installs what is missing for the jobs of packages_for.
need_packages() {
    local missing
    read -ra missing <<<"$(missing_packages "$@")"
    if ((${#missing[@]} == 0)); then
        return 0
    elif have_program dpkg-query; then
        install_packages "${missing[@]}" </dev/null >&2
    else
        # Nothing here can say what is missing, so let the build find out.
        echo "This system has no apt. If the build fails, install its equivalents of: ${missing[*]}" >&2
    fi
}
