# The LLVM headers that most files need: one set for the code generator, and a
# lighter one for the rest.

cpu0_precompiled_headers(Cpu0SupportHeaders
  llvm/ADT/DenseMap.h llvm/ADT/STLExtras.h llvm/ADT/SmallString.h
  llvm/ADT/StringExtras.h llvm/ADT/StringMap.h llvm/MC/MCContext.h
  llvm/MC/MCInst.h llvm/MC/MCStreamer.h llvm/MC/MCSubtargetInfo.h
  llvm/MC/TargetRegistry.h llvm/Object/ELFObjectFile.h
  llvm/Support/CommandLine.h llvm/Support/Error.h llvm/Support/FileSystem.h
  llvm/Support/FormatVariadic.h llvm/Support/JSON.h
  llvm/Support/MemoryBuffer.h llvm/Support/Path.h llvm/Support/raw_ostream.h)

cpu0_precompiled_headers(Cpu0CodeGenHeaders
  llvm/CodeGen/AsmPrinter.h llvm/CodeGen/BasicTTIImpl.h
  llvm/CodeGen/CallingConvLower.h
  llvm/CodeGen/CodeGenTargetMachineImpl.h llvm/CodeGen/MachineFrameInfo.h
  llvm/CodeGen/MachineFunctionPass.h llvm/CodeGen/MachineRegisterInfo.h
  llvm/CodeGen/SelectionDAGISel.h llvm/CodeGen/TargetFrameLowering.h
  llvm/CodeGen/TargetInstrInfo.h llvm/CodeGen/TargetLowering.h
  llvm/CodeGen/TargetSubtargetInfo.h llvm/IR/IntrinsicInst.h llvm/IR/Module.h
  llvm/MC/MCStreamer.h llvm/MC/TargetRegistry.h llvm/Support/CommandLine.h)
