#!/bin/bash
# Synthesises the Verilog core, and runs it in lock step with the simulator on
# the conformance images, the benchmarks and random programs.
#
# Usage: verilog-full.sh BIN_FOLDER [RANDOM_PROGRAMS]
set -euo pipefail
PATH=$1:$PATH
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cd "$root/simulator/verilog"
core=(cpu0_core.v cpu0_decoder.v cpu0_divider.v cpu0_execute.v)
verilator --lint-only -Wall "${core[@]}"
yosys -q -p "synth_ice40 -dsp -top cpu0_core; check -assert; tee -o $work/cells stat" "${core[@]}"
grep SB_ "$work/cells"

cd "$work"
for tool in verilator icarus; do
  for image in "$root"/tests/data/conformance/*.hex; do
    [[ $image = *.eb.hex ]] && order=big || order=little
    cpu0-sim --verilog=$tool --lockstep --endian="$order" "$image" >out
    cmp out "${image%.hex}.out"
  done
done

while read -r program checksum _; do
  for target in "-mcpu=cpu032II" "-mcpu=cpu032I -EL"; do
    # shellcheck disable=SC2086 # The options are meant to be split.
    cpu0 run -O2 $target --verilog=verilator --lockstep \
      "$root/tests/data/bench/$program.c" </dev/null >out
    test "$(cat out)" = "$checksum"
  done
done < <(tail -n +2 "$root/tests/data/bench/baseline.tsv")

for ((seed = 0; seed < ${2:-1000}; seed++)); do
  ((seed % 2)) && order=little || order=big
  cpu0-random-program $seed "$order" >random.hex
  # The program's own status may be anything, so the count tells of success.
  cpu0-sim --verilog=verilator --lockstep --stats --endian="$order" \
    --max-instructions=3000 random.hex </dev/null >/dev/null 2>log || true
  grep -q '^cycles:' log || { echo "seed $seed: $(cat log)" && exit 1; }
done
