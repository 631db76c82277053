# An install is the layout of Layout.cmake in PREFIX/lib/cpu0, with relative
# links to it in the usual places, so the whole prefix can be moved.

set(home lib/cpu0)
set(built "${PROJECT_BINARY_DIR}")

# Installs a symbolic link. Both paths are from the prefix.
function(cpu0_install_link link target)
  cmake_path(GET link PARENT_PATH folder)
  cmake_path(RELATIVE_PATH target BASE_DIRECTORY "${folder}")
  file(MAKE_DIRECTORY "${built}/links/${folder}")
  file(CREATE_LINK "${target}" "${built}/links/${link}" SYMBOLIC)
  install(FILES "${built}/links/${link}" DESTINATION "${folder}")
endfunction()

# ---- The commands, and what learners' projects link against
file(GLOB commands RELATIVE "${PROJECT_SOURCE_DIR}/tools" tools/cpu0*)
install(TARGETS ${commands} DESTINATION ${home}/bin)
install(FILES "${built}/bin/cpu0-clang++" "${built}/bin/cpu0-ld.lto"
  DESTINATION ${home}/bin)
install(DIRECTORY "${built}/lib" DESTINATION ${home})
install(DIRECTORY "${built}/backend" "${built}/linker" DESTINATION ${home}
  FILES_MATCHING PATTERN *.inc REGEX "/(CMakeFiles|Clang)$" EXCLUDE)
install(FILES "${built}/toolchain.cmake" DESTINATION ${home})

foreach(command cpu0 cpu0-as cpu0-clang cpu0-clang++ cpu0-elf2hex cpu0-ld
    cpu0-llc cpu0-objdump cpu0-opt cpu0-sim)
  cpu0_install_link(bin/${command} ${home}/bin/${command})
  cpu0_install_link(share/bash-completion/completions/${command}
    ${home}/source/tools/cpu0/completion.bash)
endforeach()

foreach(part IN LISTS CPU0_SOURCE_PARTS)
  if(IS_DIRECTORY "${PROJECT_SOURCE_DIR}/${part}")
    install(DIRECTORY ${part} DESTINATION ${home}/source
      PATTERN __pycache__ EXCLUDE
      PATTERN *.sh PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
        GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
  else()
    install(FILES ${part} DESTINATION ${home}/source OPTIONAL)
  endif()
endforeach()

# ---- The default run-time libraries, and what builds the other variants
block()
  set(files ar c.ninja c++.ninja cpu0)
  set(folders clang include llvm newlib)
  set(c crt0.o libc.a libm.a libcompiler_rt.a c.ready)
  set(cxx c++.ready libc++.a libstdc++.a)
  foreach(list files folders)
    list(TRANSFORM ${list} PREPEND "${built}/runtime/")
  endforeach()
  foreach(list c cxx)
    list(TRANSFORM ${list} PREPEND "${built}/runtime/eb-cpu032II/")
  endforeach()
  install(FILES ${files} DESTINATION ${home}/runtime)
  # Other machines' ports and the tests are two thirds of the sources.
  install(DIRECTORY ${folders} DESTINATION ${home}/runtime
    REGEX "/newlib/lib[cm]/(iconv|machine|sys|test)$" EXCLUDE
    REGEX "/llvm/[^/]+/test$" EXCLUDE)
  install(FILES ${c} DESTINATION ${home}/runtime/eb-cpu032II)
  install(FILES ${cxx} DESTINATION ${home}/runtime/eb-cpu032II OPTIONAL)
endblock()

# ---- The book, and the notices of other people's work in the install
set(documents share/doc/cpu0)
install(DIRECTORY "${built}/book" DESTINATION ${home} OPTIONAL)
install(FILES CHANGELOG.md NOTICES.md DESTINATION ${documents})

set(notices DESTINATION ${documents}/notices)
install(FILES "${built}/runtime/llvm/libcxxabi/LICENSE.TXT" ${notices}
  RENAME llvm-project.txt)
if(CPU0_NEWLIB_SOURCE)
  install(FILES "${CPU0_NEWLIB_SOURCE}/COPYING.NEWLIB" ${notices}
    RENAME newlib.txt OPTIONAL)
endif()

string(COMPARE EQUAL "${LLVM_PREFIX}" /usr/lib/llvm-${CPU0_LLVM_MAJOR}
  CPU0_USES_DEBIAN)
# NOTICES.md names each library's Debian package, in backquotes in its table.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS NOTICES.md)
file(STRINGS NOTICES.md rows REGEX "^\\|")
string(REGEX MATCHALL "`[^`]+`" packages "${rows}")
string(REPLACE ` "" packages "${packages}")
foreach(package IN LISTS packages)
  set(notice /usr/share/doc/${package}/copyright)
  if(CPU0_USES_DEBIAN AND EXISTS ${notice})
    file(REAL_PATH ${notice} notice) # It may be a link to another package's.
    install(FILES ${notice} ${notices} RENAME ${package}.txt)
  endif()
endforeach()

install(CODE "set(home \"\${CMAKE_INSTALL_PREFIX}/${home}\")")
install(SCRIPT cmake/FinishInstall.cmake)

# What a whole install has, beyond what `all` builds.
add_custom_target(dist COMMAND "${PROJECT_SOURCE_DIR}/runtime/build-variant.sh"
  "${built}/runtime" eb-cpu032II c++ USES_TERMINAL VERBATIM)
add_dependencies(dist ${commands} runtime-refresh)
if(TARGET book)
  add_dependencies(dist book)
endif()
