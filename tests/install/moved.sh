#!/bin/bash
# Usage: moved.sh BUILD
#
# An install works after a move, refers to no checkout, and is never written to.
set -euxo pipefail
here=$(dirname -- "$(readlink -f -- "$0")")
work=$(realpath "$(mktemp -d)")
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
export XDG_CACHE_HOME="$work/my cache"
mkdir "$work/my work"
cd "$work/my work"

prefix="$work/second place"
cmake --install "$1" --prefix "$work/first place" >/dev/null
mv "$work/first place" "$prefix"
chmod -R a-w "$prefix"
[[ $(find "$prefix" -xtype l -o -lname '/*') == "$prefix/lib/cpu0/lib/llvm" ]]

# Permissions do not stop root.
describe() { find "$prefix" -printf '%P %T@\n' | sort; }
describe >before
PATH="$prefix/bin:$PATH" "$here/use.sh"
describe | diff before -

# An export outlives the place of the toolchain that made it, and a copy of an
# export builds its own source.
mv "$prefix" "$work/third place"
PATH="$work/third place/bin:$PATH"
cpu0 dag -O1 --backend 'my backend' 'my backend/examples/3.4/answer.c' --format=text |
  grep 'Pattern Cpu0Instr'
cp -a 'my backend' copy
echo 'message(FATAL_ERROR "This is the copy")' >>copy/CMakeLists.txt
(cpu0 run --backend copy copy/examples/3.4/answer.c 2>&1 || true) |
  grep 'This is the copy'
