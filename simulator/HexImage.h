//===-- HexImage.h - Memory images as text ----------------------*- C++ -*-===//

#ifndef CPU0_SIMULATOR_HEXIMAGE_H
#define CPU0_SIMULATOR_HEXIMAGE_H

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <optional>
#include <vector>

namespace cpu0::sim {

/// Bytes that lie together.
struct ImagePiece {
  uint32_t Address;
  std::vector<uint8_t> Bytes;
};

/// Reads Verilog's $readmemh format, one byte to a word, for a RAM of
/// \p MemorySize bytes. Later pieces overwrite earlier ones.
llvm::Expected<std::vector<ImagePiece>>
parseHexImage(llvm::MemoryBufferRef File, uint32_t MemorySize);

/// The byte order that cpu0.config gives, if there is one beside the image.
llvm::Expected<std::optional<llvm::endianness>>
readImageByteOrder(llvm::StringRef ImagePath);

} // namespace cpu0::sim

#endif
