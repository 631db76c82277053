cpu0_library(Cpu0Tool Tool.cpp)
target_compile_definitions(Cpu0Tool PRIVATE CPU0_VERSION="${PROJECT_VERSION}")
