#!/usr/bin/env bash
# Installs the bundle from a build for macOS, and checks that it has what its Info.plist and the game look for.
# usage: check.sh BUILD_FOLDER
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake --install "$1" --prefix "$scratch" >/dev/null
cd "$scratch/Clear Skies.app/Contents"

named() { sed -n "s|.*<key>$1</key> <string>\(.*\)</string>|\1|p" Info.plist; }

file "MacOS/$(named CFBundleExecutable)" | grep 'Mach-O 64-bit arm64 executable'
file "Resources/$(named CFBundleIconFile)" | grep 'Mac OS X icon'
ls -d Resources/share/clear-skies/{data,assets,fonts} Resources/doc/LICENSE
echo 'The sources compile and the bundle is whole. Nothing was run.'
