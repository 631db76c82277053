#!/bin/sh
# Assembles the start-up code, and each .s file here, with the given options.
set -e
for source in "$(dirname "$0")/start.s" *.s; do
  cpu0-as "$@" "$source" -o "$(basename "$source" .s).o"
done
