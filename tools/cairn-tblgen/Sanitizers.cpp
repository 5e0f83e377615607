//===- Sanitizers.cpp - Options for AddressSanitizer ----------------------===//
//
// LLVM's bump allocator poisons its slabs in code compiled here, but the copies
// inside an LLVM that was built without the sanitizer never unpoison them.
//
//===----------------------------------------------------------------------===//

#include "llvm/Support/Compiler.h"

#if LLVM_ADDRESS_SANITIZER_BUILD
// NOLINTNEXTLINE(readability-identifier-naming): the sanitizer's name.
extern "C" const char *__asan_default_options() {
  return "allow_user_poisoning=0";
}
#endif
