#!/bin/bash
# Gradescope runs this once, as root, to make the autograder's image.
set -euo pipefail
here=$(dirname -- "$(readlink -f -- "$0")")

if [[ -f $here/cpu0.deb ]]; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y "$here/cpu0.deb"
  # The toolchain's source has the solutions.
  chmod 700 "$(dirname -- "$(readlink -f -- "$(command -v cpu0)")")/../source"
elif ! command -v cpu0; then
  echo "This image has no cpu0: make the bundle again with --package." >&2
  exit 1
fi
