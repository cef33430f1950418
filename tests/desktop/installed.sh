#!/usr/bin/env bash
# Installs the game, moves it, and starts it as people do: through a link, from elsewhere, with and without a display.
# usage: installed.sh CMAKE BUILD_FOLDER
set -euo pipefail

# shellcheck source=packaging/first-flight.sh
source "$(dirname "$0")/../../packaging/first-flight.sh"
unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR
# With a graphics card and a free choice of driver, SDL could take over the console.
[[ -e /dev/dri ]] || unset SDL_VIDEODRIVER

# Runs the game, which must fail with this in its message.
refuses_with() {
  local status=0
  message=$(timeout "$patience_s" clear-skies "${@:2}" 2>&1) || status=$?
  echo "$message"
  ((status == 1))
  [[ $message == *"$1"* ]]
}

"$1" --install "$2" --prefix "$scratch/first" >/dev/null
moved="$scratch/a folder ΑΩ"
mv "$scratch/first" "$moved"
link_to "$moved/bin/clear-skies"
PATH=${program%/*}:$PATH
mkdir "$scratch/elsewhere"
cd "$scratch/elsewhere"

clear-skies shot --mode native --size 320x200 -o frame.png
[[ $(ls -A) == frame.png ]]

refuses_with 'clear-skies simulate'
[[ $message == 'clear-skies: there is no display'* ]]

start_display 1024x768
first_flight installed

rm -r "$moved/share/clear-skies/assets"
refuses_with "$moved/share/clear-skies" list
