cpu0_library(Cpu0Tool Browser.cpp Machine.cpp Paths.cpp Tool.cpp LLVM mc)
target_compile_definitions(Cpu0Tool PRIVATE CPU0_VERSION="${PROJECT_VERSION}")
