//===-- ChapterCommand.h - cpu0 chapter -------------------------*- C++ -*-===//

#ifndef CPU0_CHAPTERS_CHAPTERCOMMAND_H
#define CPU0_CHAPTERS_CHAPTERCOMMAND_H

#include "llvm/ADT/ArrayRef.h"
#include <string>

namespace cpu0 {

int runChapterCommand(llvm::ArrayRef<std::string> Arguments);

} // namespace cpu0

#endif
