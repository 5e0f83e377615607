//===- FunctionResults.cpp - Changes how functions hand buffers back ------===//

#include "Memory/FunctionResults.h"

#include "Analysis/Buffer/ManagedBuffers.h"
#include "Analysis/CallGraph.h"
#include "Analysis/KnownCalls.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "Memory/Deallocate/Deallocate.h"
#include "Memory/ReturnedBuffers.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Pass/Pass.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/SmallBitVector.h"

using namespace cairn;

Value cairn::appendArgument(func::FuncOp function, Type type,
                            DictionaryAttr attrs) {
  Context &context = function.context();
  SmallVector<Type> inputs(function.functionType().inputs());
  if (ArrayAttr old = function.argAttrs(); old || attrs) {
    SmallVector<Attribute> all(inputs.size(), DictionaryAttr::get(context));
    if (old)
      llvm::copy(old, all.begin());
    all.push_back(attrs ? attrs : DictionaryAttr::get(context));
    function.setArgAttrsAttr(ArrayAttr::get(context, all));
  }
  inputs.push_back(type);
  function.setFunctionType(
      FunctionType::get(context, inputs, function.functionType().results()));
  return function->region().front().addArgument(type, function.location());
}

static SmallVector<Operation *, 1> returnsOf(func::FuncOp function) {
  SmallVector<Operation *, 1> returns;
  for (Block &block : function->region())
    if (isa<func::ReturnOp>(block.back()))
      returns.push_back(&block.back());
  return returns;
}

/// Takes the results `dropped` out of a function and its returns.
static void dropResults(func::FuncOp function,
                        const llvm::SmallBitVector &dropped) {
  Context &context = function.context();
  FunctionType type = function.functionType();
  function.setFunctionType(FunctionType::get(
      context, type.inputs(), dropEntries(type.results(), dropped)));
  if (ArrayAttr attrs = function.resAttrs())
    function.setResAttrsAttr(
        dropped.all()
            ? ArrayAttr()
            : ArrayAttr::get(context, dropEntries(attrs.values(), dropped)));
  for (Operation *exit : returnsOf(function))
    exit->setOperands(dropEntries(exit->operands(), dropped));
}

/// Replaces `call` by one with these operands, and without the results that
/// `replacements` has values for.
static void replaceCall(func::CallOp call, ValueRange operands,
                        SmallVector<Value> replacements,
                        MadeBuffers *made = nullptr) {
  SmallVector<Type> types;
  for (auto [result, replacement] :
       llvm::zip_equal(call->results(), replacements))
    if (!replacement)
      types.push_back(result.type());
  Operation *other =
      Builder(call).insert(call->cloneWithoutRegions(operands, types));
  other->removeAttr("arg_attrs");
  other->removeAttr("res_attrs");
  unsigned next = 0;
  for (auto [result, replacement] :
       llvm::zip_equal(call->results(), replacements)) {
    bool wasMade = made && made->values.erase(result);
    if (!replacement && (replacement = other->result(next++)) && wasMade)
      made->values.insert(replacement);
  }
  call.replaceWith(replacements);
}

static Value stripCasts(Value buffer) {
  while (auto cast = buffer.definingOp<memref::CastOp>())
    buffer = cast.source();
  return buffer;
}

//===----------------------------------------------------------------------===//
// --drop-equivalent-buffer-results
//===----------------------------------------------------------------------===//

