#!/bin/bash
# Usage: build-variant.sh BUILD/runtime VARIANT c|c++
#
# Compiles one variant of the C or C++ library, and marks it ready. It runs in
# the middle of a user's command, so it leaves standard input and output alone.
set -euo pipefail
exec </dev/null >&2
variant=$2 part=$3

mkdir -p "$1/$variant"
cd "$1/$variant"
exec 9>"$part.lock"
flock 9
[[ ! -f $part.ready ]] || exit 0

flags=()
for word in ${variant//-/ }; do
  case $word in
  el) flags+=(-EL) ;;
  cpu032*) flags+=("-mcpu=$word") ;;
  s32) flags+=(-cpu0-s32-calls -DCPU0_STACK_ARGUMENTS) ;;
  pic) flags+=(-fPIC) ;;
  esac
done

echo "Building the ${part^^} library for $variant; later commands reuse it."
cat >"$part.ninja" <<END
builddir = $part
compiler = ../../../bin/cpu0-clang ${flags[*]}
include ../$part.ninja
END
../ninja -f "$part.ninja" -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
touch "$part.ready"
