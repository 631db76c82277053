//===-- LearnerBackend.cpp - An exported backend, in use ------------------===//

#include "chapters/LearnerBackend.h"
#include "chapters/ProjectBuild.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/YAMLTraits.h"

using namespace llvm;
using namespace cpu0;

template <> struct llvm::yaml::MappingTraits<LearnerBackend> {
  static void mapping(IO &IO, LearnerBackend &B) {
    IO.mapRequired("format", B.Format);
    IO.mapRequired("chapter", B.Chapter);
    IO.mapRequired("target", B.Target);
  }
};

LearnerBackend::LearnerBackend(StringRef Folder) : Folder(Folder) {
  std::string Path = (Folder + "/export.yaml").str();
  if (!sys::fs::exists(Path))
    fail("'" + Folder +
         "' holds no backend: 'cpu0 chapter export N DIR' makes one");
  std::unique_ptr<MemoryBuffer> Stamp = readFile(Path);
  yaml::Input Parser(*Stamp);
  if ((Parser >> *this).error() || Format != 1)
    fail("'" + Path + "' is damaged, or from a newer toolchain");
}

std::string LearnerBackend::build() const {
  if (Error Problem = buildProject(Folder)) {
    errs() << toString(std::move(Problem));
    fail("the backend in '" + Folder + "' does not build");
  }
  return Folder + "/build/bin/" + Target + "-llc";
}

std::string LearnerBackend::spell(StringRef Option) const {
  return join(split(Option, "cpu0"), Target);
}
