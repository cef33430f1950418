#!/usr/bin/env bash
# Plays a whole session in a real window, with real key presses and clicks.
# It waits for what the game shows in its title, its log and its settings, and never for a set time.
# usage: window.sh PROGRAM
set -euo pipefail

program=$1
patience_s=120
scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

export XDG_DATA_HOME=$scratch SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=no-such-device
settings=$scratch/clear-skies/settings.toml
log=$scratch/log.csv

await() {
  local deadline=$((SECONDS + patience_s))
  until "$@" 2>/dev/null; do
    if ((SECONDS > deadline)) || ! kill -0 "${started[-1]}" 2>/dev/null; then
      echo "gave up waiting for: $*" >&2
      xdotool getwindowname "${window:-}" >&2 || true
      tail -n 30 "$settings" "$log" >&2 || true
      exit 1
    fi
    sleep 0.05
  done
  echo "ok: $*"
}

found_window() { window=$(xdotool search --onlyvisible --name '^Clear Skies'); }
titled() { [[ $(xdotool getwindowname "$window") == "Clear Skies${1:+: $1}" ]]; }
saved() { grep -qE "^$1 = ['\"]?$2['\"]?$" "$settings"; }
has_file() { compgen -G "$scratch/clear-skies/$1" >/dev/null; }

# Whether any whole row of the log since `mark` meets a condition, written in awk with the columns' names.
mark() { marked=$(wc -l <"$log"); }
logged() {
  local names
  names=$(head -n 1 "$log" | awk -F , '{ sub(/\r/, ""); for (i = 1; i <= NF; ++i) printf "%s = $%d + 0; ", $i, i; printf "columns = %d", NF }')
  awk -F , -v marked="$marked" "{ $names } NR == 2 { first_lat = lat; first_lon = lon }
    NR > marked && NF == columns && \$NF != \"\" && ($1) { found = 1 } END { exit !found }" "$log"
}

start_game() {
  rm -f "$log"
  marked=1
  "$program" --log "$log" "$@" &
  started+=($!)
  await found_window
  xdotool windowfocus --sync "$window"
}

quit_by_menu() {
  xdotool key Escape Up Return
  wait "${started[-1]}"
  unset 'started[-1]'
}

click() { xdotool mousemove --window "$window" "$1" "$2" click 1; }

Xvfb -displayfd 3 -screen 0 1024x768x24 -noreset -nolisten tcp 3>"$scratch/display" 2>/dev/null &
started+=($!)
await test -s "$scratch/display"
DISPLAY=:$(<"$scratch/display")
export DISPLAY

echo '# Choose by keys, by search and by mouse, and fly.'
start_game --size 825x510
await titled ''
xdotool key Down
await saved aircraft pitts
xdotool type 'lukl'
await saved airport lukla
click 100 82
await saved aircraft cessna
xdotool key Tab Escape Home Return
flight='Cessna 172 at Paris-Issy'
await titled "$flight"

echo '# Take off.'
xdotool keydown w
await logged 'throttle == 1'
xdotool keyup w
await logged 'airspeed_kt >= 54'
xdotool keydown Down
await logged 'vertical_fpm > 100'
xdotool keyup Down
await logged 'height_ft > 50'

echo '# Every function key, paused so that a slow machine loses no height.'
xdotool key p
await titled "$flight (paused)"
xdotool key F1 F2 F3 F4 F6
await saved detail none
await saved distance near
await saved fill outlines
await saved view-size full
for mode in cga cga-text hercules native; do
  xdotool key F5
  await saved mode "$mode"
done
xdotool key shift+F5 F11
await saved mode hercules
await saved full-screen true
xdotool key alt+Return F12
await saved full-screen false
await has_file 'screenshots/*.png'

echo '# Crash, and be put back on the runway.'
await titled "$flight (paused)"
xdotool key p
await titled "$flight"
mark
xdotool keydown Up
await logged 'height_ft < 1 && airspeed_kt < 1 && throttle == 0 && lat == first_lat && lon == first_lon'
xdotool keyup Up

echo '# Losing the focus pauses, and the key that was down does not stick.'
mark
xdotool keydown w
await logged 'throttle > 0'
xdotool windowfocus "$(xdotool search --maxdepth 0 --name '')"
await titled "$flight (paused)"
xdotool keyup w
xdotool windowfocus --sync "$window"
xdotool key p 3
await titled "$flight"
mark
await logged 'NR > marked + 30 && throttle > 0.3 && throttle < 0.4'

echo '# Leave, change a setting, resume, and quit.'
xdotool key Escape
await titled ''
xdotool key F10 Down Down Down Return
await titled Settings
xdotool key Right
await saved detail landmarks
xdotool key Return Return
await titled "$flight"
mark
await logged 'throttle > 0'
xdotool key Escape
quit_by_menu

echo '# It was all kept, and the throttle is in the same place on a French keyboard.'
setxkbmap fr
start_game --fly
await titled "$flight"
xdotool key F1
await saved detail medium
await saved mode hercules
xdotool key z
await logged 'throttle > 0'
xdotool key Escape
quit_by_menu

echo '# At the pace of an 8088, the mouse banks the aeroplane.'
start_game --start air
xdotool key F10 Down Down Down Return Down Down Down Down Right Right Right
await saved pace 8088
xdotool key F10 Down Return Tab Tab Right Escape Return
await saved mouse-yoke true
await titled "$flight"
xdotool mousemove --window "$window" 700 255
await logged 'bank_deg > 20'
xdotool key Escape
quit_by_menu

echo '# Fly a challenge, save it, and watch it from the logbook.'
start_game --challenge bridges
await titled Challenges
xdotool key Return
flight='Fouga Magister at San Francisco'
await titled "$flight"
await logged 't_s > 1'
xdotool key x
await titled "$flight (replay)"
xdotool key l Escape
await titled Challenges
mark
xdotool key Return
await logged 't_s > 0'
if logged 't_s == 0'; then echo 'it began again, and was not resumed' >&2 && exit 1; fi
xdotool key x
await titled "$flight (replay)"
xdotool key t
await titled "$flight"
await has_file 'recordings/*-bridges.gpx'
xdotool key Escape
await titled Challenges
await has_file 'logbook/*.json'
xdotool key F10 Down Return
await titled Logbook
xdotool key Return
await titled "$flight (replay)"
xdotool key Escape
await titled Logbook
xdotool key Escape
quit_by_menu
