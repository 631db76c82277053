#!/bin/bash
# Usage: use.sh [--full]
#
# Uses the installed toolchain that is on the PATH, as a learner would, in the
# working folder. --full adds what takes minutes, and what only `dist` builds.
set -euxo pipefail
here=$(dirname -- "$(readlink -f -- "$0")")
full=${1:-}
source=$(cpu0 where source)
hello=$source/lbdex/input/hello.c

says() {
  "${@:2}" 2>&1 | tee said
  grep -q -- "$1" said
}
exits() {
  local status=0
  "${@:2}" || status=$?
  ((status == $1))
}

says Hello cpu0 run "$hello"
says Hello cpu0 run -O2 -flto "$hello"
says 'Breakpoint 1, main' cpu0 debug "$hello" --ex='break main' --ex=run --batch

# The tools, one by one.
cpu0-clang -O1 -S -emit-llvm "$hello" -o hello.ll
cpu0-opt -O2 hello.ll -o hello.bc
cpu0-llc hello.bc -o hello.s
cpu0-as hello.s -o hello.o
cpu0-ld -r hello.o -o whole.o
says '<main>:' cpu0-objdump -d whole.o
says Hello cpu0-sim whole.o
cpu0-clang whole.o -o hello
cpu0-elf2hex hello -o hello.hex
says Hello cpu0-sim --verilog=icarus hello.hex

# The explorer quotes patterns from the backend's source.
cpu0 dag "$source/lbdex/input/six_arguments.c" -o dag
grep -q 'def : RegRegPat' dag/index.html

says 'Cpu0InstrArithmetic.td' cpu0 chapter show 4.1
cpu0 chapter export 3.4 'my backend'
exits 42 cpu0 run -O1 --backend 'my backend' 'my backend/examples/3.4/answer.c'

cpu0 exercise start calling-convention 'my answer'
exits 1 cpu0 exercise check 'my answer'
cat "$source/lbdex/exercises/calling-convention/answer.s" >'my answer/answer.s'
cpu0 exercise check 'my answer'

cmake -G Ninja -S "$here/Inputs/project" -B project "-DWITH_CXX=${full:+ON}" \
  --toolchain "$(cpu0 where toolchain-file)"
cmake --build project
ctest --test-dir project --output-on-failure --no-tests=error

# A variant of the C library is built once, in the user's cache.
says 'Building the C library' cpu0 run -EL "$hello"
[[ $(cpu0 run -EL "$hello" 2>&1) == Hello* ]]
ls "${XDG_CACHE_HOME:-$HOME/.cache}"/cpu0/*/runtime/el-cpu032II/libc.a

[[ $full ]] || exit 0
ctest --test-dir 'my backend/build' --output-on-failure --no-tests=error
cpu0 run -EL "$here/Inputs/project/throw.cpp"
grep -q Cpu0 "$(cpu0 book --no-open)"
cpu0 exercise verify return-values add-to-sub relocation

# Grading builds in a sandbox, which must hide the install but not LLVM.
cpu0 exercise start add-to-sub pass --no-build
cpu0 exercise solution add-to-sub | patch -p1 -d pass
cpu0 grade add-to-sub pass -o pass-grades
cpu0 grade calling-convention 'my answer' -o grades
grep passed pass-grades/grades.csv
grep passed grades/grades.csv
