cpu0_executable(load-objects LoadObjects.cpp LIBRARIES Cpu0Linker Cpu0Tool)
add_dependencies(test-programs load-objects)
