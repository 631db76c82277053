//===-- DwarfForms.cpp - Keeps LLVM's DWARF reader from a crash -----------===//
//
// LLVM takes it for granted that a value's form is one it knows, but does not
// check the forms that a line table's header names. So the programs that read
// DWARF are linked with --wrap, and come here first.
//
//===----------------------------------------------------------------------===//

#include "DwarfForms.inc"
#include "llvm/DebugInfo/DWARF/DWARFDataExtractor.h"
#include "llvm/DebugInfo/DWARF/DWARFFormValue.h"

using namespace llvm;

namespace cpu0::linker {

using Extractor = bool(DWARFFormValue *, const DWARFDataExtractor &, uint64_t *,
                       dwarf::FormParams, const DWARFContext *,
                       const DWARFUnit *);
Extractor extractValue asm("__real_" CPU0_EXTRACT_VALUE);
Extractor extractKnownValue asm("__wrap_" CPU0_EXTRACT_VALUE);

bool extractKnownValue(DWARFFormValue *Value, const DWARFDataExtractor &Data,
                       uint64_t *Offset, dwarf::FormParams Sizes,
                       const DWARFContext *Context, const DWARFUnit *Unit) {
  uint64_t End = *Offset;
  return Value->skipValue(Data, &End, Sizes) &&
         extractValue(Value, Data, Offset, Sizes, Context, Unit);
}

} // namespace cpu0::linker
