#!/usr/bin/env bash
# Draws the gallery's pictures again, with the program that is named.
set -euo pipefail
program=$(realpath "$1")
cd "$(dirname "$0")"

place() {
  "$program" shot --size 960x540 --view-size full -o "$1.png" --airport "$@"
}

place issy --at 48.8515,2.2835,620 --look 47,-3,0
place le-bourget --aircraft magister --start final --camera chase --time dawn
place cairo --at 29.9660,31.1190,620 --look 46,-4,0
place london --at 51.5040,-0.0690,330 --look 288,-2,0
place miami --aircraft icon --at 25.7570,-80.1700,600 --look 310,0,-12 --camera chase
place lukla --aircraft bijave --at 27.8330,86.7700,17000 --look 52,0,10 --camera chase
place jfk --at 40.6960,-74.0280,800 --look 38,-2,0 --time dusk
place rio --aircraft pitts --at -22.9340,-43.1430,1100 --look 238,0,20 --camera chase
place san-francisco --at 37.8090,-122.4620,520 --look 305,0,-8 --camera chase

for mode in vga cga cga-text hercules; do
  "$program" shot --mode $mode --scale --at 48.8515,2.2835,620 --look 47,-2,-8 -o "$mode.png"
done
"$program" shot --size 960x720 --at 48.8515,2.2835,620 --look 47,-2,-8 -o native.png
"$program" shot --scale -o runway.png
