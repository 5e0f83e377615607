//===- LowerToLLVM.h - Runs a lowering to the llvm dialect ----------------===//
//
// Each dialect attaches an `LLVMLowering` to each of its ops. A pass chooses
// among those rules, and may give stages that run on each function before them.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_LLVM_LOWERTOLLVM_H
#define CAIRN_LIB_CONVERSION_LLVM_LOWERTOLLVM_H

#include "Conversion/LoweringOptionGroups.h"
#include "cairn/Conversion/LLVMLowering.h"
#include "llvm/ADT/Any.h"

namespace cairn {

class CallGraph;

/// What lowered code does if a size overflows or an allocator returns null.
enum class OnFailedAllocation : uint8_t { Ignore, Trap, PrintAndAbort };

/// The rule of the `LLVMLowering` of an op, or null.
ConversionRule attachedLoweringOf(const OpKind &kind);

struct LoweringOptions {
  LoweringOptions() = default;
  /// Reads each group of td/LoweringOptionGroups.td that a pass has. `options`
  /// must outlive this.
  template <typename PassOptions>
  explicit LoweringOptions(const PassOptions &options) : passOptions(&options) {
    if constexpr (std::is_base_of_v<IndexWidthOptions, PassOptions>)
      indexBitwidth = options.indexBitwidth;
    if constexpr (std::is_base_of_v<BarePointerOptions, PassOptions>)
      useBarePointers = options.useBarePtrMemrefCallConv;
    if constexpr (std::is_base_of_v<AllocationChecksOptions, PassOptions>)
      onFailedAllocation = reactionFor(options);
    if constexpr (std::is_base_of_v<AllocatorOptions, PassOptions>)
      allocator = &options;
  }

  /// The options of the pass that is running if they are of this type, and
  /// otherwise the defaults. For rules that an option of their own pass tunes.
  template <typename PassOptions>
  const PassOptions &ofPass() const {
    static const PassOptions defaults;
    const auto *given = llvm::any_cast<const PassOptions *>(&passOptions);
    return given ? **given : defaults;
  }

  /// Zero means that of the module's target.
  int64_t indexBitwidth = 0;
  /// Whether functions take and return each memref as one pointer.
  bool useBarePointers = false;
  /// Whether an op that is left outside the llvm dialect is an error.
  bool mustFinish = false;
  OnFailedAllocation onFailedAllocation = OnFailedAllocation::Trap;
  /// Null for `malloc` and `free`.
  const AllocatorOptions *allocator = nullptr;
  /// The rule for each kind of op, or null to leave such ops alone.
  std::function<ConversionRule(const OpKind &)> ruleFor = attachedLoweringOf;
  /// The earlier stages. They run on each op that is isolated from above, just
  /// before its body is lowered, on any thread, and change only that body.
  std::function<LogicalResult(Operation *, const CallGraph &)> prepare;

private:
  static OnFailedAllocation reactionFor(const AllocationChecksOptions &checks);

  llvm::Any passOptions;
};

/// Lowers all ops inside the op of `pass`. Function bodies are lowered in
/// parallel, and the result does not depend on it.
LogicalResult lowerToLLVM(PassContext &pass, const LoweringOptions &options);

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_LLVM_LOWERTOLLVM_H
