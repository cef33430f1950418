#!/usr/bin/env bash
# Times the real program from outside: its subcommands, and its window in a virtual X server at 1920x1080.
# usage: program.sh PROGRAM
set -euo pipefail
export LC_ALL=C

program=$1
scratch=$(mktemp -d)
server='' game='' sound_server=''
trap 'kill $game $server $sound_server 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy

report() { printf '  %-58s%9s %s\n' "$@"; }
now_us() { echo "${EPOCHREALTIME/./}"; }

# Reports the median of five runs. What the runs print is their own time, in microseconds.
median_of() {
  local times
  mapfile -t times < <(for _ in 1 2 3 4 5; do "${@:2}"; done | sort -n)
  ((${#times[@]} == 5))
  report "$1" $((times[2] / 1000)) ms
}

run_us() {
  local start=${EPOCHREALTIME/./}
  "$program" "$@" >/dev/null
  echo $(($(now_us) - start))
}

subcommand() { median_of "${*//$scratch\//}" run_us "$@"; }

# A few rows across the middle of the screen, read from the X server's own memory.
middle_rows() { dd if="$scratch/Xvfb_screen0" bs=7680 skip=500 count=4 status=none | cksum; }

# Runs a command, and prints how long the screen took to change.
change_us() {
  local before start deadline=$((SECONDS + 30))
  before=$(middle_rows)
  start=${EPOCHREALTIME/./}
  "$@"
  while [[ $(middle_rows) == "$before" ]]; do ((SECONDS < deadline)) && sleep 0.002; done
  echo $(($(now_us) - start))
}

open_game() {
  "$program" --size 1920x1080 "$@" >/dev/null 2>&1 &
  game=$!
}

close_game() {
  kill "$game"
  wait "$game" || true
  game=
  sleep 0.3
}

launch_us() {
  change_us open_game "$@"
  close_game
}

key_us() {
  change_us xdotool key --delay 0 "$1"
  sleep 0.5
}

cpu_ticks() { awk '{ print $14 + $15 }' "/proc/$game/stat"; }
resident_mb() { awk -v key="$1:" '$1 == key { print int($2 / 1024) }' "/proc/$game/status"; }

report_cpu() {
  local before
  before=$(cpu_ticks)
  sleep 5
  report "$1" "$(awk "BEGIN { print ($(cpu_ticks) - $before) * 20 / $(getconf CLK_TCK) }")" '% of a core'
}

# The time from the key that ends a silence to the first sound at the sound server's output.
sound_lag_us() {
  { read -r -t 10 -N 1 < <(parec --device null.monitor --format s16le --latency-msec 1 2>/dev/null | stdbuf -o0 tr -d '\0') &&
    now_us >"$scratch/heard"; } &
  # The pause varies, so that the press falls anywhere in a frame.
  sleep "0.3$((RANDOM % 10))$((RANDOM % 10))"
  local pressed
  pressed=$(xdotool exec --sync --args 2 date +%s%6N key --delay 0 m)
  wait $!
  echo $(($(<"$scratch/heard") - pressed))
  rm "$scratch/heard"
  xdotool key m
  sleep 0.3
}

report_sound_lag() {
  HOME=$scratch XDG_RUNTIME_DIR=$scratch pulseaudio -n --exit-idle-time -1 --log-target null -L 'module-null-sink rate=48000' \
    -L "module-native-protocol-unix socket=$scratch/sound auth-anonymous=1" 2>/dev/null &
  sound_server=$!
  until [[ -S $scratch/sound ]]; do sleep 0.1 && kill -0 "$sound_server"; done
  export PULSE_SERVER=unix:$scratch/sound PULSE_COOKIE=$scratch/cookie
  SDL_AUDIODRIVER=pulseaudio open_game --fly --start air
  focus
  sleep 3
  xdotool key o m
  sleep 1
  local lags
  mapfile -t lags < <(for _ in {1..21}; do sound_lag_us; done | sort -n)
  ((${#lags[@]} == 21))
  report 'a key press to its sound, through PulseAudio' $((lags[10] / 1000)) ms
  report 'the slowest of 21 such presses' $((lags[20] / 1000)) ms
  close_game
}

focus() { xdotool search --sync --onlyvisible --name '^Clear Skies' windowfocus --sync; }

echo 'Subcommands, by the wall clock'
mkdir "$scratch/large"
awk 'BEGIN { print "id,name,lat,lon,elevation_ft,heading_deg,length_m"
  for (i = 0; i < 50000; ++i) printf "f%d,Field %d,%.4f,%.4f,%d,%d,900\n", i, i, i % 997 / 8 - 60, i % 2873 / 8 - 179, i % 4000, 40 + i % 300 }' \
  >"$scratch/large/50000-airports.csv"
awk 'BEGIN { print "id,name,engine,mass_kg,wing_area_m2,span_m,length_m,stall_kt,power_hp,max_speed_kt"
  for (i = 0; i < 5000; ++i) printf "a%d,Type %d,piston,%d,16,11,8,51,%d,125\n", i, i, 950 + i % 200, 150 + i % 31 }' \
  >"$scratch/large/5000-aeroplanes.csv"
subcommand list
subcommand check
median_of 'check, with 50,000 airports and 5,000 aeroplanes' run_us check "$scratch/large"
subcommand flight-test magister
subcommand shot -o "$scratch/vga.png"
subcommand shot --size 3840x2160 --airport jfk --start air -o "$scratch/4k.png"
subcommand simulate --autopilot
subcommand simulate --at 47,2,9000 --seconds 3600 --log "$scratch/hour.csv"

echo 'The window, drawn in software'
Xvfb -displayfd 3 -screen 0 1920x1080x24 -fbdir "$scratch" -noreset -nolisten tcp 3>"$scratch/display" 2>/dev/null &
server=$!
until [[ -s $scratch/display ]]; do sleep 0.1 && kill -0 "$server"; done
DISPLAY=:$(<"$scratch/display")
export DISPLAY

median_of "launch to the launcher's first picture" launch_us
open_game --mode native --airport jfk --start air
focus
sleep 14
report_cpu 'a still launcher'
report 'resident in the launcher at New York' "$(resident_mb VmRSS)" MB
close_game

open_game --mods "$scratch/large"
focus
xdotool key Tab
sleep 3
xdotool key --repeat 200 --repeat-delay 16 Next &
report_cpu 'paging through 50,000 places in the launcher'
wait $!
close_game

report_sound_lag

open_game --fly --mode native --at 40.6930,-74.0230,2000 --look 27,0,0 --airport jfk
focus
xdotool key o
sleep 3
report_cpu 'flying over Manhattan'
xdotool key p
sleep 3
report_cpu 'paused'
median_of 'a key press to the changed screen, xdotool included' key_us F3

# Boost runs an hour in 225 seconds.
xdotool key F3 p keydown space
for minutes in 10 20 30 40 50 60; do
  sleep 37.5
  report "resident after $minutes minutes' boosted flight from Manhattan" "$(resident_mb VmRSS)" MB
done
xdotool keyup space
report 'the most ever resident' "$(resident_mb VmHWM)" MB
