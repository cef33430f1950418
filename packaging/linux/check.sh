#!/usr/bin/env bash
# Checks the packages in a folder: validates them, then unpacks each somewhere new and draws a frame with it.
set -euo pipefail

packages=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch/preferences
cd "$scratch"

try() {
  ln -sf "$1" link
  ./link check
  ./link shot --mode native -o frame.png
  [[ -s frame.png ]]
  rm frame.png
}

for deb in "$packages"/*.deb; do
  lintian --fail-on error,warning "$deb"
  tree=$(mktemp -d -p "$scratch")
  dpkg-deb --extract "$deb" "$tree"
  # This stands for the fonts that the package depends on.
  ln -s /usr/share/fonts "$tree/usr/share/fonts"
  desktop-file-validate "$tree"/usr/share/applications/*.desktop
  appstreamcli validate --no-net "$tree"/usr/share/metainfo/*.xml
  try "$tree/usr/games/clear-skies"
done

for archive in "$packages"/*.tar.gz; do
  tree=$(mktemp -d -p "$scratch" 'a folder ΑΩ.XXXX')
  tar -xzf "$archive" -C "$tree" --strip-components 1
  try "$tree/bin/clear-skies"
done

