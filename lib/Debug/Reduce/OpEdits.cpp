//===- OpEdits.cpp - Edits that drop or replace one op --------------------===//

#include "Debug/Reduce/Edits.h"

#include "Dialect/Arith/IR/Utils.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Interfaces/Effects.h"
#include "llvm/ADT/SetVector.h"

using namespace cairn;

ModuleFacts::ModuleFacts(Operation *module) {
  module->walk([&](Operation *user) {
    forEachSymbolRef(user, [&](SymbolRefAttr reference) {
      Operation *symbol = lookupSymbol(user, reference);
      if (symbol && !symbol->isAncestorOf(user))
        symbolUsers[symbol].push_back(user);
    });
  });
}

ArrayRef<Operation *> ModuleFacts::usersOf(Operation *symbol) const {
  auto found = symbolUsers.find(symbol);
  return found == symbolUsers.end() ? ArrayRef<Operation *>() : found->second;
}

bool cairn::isLeaf(Operation *op) {
  bool namesSymbol = false;
  forEachSymbolRef(op, [&](SymbolRefAttr) { namesSymbol = true; });
  return op->isRegistered() && op->numResults() == 1 &&
         op->numOperands() == 0 && op->numRegions() == 0 && !namesSymbol;
}

Value cairn::createLeaf(Builder &builder, Type type, Attribute value) {
  Type element = elementTypeOrSelf(type);
  if (!value)
    value = zeroAttr(type);
  if (value && (element.isSignlessIntOrIndex() || element.isFloat()))
    return arith::createConstant(builder, value);
  auto memref = dyn_cast<MemRefType>(type);
  if (memref && memref.hasStaticShape() && memref.hasIdentityLayout())
    return memref::AllocOp::create(builder, type, {}, {})->result();
  return builtin::UnrealizedConversionCastOp::create(builder, type, {})
      ->result();
}

static unsigned ifUnusedSymbol(Operation *op, const ModuleFacts &facts) {
  return op->block() && symbolName(op) && facts.usersOf(op).empty();
}

static unsigned ifRemovable(Operation *op, const ModuleFacts &) {
  return op->block() && !op->hasTrait(Trait::Terminator) &&
         !op->hasTrait(Trait::Symbol);
}

static unsigned ifUnused(Operation *op, const ModuleFacts &facts) {
  return ifRemovable(op, facts) && !op->hasUses();
}

static unsigned ifUsed(Operation *op, const ModuleFacts &facts) {
  return ifRemovable(op, facts) && op->hasUses();
}

static unsigned ifComputed(Operation *op, const ModuleFacts &facts) {
  return ifUsed(op, facts) && !isLeaf(op);
}

static void erase(Operation *op, unsigned, ModuleFacts &) { op->erase(); }

/// Also erases what was computed for it alone.
static void eraseWithInputs(Operation *op, unsigned, ModuleFacts &) {
  llvm::SetVector<Operation *> worklist;
  worklist.insert(op);
  while (!worklist.empty()) {
    Operation *dead = worklist.pop_back_val();
    llvm::SetVector<Operation *> inputs;
    dead->walk([&](Operation *inner) {
      worklist.remove(inner);
      for (Value operand : inner->operands()) {
        Operation *input = operand ? operand.definingOp() : nullptr;
        if (input && !dead->isAncestorOf(input))
          inputs.insert(input);
      }
    });
    dead->erase();
    for (Operation *input : inputs)
      if (isTriviallyDead(input))
        worklist.insert(input);
  }
}

/// Does nothing unless `replace` gives a value for each result that is used.
static void replaceResults(Operation *op, function_ref<Value(Value)> replace) {
  SmallVector<Value> values;
  for (Value result : op->results()) {
    values.push_back(result.hasUses() ? replace(result) : Value());
    if (result.hasUses() &&
        (!values.back() || values.back().definingOp() == op))
      return;
  }
  op->replaceWith(values);
}

static unsigned ifObserved(Operation *op, const ModuleFacts &facts) {
  return ifComputed(op, facts) &&
         llvm::all_of(op->results(), [&](Value result) {
           return !result.hasUses() || facts.observed.lookup(result);
         });
}

