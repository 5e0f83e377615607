//===- Allocator.h - The calls that allocate and free ---------------------===//
//
// Every heap allocation in lowered code is emitted here, so the options that
// name an allocator hold for all of them.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_ALLOCATOR_H
#define CAIRN_LIB_CONVERSION_ALLOCATOR_H

#include "Conversion/MemRefFields.h"
#include "llvm/ADT/DenseSet.h"

namespace cairn {

struct AllocatorOptions;

class Allocator {
public:
  /// `malloc` and `free`.
  Allocator() = default;
  /// Reports options that are wrong or unwise, and an allocator in `module`
  /// that would call itself. The options must outlive the result.
  static std::optional<Allocator> create(Operation *module,
                                         const AllocatorOptions &options);
  /// The one that the lowering's options name.
  static const Allocator &of(const Lowering &lowering);

  /// Whether sizes and results are checked at run time.
  bool isChecked() const { return checked; }
  /// Whether `function` may run as part of an allocator that a module defines.
  bool calls(Operation *function) const;

  /// Allocates the product of `factors`, in bytes, for `op`, which is being
  /// lowered. Sets the two pointers of the result.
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
  LogicalResult addSpace(Operation *module, StringRef entry);
  StringRef calleeOf(Operation *op, bool isRelease) const;
  LogicalResult verifyNoRecursion(Operation *module);

  Functions usual;
  SmallVector<std::pair<unsigned, Functions>, 0> bySpace;
  DenseSet<StringAttr> ownFunctions;
  bool checked = false;
};

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_ALLOCATOR_H
