//===- Machine.cpp - Symbols, frames and calls ----------------------------===//

#include "cairn/Execution/Machine.h"

#include "Dialect/LLVM/IR/TargetInfo.h"
#include "Dialect/LLVM/IR/Types.h"
#include "Execution/Compiler/Constants.h"
#include "Execution/Machine/Boundary.h"
#include "Execution/Runtime/Library.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Execution/Compiler.h"
#include "cairn/IR/SymbolTable.h"

using namespace cairn;
using namespace cairn::exec;

std::string exec::qualifiedName(Operation *symbol, Operation *root) {
  std::string name = symbolName(symbol).value().str();
  for (Operation *outer = symbol == root ? root : symbol->parentOp();
       outer && outer != root; outer = outer->parentOp())
    if (StringAttr part = symbolName(outer))
      name.insert(0, (part.value() + "::").str());
  return name;
}

FunctionType exec::signatureOf(Operation *function) {
  if (auto native = dyn_cast<func::FuncOp>(function))
    return native.functionType();
  if (auto lowered = dyn_cast<LLVM::FuncOp>(function))
    return cast<LLVM::FuncType>(lowered.functionType()).signature();
  return {};
}

Machine::Machine(Operation *root, RunOptions given)
    : root(root), options(std::move(given)),
      interface(options.interface ? *options.interface : ownInterface),
      layouts(root->context(), TargetInfo::of(root, options.target.indexWidth)),
      monitor(options), memory(monitor, layouts.target()) {
  if (!options.interface)
    ownInterface = Interface::of(root);
}

void Machine::reset() {
  monitor.reset();
  memory.reset();
  descriptors.clear();
  tensorConstants.clear();
  functionsByAddress.clear();
  frames.clear();
  registersUsed = 0;
  for (Symbol &symbol : symbols)
    symbol.address = {};
}

//===----------------------------------------------------------------------===//
// Symbols
//===----------------------------------------------------------------------===//

Symbol &Machine::symbolFor(Operation *op) {
  Symbol *&symbol = symbolsByOp[op];
  if (symbol)
    return *symbol;
  symbol = &symbols.emplace_back();
  symbol->op = op;
  symbol->site = monitor.addSite(op);
  symbol->name = qualifiedName(op, root);
  if (FunctionType type = signatureOf(op)) {
    symbol->argumentCells = layouts.cellsOf(type.inputs());
    symbol->resultCells = layouts.cellsOf(type.results());
  }
  return *symbol;
}

/// A module with no name adds nothing to the names of its symbols.
static Operation *findIn(Operation *table, StringRef name) {
  if (!table->hasTrait(Trait::SymbolTable))
    return nullptr;
  if (Operation *found = lookupSymbolIn(table, name))
    return found;
  for (Block &block : table->region())
    for (Operation &inner : block) {
      if (!inner.hasTrait(Trait::SymbolTable))
        continue;
      StringRef rest = name;
      StringAttr part = symbolName(&inner);
      if (part &&
          !(rest.consume_front(part.value()) && rest.consume_front("::")))
        continue;
      if (Operation *found = findIn(&inner, rest))
        return found;
    }
  return nullptr;
}

Symbol *Machine::findSymbol(StringRef name) {
  bool isRoot = signatureOf(root) && symbolName(root).value() == name;
  Operation *op = isRoot ? root : findIn(root, name);
  return op ? &symbolFor(op) : nullptr;
}

bool Machine::createAddress(Symbol &symbol) {
  Site user = std::exchange(monitor.site, symbol.site);
  if (signatureOf(symbol.op)) {
    if (!memory.allocate(Storage::Function, 0, 1, symbol.address))
      return false;
    functionsByAddress[symbol.address.bits] = &symbol;
    return true;
  }
  bool runsInitializer = false;
  if (!createGlobal(*this, symbol, runsInitializer))
    return false;
  if (!runsInitializer)
    return true;
  if (!symbol.code)
    symbol.code = compile(*this, symbol);
  monitor.site = user;
  return pushFrame(symbol, 0);
}

bool Machine::instantiate(Symbol &symbol) {
  return symbol.address.hasOrigin() || (createAddress(symbol) && dispatch());
}

//===----------------------------------------------------------------------===//
// Calls
//===----------------------------------------------------------------------===//

