cmake_minimum_required(VERSION 3.25)

include(cmake/FindPackagedLLVM.cmake)
project(Cpu0 VERSION 0.2.0 LANGUAGES CXX)
include(cmake/Cpu0Targets.cmake)
include(cmake/Cpu0Headers.cmake)
include(cmake/Layout.cmake)
include(cmake/TableGen.cmake)
include(dagview/InstrumentPatterns.cmake)

add_subdirectory(backend)
add_subdirectory(chapters)
add_subdirectory(classroom)
add_subdirectory(dagview)
add_subdirectory(lbdex/passes)
add_subdirectory(linker)
add_subdirectory(runtime)
add_subdirectory(simulator)

add_subdirectory(tools)
add_subdirectory(docs)

include(cmake/Install.cmake)
include(cmake/Package.cmake)

enable_testing()
add_subdirectory(tests)
