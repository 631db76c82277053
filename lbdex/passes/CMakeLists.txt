# The same objects go into cpu0-opt and into lib/Cpu0Passes.so, for stock opt.

include(Plugin.cmake)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
cpu0_plugin(Cpu0Passes ${sources})
