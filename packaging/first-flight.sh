# shellcheck shell=bash
# For the scripts that try an installed game: flies the README's first flight with `program`, in a real window.
# shellcheck source=tests/desktop/drive.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tests/desktop/drive.sh"

pictures=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")/build/flown

photograph() {
  mkdir -p "$pictures"
  xwdtopnm -quiet <"$scratch/Xvfb_screen0" | pnmtopng -quiet >"$pictures/$1.png"
}

# usage: first_flight NAME [ARGUMENT...]. It leaves pictures of the screen in build/flown.
first_flight() {
  echo "# The first flight: $1"
  cd "$(mktemp -d -p "$scratch")" || exit
  start_game "${@:2}"
  await titled ''
  xdotool key Return
  await titled 'Cessna 172 at Paris-Issy'
  take_off
  xdotool key p
  await titled 'Cessna 172 at Paris-Issy (paused)'
  photograph "$1"
  xdotool key F3
  await saved fill outlines
  xdotool key F3
  await saved fill filled
  xdotool key Escape
  await titled ''
  photograph "$1-launcher"
  quit_by_menu
  # Nothing is left in the folder that it was started from.
  [[ -z $(ls -A) ]]
}

# usage: link_to PROGRAM. Sets `program` to a symbolic link in a folder of its own.
link_to() {
  program=$(mktemp -d -p "$scratch")/${1##*/}
  ln -s "$1" "$program"
}
