//===- Main.cpp - The entry point of each fuzz target ---------------------===//
//
// Without libFuzzer, the program runs its target on the files that it is given.
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"
#include "Support/InputFile.h"
#include "WordMutator.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

#ifdef CAIRN_LIBFUZZER

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  cairn::fuzz(std::string(data, data + size));
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t maxSize);

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size,
                                          size_t maxSize, unsigned seed) {
  if (seed % 3 == 0 || cairn::isBytecode(llvm::toStringRef({data, size})))
    return LLVMFuzzerMutate(data, size, maxSize);
  std::string text = cairn::mutateWords(std::string(data, data + size), seed);
  return text.copy(reinterpret_cast<char *>(data), maxSize);
}

#else

int main(int argc, char **argv) {
  for (const char *path : llvm::ArrayRef(argv + 1, argv + argc)) {
    auto file = llvm::MemoryBuffer::getFile(path);
    if (!file) {
      llvm::errs() << path << ": " << file.getError().message() << "\n";
      return 1;
    }
    cairn::fuzz((*file)->getBuffer());
  }
  llvm::outs() << "Ran " << argc - 1 << " inputs.\n";
  return 0;
}

#endif
