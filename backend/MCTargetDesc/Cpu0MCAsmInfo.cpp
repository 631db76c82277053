//===-- Cpu0MCAsmInfo.cpp - Cpu0's dialect of assembly --------------------===//

#include "MCTargetDesc/Cpu0MCAsmInfo.h"
#include "TargetInfo/Cpu0TargetInfo.h"

using namespace llvm;

Cpu0MCAsmInfo::Cpu0MCAsmInfo(const Triple &TT) {
  IsLittleEndian = isCpu0LittleEndian(TT);
  MinInstAlignment = 4;

  CommentString = "#";
  PrivateGlobalPrefix = PrivateLabelPrefix = "$";
  AllowDollarAtStartOfIdentifier = true;
  AlignmentIsInBytes = false; // `.align n` means 2^n.
  Data16bitsDirective = "\t.2byte\t";
  Data32bitsDirective = "\t.4byte\t";
  Data64bitsDirective = "\t.8byte\t";
  ZeroDirective = "\t.space\t";

  SupportsDebugInformation = true;
  ExceptionsType = ExceptionHandling::DwarfCFI;
}
