#!/bin/sh
# Stands for a dot that crashes on any graph with a division in it.
graphs=$(cat)
case $graphs in *sdiv*) exit 139 ;; esac
printf '%s\n' "$graphs" | "$REAL_DOT" "$@"
