//===- Interpreter.cpp - One run, from start to outcome -------------------===//

#include "cairn/Execution/Interpreter.h"

#include "Dialect/LLVM/IR/TargetInfo.h"
#include "Execution/Machine/Boundary.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Pass/Pipeline.h"
#include "llvm/ADT/MapVector.h"

using namespace cairn;
using namespace cairn::exec;

Interface Interface::of(Operation *module) {
  Interface result;
  module->walkPreOrder([&](Operation *op) {
    if (FunctionType type = signatureOf(op)) {
      std::string name = qualifiedName(op, module);
      result.functions.emplace(name, type);
      result.locations.emplace(name, op->location());
      if (op->region().empty() && op->attr("llvm.readnone"))
        result.pureFunctions.insert(name);
    }
    if (auto global = dyn_cast<memref::GlobalOp>(op);
        global && !global.constant() &&
        symbolVisibility(op) == Visibility::Public)
      result.globals.emplace(qualifiedName(op, module), global.type());
    return op->hasTrait(Trait::SymbolTable) ? Walk::Advance : Walk::SkipRegions;
  });
  return result;
}

Target Target::of(const Pipeline &pipeline) {
  Target target;
  for (const PassStep &step : pipeline.steps) {
    auto text = [&](StringRef name) {
      const PassOptionValue *option = step.findOption(name);
      return option && !option->strings.empty() ? option->strings[0] : "";
    };
    if (const PassOptionValue *width = step.findOption("index-bitwidth");
        width && width->numbers[0] > 0 && width->numbers[0] <= 64)
      target.indexWidth = width->numbers[0];
    const PassOptionValue *spaces = step.findOption("space-fns");
    if (!spaces)
      continue;
    std::string aligned = text("aligned-alloc-fn");
    target.allocators.push_back({text("alloc-fn"),
                                 aligned.empty() ? "aligned_alloc" : aligned,
                                 text("free-fn")});
    for (StringRef entry : spaces->strings) {
      auto [alloc, free] = entry.split(':').second.split(':');
      target.allocators.push_back({alloc.str(), "", free.str()});
    }
  }
  return target;
}

static bool recordBuffer(Machine &m, Outcome::Memory record, Type type,
                         Cell pointer) {
  const Layout &element = m.layouts.of(elementTypeOrSelf(type));
  record.contents.type = type;
  record.isFreed = !m.memory.isLive(pointer);
  if (!record.isFreed && element.size != 0) {
    auto count = int64_t(m.memory.bufferOf(pointer).size / element.size);
    record.contents.sizes = {count};
    if (!exportElements(m, {pointer, 0, count, {1}}, element, record.contents))
      return false;
  }
  m.monitor.outcome.memory.push_back(std::move(record));
  return true;
}

static bool recordMemory(Machine &m, ArrayRef<Type> types,
                         ArrayRef<Datum> arguments, ArrayRef<Cell> buffers) {
  for (unsigned i = 0; i != types.size(); ++i)
    if (isa<BaseMemRefType>(types[i]) && !arguments[i].sharesBufferOf &&
        arguments[i].sharesGlobal.empty() &&
        !recordBuffer(m, {.argument = i}, types[i], buffers[i]))
      return false;
  for (const auto &[name, type] : m.interface.globals) {
    if (m.layouts.of(type).isUnknown)
      continue;
    Symbol *global = m.findSymbol(name);
    if (!global)
      return m.monitor.unsupported("@" + name + ", which is gone");
    if (!m.instantiate(*global) ||
        !recordBuffer(m, {.global = name}, type, global->address))
      return false;
  }
  return true;
}

static void recordLeaks(Machine &m, ArrayRef<Cell> results) {
  DenseSet<const Buffer *> returned;
  for (Cell cell : results)
    if (m.memory.isLive(cell))
      returned.insert(&m.memory.bufferOf(cell));
  std::map<Site, std::pair<uint64_t, uint64_t>> bySite;
  for (const Buffer &buffer : m.memory.allBuffers())
    if (buffer.isLive && buffer.storage == Storage::Heap && !buffer.isForeign &&
        !returned.contains(&buffer)) {
      auto &[count, bytes] = bySite[buffer.allocatedAt];
      ++count;
      bytes += buffer.size;
    }
  for (auto [site, total] : bySite)
    m.monitor.outcome.leaks.push_back(
        {m.monitor.locationOf(site),
         ("leak of " + Twine(total.second) + " bytes in " + Twine(total.first) +
          (total.first == 1 ? " buffer" : " buffers"))
             .str()});
}

