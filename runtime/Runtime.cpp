//===-- Runtime.cpp - Where the driver finds the libraries ----------------===//

#include "runtime/Runtime.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace cpu0::runtime;

std::string Variant::name() const {
  return std::string(LittleEndian ? "el" : "eb") +
         (Cpu032I ? "-cpu032I" : "-cpu032II") + (StackArguments ? "-s32" : "") +
         (PIC ? "-pic" : "");
}

std::vector<std::string> cpu0::runtime::headerFolders(Language Library) {
  if (Library == Language::CXX)
    return {RUNTIME_SOURCE_DIR "/include/c++",
            RUNTIME_BUILD_DIR "/llvm/libcxx/include",
            RUNTIME_BUILD_DIR "/llvm/libcxxabi/include"};
  return {RUNTIME_SOURCE_DIR "/include",
          RUNTIME_BUILD_DIR "/newlib/libc/include"};
}

/// \p Part is "c" or "c++".
static Error buildIfMissing(const Variant &V, StringRef Part) {
  std::string Name = V.name();
  if (sys::fs::exists(RUNTIME_BUILD_DIR "/" + Name + "/" + Part + ".ready"))
    return Error::success();
  StringRef Script = RUNTIME_SOURCE_DIR "/build-variant.sh";
  if (sys::ExecuteAndWait(Script, {Script, RUNTIME_BUILD_DIR, Name, Part}) == 0)
    return Error::success();
  return createStringError("cannot build the " + Part.upper() +
                           " library for " + Name);
}

Expected<LinkArguments> cpu0::runtime::linkArguments(const Variant &V,
                                                     Language Program) {
  std::string Folder = RUNTIME_BUILD_DIR "/" + V.name();
  LinkArguments Arguments{{Folder + "/crt0.o"}, {"-L" + Folder}};
  if (Error E = buildIfMissing(V, "c"))
    return E;
  if (Program == Language::CXX) {
    if (Error E = buildIfMissing(V, "c++"))
      return E;
    Arguments.After.push_back(Folder + "/libc++.a");
  }
  for (const char *Archive : {"/libm.a", "/libc.a", "/libcompiler_rt.a"})
    Arguments.After.push_back(Folder + Archive);
  return Arguments;
}
