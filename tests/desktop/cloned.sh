#!/usr/bin/env bash
# Clones this repository, builds it from nothing, and flies the first flight through a link. It is too slow for CI.
set -euo pipefail

checkout=$(realpath "$(dirname "$0")/../..")
# shellcheck source=packaging/first-flight.sh
source "$(dirname "$0")/../../packaging/first-flight.sh"

git clone --quiet "file://$checkout" "$scratch/a clone ΑΩ"
"$scratch/a clone ΑΩ/dev" build
link_to "$scratch/a clone ΑΩ/build/clear-skies"
start_display 1024x768
first_flight clone
