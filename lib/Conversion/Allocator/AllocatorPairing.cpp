//===- AllocatorPairing.cpp - Each buffer goes back where it came from ----===//
//
// Lowering picks the function that frees a buffer by the type at the dealloc,
// and the pointer by the descriptor there. This file finds the programs in
// which that would be the wrong function or the wrong pointer.
//
//===----------------------------------------------------------------------===//

#include "Conversion/Allocator/Allocator.h"
#include "Conversion/Allocator/BufferPaths.h"
#include "Dialect/LLVM/IR/TargetInfo.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Interfaces/Constants.h"
#include "llvm/ADT/MapVector.h"

using namespace cairn;

static unsigned memorySpaceOf(Value memref) {
  return cast<BaseMemRefType>(memref.type()).memorySpaceAsInt().value_or(0);
}

static bool freesBuffer(Operation *op) {
  return isa<memref::DeallocOp, memref::ReallocOp>(op);
}

//===----------------------------------------------------------------------===//
// Half a pair
//===----------------------------------------------------------------------===//

LogicalResult Allocator::verifyCalls(Operation *root) const {
  if (unnamedAlloc.empty() && unnamedFree.empty())
    return success();
  Operation *allocation = nullptr, *release = nullptr;
  auto calleeName = [](Operation *op) {
    SymbolRefAttr callee = CallLike(op).callee();
    return callee ? callee.root().value() : StringRef();
  };
  root->walk([&](Operation *op) {
    StringRef name = op->hasTrait(Trait::Call) ? calleeName(op) : "";
    if (name.empty())
      return;
    if (!release && name == usual.free)
      release = op;
    if (!allocation && (unnamedAlloc.empty()
                            ? name == usual.alloc || name == usual.alignedAlloc
                            : name == unnamedAlloc))
      allocation = op;
  });
  if (!allocation || !release)
    return success();
  InFlightDiagnostic error = emitError(root->context(), release->location());
  error << "a buffer from @" << calleeName(allocation) << " would be given to @"
        << usual.free << "; name the other half of the allocator with ";
  if (unnamedAlloc.empty())
    error << "free-fn";
  else
    error << (usual.isAlwaysAligned ? "aligned-alloc-fn" : "alloc-fn");
  error.attachNote(allocation->location()) << "it is allocated here";
  return error;
}

//===----------------------------------------------------------------------===//
// Casts between memory spaces
//===----------------------------------------------------------------------===//

LogicalResult Allocator::verifySpaceCasts(const BufferPaths &paths) const {
  // A buffer from outside is taken to come from the allocator of its space.
  llvm::MapVector<StringRef, SmallVector<Value>> originsByFree;
  for (Value origin :
       llvm::concat<const Value>(paths.allocations(), paths.imports()))
    originsByFree[functionsFor(memorySpaceOf(origin)).free].push_back(origin);

  for (const auto &entry : originsByFree) {
    StringRef right = entry.first;
    auto freeAt = [&](Operation *op) {
      return functionsFor(memorySpaceOf(op->operand(0))).free;
    };
    std::optional<BufferPaths::Path> path = paths.find(
        entry.second, llvm::IsaPred<memref::MemorySpaceCastOp>,
        [&](Operation *op) { return freesBuffer(op) && freeAt(op) != right; });
    if (!path)
      continue;
    InFlightDiagnostic error = path->end->emitOpError();
    error << "may give @" << freeAt(path->end) << " a buffer that must go to @"
          << right << "; cast it back to memory space "
          << memorySpaceOf(path->origin) << " first";
    error.attachNote(path->origin.location()) << "the buffer comes from here";
    error.attachNote(path->waypoint->location())
        << "its memory space is cast here";
    return error;
  }
  return success();
}

//===----------------------------------------------------------------------===//
// Bare pointers
//===----------------------------------------------------------------------===//

static bool isMarkedBare(Operation *function) {
  DictionaryAttr attrs =
      function ? function->discardableDict() : DictionaryAttr();
  return attrs && attrs.contains("llvm.bareptr");
}

