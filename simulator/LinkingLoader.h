//===-- LinkingLoader.h - Programs that are linked as they load -*- C++ -*-===//

#ifndef CPU0_SIMULATOR_LINKINGLOADER_H
#define CPU0_SIMULATOR_LINKINGLOADER_H

#include "simulator/Loader.h"

namespace cpu0::sim {

// These take the place of startLoading().

/// Maps a program and its shared libraries, and binds them.
llvm::Expected<Program> loadDynamic(llvm::MemoryBufferRef File,
                                    const LoadOptions &Options, Host &World);

/// Relocates Options.Objects, or else \p First alone, into a new machine.
llvm::Expected<Program> loadObjects(llvm::MemoryBufferRef First,
                                    const LoadOptions &Options, Host &World);

bool isObject(llvm::MemoryBufferRef File);
bool isDynamic(llvm::MemoryBufferRef File);

} // namespace cpu0::sim

#endif
