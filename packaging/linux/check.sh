#!/usr/bin/env bash
# Validates the Linux packages in a folder, then unpacks each somewhere new and flies it through a link.
# usage: check.sh FOLDER
set -euo pipefail

packages=$(realpath "$1")
# shellcheck source=packaging/first-flight.sh
source "$(dirname "$0")/../first-flight.sh"
start_display 1024x768

lintian --fail-on error,warning "$packages"/*.deb
tree=$scratch/deb
dpkg-deb --extract "$packages"/*.deb "$tree"
# This stands for the fonts that the package depends on.
ln -s /usr/share/fonts "$tree/usr/share/fonts"
desktop-file-validate "$tree"/usr/share/applications/*.desktop
appstreamcli validate --no-net "$tree"/usr/share/metainfo/*.xml
link_to "$tree/usr/games/clear-skies"
"$program" check
first_flight deb

tree="$scratch/a folder ΑΩ"
mkdir "$tree"
tar -xzf "$packages"/*.tar.gz -C "$tree" --strip-components 1
# This computer has the libraries too, so a flight alone would not show that the archive's own are found.
loaded=$(ldd "$tree/bin/clear-skies")
for library in "$tree"/lib/clear-skies/*; do grep -F "${library##*/} => $tree/" <<<"$loaded"; done
ls "$tree"/share/doc/clear-skies/source/libcsv*.orig.tar.*
link_to "$tree/bin/clear-skies"
"$program" check
first_flight tar
