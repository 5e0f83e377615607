//===- LowerToLLVM.cpp - Lowers the bodies of a module --------------------===//
//
// The body of an isolated op is one job. The ops in it that are isolated in
// their turn are lowered as ops, which changes their signatures, and then their
// bodies become jobs that may run at once. Symbols that the jobs need are added
// when all are done.
//
//===----------------------------------------------------------------------===//

#include "Conversion/LLVM/LowerToLLVM.h"

#include "Conversion/Allocator/Allocator.h"
#include "Conversion/LLVM/Lowering.h"
#include "Conversion/LLVM/StackAddressSpace.h"
#include "IR/Core/Parallel.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Rewrite/NamedRewrite.h"

#include <mutex>

using namespace cairn;

const char LLVMLowering::id = 0;

ConversionRule cairn::attachedLoweringOf(const OpKind &kind) {
  const auto *lowering =
      static_cast<const LLVMLowering *>(kind.findInterface(&LLVMLowering::id));
  return lowering ? lowering->rule : nullptr;
}

OnFailedAllocation
LoweringOptions::reactionFor(const AllocationChecksOptions &checks) {
  using Checked = AllocationChecksOptions::Checked;
  return checks.checked == Checked::False  ? OnFailedAllocation::Ignore
         : checks.checked == Checked::Trap ? OnFailedAllocation::Trap
                                           : OnFailedAllocation::PrintAndAbort;
}

namespace {

/// Lowers the bodies that share one target.
class BodyScheduler {
public:
  BodyScheduler(const LoweringSetup &setup, const TargetInfo &target)
      : setup(setup), target(target) {}

  /// What it needs and cannot declare in itself goes into `needs`.
  LogicalResult lower(Operation *isolated, Declarations &needs,
                      bool canDeclare);

private:
  LogicalResult lowerBody(Operation *isolated, Declarations &needs,
                          bool canDeclare,
                          SmallVectorImpl<Operation *> &nested);

  const LoweringSetup &setup;
  const TargetInfo &target;
  /// Reused from body to body, for the sake of their caches and buffers.
  SmallVector<std::unique_ptr<Lowering>> idle;
  std::mutex idleMutex;
};

} // namespace

LogicalResult BodyScheduler::lowerBody(Operation *isolated, Declarations &needs,
                                       bool canDeclare,
                                       SmallVectorImpl<Operation *> &nested) {
  if (const auto &prepare = setup.options.prepare;
      prepare && failed(prepare(isolated, setup.frames.calls())))
    return failure();
  std::unique_lock lock(idleMutex);
  std::unique_ptr<Lowering> lowering =
      idle.empty()
          ? std::make_unique<Lowering>(isolated->context(), setup, target)
          : idle.pop_back_val();
  lock.unlock();
  LogicalResult result =
      lowering->lowerBody(isolated, needs, canDeclare, nested);
  lock.lock();
  idle.push_back(std::move(lowering));
  return result;
}

LogicalResult BodyScheduler::lower(Operation *isolated, Declarations &needs,
                                   bool canDeclare) {
  bool isTable = isolated->hasTrait(Trait::SymbolTable);
  // A nested module may be for another target.
  if (isTable && canDeclare) {
    FailureOr<TargetInfo> own =
        TargetInfo::read(isolated, setup.options.indexBitwidth);
    if (failed(own))
      return failure();
    if (*own != target)
      return BodyScheduler(setup, *own).lower(isolated, needs, false);
  }
  canDeclare |= isTable;
  SmallVector<Operation *, 0> nested;
  if (failed(lowerBody(isolated, needs, canDeclare, nested)))
    return failure();

  if (!nested.empty()) {
    std::vector<Declarations> needsOf(nested.size());
    if (failed(parallelForEachIndex(
            isolated->context(), nested, [&](size_t index) {
              return lower(nested[index], needsOf[index], canDeclare);
            })))
      return failure();
    for (const Declarations &nestedNeeds : needsOf)
      needs.append(nestedNeeds);
  }
  if (!isTable)
    return success();
  NamedRewrite rewrite(isolated, "declare-symbols", NamedRewrite::Required);
  return std::exchange(needs, {}).addTo(isolated);
}

static std::optional<Allocator> createAllocator(PassContext &pass,
                                                const LoweringOptions &options,
                                                const TargetInfo &target) {
  if (!options.allocator)
    return Allocator();
  const PassOptionValue *bare =
      pass.findSharedOption("use-bare-ptr-memref-call-conv");
  const OpKind &call = pass.context().opKind(func::CallOp::definition);
  return Allocator::create(pass, *options.allocator,
                           {.target = target,
                            .usesBarePointers = bare && bare->numbers[0] != 0,
                            .lowersCalls = options.ruleFor(call) != nullptr});
}

LogicalResult cairn::lowerToLLVM(PassContext &pass,
                                 const LoweringOptions &options) {
  Operation *root = pass.op();
  FailureOr<TargetInfo> target = TargetInfo::read(root, options.indexBitwidth);
  if (failed(target))
    return failure();
  std::optional<Allocator> allocator = createAllocator(pass, options, *target);
  if (!allocator)
    return failure();
  FrameAnalysis frames;
  if (options.prepare || makesUnrankedDescriptors(pass.context(), options))
    frames = FrameAnalysis(root);

  LoweringSetup setup{options, *allocator, frames};
  Declarations needs;
  if (failed(BodyScheduler(setup, *target)
                 .lower(root, needs, /*canDeclare=*/false)))
    return failure();
  moveStackToItsAddressSpace(root);
  return allocator->verifyCalls(root);
}
