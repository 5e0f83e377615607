//===- LLVM.h - LLVM's vocabulary types, in our namespace -----------------===//
//
// The LLVM names that are common enough here to go unqualified.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_SUPPORT_LLVM_H
#define CAIRN_SUPPORT_LLVM_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Casting.h"
#include "llvm/Support/LogicalResult.h"

namespace llvm {
class APFloat;
class APInt;
class raw_ostream;
} // namespace llvm

namespace cairn {

// NOLINTBEGIN(misc-unused-using-decls)
using llvm::APFloat;
using llvm::APInt;
using llvm::ArrayRef;
using llvm::DenseMap;
using llvm::DenseSet;
using llvm::function_ref;
using llvm::MutableArrayRef;
using llvm::raw_ostream;
using llvm::SmallVector;
using llvm::SmallVectorImpl;
using llvm::StringLiteral;
using llvm::StringRef;
using llvm::Twine;

using llvm::cast;
using llvm::cast_if_present;
using llvm::dyn_cast;
using llvm::dyn_cast_if_present;
using llvm::isa;
using llvm::isa_and_present;

using llvm::failed;
using llvm::failure;
using llvm::FailureOr;
using llvm::LogicalResult;
using llvm::ParseResult;
using llvm::succeeded;
using llvm::success;
// NOLINTEND(misc-unused-using-decls)

} // namespace cairn

#endif // CAIRN_SUPPORT_LLVM_H
