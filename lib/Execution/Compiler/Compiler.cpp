//===- Compiler.cpp - Registers, blocks and the walk over ops -------------===//

#include "cairn/Execution/Compiler.h"

#include "Execution/Machine/Boundary.h"
#include "cairn/IR/BlockGraph.h"
#include "cairn/Interfaces/Effects.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace cairn;
using namespace cairn::exec;

const char OpSemantics::id = 0;

static constexpr uint64_t maxRegisters = 1U << 24;

//===----------------------------------------------------------------------===//
// Registers
//===----------------------------------------------------------------------===//

bool Compiler::hasRoomFor(uint64_t cells) {
  isTooLarge |=
      cells > Layout::maxCells ||
      code->numRegisters + code->constants.size() + cells > maxRegisters;
  return !isTooLarge;
}

Reg Compiler::temporary(uint64_t cells) {
  if (!hasRoomFor(cells))
    return 0;
  code->numRegisters += cells;
  return Reg(code->numRegisters - cells);
}

/// The constants are kept backwards until `link`.
Reg Compiler::constant(ArrayRef<Cell> cells) {
  if (hasRoomFor(cells.size()))
    llvm::append_range(code->constants, llvm::reverse(cells));
  return -Reg(code->constants.size());
}

Reg Compiler::indexConstant(int64_t value) {
  auto [entry, isNew] = indexConstants.try_emplace(value);
  if (isNew)
    entry->second =
        constant(Cell{llvm::SignExtend64(value, layouts.index().width)});
  return entry->second;
}

Reg Compiler::uniformConstant(const Layout &layout, State state) {
  if (!hasRoomFor(layout.cells))
    return 0;
  Tag tag = state == State::Defined ? 0 : makeTag(state, site);
  return constant(std::vector<Cell>(layout.cells, Cell{0, tag}));
}

Reg Compiler::reg(Value value) {
  std::optional<Reg> &home = homes[value];
  if (!home)
    home = temporary(layoutOf(value).cells);
  return *home;
}

Regs Compiler::regs(ValueRange values) {
  Regs result;
  for (Value value : values)
    result.push_back(reg(value));
  return result;
}

SmallVector<Operand, 3> Compiler::operands(ValueRange values) {
  return llvm::map_to_vector<3>(values,
                                [&](Value value) { return operand(value); });
}

void Compiler::bind(ValueRange values, ArrayRef<Reg> regs) {
  for (auto [value, home] : llvm::zip_equal(values, regs))
    bind(value, home);
}

Reg Compiler::bindTogether(ValueRange values) {
  Reg first = temporary(0);
  for (Value value : values)
    bind(value, temporary(layoutOf(value).cells));
  return first;
}

Regs Compiler::mixedList(ArrayRef<int64_t> integers, ValueRange dynamic) {
  Regs result;
  size_t used = 0;
  for (int64_t integer : integers)
    result.push_back(ShapedType::isDynamic(integer) ? reg(dynamic[used++])
                                                    : indexConstant(integer));
  return result;
}

//===----------------------------------------------------------------------===//
// Labels
//===----------------------------------------------------------------------===//

Label Compiler::makeLabel() {
  labelPlaces.push_back(0);
  return Label(labelPlaces.size() - 1);
}

void Compiler::place(Label label) {
  labelPlaces[size_t(label)] = code->instructions.size();
}

Label Compiler::labelOf(Block *block) {
  auto [entry, isNew] = blockLabels.try_emplace(block);
  if (isNew)
    entry->second = makeLabel();
  return entry->second;
}

void Compiler::jump(Instruction instruction, Label target) {
  instruction.data = int64_t(target);
  emit(instruction);
}

void Compiler::link() {
  std::reverse(code->constants.begin(), code->constants.end());
  for (Instruction &instruction : code->instructions)
    if (instruction.opcode >= Opcode::Jump &&
        instruction.opcode <= Opcode::Repeat)
      instruction.data = int64_t(labelPlaces[instruction.data]);
}

//===----------------------------------------------------------------------===//
// The walk
//===----------------------------------------------------------------------===//

void Compiler::observe(ValueRange values) {
  if (!machine.options.observer)
    return;
  for (Value value : values) {
    if (machine.options.isObserved && !machine.options.isObserved(value))
      continue;
    const Layout &layout = layoutOf(value);
    Layout::Kind kind = layout.lane().kind;
    if ((kind == Layout::Integer || kind == Layout::Float) &&
        (layout.isScalar() || isa<VectorType>(value.type())))
      act([value, &layout, home = reg(value)](Machine &m, Cell *r) {
        Datum datum = {value.type()};
        appendScalars(layout, r + home, datum.scalars);
        m.options.observer(value, datum);
        return true;
      });
  }
}

void Compiler::compileOp(Operation *op) {
  const auto *semantics = op->interface<OpSemantics>();
  if (!semantics)
    return decline("'" + op->name() + "'");
  // Ops that only pass values on need not understand them.
  if (!op->hasTrait(Trait::Terminator) && !op->hasTrait(Trait::Call) &&
      op->numRegions() == 0)
    for (TypeRange types : {op->operandTypes(), op->resultTypes()})
      for (Type type : types)
        if (layouts.of(type).isUnknown)
          return decline("'" + op->name() + "' on the type '" + type.str() +
                         "'");
  auto fits = [&](Value value) { return hasRoomFor(layoutOf(value).cells); };
  if (!llvm::all_of(op->operands(), fits) || !llvm::all_of(op->results(), fits))
    return;
  if (op->hasTrait(Trait::Elementwise) && isa<TensorType>(op->result().type()))
    compileOnElements(op, semantics->compile);
  else
    semantics->compile(*this, op);
  observe(op->results());
}

