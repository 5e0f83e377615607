//===- Allocator.h - The calls that allocate and free ---------------------===//
//
// Every heap allocation in lowered code is emitted here, so the options that
// name an allocator hold for all of them.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_ALLOCATOR_ALLOCATOR_H
#define CAIRN_LIB_CONVERSION_ALLOCATOR_ALLOCATOR_H

#include "Conversion/Descriptors/MemRefFields.h"
#include "llvm/ADT/DenseSet.h"

namespace cairn {

struct AllocatorOptions;
class BufferPaths;
class PassContext;
class TargetInfo;

class Allocator {
public:
  /// What else decides how the buffers of a pass must be allocated.
  struct Scope {
    const TargetInfo &target;
    /// Whether any pass of the pipeline passes all memrefs as bare pointers.
    bool usesBarePointers;
    /// Whether this pass lowers calls and returns.
    bool lowersCalls;
  };

  /// `malloc` and `free`.
  Allocator() = default;
  /// Reports options that are wrong, an allocator that would call itself, and
  /// a buffer that could not be given back. The options must outlive the
  /// result.
  static std::optional<Allocator> create(const PassContext &pass,
                                         const AllocatorOptions &options,
                                         const Scope &scope);

  /// Fails if `root`, which has been lowered, calls both a function that the
  /// options name and a default one as its other half.
  LogicalResult verifyCalls(Operation *root) const;

  /// What to ask for, for a buffer of `element` whose op states the alignment
  /// `stated`. Both are zero where any allocator's alignment will do.
  static uint64_t alignmentFor(const TargetInfo &target, Type element,
                               uint64_t stated);

  /// Whether `function` may run as part of an allocator that a module defines.
  bool calls(Operation *function) const;

  /// Allocates the product of `factors`, in bytes, for `op`, which is being
  /// lowered. The last factor is the size of an element. Sets the two pointers
  /// of the result.
  MemRefFields allocate(Lowering &lowering, Operation *op,
                        ArrayRef<IndexValue> factors, uint64_t alignment,
                        LLVM::PointerType pointer) const;
  void release(Lowering &lowering, Value allocated) const;

private:
  struct Functions {
    StringRef alloc = "malloc";
    StringRef free = "free";
    /// Empty if alignment is had by padding.
    StringRef alignedAlloc;
    bool isAlwaysAligned = false;
  };

  const Functions &functionsFor(unsigned space) const;
  LogicalResult chooseUsual(const PassContext &pass,
                            const AllocatorOptions &options);
  LogicalResult addSpace(Operation *module, StringRef entry);
  StringRef calleeOf(Operation *op, bool isRelease) const;
  LogicalResult verifyNoRecursion(Operation *module);
  LogicalResult prepareFor(Operation *root, const Scope &scope);
  LogicalResult verifySpaceCasts(const BufferPaths &paths) const;
  LogicalResult prepareForBarePointers(Operation *root,
                                       const BufferPaths &paths,
                                       const Scope &scope);

  Functions usual;
  SmallVector<std::pair<unsigned, Functions>, 0> bySpace;
  DenseSet<StringAttr> ownFunctions;
  /// The default function that is left where the options name half a pair.
  StringRef unnamedAlloc, unnamedFree;
  /// The aligned function that goes with a default allocator, if it is unused.
  StringRef spareAlignedAlloc;
  /// Set by `use-aligned-alloc`.
  bool forbidsPadding = false;
};

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_ALLOCATOR_ALLOCATOR_H
