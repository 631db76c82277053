# The last step of `cmake --install`. Names this build by a hash of its files,
# under which getCachePath keeps what it builds apart from other builds' work.
cmake_minimum_required(VERSION 3.25) # Or the glob would follow the link to LLVM.

set(folder "$ENV{DESTDIR}${home}")
file(GLOB_RECURSE files "${folder}/bin/*" "${folder}/source/runtime/*"
  "${folder}/runtime/eb-cpu032II/libc.a" "${folder}/lib/*.a")
set(hashes "")
foreach(file IN LISTS files)
  if(NOT IS_SYMLINK "${file}")
    file(SHA1 "${file}" hash)
    string(APPEND hashes ${hash})
  endif()
endforeach()
string(SHA1 identity "${hashes}")
string(SUBSTRING ${identity} 0 16 identity)
file(WRITE "${folder}/lib/install-id" "toolchain-${identity}\n")
file(CHMOD "${folder}/lib/install-id"
  PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${home}/lib/install-id")

if(NOT EXISTS "${folder}/book/index.html")
  message(NOTICE "This install has no book. To add it, build the target dist "
    "and install again.")
endif()