void Compiler::compileBlocks(Region &region,
                             function_ref<void(Operation *)> finish) {
  Site outer = site;
  Label end = makeLabel();
  // This order puts each block after those that dominate it.
  llvm::ReversePostOrderTraversal<Block *> order(&region.front());
  for (Block *block : order) {
    place(labelOf(block));
    observe(block->arguments());
    for (Operation &op : *block) {
      site = machine.monitor.addSite(&op);
      bool leaves = op.hasTrait(Trait::Terminator) && op.numSuccessors() == 0 &&
                    !op.interface<OpSemantics>();
      if (!leaves) {
        compileOp(&op);
        continue;
      }
      finish(&op);
      if (!region.hasOneBlock())
        jump(end);
    }
  }
  place(end);
  site = outer;
}

static bool allocatesOnStack(Operation *op) {
  EffectSummary effects = summarizeOwnEffects(op);
  return !effects.isUnknown() && effects.has(EffectKind::AllocStack);
}

/// Whether the region allocates a stack buffer that has no nearer scope.
static bool hasStackBuffers(Region &region) {
  for (Block &block : region)
    for (Operation &op : block)
      if (allocatesOnStack(&op) ||
          (!op.hasTrait(Trait::AutomaticAllocationScope) &&
           llvm::any_of(op.regions(), hasStackBuffers)))
        return true;
  return false;
}

void Compiler::inlineRegion(Region &region,
                            function_ref<void(Operation *)> finish) {
  if (region.empty())
    return;
  if (!region.parentOp()->hasTrait(Trait::AutomaticAllocationScope) ||
      !hasStackBuffers(region))
    return compileBlocks(region, finish);

  Reg mark = temporary();
  act([mark](Machine &m, Cell *r) {
    r[mark] = {int64_t(m.memory.stackMark())};
    return true;
  });
  compileBlocks(region, finish);
  act([mark](Machine &m, Cell *r) {
    m.memory.leaveScope(r[mark].bits);
    return true;
  });
}

void Compiler::inlineRegion(Region &region, ArrayRef<Reg> dests) {
  inlineRegion(region,
               [&](Operation *yield) { moveAll(dests, yield->operands()); });
}

/// An unranked memref outlives the function that returns it, even if a lowered
/// op has put its descriptor on the stack.
static void keepDescriptor(Compiler &c, Value memref) {
  c.act([type = cast<BaseMemRefType>(memref.type()),
         reg = c.reg(memref)](Machine &m, Cell *r) {
    Cell *value = r + reg;
    if (!value[0].isUsable() || !m.memory.isLive(value[1]) ||
        m.memory.bufferOf(value[1]).storage != Storage::Frame)
      return true;
    Descriptor descriptor;
    return descriptor.read(m, type, value) && descriptor.write(m, type, value);
  });
}

/// Points a `byval` parameter at a copy, which ends with the function.
static void copyIfByValue(Compiler &c, Value parameter, DictionaryAttr attrs) {
  auto type = dyn_cast_if_present<TypeAttr>(attrs.lookup("llvm.byval"));
  if (!type || c.layoutOf(parameter).kind != Layout::Pointer)
    return;
  const Layout &layout = c.layouts.of(type.value());
  if (layout.isUnknown)
    return c.decline("a copy of the type '" + type.value().str() + "'");
  auto stated = dyn_cast_if_present<IntegerAttr>(attrs.lookup("llvm.align"));
  c.act([size = layout.size, reg = c.reg(parameter),
         alignment = stated ? stated.value().getLimitedValue()
                            : layout.alignment](Machine &m, Cell *r) {
    Cell original = r[reg];
    return m.memory.allocate(Storage::Frame, size, alignment, r[reg]) &&
           m.memory.copy(r[reg], original, size, /*mayOverlap=*/false);
  });
}

std::unique_ptr<Code> Compiler::compileBody(const Symbol &symbol) {
  site = symbol.site;
  Region &body = symbol.op->region();
  bool isFunction = bool(signatureOf(symbol.op));
  bindTogether(body.arguments());
  if (auto all = symbol.op->attrOfType<ArrayAttr>(StandardAttr::ArgAttrs);
      all && isFunction && !isTooLarge)
    for (auto [parameter, attrs] : llvm::zip(body.arguments(), all))
      copyIfByValue(*this, parameter, cast<DictionaryAttr>(attrs));
  compileBlocks(body, [&](Operation *exit) {
    if (isFunction) {
      for (Value result : exit->operands())
        if (isa<UnrankedMemRefType>(result.type()))
          keepDescriptor(*this, result);
      if (hasRoomFor(symbol.resultCells))
        emit({.opcode = Opcode::Return,
              .a = gather(exit->operands()),
              .b = Reg(symbol.resultCells)});
      return;
    }
    act([&symbol, value = operand(exit->operand(0))](Machine &m, Cell *r) {
      Buffer &buffer = m.memory.bufferOf(symbol.address);
      uint64_t writable = std::exchange(buffer.writable, buffer.size);
      bool goesOn =
          m.memory.store(*value.layout, symbol.address, 1, r + value.reg);
      buffer.writable = writable;
      return goesOn;
    });
    emit({Opcode::Return});
  });
  if (isTooLarge) {
    code = std::make_unique<Code>();
    decline("@" + symbol.name + ", whose values are too large");
  }
  link();
  return std::move(code);
}

std::unique_ptr<Code> exec::compile(Machine &machine, const Symbol &symbol) {
  return Compiler(machine).compileBody(symbol);
}
