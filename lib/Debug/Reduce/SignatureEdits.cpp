//===- SignatureEdits.cpp - Edits to parameters and results ---------------===//
//
// Each changes a `func.func` and all its calls together.
//
//===----------------------------------------------------------------------===//

#include "Debug/Reduce/Edits.h"

#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Interfaces/Calls.h"

using namespace cairn;

static FunctionType typeOf(Operation *function) {
  return func::FuncOp(function).functionType();
}

static void setType(Operation *function, ArrayRef<Type> inputs,
                    ArrayRef<Type> results) {
  function->setAttr(
      "function_type",
      TypeAttr::get(FunctionType::get(function->context(), inputs, results)));
  function->removeAttr("arg_attrs");
  function->removeAttr("res_attrs");
}

static SmallVector<Type> without(ArrayRef<Type> types, unsigned index) {
  SmallVector<Type> rest(types);
  rest.erase(rest.begin() + index);
  return rest;
}

static bool isOnlyCalled(Operation *op, const ModuleFacts &facts) {
  return isa<func::FuncOp>(op) &&
         llvm::all_of(facts.usersOf(op), [&](Operation *user) {
           return isa<func::CallOp>(user) &&
                  CallLike(user).resolveCallee() == op;
         });
}

static unsigned countParameters(Operation *op, const ModuleFacts &facts) {
  return isOnlyCalled(op, facts) ? typeOf(op).numInputs() : 0;
}

static void dropParameter(Operation *op, unsigned place, ModuleFacts &facts) {
  if (Block *entry = op->region().frontOrNull()) {
    if (entry->argument(place).hasUses())
      return;
    entry->eraseArgument(place);
  }
  setType(op, without(typeOf(op).inputs(), place), typeOf(op).results());
  for (Operation *call : facts.usersOf(op))
    call->spliceOperands({place, 1}, {});
}

static unsigned countResults(Operation *op, const ModuleFacts &facts) {
  return isOnlyCalled(op, facts) ? typeOf(op).numResults() : 0;
}

static void dropResult(Operation *op, unsigned place, ModuleFacts &facts) {
  auto isUsed = [&](Operation *call) { return call->result(place).hasUses(); };
  if (llvm::any_of(facts.usersOf(op), isUsed))
    return;
  SmallVector<Type> results = without(typeOf(op).results(), place);
  setType(op, typeOf(op).inputs(), results);
  for (Block &block : op->region())
    if (isa<func::ReturnOp>(block.back()))
      block.back().spliceOperands({place, 1}, {});
  for (Operation *&call : facts.symbolUsers[op]) {
    Operation *shorter = Builder(call).insert(
        call->cloneWithoutRegions(call->operands(), results));
    auto values = shorter->results().vec();
    values.insert(values.begin() + place, Value());
    std::exchange(call, shorter)->replaceWith(values);
  }
}

/// `@main` stays closed, so that it goes on computing what the input did.
static unsigned ifCanBeParameter(Operation *op, const ModuleFacts &facts) {
  Operation *function = op->parentWithTrait(Trait::IsolatedFromAbove);
  return function && isa<func::FuncOp>(function) &&
         facts.usersOf(function).empty() &&
         FunctionLike(function).name() != "main" && op->hasUses();
}

static void useParameters(Operation *op, unsigned, ModuleFacts &) {
  Operation *function = op->parentWithTrait(Trait::IsolatedFromAbove);
  Block &entry = function->region().front();
  for (Value result : op->results())
    if (result.hasUses())
      result.replaceAllUsesWith(
          entry.addArgument(result.type(), op->location()));
  op->erase();
  setType(function, entry.argumentTypes().vec(), typeOf(function).results());
}

static unsigned ifComputedParameter(Operation *op, const ModuleFacts &facts) {
  return !isLeaf(op) && ifCanBeParameter(op, facts);
}

ArrayRef<Edit> cairn::signatureEdits() {
  static constexpr Edit edits[] = {
      {"dropping results", countResults, dropResult},
      {"making parameters", ifComputedParameter, useParameters},
      {"dropping parameters", countParameters, dropParameter},
  };
  return edits;
}
