//===-- Runtime.cpp - Where the driver finds the libraries ----------------===//

#include "runtime/Runtime.h"
#include "tools/common/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace cpu0;
using namespace cpu0::runtime;

std::string Variant::name() const {
  return std::string(LittleEndian ? "el" : "eb") +
         (Cpu032I ? "-cpu032I" : "-cpu032II") + (StackArguments ? "-s32" : "") +
         (PIC ? "-pic" : "");
}

std::vector<std::string> cpu0::runtime::headerFolders(Language Library) {
  if (Library == Language::CXX)
    return {getToolchainPath("runtime/include/c++"),
            getToolchainPath("runtime/llvm/libcxx/include"),
            getToolchainPath("runtime/llvm/libcxxabi/include")};
  return {getToolchainPath("runtime/include"),
          getToolchainPath("runtime/newlib/libc/include")};
}

/// Returns the folder that has \p Part, which is "c" or "c++".
static Expected<std::string> findOrBuild(const Variant &V, StringRef Part) {
  std::string Name = V.name();
  auto IsReady = [&](StringRef Folder) {
    return sys::fs::exists(Folder + "/" + Part + ".ready");
  };
  if (std::string Shipped = getToolchainPath("runtime/" + Name);
      IsReady(Shipped))
    return Shipped;

  std::string Cache = getCachePath("runtime"), Folder = Cache + "/" + Name;
  std::string Script = getSourcePath("runtime/build-variant.sh");
  if (IsReady(Folder) ||
      sys::ExecuteAndWait(Script, {Script, Cache, Name, Part,
                                   getToolchainPath("runtime")}) == 0)
    return Folder;
  return createStringError("cannot build the " + Part.upper() +
                           " library in '" + Folder + "'");
}

Expected<LinkArguments> cpu0::runtime::linkArguments(const Variant &V,
                                                     Language Program) {
  Expected<std::string> C = findOrBuild(V, "c");
  if (!C)
    return C.takeError();
  LinkArguments Arguments{{*C + "/crt0.o"}, {"-L" + *C}};
  if (Program == Language::CXX) {
    Expected<std::string> CXX = findOrBuild(V, "c++");
    if (!CXX)
      return CXX.takeError();
    append_values(Arguments.After, "-L" + *CXX, *CXX + "/libc++.a");
  }
  for (const char *Archive : {"/libm.a", "/libc.a", "/libcompiler_rt.a"})
    Arguments.After.push_back(*C + Archive);
  return Arguments;
}