static void dropReturnedArguments(func::FuncOp function,
                                  ArrayRef<func::CallOp> calls) {
  SmallVector<Operation *, 1> returns = returnsOf(function);
  llvm::SmallBitVector dropped(function.functionType().numResults());
  SmallVector<unsigned> arguments(dropped.size());
  for (unsigned index = 0; index != dropped.size() && !returns.empty();
       ++index) {
    Value buffer = stripCasts(returns[0]->operand(index));
    arguments[index] = buffer.index();
    dropped[index] =
        isa<BaseMemRefType>(buffer.type()) && !buffer.definingOp() &&
        buffer.parentBlock()->isEntry() &&
        llvm::all_of(returns,
                     [&](Operation *exit) {
                       return stripCasts(exit->operand(index)) == buffer;
                     }) &&
        (buffer.type() == returns[0]->operand(index).type() ||
         memref::areCastCompatible(buffer.type(),
                                   returns[0]->operand(index).type()));
  }
  if (dropped.none())
    return;
  NamedRewrite rewrite(function, "drop-equivalent-results");
  if (!rewrite)
    return;
  dropResults(function, dropped);
  for (func::CallOp call : calls) {
    Builder builder(call);
    SmallVector<Value> replacements(dropped.size());
    for (unsigned index : dropped.set_bits())
      replacements[index] = memref::castTo(
          builder, call->operand(arguments[index]), call->result(index).type());
    replaceCall(call, call->operands(), replacements);
  }
}

LogicalResult cairn::runDropEquivalentBufferResults(
    PassContext &pass, const DropEquivalentBufferResultsOptions &) {
  for (auto &[function, calls] : findCallsOfFunctions(pass.op()))
    if (symbolVisibility(function) != Visibility::Public)
      dropReturnedArguments(func::FuncOp(function), calls);
  return success();
}

//===----------------------------------------------------------------------===//
// --buffer-results-to-out-params
//===----------------------------------------------------------------------===//

namespace {

/// How one result becomes a parameter.
struct OutParameter {
  unsigned result;
  MemRefType type;
  /// The allocation that the parameter replaces, or null for a copy.
  memref::AllocOp hoisted;
  /// For each `?`, the argument that gives that size.
  SmallVector<unsigned, 2> sizeArguments;
  /// What the result was allocated with, which both sides may rely on.
  std::optional<int64_t> alignment;
};

/// A caller used to free the buffer that it got, and now frees the room that it
/// provides. That leaves the buffer which is copied there without an owner.
struct Orphans {
  explicit Orphans(Operation *module)
      : managed(module, nullptr, [](OpOperand &use) {
          return isa<BaseMemRefType>(use.get().type());
        }) {}

  bool isManaged(Value buffer) const {
    return managed.contains(buffer) || managedRooms.contains(buffer.id());
  }

  ManagedBuffers managed;
  /// By id, the rooms that replace managed results of calls.
  DenseSet<uint64_t> managedRooms;
  MadeBuffers buffers;
};

} // namespace

/// The allocation that `buffer` is all of, in the same order.
static memref::AllocOp wholeAllocationOf(Value buffer) {
  while (llvm::isa_and_present<memref::AssumeAlignmentOp, memref::CastOp,
                               memref::ExpandShapeOp, memref::CollapseShapeOp>(
      buffer.definingOp()))
    buffer = buffer.definingOp()->operand(0);
  auto alloc = buffer.definingOp<memref::AllocOp>();
  return alloc && alloc.type().hasIdentityLayout() ? alloc : memref::AllocOp();
}

/// Empty if a caller could not allocate the result.
static std::optional<OutParameter>
planOutParameter(func::FuncOp function, unsigned index,
                 const BufferResultsToOutParamsOptions &options) {
  OutParameter plan = {index,
                       cast<MemRefType>(function.functionType().result(index))};
  SmallVector<Operation *, 1> returns = returnsOf(function);
  memref::AllocOp alloc = returns.size() == 1
                              ? wholeAllocationOf(returns[0]->operand(index))
                              : nullptr;
  for (Operation *exit : returns)
    if (memref::AllocOp returned = wholeAllocationOf(exit->operand(index)))
      plan.alignment = std::max(plan.alignment, returned.alignment());
  // Elsewhere it may run twice, or not at all.
  if (alloc && alloc->block() != &function->region().front())
    alloc = nullptr;
  if (plan.type.hasStaticShape()) {
    if (alloc && options.hoistStaticAllocs && alloc.type().hasStaticShape() &&
        plan.type.hasIdentityLayout())
      plan.hoisted = alloc;
    return plan;
  }
  if (!alloc || !options.hoistDynamicAllocs || alloc.type() != plan.type)
    return std::nullopt;
  plan.hoisted = alloc;
  for (Value size : alloc.dynamicSizes()) {
    if (size.definingOp())
      return std::nullopt;
    plan.sizeArguments.push_back(size.index());
  }
  return plan;
}

