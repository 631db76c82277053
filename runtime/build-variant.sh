#!/bin/bash
# Usage: build-variant.sh FOLDER VARIANT c|c++ [TOOLCHAIN/runtime]
#
# Compiles one variant of the C or C++ library in FOLDER/VARIANT, and marks it
# ready. FOLDER has the rules and sources, or gets links to the toolchain's. This
# runs in the middle of a user's command, so it leaves standard input and output
# alone.
set -euo pipefail
exec </dev/null >&2
variant=$2 part=$3 runtime=${4:-$1}

if ! command -v ninja >/dev/null || [[ ! -x $runtime/ar ]]; then
  echo "cpu0: error: building a library needs Ninja and LLVM 22. On Debian:" \
    "apt-get install ninja-build llvm-22"
  exit 1
fi

mkdir -p "$1/$variant"
if [[ ! $1 -ef $runtime ]]; then
  ln -sfn -t "$1" "$runtime"/{ar,c.ninja,c++.ninja,cpu0,llvm,newlib}
  ln -sfn -t "$1/.." "${runtime%/*}/bin"
fi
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
ninja -f "$part.ninja" -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
touch "$part.ready"
