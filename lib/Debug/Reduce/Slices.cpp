//===- Slices.cpp - Each op, cut out with its inputs ----------------------===//

#include "Debug/Reduce/Slices.h"

#include "Debug/Reduce/Edits.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/IR/IRMapping.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/IR/Verifier.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Text/Printer.h"
#include "llvm/ADT/StringSet.h"

using namespace cairn;

/// Small, and free of effects and symbols.
static bool canStandAlone(Operation *op) {
  constexpr unsigned maxOps = 16;
  unsigned count = 0;
  bool namesSymbol = false;
  auto fits = [&](Operation *inner) {
    forEachSymbolRef(inner, [&](SymbolRefAttr) { namesSymbol = true; });
    return namesSymbol || ++count > maxOps ? Walk::Stop : Walk::Advance;
  };
  return op->numResults() != 0 && op->walkPreOrder(fits) && hasNoEffects(op);
}

static void setBody(func::FuncOp function, ValueRange results) {
  Block &body = function->region().front();
  func::ReturnOp::create(Builder::atEnd(body, Location()), results);
  function->setAttr("function_type",
                    TypeAttr::get(FunctionType::get(body.context(),
                                                    body.argumentTypes().vec(),
                                                    results.types().vec())));
}

/// With an empty block, which `setBody` ends.
static func::FuncOp createFunction(const Builder &builder, StringRef name) {
  auto function = func::FuncOp::create(
      builder, name, FunctionType::get(builder.context(), {}, {}));
  function->region().addBlock();
  return function;
}

namespace {

/// Copies one slice to a block.
struct Cutter {
  Operation *copy(Operation *op, unsigned depth);
  void copyInput(Value value, unsigned depth);

  Block &body;
  const ObservedValues &observed;
  const SliceOptions &options;
  SmallVector<Attribute> &arguments;
  IRMapping mapping = {};
};

} // namespace

void Cutter::copyInput(Value value, unsigned depth) {
  if (mapping.lookup(value))
    return;
  Operation *op = value.definingOp();
  if (op && (depth != 0 || isLeaf(op)) && canStandAlone(op)) {
    copy(op, depth);
    return;
  }
  Attribute known = observed.lookup(value);
  if (!known)
    known = oneAttr(value.type());
  Builder builder = Builder::atEnd(body, Location());
  if (options.usesConstants && known) {
    mapping.map(value, createLeaf(builder, value.type(), known));
    return;
  }
  mapping.map(value, body.addArgument(value.type(), Location()));
  arguments.push_back(known);
}

Operation *Cutter::copy(Operation *op, unsigned depth) {
  op->walk([&](Operation *inner) {
    for (Value operand : inner->operands())
      if (!op->isAncestorOf(operand.parentBlock()->parentOp()))
        copyInput(operand, depth - 1);
  });
  return Builder::atEnd(body, Location()).clone(*op, mapping);
}

std::string Slices::add(Operation *op, const ObservedValues &observed) {
  func::FuncOp function = createFunction(Builder(context), "slice");
  Slice &slice = slices.emplace_back();
  slice.function.reset(function);
  Cutter cutter = {function->region().front(), observed, options,
                   slice.arguments};
  setBody(function, cutter.copy(op, options.depth)->results());

  std::string text;
  llvm::raw_string_ostream os(text);
  print(function, os, {.genericForm = true});
  if (options.isClosed)
    for (Attribute argument : slice.arguments)
      os << (argument ? argument : UnitAttr::get(context)) << '\n';
  return text;
}

Slices::Slices(Operation *module, const Observations &observations,
               const SliceOptions &options)
    : context(module->context()), options(options) {
  std::vector<Diagnostic> ignored;
  DiagnosticCapture capture(context, ignored);
  llvm::StringSet<> seen;
  module->walk([&](Operation *op) {
    if (isLeaf(op) || !canStandAlone(op))
      return;
    for (const ObservedValues &observed : observations)
      if (!seen.insert(add(op, observed)).second ||
          !isUsable(slices.size() - 1))
        slices.pop_back();
  });
}

bool Slices::isUsable(size_t index) const {
  if (options.isClosed &&
      llvm::is_contained(slices[index].arguments, Attribute()))
    return false;
  OwnedOp module = assemble(index, 1);
  if (failed(verify(module.get())))
    return false;
  // One undefined slice would spoil the run of all the others.
  exec::RunOptions brief;
  brief.budget.steps = 10'000;
  return !options.isClosed ||
         exec::Interpreter(module.get(), brief).run("main", {}).ending ==
             exec::Ending::Finished;
}

OwnedOp Slices::assemble(size_t first, size_t count) const {
  OwnedOp module(builtin::ModuleOp::create(Builder(context)));
  Region &region = module->region();
  Builder builder = Builder::atEnd(
      region.empty() ? *region.addBlock() : region.front(), Location());
  func::FuncOp main = createFunction(Builder(context), "main");
  Builder inMain = Builder::atEnd(main->region().front(), Location());
  SmallVector<Value> results;
  for (auto [index, slice] :
       llvm::enumerate(ArrayRef(slices).slice(first, count))) {
    func::FuncOp function(builder.insert(slice.function->clone()));
    std::string name = index == 0 ? "f" : "f" + std::to_string(index);
    function->setAttr("sym_name", StringAttr::get(context, name));
    if (!options.isClosed)
      continue;
    SmallVector<Value> arguments;
    FunctionType type = function.functionType();
    for (auto [input, value] : llvm::zip(type.inputs(), slice.arguments))
      arguments.push_back(createLeaf(inMain, input, value));
    llvm::append_range(
        results, func::CallOp::create(inMain, type.results(), arguments, name)
                     ->results());
  }
  setBody(main, results);
  if (options.isClosed)
    builder.insert(main);
  else
    main.erase();
  return module;
}