static void writeToParameter(func::FuncOp function, const OutParameter &plan,
                             Value parameter) {
  if (!plan.hoisted) {
    for (Operation *exit : returnsOf(function))
      memref::CopyOp::create(Builder(exit), exit->operand(plan.result),
                             parameter);
    return;
  }
  MemRefType type = plan.hoisted.type();
  Builder builder(plan.hoisted);
  if (type != parameter.type()) {
    SmallVector<FoldResult> sizes =
        MixedList(type.shape(), {}).entries(builder.context());
    parameter =
        memref::reinterpretAs(builder, type, parameter, FoldResult(), sizes,
                              SmallVector<FoldResult>(sizes.size()));
  }
  plan.hoisted.replaceWith(parameter);
}

static LogicalResult
convertResults(func::FuncOp function, ArrayRef<func::CallOp> calls,
               const BufferResultsToOutParamsOptions &options,
               bool mayLoseAlignment, MadeBuffers *made, Orphans *orphans) {
  Context &context = function.context();
  ArrayRef<Type> results = function.functionType().results();
  SmallVector<bool, 2> wereTensors =
      made ? made->results.lookup(function) : SmallVector<bool, 2>();
  wereTensors.resize(results.size());
  SmallVector<OutParameter> plans;
  llvm::SmallBitVector dropped(results.size());
  DenseSet<Operation *> hoisted;
  SmallVector<ReturnedBuffer, 2> returned;
  if (orphans && llvm::any_of(results, llvm::IsaPred<MemRefType>))
    returned = findReturnedBuffers(
        function, [&](Value buffer) { return orphans->isManaged(buffer); });
  for (auto [index, result] : llvm::enumerate(results)) {
    auto type = dyn_cast<MemRefType>(result);
    if (!type || (made && !type.hasStaticShape()))
      continue;
    bool hasUsableLayout = type.hasIdentityLayout() ||
                           memref::isCastAlwaysValid(type.withLayout({}), type);
    if (!hasUsableLayout && made)
      continue;
    std::optional<OutParameter> plan =
        planOutParameter(function, index, options);
    // A copy of one of the program's own buffers would not be the same thing.
    if (made && !wereTensors[index] &&
        (!plan->hoisted || hoisted.contains(plan->hoisted)))
      continue;
    bool canAllocate = hasUsableLayout && (plan || calls.empty());
    // Only the module sees this signature, so a result can stay if it must.
    if (orphans && symbolVisibility(function) == Visibility::Private &&
        (!canAllocate || !returned[index].isExclusive))
      continue;
    if (!canAllocate)
      return function.emitOpError()
             << "returns " << type << ", which its callers cannot allocate";
    plans.push_back(plan.value_or(OutParameter{unsigned(index), type}));
    if (plans.back().hoisted && !hoisted.insert(plans.back().hoisted).second)
      plans.back().hoisted = nullptr;
    // Nothing tells a caller outside the module how to align the room.
    if (plans.back().alignment && !mayLoseAlignment &&
        symbolVisibility(function) == Visibility::Public)
      plans.back().hoisted = nullptr;
    dropped.set(index);
  }
  if (plans.empty())
    return success();

  NamedRewrite rewrite(function, "results-to-out-params",
                       NamedRewrite::Required);
  if (orphans) {
    // A result that is computed in place leaves nothing behind.
    for (const OutParameter &plan : plans)
      if (!plan.hoisted || !returned[plan.result].isExclusive)
        orphans->buffers.values.insert_range(returned[plan.result].allocations);
  }
  for (const OutParameter &plan : plans) {
    auto attrs = function.resAttrs()
                     ? cast<DictionaryAttr>(function.resAttrs()[plan.result])
                     : DictionaryAttr::get(context);
    if (options.addResultAttr)
      attrs = attrs.with("bufferize.result", UnitAttr::get(context));
    if (made && plan.hoisted)
      made->values.erase(plan.hoisted->result());
    if (orphans && plan.hoisted)
      orphans->buffers.values.erase(plan.hoisted->result());
    writeToParameter(function, plan,
                     appendArgument(function, plan.type,
                                    attrs.empty() ? DictionaryAttr() : attrs));
  }
  dropResults(function, dropped);
  if (made)
    made->results[function] =
        SmallVector<bool, 2>(dropEntries(wereTensors, dropped));
  for (func::CallOp call : calls) {
    Builder builder(call);
    auto operands = call->operands().vec();
    SmallVector<Value> replacements(dropped.size());
    for (const OutParameter &plan : plans) {
      SmallVector<Value, 2> sizes;
      for (unsigned argument : plan.sizeArguments)
        sizes.push_back(operands[argument]);
      Value buffer = memref::AllocOp::create(builder, plan.type.withLayout({}),
                                             sizes, {}, plan.alignment)
                         ->result();
      if (made && wereTensors[plan.result])
        made->values.insert(buffer);
      if (orphans && orphans->isManaged(call->result(plan.result)))
        orphans->managedRooms.insert(buffer.id());
      else if (orphans && !returned[plan.result].isExclusive)
        orphans->buffers.values.insert(buffer);
      operands.push_back(replacements[plan.result] =
                             memref::castTo(builder, buffer, plan.type));
    }
    replaceCall(call, operands, replacements, made);
  }
  return success();
}

