# shellcheck shell=bash
# What the packaging scripts share. Each prints the paths of what it made, and nothing else, to stdout.

# shellcheck source=tools/lib/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib/build.sh"

umask 022
dist=${LABIRENT_DIST:-$root/dist}
mkdir -p "$dist"
dist=$(cd "$dist" && pwd)
# shellcheck disable=SC2034
version=$(sed -n 's/^project(labirent VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
export SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git -C "$root" log -1 --format=%ct 2>/dev/null || date +%s)}

scratch=$(mktemp -d)
trap 'rm -rf --one-file-system "$scratch"' EXIT

# add_licence FOLDER PACKAGE: for code that is shipped as that installed package has it.
add_licence() {
    {
        # shellcheck disable=SC2016
        dpkg-query --show --showformat='From the source package ${source:Package} ${source:Version}.\n' "$2"
        echo "Its source is at https://snapshot.debian.org/, or from apt-get source."
        echo
        cat "/usr/share/doc/${2%%:*}/copyright"
    } >"$1/${2%%:*}.txt"
}

# Debian's licence files point to /usr/share/common-licenses, which other systems lack.
add_common_licences() {
    local name names
    names=$(grep -ohP 'common-licenses/\K[\w.-]*\w' "$1"/*.txt | sort -u)
    for name in $names; do
        [[ ! -e /usr/share/common-licenses/$name ]] || cp "/usr/share/common-licenses/$name" "$1/$name.txt"
    done
}

# Such as bookworm or noble.
release_name() {
    sed -n 's/^VERSION_CODENAME=//p' /etc/os-release
}

date_files() {
    find "$1" -exec touch --no-dereference --date="@$SOURCE_DATE_EPOCH" {} +
}