/// The elements of a memref are printed too.
static bool requirePrintable(Machine &m, ArrayRef<Type> types,
                             ArrayRef<Cell> cells) {
  for (Cell cell : cells)
    if (!m.monitor.requireUsable(cell, "a result"))
      return false;
  for (Type type : types) {
    const Layout &layout = m.layouts.of(type);
    const Cell *value = cells.data();
    cells = cells.drop_front(layout.cells);
    auto memrefType = asDescribed(type);
    if (!memrefType || layout.isUnknown)
      continue;
    Descriptor memref;
    if (!memref.read(m, memrefType, value) || !memref.require(m.monitor))
      return false;
    const Layout &element = m.layouts.of(memrefType.elementType());
    SmallVector<Cell> parts(element.cells);
    for (uint64_t i = 0, e = memref.numElements(); i != e; ++i) {
      Cell address = memref.element(i, element.size);
      if (!m.monitor.spend(1) ||
          !m.memory.load(element, address, 1, parts.data()))
        return false;
      for (Cell part : parts)
        if (!m.monitor.requireUsable({0, makeTag(part.state())},
                                     "an element of a result"))
          return m.memory.noteHistory(address);
    }
  }
  return true;
}

/// Says what became of the buffer of each memref among `results`.
static void describeBuffers(Machine &m, ArrayRef<Cell> cells,
                            MutableArrayRef<Datum> results) {
  for (Datum &result : results) {
    if (Cell pointer =
            isa<MemRefType>(result.type) ? cells[Descriptor::Aligned] : Cell();
        pointer.hasOrigin()) {
      const Buffer &buffer = m.memory.bufferOf(pointer);
      result.isDead = !m.memory.isLive(pointer);
      result.isOwn = buffer.storage == Storage::Heap && !buffer.isForeign;
      result.alignment = uint64_t(1)
                         << llvm::countr_zero(uint64_t(pointer.bits));
      if (result.isOwn && uint64_t(pointer.bits) == buffer.base)
        result.statedAlignment = result.alignment;
    }
    cells = cells.drop_front(m.layouts.of(result.type).cells);
  }
}

/// Outside code can reach the public globals, so they must exist before it
/// runs.
static bool prepareGlobals(Machine &m, uint64_t seed) {
  for (const auto &[name, type] : m.interface.globals)
    if (Symbol *global =
            m.layouts.of(type).isUnknown ? nullptr : m.findSymbol(name);
        global && !m.instantiate(*global))
      return false;
  return seed == 0 || overwritePublicGlobals(m, seed);
}

static bool runFunction(Machine &m, StringRef name, ArrayRef<Datum> arguments,
                        const Scenario &scenario) {
  Symbol *function = m.findSymbol(name);
  FunctionType now = function ? signatureOf(function->op) : FunctionType();
  if (!now) {
    m.monitor.unsupported("@" + name + ", as there is no such function");
    // A pass may have erased it.
    if (auto former = m.interface.locations.find(name);
        former != m.interface.locations.end())
      m.monitor.outcome.report.location = former->second;
    return false;
  }
  m.monitor.site = function->site;
  if (m.layouts.target().isBigEndian())
    return m.monitor.unsupported("a module for a big-endian target");
  auto original = m.interface.functions.find(name);
  FunctionType type =
      original == m.interface.functions.end() ? now : original->second;
  auto call = EntryCall::of(m.layouts, function->op, type, now);
  if (!call || arguments.size() != type.numInputs())
    return m.monitor.unsupported("@" + name + " in the type '" + type.str() +
                                 "'");

  SmallVector<Cell> cells, returned(function->resultCells);
  std::vector<Cell> buffers;
  if ((m.options.recordsEvents && !prepareGlobals(m, scenario.globalsSeed)) ||
      !importArguments(m, type.inputs(), arguments, cells, buffers) ||
      !call->allocate(m) ||
      (scenario.isSecondCall &&
       !m.call(*function, call->pass(cells), returned)) ||
      !m.call(*function, call->pass(cells), returned))
    return false;
  SmallVector<Cell> results = call->receive(returned);
  if (m.options.printsResults && !requirePrintable(m, type.results(), results))
    return false;
  if (m.options.recordsLeaks)
    recordLeaks(m, results);
  if (!exportValues(m, type.results(), results, m.monitor.outcome.results))
    return false;
  describeBuffers(m, results, m.monitor.outcome.results);
  return !m.options.recordsMemory ||
         recordMemory(m, type.inputs(), arguments, buffers);
}

Interpreter::Interpreter(Operation *module, RunOptions options)
    : machine(std::make_unique<Machine>(module, std::move(options))) {}

Interpreter::~Interpreter() = default;

Outcome Interpreter::run(StringRef function, ArrayRef<Datum> arguments,
                         const Scenario &scenario) {
  machine->reset();
  Monitor &monitor = machine->monitor;
  monitor.stepsLeft = monitor.stepLimit =
      std::min(monitor.stepLimit, scenario.steps);
  Outcome &outcome = machine->monitor.outcome;
  if (!runFunction(*machine, function, arguments, scenario)) {
    outcome.results.clear();
    outcome.memory.clear();
  }
  outcome.steps = monitor.stepLimit - monitor.stepsLeft;
  return std::move(outcome);
}

void exec::emit(Context &context, const Report &report, Severity severity) {
  InFlightDiagnostic diagnostic(context, severity, report.location);
  diagnostic << report.message;
  for (const Report::Note &note : report.notes)
    diagnostic.attachNote(note.location) << note.message;
}
