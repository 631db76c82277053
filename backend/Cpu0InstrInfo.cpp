//===-- Cpu0InstrInfo.cpp - What passes need to know of instructions ------===//

#include "Cpu0InstrInfo.h"
#include "Cpu0Subtarget.h"

#define GET_INSTRINFO_CTOR_DTOR
#include "Cpu0GenInstrInfo.inc"

using namespace llvm;

Cpu0InstrInfo::Cpu0InstrInfo(const Cpu0Subtarget &STI)
    : Cpu0GenInstrInfo(STI, RegisterInfo, Cpu0::ADJCALLSTACKDOWN,
                       Cpu0::ADJCALLSTACKUP) {}
