#!/bin/bash
# Usage: conda.sh FOLDER NEWLIB_SOURCE LLVM_SOURCE
#
# Builds this checkout in FOLDER, on the packages of environment.yml, installs
# it there and uses it. Needs micromamba. A second run reuses the first's work.
set -euxo pipefail
root=$(realpath "$(dirname -- "$0")/../..")
newlib=$(realpath "$2") llvm=$(realpath "$3")
mkdir -p "$1"
cd "$1"

[[ -d env ]] || micromamba create --yes --prefix "$PWD/env" --file "$root/environment.yml"
inside=(micromamba run --prefix "$PWD/env")
"${inside[@]}" cmake -G Ninja -S "$root" -B build \
  "-DCPU0_NEWLIB_SOURCE=$newlib" "-DCPU0_LLVM_SOURCE=$llvm"
"${inside[@]}" cmake --build build --target dist

rm -rf install use
mkdir use
"${inside[@]}" cmake --install build --prefix "$PWD/install" >/dev/null
export PATH=$PWD/install/bin:$PATH XDG_CACHE_HOME=$PWD/use/cache
cd use
"${inside[@]}" "$root/tests/install/use.sh" --full
