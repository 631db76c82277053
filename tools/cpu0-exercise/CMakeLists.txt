cpu0_executable(cpu0-exercise Main.cpp LIBRARIES Cpu0Classroom)
