#!/usr/bin/env bash
# Runs a Windows program under Wine, quietly, in a Windows folder that is not the user's own.
export WINEPREFIX=${WINEPREFIX:-$(realpath "$(dirname "$0")/../..")/build/wine}
# Wine then offers no downloads and adds nothing to the desktop's menus.
export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
# Wine reads file names in the locale's encoding.
export LC_ALL=C.UTF-8
exec wine "$@"
