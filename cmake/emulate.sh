#!/bin/sh
# Usage: emulate.sh SIMULATOR PROGRAM [ARGUMENT]...
#
# Runs a program as CMake calls an emulator, with no -- before the arguments.
# The program may use the files of the working folder.
simulator=$1 program=$2
shift 2
exec "$simulator" --dir=. "$program" -- "$@"
