# What goes into each run-time library, and how it is compiled. This takes the
# place of the libraries' own build systems, which know no Cpu0 and start a
# compiler for every file.
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/NinjaRules.cmake")

# An exception may be thrown through any function, qsort for one.
set(common -O2 -ffunction-sections -fdata-sections -funwind-tables)
# Without -fno-builtin, the loop in memset would become a call to memset.
set(ours ${common} -fno-builtin -Wall -Wextra -Wno-unused-parameter)
set(newlib ${common} -fno-builtin -fno-strict-aliasing -std=gnu11 -w
  -Wno-implicit-function-declaration -D_COMPILING_NEWLIB -DHAVE_RENAME)

begin_rules()

# ---- The start-up code and libc.a
find_sources(files cpu0/port/crt0.[cS])
compile(start FILES ${files} FLAGS ${ours})
copy(start/crt0.o crt0.o)
set(objects)

find_sources(files cpu0/libc/*.[cS] cpu0/port/*.[cS] EXCEPT crt0)
compile(cpu0 FILES ${files} FLAGS ${ours})
# A file of ours replaces newlib's of the same name.
list(TRANSFORM files REPLACE "^.*/(.*)\\..*$" "\\1" OUTPUT_VARIABLE replaced)

foreach(part stdio stdlib string ctype time locale reent errno misc search
    signal ssp syscalls)
  find_sources(files newlib/libc/${part}/*.c EXCEPT ${replaced}
    # Compiled below, or alternatives to what is.
    mallocr nano-.* bsd_qsort_r lock
    # These need more of an operating system than there is.
    arc4random.* hash hash_bigkey hash_buf hash_page ndbm rpmatch .*64r
    __dprintf)
  compile(${part} FILES ${files} FLAGS ${newlib} -Inewlib/libc/${part})
endforeach()
compile(posix FLAGS ${newlib} FILES newlib/libc/posix/creat.c
  newlib/libc/unix/basename.c newlib/libc/unix/dirname.c)

foreach(function MALLOC FREE REALLOC MEMALIGN VALLOC PVALLOC MALLINFO
    MALLOC_STATS MALLOC_USABLE_SIZE MALLOPT)
  string(TOLOWER ${function} folder)
  compile(${folder} FILES newlib/libc/stdlib/mallocr.c
    FLAGS ${newlib} -DINTERNAL_NEWLIB -DDEFINE_${function})
endforeach()

# Each formatter is compiled for files and for strings, with and without floats.
find_sources(files newlib/libc/stdio/vf*printf.c newlib/libc/stdio/vf*scanf.c)
compile(stdio-string FILES ${files} FLAGS ${newlib} -DSTRING_ONLY)
compile(stdio-integer FILES ${files} FLAGS ${newlib} -DINTEGER_ONLY)
compile(stdio-string-integer FILES ${files}
  FLAGS ${newlib} -DSTRING_ONLY -DINTEGER_ONLY)
archive(libc.a)

# ---- libm.a
foreach(part math common complex fenv)
  find_sources(files newlib/libm/${part}/*.c
    EXCEPT isgreater fenv_stub s_fma sf_fma sf_scalbn e_sqrt wf?_sqrt)
  compile(${part} FILES ${files} FLAGS ${newlib} -Inewlib/libm/common)
endforeach()
compile(cpu0 FILES cpu0/libm/scalbnf.c cpu0/libm/sqrt.c FLAGS ${ours})
compile(cpu0 FILES cpu0/libm/fma.cpp FLAGS ${ours} -fno-exceptions -nostdinc++
  -Illvm/libc -DLIBC_NAMESPACE=llvm_libc -DLIBC_MATH_HAS_NO_EXCEPT
  -DLIBC_ERRNO_MODE=LIBC_ERRNO_MODE_SYSTEM_INLINE)
archive(libm.a)

# ---- libcompiler_rt.a: what compiled code calls without being asked to
set(builtins llvm/compiler-rt/lib/builtins)
set(wrapped addsf3 adddf3 mulsf3 muldf3 divsf3 divdf3 divdc3)
find_sources(files ${builtins}/*.c EXCEPT
  # For bfloat, 80- and 128-bit floats, and 128-bit integers (see below).
  .*bf.*2
  .*[tx][fc][23] .*[tx]f[a-z][a-z]2? .*[sdt]i[tx]f .*ti[234] .*fti .*ti[sd]f
  # For other systems. libc/atomic.c has Cpu0's atomics.
  apple_versioning atomic.* crtbegin crtend emutls enable_execute_stack eprintf
  os_version_check trampoline_setup
  # Replaced or wrapped by arithmetic/.
  u?divdi3 u?moddi3 divsc3 compare[sd]f2 ${wrapped})
compile(builtins FILES ${files} FLAGS ${common} -fno-builtin -w)
list(TRANSFORM wrapped REPLACE ".+" "${builtins}/\\0.c" OUTPUT_VARIABLE files)
list(TRANSFORM wrapped REPLACE ".+" "-D__\\0=__generic_\\0" OUTPUT_VARIABLE names)
compile(generic FILES ${files} FLAGS ${common} -fno-builtin ${names})
find_sources(files cpu0/arithmetic/*.c cpu0/arithmetic/*.cpp)
compile(arithmetic FILES ${files} FLAGS ${ours} -fno-exceptions -nostdinc++)
# C has no __int128 here, but _BitInt(128) and IR reach these.
find_sources(files ${builtins}/*ti[234].c ${builtins}/*[sd]fti.c
  ${builtins}/*ti[sd]f.c)
compile(builtins-128 FILES ${files}
  FLAGS ${common} -fno-builtin -w -fforce-enable-int128)

# C needs the unwinder too, for cleanups under -fexceptions.
compile(unwind FILES cpu0/unwind/Cursor.cpp cpu0/unwind/context.S
  llvm/libunwind/src/UnwindLevel1.c llvm/libunwind/src/UnwindLevel1-gcc-ext.c
  FLAGS ${common} -w -fno-exceptions -fno-rtti -nostdinc++ -DNDEBUG
  -D_LIBUNWIND_IS_BAREMETAL -D_LIBUNWIND_HAS_NO_THREADS
  -Icpu0/unwind -Illvm/libunwind/include -Illvm/libunwind/src)
archive(libcompiler_rt.a)
end_rules(c.ninja)

begin_rules()

# ---- libc++.a, with libc++abi
set(cxx ${common} -x c++ -std=c++23 -w -DNDEBUG -D_GNU_SOURCE
  -D_LIBCPP_BUILDING_LIBRARY -Illvm/libcxx/src)
find_sources(files llvm/libcxx/src/*.cpp llvm/libcxx/src/ryu/*.cpp
  llvm/libcxx/src/filesystem/path.cpp
  llvm/libcxx/src/filesystem/filesystem_error.cpp EXCEPT
  # For threads and random devices.
  atomic barrier condition_variable.* future .*mutex.* thread random
  # libc++abi has operator new, and regex is below.
  new regex)
compile(libcxx BATCH 4 FILES ${files}
  FLAGS ${cxx} -DLIBCXX_BUILDING_LIBCXXABI -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES
  -DLIBC_NAMESPACE=__llvm_libc_common_utils -Illvm/libc)
# newlib's character classes are bits of a char, which must not sign-extend.
compile(regex FILES llvm/libcxx/src/regex.cpp FLAGS ${cxx} -funsigned-char)

# This must see Clang's <unwind.h>. libunwind's pads _Unwind_Exception to 32
# bytes, but `catch (T *&)` compiles to code that steps over 24.
find_sources(files llvm/libcxxabi/src/*.cpp
  EXCEPT cxa_noexception cxa_thread_atexit)
compile(libcxxabi BATCH 6 FILES ${files}
  FLAGS ${cxx} -D_LIBCXXABI_BUILDING_LIBRARY -D_LIBCXXABI_HAS_NO_THREADS
  # The demangler would add 200 KB to every program, for one message.
  -DLIBCXXABI_NON_DEMANGLING_TERMINATE
  # Lets `throw;` continue a forced unwind, as it does with GCC's library.
  -D_Unwind_RaiseException=_Unwind_Resume_or_Rethrow)
archive(libc++.a)
# Makefiles written for GCC ask for it by this name.
copy(libc++.a libstdc++.a)
end_rules(c++.ninja)
