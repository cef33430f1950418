#!/usr/bin/env bash
# Tries the Windows packages in a folder under Wine, as a user whose name has a space and Greek letters.
# usage: check.sh FOLDER
set -euo pipefail

packages=$(realpath "$1")
wine=$(realpath "$(dirname "$0")/../../cmake/toolchains/wine.sh")
# shellcheck source=packaging/first-flight.sh
source "$(dirname "$0")/../first-flight.sh"
start_display 1024x768

export USER='Ίκαρος Δ' WINEPREFIX=$scratch/wine
unset SDL_VIDEODRIVER
trap 'wineserver --kill || true; clean_up' EXIT
drive=$WINEPREFIX/drive_c
preferences=$drive/users/$USER/AppData/Roaming/clear-skies
settings=$preferences/settings.toml
"$wine" wineboot --init

# usage: fly NAME PROGRAM
under_wine() { exec "$wine" "$exe" "$@"; }
fly() {
  exe=$2
  program=under_wine
  first_flight "$1"
}

# usage: answers STATUS TEXT COMMAND...
answers() {
  local status=0 output
  output=$("$wine" "${@:3}" 2>&1) || status=$?
  [[ $status == "$1" && $output == *"$2"* ]] && echo "ok: ${*:3}" && return
  echo "${*:3} ended with $status and not $1, or did not say '$2': $output" >&2
  return 1
}

is_gone() { [[ ! -e $1 ]]; }
windows_is_idle() { timeout "$patience_s" wineserver --wait; }

echo '# The .zip holds two programs, which need no DLL that Windows lacks.'
tree="$scratch/a folder ΑΩ"
(cd "$scratch" && cmake -E tar xf "$packages"/*.zip && mv clear-skies-* "$tree")
x86_64-w64-mingw32-objdump -p "$tree/clear-skies.exe" >"$scratch/headers"
grep 'Subsystem.*Windows GUI' "$scratch/headers"
if grep -iE 'DLL Name: (lib|SDL)' "$scratch/headers"; then exit 1; fi
x86_64-w64-mingw32-objdump -p "$tree/clear-skies.com" | grep 'Subsystem.*Windows CUI'

echo '# In a terminal, commands print, are waited for, and take Greek names.'
cd "$tree"
answers 0 cessna cmd /c clear-skies list
answers 2 'Run with --help' cmd /c clear-skies --no-such-option
mkdir -p "$preferences/mods" "$scratch/Άλλο mod"
columns=id,name,lat,lon,elevation_ft,heading_deg,length_m
printf '%s\n' $columns 'own,Ικαρία,37.68,26.35,79,150,1380' >"$preferences/mods/airports.csv"
printf '%s\n' $columns 'other,Σάμος,37.69,26.91,19,90,2040' >"$scratch/Άλλο mod/airports.csv"
answers 0 Ικαρία clear-skies.com list
answers 0 Σάμος clear-skies.exe list --mods "$scratch/Άλλο mod"
answers 0 '' clear-skies.com shot --mode native --size 320x200 -o 'Φωτό 1.png'
answers 0 '' clear-skies.com simulate --seconds 1 --log 'Πτήση 1.csv' --wav 'Ήχος 1.wav'
answers 1 'Λείπει.csv' clear-skies.com check 'Λείπει.csv'
ls 'Φωτό 1.png' 'Πτήση 1.csv' 'Ήχος 1.wav'
link_to "$tree/clear-skies.exe"
fly zip "$program"

echo '# The installer is 64-bit, and its entry in the Start menu opens the game.'
installer=$(echo "$packages"/*.exe)
x86_64-w64-mingw32-objdump -f "$installer" | grep pei-x86-64
# The usual folder comes first, as Wine's shortcuts lose Greek letters.
"$wine" "$installer" /S
usual="$drive/Program Files/Clear Skies/clear-skies.exe"
ls "$usual"
entry="$drive/ProgramData/Microsoft/Windows/Start Menu/Programs/Clear Skies/Clear Skies.lnk"
"$wine" start /unix "$entry" &
await found_window
xdotool windowfocus --sync "$window"
await titled ''
xdotool key Escape Up Return
await windows_is_idle

echo '# Installing again, elsewhere, removes the first copy.'
tree="$drive/Παιχνίδια μου/Clear Skies"
# NSIS takes the rest of the line for the folder, and refuses it in quotes: so it goes as separate words.
"$wine" "$installer" /S '/D=C:\Παιχνίδια' 'μου\Clear' Skies
is_gone "$usual"
link_to "$tree/clear-skies.exe"
fly installer "$program"

echo "# The uninstaller leaves only the player's own files."
listing='HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall\Clear Skies'
answers 0 Uninstall.exe reg query "$listing"
"$wine" "$tree/Uninstall.exe" /S
await windows_is_idle
await is_gone "$tree"
await is_gone "$entry"
answers 1 '' reg query "$listing"
await saved fill filled
