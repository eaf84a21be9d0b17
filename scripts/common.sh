# Sourced by the other scripts. It leaves the working folder alone, so that file arguments keep their meaning.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# GCC 16 and CMake 4.4 are not among them, as Debian 12 has older ones.
build_packages=(
    ninja-build ccache pkg-config
    qt6-base-dev qt6-charts-dev qt6-svg-dev libqt6opengl6-dev libgl-dev qt6-qpa-plugins
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    libboost1.81-dev libcli11-dev libfmt-dev libsqlite3-dev libtomlplusplus-dev libxxhash-dev
    libhiredis-dev libevent-dev nlohmann-json3-dev fonts-dejavu-core fonts-wqy-microhei
)

# Installs those of the named Debian packages that are missing. Without apt, CMake reports what it cannot find.
install_missing() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { echo "As root, run: apt-get install ${missing[*]}" >&2; exit 3; }
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}

# configure PRESET [CMAKE OPTION...]
configure() {
    install_missing "${build_packages[@]}"
    cmake -S "$root" --log-level=WARNING --preset "$@" >&2
}
