//===- Sanitizers.cpp - Options for AddressSanitizer ----------------------===//
//
// LLVM's bump allocator poisons its slabs in code compiled here, but the copies
// inside an LLVM that was built without the sanitizer never unpoison them.
//
//===----------------------------------------------------------------------===//

#include "llvm/Support/Compiler.h"

#if LLVM_ADDRESS_SANITIZER_BUILD
// Visible, because GCC's sanitizer is a shared library.
extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT const char *
// NOLINTNEXTLINE(readability-identifier-naming): the sanitizer's name.
__asan_default_options() {
  return "allow_user_poisoning=0";
}
#endif
