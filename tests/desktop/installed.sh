#!/usr/bin/env bash
# Installs the game, moves it, and starts it as people do: through a link, from elsewhere, with no display.
# usage: installed.sh CMAKE BUILD_FOLDER
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch/preferences
unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR SDL_VIDEODRIVER
# With a graphics card, SDL could take over the console.
if [[ -e /dev/dri ]]; then export SDL_VIDEODRIVER=x11; fi

# Runs the game, which must fail with this in its message.
refuses_with() {
  local status=0
  timeout 120 clear-skies "${@:2}" 2>"$scratch/message" || status=$?
  cat "$scratch/message"
  ((status == 1))
  grep -qF "$1" "$scratch/message"
}

"$1" --install "$2" --prefix "$scratch/first" >/dev/null
moved="$scratch/a folder ΑΩ"
mv "$scratch/first" "$moved"
mkdir "$scratch/links" "$scratch/elsewhere"
ln -s "$moved/bin/clear-skies" "$scratch/links/"
PATH=$scratch/links:$PATH
cd "$scratch/elsewhere"

clear-skies shot --mode native --size 320x200 -o frame.png
[[ $(ls -A) == frame.png ]]

refuses_with 'clear-skies simulate'
[[ $(head -n 1 "$scratch/message") == 'clear-skies: there is no display'* ]]

rm -r "$moved/share/clear-skies/assets"
refuses_with "$moved/share/clear-skies" list
