# shellcheck shell=bash
# The Debian packages that the project needs, and a function that installs the missing ones.

# What Qt loads while the app runs. The .deb depends on these, and on the libraries that it links.
runtime_packages=(
    qt6-qpa-plugins qt6-wayland libqt6sql6-sqlite libqt6svg6 qt6-image-formats-plugins
    # The desktop's own file dialog, and French for Qt's.
    qt6-gtk-platformtheme qt6-xdgdesktopportal-platformtheme qt6-translations-l10n
    # QML modules do not pull each other in.
    qml6-module-qt-labs-folderlistmodel qml6-module-qtqml qml6-module-qtqml-models
    qml6-module-qtqml-workerscript qml6-module-qtquick qml6-module-qtquick-controls
    qml6-module-qtquick-dialogs qml6-module-qtquick-layouts qml6-module-qtquick-shapes
    qml6-module-qtquick-templates qml6-module-qtquick-window
    fonts-dejavu-core fonts-league-spartan fonts-vollkorn
)
# Since Debian 13, the plugin that reads SVG has a package of its own.
if grep -qsE '^(1[3-9]|[2-9][0-9])\.|^(trixie|forky)' /etc/debian_version; then
    runtime_packages+=(qt6-svg-plugins)
fi
build_packages=(
    g++ cmake ninja-build
    libcli11-dev libfmt-dev libgl-dev libpugixml-dev libpulse-dev libssl-dev libutf8proc-dev
    nlohmann-json3-dev
    libwxgtk3.2-dev # Only its base library is linked, which has no package of its own.
    qt6-base-dev qt6-declarative-dev qt6-l10n-tools qt6-multimedia-dev qt6-svg-dev qt6-tools-dev
    "${runtime_packages[@]}"
)
packaging_packages=(dpkg-dev file patchelf)
test_packages=(
    qml6-module-qttest fonts-noto-color-emoji poppler-utils
    # The desktop on which tests/outside drives the program.
    at-spi2-core dbus-daemon openbox python3-pyatspi wmctrl x11-utils x11-xkb-utils xauth xdotool xvfb
)
lint_packages=(ccache clang-format-19 clang-tidy-19 git python3 qt6-qmllint-plugins)

install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "No apt here, so using what is installed. The build needs a C++20 compiler, CMake 3.25," \
            "Qt 6.4 or later (Quick, Controls, Sql with SQLite, Svg, Multimedia, Network, Linguist), CLI11," \
            "fmt, nlohmann/json, OpenSSL 3, pugixml, utf8proc and wxWidgets' base; the tests also need Qt Test," \
            "and the app the Vollkorn and League Spartan fonts."
        return
    fi

    local installed package missing=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} == 0)) && return

    local as_root=() install=(apt-get install --no-install-recommends "${missing[@]}")
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing missing packages${as_root:+ with sudo}: ${missing[*]}"
    if ! command -v "${as_root:-true}" >/dev/null || ! "${as_root[@]}" true; then
        printf '\n%s\n\n    %s\n\n' "You cannot use sudo here. Ask an administrator to run this as root:" \
            "apt-get update && ${install[*]}"
        return 1
    fi
    # One unreachable source should not stop packages that the others have.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive "${install[@]}" -y -qq
}
