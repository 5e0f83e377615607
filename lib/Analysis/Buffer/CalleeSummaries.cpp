//===- CalleeSummaries.cpp - What functions do with their buffers ---------===//

#include "Analysis/Buffer/CalleeSummaries.h"

#include "Analysis/Buffer/BufferAliases.h"
#include "Analysis/LibraryFunctions.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Interfaces/Loops.h"

using namespace cairn;

static bool isBuffer(Value value) { return isa<BaseMemRefType>(value.type()); }

/// Tells without looking inside any function.
static bool mayCallWithBuffers(Operation *root) {
  size_t numBodies = 0;
  bool takesBuffers = false;
  root->walkPreOrder([&](Operation *op) {
    if (!op->hasTrait(Trait::Function))
      return Walk::Advance;
    if (!op->region().empty()) {
      ++numBodies;
      takesBuffers |= llvm::any_of(op->region().arguments(), isBuffer);
    }
    return Walk::SkipRegions;
  });
  return takesBuffers && numBodies > 1;
}

CalleeSummaries::CalleeSummaries(Operation *root) {
  if (!mayCallWithBuffers(root))
    return;
  // Only a function that is called with a buffer is ever asked about.
  DenseSet<Operation *> wanted;
  root->walk([&](Operation *op) {
    if (op->hasTrait(Trait::Call) && llvm::any_of(op->operands(), isBuffer))
      if (Operation *callee = CallLike(op).resolveCallee())
        wanted.insert(callee);
  });
  if (wanted.empty())
    return;
  for (auto [function, isInCycle] : orderCalleesFirst(root))
    if (!isInCycle && !function->region().empty() && wanted.contains(function))
      functions[keyOf(function)] = summarize(function);
}

auto CalleeSummaries::summarize(Operation *function) const -> Function {
  ValueRange arguments = function->region().arguments();
  Body body(function);
  SmallVector<Allocation> buffers;
  for (Value argument : arguments)
    if (isBuffer(argument))
      buffers.push_back({argument, /*isOnStack=*/false});
  llvm::append_range(buffers, body.allocations);
  BufferAliases aliases(body, buffers, BufferAliases::Reach::Views, this);

  using Use = BufferAliases::Use;
  auto isReturn = [&](const Use &use) {
    return use.kind == UseKind::Return &&
           use.operand->owner()->parentOp() == function;
  };
  auto read = aliases.findUses([&](const Use &use) {
    if (std::optional<Argument> passed = lookup(*use.operand))
      return passed->isRead;
    bool reads = false;
    forEachEffect(use.operand->owner(), [&](const Effect &effect) {
      reads |= effect.operand == use.operand && effect.kind == EffectKind::Read;
    });
    return reads;
  });
  auto freed = aliases.findUses([&](const Use &use) {
    std::optional<Argument> passed = lookup(*use.operand);
    return use.kind == UseKind::Free || (passed && passed->isFreed);
  });
  auto returned = aliases.findUses(isReturn);
  auto escaped = aliases.findUses(
      [&](const Use &use) { return isEscape(use.kind) && !isReturn(use); });

  Function summary;
  for (Value argument : arguments) {
    Argument &own = summary.arguments.emplace_back();
    if (std::optional<BufferAliases::Index> index = aliases.find(argument))
      own = {read[*index] != nullptr, freed[*index] != nullptr,
             returned[*index] != nullptr, escaped[*index] != nullptr};
  }

  // A counting loop ends; a cycle of branches or any other loop may not.
  bool isContained = function->region().hasOneBlock();
  auto isOwn = [&](Value buffer) {
    std::optional<BufferAliases::Index> index =
        buffer ? aliases.find(buffer) : std::nullopt;
    return index.has_value();
  };
  for (BufferAliases::Index merge : aliases.merges())
    isContained &= !aliases.hasForeignSource(merge);
  forEachOpInBody(function->region(), [&](Operation *op) {
    isContained &=
        op->numSuccessors() == 0 &&
        (!op->hasTrait(Trait::Loop) || !inductionVariables(op).empty());
    if (op->hasTrait(Trait::Call))
      isContained &= touchesOnlyArguments(op) &&
                     llvm::all_of(op->operands(), [&](Value v) {
                       return !isBuffer(v) || isOwn(v);
                     });
    else if (!op->hasTrait(Trait::Terminator) || op->parentOp() != function)
      isContained &= forEachEffect(op, [&](const Effect &effect) {
        isContained &= effect.kind == EffectKind::Read || isOwn(effect.value);
      });
  });
  summary.touchesOnlyArguments =
      isContained && llvm::none_of(summary.arguments, [](Argument own) {
        return own.isFreed || own.isReturned || own.escapes;
      });
  return summary;
}

auto CalleeSummaries::find(Operation *call) const -> const Function * {
  Operation *callee =
      functions.empty() ? nullptr : CallLike(call).resolveCallee();
  auto found = callee ? functions.find(keyOf(callee)) : functions.end();
  return found == functions.end() ? nullptr : &found->second;
}

auto CalleeSummaries::lookup(OpOperand &use) const -> std::optional<Argument> {
  Operation *call = use.owner();
  if (!call->hasTrait(Trait::Call) || !isBuffer(use.get()))
    return std::nullopt;
  if (const Function *known = find(call);
      known && use.index() < known->arguments.size())
    return known->arguments[use.index()];
  Operation *callee = CallLike(call).resolveCallee();
  if (callee && callee->hasTrait(Trait::Function) &&
      isReadOnlyLibraryFunction(symbolName(callee).value()) &&
      callee->region().empty())
    return Argument{.isRead = true};
  return std::nullopt;
}

bool CalleeSummaries::touchesOnlyArguments(Operation *call) const {
  const Function *known = find(call);
  return known && known->touchesOnlyArguments;
}
