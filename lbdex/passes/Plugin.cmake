# cpu0_plugin(NAME SOURCE...) makes lib/NAME.so, a plug-in for opt, from the
# object library NAMEObjects. It links no LLVM: it finds LLVM's functions in opt.
function(cpu0_plugin name)
  add_library(${name}Objects OBJECT ${ARGN})
  target_compile_options(${name}Objects PRIVATE -fPIC)
  target_precompile_headers(${name}Objects PRIVATE <llvm/IR/IRBuilder.h>
    <llvm/IR/Module.h> <llvm/IR/PassManager.h> <llvm/IR/PatternMatch.h>)

  add_library(${name} MODULE)
  target_link_libraries(${name} PRIVATE ${name}Objects)
  set_target_properties(${name} PROPERTIES PREFIX "" LINK_OPTIONS -fuse-ld=lld
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_ARCHIVE_OUTPUT_DIRECTORY}")
endfunction()
