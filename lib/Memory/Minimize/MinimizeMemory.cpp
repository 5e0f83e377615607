//===- MinimizeMemory.cpp - From tensors to the smallest arena ------------===//
//
// Planning comes before deallocation. A planned buffer needs no free, so only
// what is left over gets frees and ownership flags.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Linalg/Transforms/Transforms.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "Memory/Deallocate/Deallocate.h"
#include "Memory/FunctionResults.h"
#include "Memory/Minimize/TensorOrder.h"
#include "Memory/Plan/PlanMemory.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Interfaces/Loops.h"
#include "cairn/Pass/Pipeline.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

/// Lowers the most bytes that must be live at once.
static void lowerTheBound(Operation *module) {
  module->walk([](Operation *op) {
    if (linalg::isElementwiseOnTensors(op))
      if (NamedRewrite rewrite{op, "elementwise-to-generic"})
        linalg::convertToGeneric(op, /*reusesOperands=*/false);
  });
  linalg::fuseElementwiseOps(module, /*sparesMemory=*/true);
  module->walk([](Operation *op) {
    if (!op->hasTrait(Trait::Function) && !op->hasTrait(Trait::Loop) &&
        !op->hasTrait(Trait::RegionsRunOnce))
      return;
    for (Region &region : op->regions())
      for (Block &block : region) {
        if (llvm::none_of(block, llvm::IsaPred<linalg::StructuredOp>))
          continue;
        orderForLowPeak(block);
        writeOverDyingInputs(block);
      }
  });
}

static Value copyToNewBuffer(Builder builder, Value source, MadeBuffers &made) {
  Value buffer =
      memref::AllocOp::create(
          builder, cast<MemRefType>(source.type()).withLayout({}), {}, {})
          ->result();
  memref::CopyOp::create(builder, source, buffer);
  made.values.insert(buffer);
  return buffer;
}

/// A loop that yields a new buffer each time needs the heap. This gives it one
/// buffer for all iterations, and copies into that.
static void keepLoopInOneBuffer(Operation *loop, MadeBuffers &made) {
  SmallVector<CarriedValue> changing = carriedValues(loop);
  llvm::erase_if(changing, [&](const CarriedValue &carried) {
    return !made.changingArguments.contains(carried.argument);
  });
  if (changing.empty() ||
      !llvm::all_of(changing, [](const CarriedValue &carried) {
        auto type = dyn_cast<MemRefType>(carried.argument.type());
        return carried.init && carried.yielded && carried.result && type &&
               type.hasStaticShape() &&
               memref::isCastAlwaysValid(type.withLayout({}), type);
      }))
    return;
  NamedRewrite rewrite(loop, "keep-loop-in-one-buffer", NamedRewrite::Required);
  Builder before(loop), atEnd(changing.front().yielded->owner());
  // What is yielded may be in any of the buffers that are about to be written.
  SmallVector<Value> next;
  for (const CarriedValue &carried : changing) {
    Value yielded = carried.yielded->get();
    next.push_back(yielded.definingOp<memref::AllocOp>()
                       ? yielded
                       : copyToNewBuffer(atEnd, yielded, made));
  }
  for (auto [carried, source] : llvm::zip_equal(changing, next)) {
    carried.init->set(memref::castTo(
        before, copyToNewBuffer(before, carried.init->get(), made),
        carried.argument.type()));
    memref::CopyOp::create(atEnd, source, carried.argument);
    carried.yielded->set(carried.argument);
  }
}

/// Deallocation copies a result that may not be the function's own.
static LogicalResult rejectHeap(Operation *module) {
  bool isClear = true;
  module->walk<memref::AllocOp>([&](memref::AllocOp alloc) {
    emitError(alloc.context(), alloc.location())
        << "this buffer needs the heap, because it is returned, and of a "
           "dynamic shape";
    isClear = false;
  });
  return success(isClear);
}

LogicalResult cairn::runMinimizeMemory(PassContext &pass,
                                       const MinimizeMemoryOptions &options) {
  Operation *module = pass.op();
  bool allowsHeap = options.arena == PlanningOptions::Arena::Heap;
  bool usesTensors = pass.context().hasTensorTypes() && hasTensors(module);
  MadeBuffers made;
  if (usesTensors) {
    if (!linalg::mixesTensorsWithBuffers(module))
      lowerTheBound(module);
    BufferizeOptions bufferizing = wholeProgramOptions(made);
    // The usual 64 bytes would be much of the arena of a small network.
    bufferizing.bufferAlignment = 16;
    bufferizing.functionBoundaryTypeConversion =
        BufferizeOptions::FunctionBoundaryTypeConversion::IdentityLayoutMap;
    if (failed(bufferize(module, bufferizing)))
      return failure();
    if (!allowsHeap && !made.changingArguments.empty())
      module->walk([&](Operation *op) { keepLoopInOneBuffer(op, made); });
  } else if (failed(pass.runPipeline(*pass.parsePipeline("simplify-dead-alloc"),
                                     module))) {
    return failure();
  }

  BufferResultsToOutParamsOptions outParams;
  outParams.hoistStaticAllocs = true;
  outParams.modifyPublicFunctions = !allowsHeap;
  if (failed(convertResultsToOutParams(module, outParams, &made)) ||
      failed(planMemory(module, options, allowsHeap, &made)) ||
      (usesTensors &&
       failed(deallocateAndLower(
           module, {.letsPrivateFunctionsLend = true, .only = &made}))))
    return failure();
  return allowsHeap ? success() : rejectHeap(module);
}
