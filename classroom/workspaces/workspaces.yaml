# The kinds of workspace: what each holds, and how its tests run unless they say
# otherwise. docs/exercise-authoring.md has the fields and the variables.

# The export of a chapter. The learner's llc compiles a test's IR; the front end,
# assembler, linker and simulator are the finished ones.
backend:
  export: true
  prepare: |
    cpu0-clang --chapter="$CHAPTER" $OPTIONS -gline-tables-only -c -emit-llvm "$FILE" -o "$IN/tested.bc"
    grep -q DRIVER "$FILE" || FILE=/dev/null
    cpu0-clang -DDRIVER -c -x c "$FILE" -o "$IN/driver.o"
  steps:
    - yours: build/bin/cpu0-llc $LEVEL -verify-machineinstrs "$IN/tested.bc" -o -
    - toolchain: |
        cat > "$T/yours.s" && cd "$T"
        cpu0-clang $OPTIONS -w -c yours.s
        cpu0-clang "$IN/driver.o" yours.o
        cpu0-sim --stats --pipeline=0 --check-abi --max-instructions=5000000 a.out
  reference: |
    cpu0-clang $OPTIONS -c "$FILE" -o "$T/tested.o"
    cpu0 run "$IN/driver.o" "$T/tested.o"
  explore: cpu0 dag --backend . $OPTIONS $FILE -o dags --open

bug-hunt:
  like: backend
  export: true
  explore: |
    cpu0 dag --backend . $OPTIONS $FILE -o dags --open
    cpu0 debug --backend . $OPTIONS $FILE

# The same, but the learner's llc writes the object file itself.
objects:
  like: backend
  export: true
  steps:
    - yours: build/bin/cpu0-llc $LEVEL -verify-machineinstrs -filetype=obj "$IN/tested.bc" -o -
    - toolchain: |
        cat > "$T/yours.o" && cd "$T"
        cpu0-clang "$IN/driver.o" yours.o
        cpu0-sim --stats --check-abi --max-instructions=5000000 a.out
  explore: |
    cpu0-clang $OPTIONS -c -emit-llvm $FILE -o build/test.bc
    build/bin/cpu0-llc $LEVEL -show-mc-encoding build/test.bc -o -
    cpu0 dag --backend . $OPTIONS $FILE -o dags --open

