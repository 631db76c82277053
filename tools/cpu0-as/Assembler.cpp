//===-- Assembler.cpp - Assembles one file --------------------------------===//

#include "tools/cpu0-as/Assembler.h"
#include "tools/common/Tool.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCObjectWriter.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;

template <typename T> static std::unique_ptr<T> own(T *Pointer) {
  return std::unique_ptr<T>(Pointer);
}

bool cpu0::assemble(const Machine &M, MemoryBufferRef Source, StringRef Output,
                    const AssemblerOptions &Options) {
  StringRef Name = Source.getBufferIdentifier(), Text = Source.getBuffer();
  if (Text.contains('\0'))
    fail("'" + Name + "' is not assembly: it is binary, or text in UTF-16");
  Text.consume_front("\xef\xbb\xbf"); // A byte-order mark.

  SourceMgr Sources;
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBufferCopy(Text, Name),
                             SMLoc());
  Sources.setIncludeDirs(Options.IncludeFolders);
  Sources.setVirtualFileSystem(vfs::getRealFileSystem());

  const Target &T = M.getTarget();
  Triple TT = M.getTriple();
  MCTargetOptions MCOptions;
  auto STI = M.createSubtargetInfo();
  auto MRI = own(T.createMCRegInfo(TT));
  auto MAI = own(T.createMCAsmInfo(*MRI, TT, MCOptions));
  auto MII = own(T.createMCInstrInfo());
  MCContext Ctx(TT, MAI.get(), MRI.get(), STI.get(), &Sources, &MCOptions);
  auto Sections = own(T.createMCObjectFileInfo(Ctx, /*PIC=*/false));
  Ctx.setObjectFileInfo(Sections.get());
  if (SmallString<128> Folder;
      Options.EmitLineTable && !sys::fs::current_path(Folder)) {
    Ctx.setGenDwarfForAssembly(true);
    Ctx.setDwarfVersion(5);
    Ctx.setCompilationDir(Folder);
    Ctx.setGenDwarfRootFile(Name, Text);
  }

  SmallString<0> Object;
  raw_svector_ostream OS(Object);
  auto Backend = own(T.createMCAsmBackend(*STI, *MRI, MCOptions));
  auto Writer = Backend->createObjectWriter(OS);
  auto Streamer = own(
      T.createMCObjectStreamer(TT, Ctx, std::move(Backend), std::move(Writer),
                               own(T.createMCCodeEmitter(*MII, Ctx)), *STI));
  auto Parser = own(createMCAsmParser(Sources, Ctx, *Streamer, *MAI));
  auto TargetParser = own(T.createMCAsmParser(*STI, *Parser, *MII, MCOptions));
  Parser->setTargetParser(*TargetParser);

  if (Parser->Run(/*NoInitialTextSection=*/false))
    return false;
  writeFile(Output, Object);
  return true;
}