static bool hasFunctionMarkedBare(Operation *op) {
  if (!op->hasTrait(Trait::SymbolTable) || op->region().empty())
    return isMarkedBare(op);
  return llvm::any_of(op->region().front(), [](Operation &nested) {
    return hasFunctionMarkedBare(&nested);
  });
}

/// The results of the `memref.view`s that move the aligned pointer.
static SmallVector<Value> shiftedViewsIn(Operation *root) {
  SmallVector<Value> views;
  root->walk<memref::ViewOp>([&](memref::ViewOp view) {
    if (constantInt(view->operand(1)) != 0)
      views.push_back(view->result());
  });
  return views;
}

/// A bare pointer is the aligned one, so it can be freed only if that is also
/// what the allocator gave.
LogicalResult Allocator::prepareForBarePointers(Operation *root,
                                                const BufferPaths &paths,
                                                const Scope &scope) {
  auto passesBarePointer = [&](Operation *op) {
    if (isa<func::ReturnOp>(op))
      return scope.usesBarePointers || isMarkedBare(op->parentOp());
    return isa<func::CallOp, func::CallIndirectOp>(op) &&
           (scope.usesBarePointers ||
            isMarkedBare(CallLike(op).resolveCallee()));
  };
  // The caller of a public function may well free what that returns.
  auto mayBeFreed = [&](Operation *op) {
    return freesBuffer(op) ||
           (isa<func::ReturnOp>(op) &&
            symbolVisibility(op->parentOp()) == Visibility::Public);
  };
  auto refuse = [](const BufferPaths::Path &path, StringRef reason) {
    InFlightDiagnostic error = path.origin.definingOp()->emitOpError();
    error << "gives a buffer that cannot be freed through a bare pointer, "
          << reason;
    error.attachNote(path.waypoint->location())
        << "it becomes a bare pointer here";
    if (path.end != path.waypoint)
      error.attachNote(path.end->location())
          << (freesBuffer(path.end) ? "it may be freed here"
                                    : "it leaves the module here");
    return failure();
  };

  SmallVector<Value> padded, paddedByCLibrary;
  for (Value buffer : paths.allocations()) {
    Operation *op = buffer.definingOp();
    const Functions &functions = functionsFor(memorySpaceOf(buffer));
    auto stated = op->attrOfType<IntegerAttr>("alignment");
    if (!functions.alignedAlloc.empty() ||
        alignmentFor(scope.target, elementTypeOrSelf(buffer.type()),
                     stated ? stated.sext() : 0) <= 1)
      continue;
    bool hasSpare = &functions == &usual && !spareAlignedAlloc.empty();
    (hasSpare ? paddedByCLibrary : padded).push_back(buffer);
  }
  if (auto path = paths.find(padded, passesBarePointer, mayBeFreed))
    return refuse(*path, "as it is padded for alignment; name an aligned "
                         "function with aligned-alloc-fn, or in space-fns");
  if (auto path =
          paths.find(shiftedViewsIn(root), passesBarePointer, freesBuffer))
    return refuse(*path, "as it does not start where its allocation does");

  // If another pass lowers the calls, they may be past recognition by now.
  if (!paddedByCLibrary.empty() &&
      (!scope.lowersCalls ||
       paths.find(paddedByCLibrary, passesBarePointer, passesBarePointer)))
    usual.alignedAlloc = spareAlignedAlloc;
  return success();
}

LogicalResult Allocator::prepareFor(Operation *root, const Scope &scope) {
  bool hasBarePointers = scope.usesBarePointers || hasFunctionMarkedBare(root);
  if (!hasBarePointers && bySpace.empty())
    return success();
  BufferPaths paths(root);
  if (!bySpace.empty() && failed(verifySpaceCasts(paths)))
    return failure();
  return hasBarePointers ? prepareForBarePointers(root, paths, scope)
                         : success();
}