# An export whose costs also steer the IR optimiser.
optimiser:
  like: backend
  export: true
  tool: [Optimiser.cpp]
  cmake: |
    file(GLOB shared tools/common/*.cpp tools/cpu0-llc/IRInput.cpp)
    cpu0_executable(cpu0-opt tool/Optimiser.cpp ${shared}
      HEADERS Cpu0CodeGenHeaders LIBRARIES Cpu0CodeGen LLVM irreader mirparser passes)
    target_compile_definitions(cpu0-opt PRIVATE CPU0_VERSION="${PROJECT_VERSION}")
  prepare: |
    cpu0-clang --chapter="$CHAPTER" $OPTIONS -Xclang -disable-llvm-passes -c -emit-llvm "$FILE" -o "$IN/tested.bc"
    cpu0-clang -c -x c /dev/null -o "$IN/driver.o"
  steps:
    - yours: build/bin/cpu0-opt "$IN/tested.bc"
    - yours: build/bin/cpu0-llc $LEVEL -verify-machineinstrs -o -
    - toolchain: |
        cat > "$T/yours.s" && cd "$T"
        cpu0 run --stats --max-instructions=5000000 yours.s
  explore: |
    cpu0-clang $OPTIONS -Xclang -disable-llvm-passes -c -emit-llvm $FILE -o build/test.bc
    build/bin/cpu0-opt build/test.bc > build/test.ll
    cpu0 dag --backend . build/test.ll -o dags --open

# A plug-in for stock opt. A test's options name our pass, for the reference.
pass:
  copy: [lbdex/passes/*.h, lbdex/passes/EraseGuard.cpp, lbdex/passes/Plugin.cmake]
  tool: [Plugin.cpp]
  cmake: |
    include(lbdex/passes/Plugin.cmake)
    file(GLOB yours CONFIGURE_DEPENDS lbdex/passes/*.cpp)
    cpu0_plugin(Pass ${yours} tool/Plugin.cpp)

    # The pass is the class that its file is named after.
    list(FILTER yours EXCLUDE REGEX "EraseGuard.cpp$")
    cmake_path(GET yours STEM class)
    set_source_files_properties(tool/Plugin.cpp PROPERTIES
      COMPILE_DEFINITIONS YOUR_PASS=${class})
  steps:
    - yours: opt -load-pass-plugin build/lib/Pass.so -passes=yours -S < "$IN/before.ll"
    - toolchain: |
        cat > "$T/after.ll" && cd "$T"
        cpu0 run --max-instructions=5000000 after.ll
  prepare: cp "$FILE" "$IN/before.ll"
  reference: |
    cpu0-opt $OPTIONS -S "$FILE" -o "$T/after.ll"
    cpu0 run "$T/after.ll"
  show: |
    show() {
      printf '%s\n' "--- The IR $1 your pass"
      sed -n '/^define/,/^}/p' "$T/$1.ll"
      printf '%s\n' "--- On the simulator, it prints"
      cpu0 run --max-instructions=5000000 "$T/$1.ll" 2>&1 || true
      echo
    }
    opt -S "$FILE" -o "$T/before.ll"
    show before
    opt -load-pass-plugin build/lib/Pass.so -passes=yours -S "$FILE" -o "$T/after.ll"
    show after
  explore: opt -load-pass-plugin build/lib/Pass.so -passes=yours -S $FILE

# A few files of the linker, and the rest of it ready built.
linker:
  copy:
    - linker/*.h
    - backend/MCTargetDesc/Cpu0ELF.h
    - backend/MCTargetDesc/Cpu0Relocations.def
    - backend/Cpu0Registration.h
    - runtime/port/ports.h
    - tools/common/Tool.h
  prebuilt: [Cpu0Linker, Cpu0MC, Cpu0Tool]
  tool: [Linker.cpp]
  cmake: |
    cpu0_precompiled_headers(Cpu0SupportHeaders linker/Context.h)
    file(GLOB sources CONFIGURE_DEPENDS linker/*.cpp tool/*.cpp)
    file(GLOB prebuilt prebuilt/*.a)
    cpu0_executable(cpu0-ld ${sources} LIBRARIES ${prebuilt}
      LLVM debuginfodwarf mcdisassembler mcparser object option sparcdesc
        sparcdisassembler sparcinfo)
  prepare: cpu0-as "$FILE" -o "$IN/test.o"
  steps:
    - yours: build/bin/cpu0-ld $OPTIONS "$IN/test.o" -o "$T/a.out" && cat "$T/a.out"
    - toolchain: |
        cat > "$T/a.out" && cd "$T"
        cpu0-sim --max-instructions=100000 a.out
  reference: cpu0-ld $OPTIONS "$IN/test.o" -o "$T/a.out" && cpu0-sim "$T/a.out"
  explore: |
    cpu0-as $FILE -o build/test.o
    build/bin/cpu0-ld --explain $OPTIONS build/test.o -o build/test

# The same for the simulator, with its interpreter alone.
simulator:
  copy:
    - simulator/*.h
    - simulator/translator/NoTranslator.cpp
    - simulator/translator/Translator.h
    - linker/*.h
    - backend/Cpu0Registration.h
    - tools/common/Tool.h
  prebuilt: [Cpu0Simulator, Cpu0Linker, Cpu0MC, Cpu0Tool]
  tool: [Simulator.cpp]
  cmake: |
    cpu0_precompiled_headers(Cpu0SupportHeaders llvm/MC/MCContext.h
      llvm/MC/TargetRegistry.h llvm/Support/FormatVariadic.h)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS simulator/*.cpp tool/*.cpp)
    file(GLOB prebuilt prebuilt/*.a)
    cpu0_executable(cpu0-sim ${sources} LIBRARIES ${prebuilt}
      LLVM debuginfodwarf demangle mcdisassembler mcparser object option
        sparcdesc sparcdisassembler sparcinfo)
  prepare: cpu0-clang $OPTIONS "$FILE" -o "$IN/program"
  steps:
    - yours: build/bin/cpu0-sim "$IN/program"
  reference: cpu0-sim "$IN/program"
  explore: |
    cpu0-clang $OPTIONS $FILE -o build/test && build/bin/cpu0-sim build/test
    cpu0-sim --trace build/test

# An export, and a simulator that decodes with that export's tables.
instruction:
  like: backend
  export: true
  copy:
    - simulator/*.h
    - simulator/*.cpp
    - simulator/translator/NoTranslator.cpp
    - simulator/translator/Translator.h
    - linker/*.h
    - runtime/port/ports.h
  prebuilt: [Cpu0Linker]
  tool: [Simulator.cpp]
  cmake: |
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS simulator/*.cpp tool/*.cpp)
    cpu0_executable(cpu0-sim ${sources} tools/common/Tool.cpp
      LIBRARIES "${PROJECT_SOURCE_DIR}/prebuilt/libCpu0Linker.a" Cpu0MC
      LLVM debuginfodwarf demangle object option sparcdesc sparcdisassembler
        sparcinfo)
    target_compile_definitions(cpu0-sim PRIVATE CPU0_VERSION="${PROJECT_VERSION}")
  steps:
    - yours: build/bin/cpu0-llc $LEVEL -verify-machineinstrs -filetype=obj "$IN/tested.bc" -o -
    - toolchain: |
        cat > "$T/yours.o" && cd "$T"
        cpu0-clang "$IN/driver.o" yours.o && cat a.out
    - yours: build/bin/cpu0-sim -

# One file of assembly, answer.s, which a test in C calls. Each test must give its
# output, since there is no reference.
assembly:
  prepare: cpu0-clang $OPTIONS -gline-tables-only -c "$FILE" -o "$IN/driver.o"
  steps:
    - toolchain: cpu0 run --stats --check-abi --max-instructions=5000000 "$IN/driver.o" answer.s
  explore: cpu0 debug $OPTIONS $FILE answer.s