/// Whether some op counts on an address to be aligned more than its elements.
static bool reliesOnAlignment(Operation *module) {
  return !module->walkPreOrder([](Operation *op) {
    return op->attr("alignment") && llvm::any_of(op->operandTypes(),
                                                 llvm::IsaPred<BaseMemRefType>)
               ? Walk::Stop
               : Walk::Advance;
  });
}

static LogicalResult freeOrphans(Operation *module,
                                 const MadeBuffers &orphans) {
  if (orphans.values.empty())
    return success();
  DenseSet<uint64_t> ids;
  for (Value buffer : orphans.values)
    ids.insert(buffer.id());
  if (failed(deallocateAndLower(module, {.only = &orphans})))
    return failure();
  NamedRewrite rewrite(module, "mark-frees", NamedRewrite::Required);
  module->walk<memref::DeallocOp>([&](memref::DeallocOp free) {
    if (ids.contains(free->operand(0).id()))
      markAsManual(free);
  });
  return success();
}

LogicalResult
cairn::convertResultsToOutParams(Operation *module,
                                 const BufferResultsToOutParamsOptions &options,
                                 MadeBuffers *made) {
  auto calls = findCallsOfFunctions(module);
  bool mayLoseAlignment = !reliesOnAlignment(module);
  // With `made`, our own caller frees what is copied.
  std::optional<Orphans> orphans;
  if (!made)
    orphans.emplace(module);
  // A callee's result is then an allocation that its caller can hoist in turn.
  for (auto [function, isInCycle] : orderCalleesFirst(module))
    if (auto *entry = calls.find(function);
        entry != calls.end() &&
        (options.modifyPublicFunctions ||
         symbolVisibility(function) != Visibility::Public) &&
        failed(convertResults(func::FuncOp(function), entry->second, options,
                              mayLoseAlignment, made,
                              orphans ? &*orphans : nullptr)))
      return failure();
  return orphans ? freeOrphans(module, orphans->buffers) : success();
}

LogicalResult cairn::runBufferResultsToOutParams(
    PassContext &pass, const BufferResultsToOutParamsOptions &options) {
  return convertResultsToOutParams(pass.op(), options);
}
