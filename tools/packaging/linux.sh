#!/usr/bin/env bash
# Makes labirent's .deb and tar.gz, and labirent-server's .deb. It builds in build-package/, unless
# LABIRENT_BUILD names a finished build.
set -euo pipefail
# shellcheck source=tools/packaging/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

packaging=$root/tools/packaging
build=${LABIRENT_BUILD:-$root/build-package}
architecture=$(dpkg --print-architecture)
# Such as debian12. Another release names its libraries' packages differently, so a .deb suits only this one.
# shellcheck source=/dev/null
system=$(source /etc/os-release && echo "$ID${VERSION_ID:--$(release_name)}")
maintainer=${LABIRENT_MAINTAINER:-$(git -C "$root" log -1 --format='%an <%ae>' 2>/dev/null || echo "nobody <nobody@localhost>")}

# What the tar.gz carries, since a desktop may lack it. The rest comes with X11, ALSA and the C library.
bundled='libglfw|libzip|libutf8proc|libcjson|liblua5.4|libbz2|libopenal|libsndio|libbsd|libmd'

install_component() {
    cmake --install "$build" --component "$1" --prefix "$2" >/dev/null
    strip --remove-section=.comment --remove-section=.note "$2"/bin/*
}

linked_packages() {
    mkdir -p "$scratch/debian"
    : >"$scratch/debian/control"
    (cd "$scratch" && dpkg-shlibdeps -O "$@") | sed 's/^shlibs:Depends=//'
}

add_debian_documents() {
    local name=$1 tree=$2 docs=$2/usr/share/doc/$1
    mkdir -p "$docs"
    { cat "$root/LICENSE" && printf '\nThe licences of the fonts and libraries are in /usr/share/labirent/licences.\n'; } \
        >"$docs/copyright"
    printf '%s (%s) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' "$name" "$version" "$version" \
        "$maintainer" "$(date -uR --date="@$SOURCE_DATE_EPOCH")" | gzip -9n >"$docs/changelog.gz"
    install -D -m 644 "$packaging/debian/$name.lintian" "$tree/usr/share/lintian/overrides/$name"
    find "$tree" -path '*/share/man/*' -type f -exec gzip -9n {} +
}

# make_deb PACKAGE COMPONENT
make_deb() {
    local tree=$scratch/$1 deb=$dist/${1}_${version}_${system}_$architecture.deb linked size
    install_component "$2" "$tree/usr"
    add_debian_documents "$1" "$tree"
    mkdir "$tree/DEBIAN"
    linked=$(linked_packages "$tree"/usr/bin/*)
    size=$(du -sk "$tree" | cut -f 1)
    {
        printf '%s\n' "Package: $1" "Version: $version" "Architecture: $architecture" "Maintainer: $maintainer" \
            "Installed-Size: $size"
        sed "s/@linked@/$linked/; s/@version@/$version/" "$packaging/debian/$1.control"
    } >"$tree/DEBIAN/control"
    (cd "$tree" && find usr -type f -print0 | LC_ALL=C sort -z | xargs -0 md5sum >DEBIAN/md5sums)
    date_files "$tree"
    dpkg-deb --root-owner-group -Zgzip -z6 --build "$tree" "$deb" >/dev/null
    echo "$deb"
}

package_of() {
    local file
    file=$(readlink -f "$1")
    { dpkg-query --search "$file" 2>/dev/null || dpkg-query --search "${file#/usr}"; } | sed 's/: .*//'
}

bundle_libraries() {
    local tree=$1 openal library
    openal=$(cc -print-file-name=libopenal.so.1) # loaded while the game runs, so ldd does not list it
    for library in $({ echo "$openal" && ldd "$tree/bin/labirent" "$openal"; } |
        grep -oE "/\S*/($bundled)\.so[.0-9]*( |$)" | sort -u); do
        install -D -m 644 -t "$tree/lib/labirent" "$library"
        add_licence "$tree/share/labirent/licences" "$(package_of "$library")"
    done
    # shellcheck disable=SC2016
    patchelf --set-rpath '$ORIGIN' "$tree"/lib/labirent/*
    # The older kind of path, which also serves dlopen when a preloaded library wraps that.
    # shellcheck disable=SC2016
    patchelf --force-rpath --set-rpath '$ORIGIN/../lib/labirent' "$tree/bin/labirent"
}

make_tarball() {
    local tree=$scratch/labirent-$version tarball
    tarball=$dist/labirent-$version-linux-$(uname -m).tar.gz
    install_component game "$tree"
    bundle_libraries "$tree"
    add_common_licences "$tree/share/labirent/licences"
    tar --create --directory "$scratch" --sort=name --owner=0 --group=0 --numeric-owner \
        --mtime="@$SOURCE_DATE_EPOCH" "labirent-$version" | gzip -n >"$tarball"
    echo "$tarball"
}

if [[ ! ${LABIRENT_BUILD:-} ]]; then
    need_packages build server package
    build_preset release build-package -DLABIRENT_SERVER=ON
fi
make_deb labirent game
[[ ! -e $build/labirent-server ]] || make_deb labirent-server server
make_tarball