static void useObserved(Operation *op, unsigned, ModuleFacts &facts) {
  Builder builder(op);
  replaceResults(op, [&](Value result) {
    return createLeaf(builder, result.type(), facts.observed.lookup(result));
  });
}

template <TypedAttr (*MakeValue)(Type)>
static void useLeaves(Operation *op, unsigned, ModuleFacts &) {
  Builder builder(op);
  replaceResults(op, [&](Value result) {
    return createLeaf(builder, result.type(), MakeValue(result.type()));
  });
}

static Value firstOfType(ArrayRef<Value> values, Type type) {
  const Value *found =
      llvm::find_if(values, [&](Value value) { return value.type() == type; });
  return found == values.end() ? Value() : *found;
}

template <bool FromLast>
static void useOperand(Operation *op, unsigned, ModuleFacts &) {
  auto operands = op->operands().vec();
  if (FromLast)
    std::reverse(operands.begin(), operands.end());
  replaceResults(
      op, [&](Value result) { return firstOfType(operands, result.type()); });
}

/// Looks a short way back, and then at the arguments of the blocks around.
static void useEarlierValue(Operation *op, unsigned, ModuleFacts &) {
  constexpr size_t reach = 16;
  SmallVector<Value> values;
  for (Operation *from = op; from->block(); from = from->parentOp()) {
    for (Operation *earlier = from->prev(); earlier && values.size() < reach;
         earlier = earlier->prev())
      llvm::append_range(values, earlier->results());
    llvm::append_range(values, from->block()->arguments());
    if (from->parentOp()->hasTrait(Trait::IsolatedFromAbove))
      break;
  }
  replaceResults(
      op, [&](Value result) { return firstOfType(values, result.type()); });
}

/// Those of a known op are rarely free to go, unless the verifier allows any.
static unsigned countFreeOperands(Operation *op, const ModuleFacts &) {
  const OpDef *def = op->definition();
  bool isFree = !def || llvm::any_of(def->operands, [](const ValueDef &group) {
    return group.arity != Arity::Single;
  });
  return isFree && !op->hasTrait(Trait::Terminator) ? op->numOperands() : 0;
}

static void dropOperand(Operation *op, unsigned place, ModuleFacts &) {
  if (!op->isRegistered())
    return op->spliceOperands({place, 1}, {});
  for (auto [group, def] : llvm::enumerate(op->definition()->operands)) {
    Span span = op->operandGroupSpan(group);
    if (def.arity == Arity::Single || place - span.start >= span.size)
      continue;
    auto values = op->operandGroup(group).vec();
    values.erase(values.begin() + (place - span.start));
    return op->setOperandGroup(group, values);
  }
}

static unsigned ifDefinition(Operation *op, const ModuleFacts &) {
  return isa<FunctionLike>(op) && !FunctionLike(op).isDeclaration();
}

static void dropBody(Operation *op, unsigned, ModuleFacts &) {
  op->region().clear();
  op->setAttr("sym_visibility", StringAttr::get(op->context(), "private"));
}

ArrayRef<Edit> cairn::symbolEdits() {
  static constexpr Edit edits[] = {
      {"dropping symbols", ifUnusedSymbol, erase},
  };
  return edits;
}

ArrayRef<Edit> cairn::opEdits() {
  static constexpr Edit edits[] = {
      {"dropping bodies", ifDefinition, dropBody},
      {"dropping ops", ifUnused, eraseWithInputs},
      {"substituting values", ifObserved, useObserved, true},
      {"substituting ones", ifComputed, useLeaves<oneAttr>},
      {"substituting zeros", ifComputed, useLeaves<zeroAttr>},
      {"bypassing ops", ifComputed, useOperand<false>},
      {"bypassing ops", ifComputed, useOperand<true>},
      {"dropping ops", ifUnused, eraseWithInputs},
      {"dropping ops", ifUnused, erase},
      {"reusing values", ifUsed, useEarlierValue},
      {"dropping operands", countFreeOperands, dropOperand},
  };
  return edits;
}
