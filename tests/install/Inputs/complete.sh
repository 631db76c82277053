#!/bin/bash
# Prints what Bash offers for the last of the words, on one line.
# shellcheck source=/dev/null
source "$(cpu0 where source)/tools/cpu0/completion.bash"
COMP_WORDS=("$@")
COMP_CWORD=$(($# - 1))
_cpu0
echo "[$(printf '%s\n' "${COMPREPLY[@]}" | awk '!seen[$0]++' | paste -sd' ')]"