bool Machine::pushFrame(const Symbol &symbol, size_t results) {
  if (frames.size() >= options.budget.callDepth)
    return monitor.stop(Ending::OutOfBudget,
                        "the budget of " + Twine(options.budget.callDepth) +
                            " nested calls ran out");
  const Code &code = *symbol.code;
  size_t start = registersUsed, base = start + code.constants.size();
  size_t end = base + code.numRegisters;
  if (!monitor.reserve(sizeof(Frame) + (end - start) * sizeof(Cell)) ||
      !monitor.spend(code.constants.size() / 8))
    return false;
  if (end > registers.size())
    registers.resize(end);
  registersUsed = end;
  llvm::copy(code.constants, registers.data() + start);
  frames.push_back({&symbol, code.instructions.data(), start, base, results,
                    memory.stackMark(), monitor.site});
  return true;
}

bool Machine::enter(Symbol &function, size_t arguments, size_t count,
                    size_t results) {
  if (!function.code && !function.emulation) {
    function.emulation = findEmulation(*this, function);
    if (!function.emulation && function.op->region().empty())
      function.emulation = emulateUnknownFunction(function);
    else if (!function.emulation)
      function.code = compile(*this, function);
  }
  if (function.emulation)
    return function.emulation(
        *this, {registers.data() + arguments, count},
        {registers.data() + results, size_t(function.resultCells)});
  if (!pushFrame(function, results))
    return false;
  // A function that is too large to compile has no registers.
  std::copy_n(registers.data() + arguments,
              std::min(function.argumentCells, function.code->numRegisters),
              registers.data() + frames.back().base);
  return true;
}

void Machine::leave(const Cell *results, size_t count) {
  const Frame &frame = frames.back();
  std::copy_n(results, count, registers.data() + frame.results);
  memory.restoreStack(frame.stackMark);
  monitor.release(sizeof(Frame) + (registersUsed - frame.start) * sizeof(Cell));
  registersUsed = frame.start;
  frames.pop_back();
}

bool Machine::callIndirect(const Instruction &call, Cell *r) {
  Cell pointer = r[call.c];
  if (!monitor.require(pointer, "the callee"))
    return false;
  Symbol *callee = pointer.hasOrigin() && memory.isReadable(pointer, 0)
                       ? functionsByAddress.lookup(pointer.bits)
                       : nullptr;
  if (!callee)
    return monitor.undefined("call of a pointer that is not a function");
  auto lowered = dyn_cast<LLVM::FuncOp>(callee->op);
  bool isVariadic =
      lowered && cast<LLVM::FuncType>(lowered.functionType()).isVariadic();
  auto given = uint64_t(call.b);
  if (callee->resultCells != uint64_t(call.data) ||
      (isVariadic ? given < callee->argumentCells
                  : given != callee->argumentCells)) {
    monitor.undefined("call of @" + callee->name + " in a type that it lacks");
    return monitor.note(callee->site, "it is defined here");
  }
  size_t base = frames.back().base;
  return enter(*callee, base + call.a, given, base + call.dest);
}

void Machine::noteCallStack() {
  constexpr size_t shownAtEachEnd = 8;
  for (size_t depth = frames.size(); depth-- > 1;) {
    const Frame &frame = frames[depth];
    if (depth + shownAtEachEnd + 1 == frames.size() && depth > shownAtEachEnd) {
      monitor.note(frame.caller, "and " + Twine(depth - shownAtEachEnd) +
                                     " more calls, the last from here");
      depth = shownAtEachEnd + 1;
      continue;
    }
    monitor.note(frame.caller,
                 "in @" + frame.symbol->name + ", called from here");
  }
}

bool Machine::call(Symbol &function, ArrayRef<Cell> arguments,
                   MutableArrayRef<Cell> results) {
  registersUsed = arguments.size() + results.size();
  registers.resize(std::max(registers.size(), registersUsed));
  llvm::copy(arguments, registers.data());
  monitor.site = function.site;
  if (!enter(function, 0, arguments.size(), arguments.size()) || !dispatch()) {
    noteCallStack();
    return false;
  }
  std::copy_n(registers.data() + arguments.size(), results.size(),
              results.data());
  monitor.site = function.site;
  return true;
}
