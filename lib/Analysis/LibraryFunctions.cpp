//===- LibraryFunctions.cpp - Outside functions whose ways are known ------===//
//
// Names are matched whole: a program's own `printTree` may well call back.
//
//===----------------------------------------------------------------------===//

#include "Analysis/LibraryFunctions.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace cairn;

static bool isListed(StringRef name, StringRef list) {
  return llvm::is_contained(llvm::split(list, ' '), name);
}

static bool isRunnerFunction(StringRef name) {
  name.consume_front("_mlir_ciface_");
  if (name.consume_front("printMemref") || name.consume_front("verifyMemRef")) {
    if (name.size() > 2 && llvm::isDigit(name[0]) && name[1] == 'd')
      name = name.drop_front(2);
    name.consume_front("Shape");
    return isListed(name, "BF16 C32 C64 F16 F32 F64 I8 I16 I32 I64 Ind "
                          "Vector4x4xf32");
  }
  return isListed(name, "memrefCopy nanoTime printBF16 printClose printComma "
                        "printF16 printF32 printF64 printFlops printI64 "
                        "printNewline printOpen printString printU64 rtclock");
}

static bool isLibmFunction(StringRef name) {
  constexpr StringLiteral forDoubles =
      "acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf "
      "erfc exp exp10 exp2 expm1 fabs fdim floor fma fmax fmin fmod frexp "
      "hypot ilogb ldexp lgamma llrint llround log log10 log1p log2 logb lrint "
      "lround modf nearbyint nextafter pow remainder remquo rint round "
      "roundeven scalbn sin sincos sinh sqrt tan tanh tgamma trunc";
  return isListed(name, forDoubles) ||
         ((name.consume_back("f") || name.consume_back("l")) &&
          isListed(name, forDoubles));
}

bool cairn::isSelfContainedLibraryFunction(StringRef name) {
  return isRunnerFunction(name) || isLibmFunction(name) ||
         isListed(name, "abort aligned_alloc calloc fflush free malloc memcmp "
                        "memcpy memmove memset printf putchar puts realloc");
}

bool cairn::isReadOnlyLibraryFunction(StringRef name) {
  return isRunnerFunction(name) && !name.ends_with("memrefCopy");
}
