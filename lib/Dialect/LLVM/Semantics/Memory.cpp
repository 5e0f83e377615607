//===- Memory.cpp - The llvm ops that work with memory --------------------===//

#include "Dialect/LLVM/IR/Types.h"
#include "Dialect/LLVM/Semantics/Rules.h"

using namespace cairn;
using namespace cairn::exec;

static uint64_t unsignedValue(const Cell *r, Operand operand) {
  return readBits(r + operand.reg, operand.layout->width).getLimitedValue();
}

static void compileAlloca(Compiler &c, LLVM::AllocaOp op) {
  const Layout &element = c.layouts.of(op.elemType());
  if (element.isUnknown)
    return c.decline("a buffer of the type '" + op.elemType().str() + "'");
  // LLVM takes a stated alignment as it is, even below that of the type.
  uint64_t alignment =
      op.alignment().value_or(0) > 0 ? *op.alignment() : element.alignment;
  c.act([alignment, size = element.size, count = c.operand(op.count()),
         dest = c.reg(op.result())](Machine &m, Cell *r) {
    return m.monitor.require(r[count.reg], "the size of a buffer") &&
           m.memory.allocate(
               Storage::Frame,
               llvm::SaturatingMultiply(unsignedValue(r, count), size),
               alignment, r[dest]);
  });
}

/// Whether it stays in bounds is left to the access that uses it.
/// The address in one lane. An operand that is a scalar serves every lane.
static Reg compileAddress(Compiler &c, LLVM::GEPOp op, Reg lane) {
  auto laneOf = [&](Value value) {
    const Layout &layout = c.layoutOf(value);
    return c.reg(value) +
           (layout.isScalar() ? 0 : lane * Reg(layout.lane().cells));
  };
  const Layout *layout = &c.layouts.of(op.elemType());
  bool isForward = hasAll(op.noWrapFlags(), LLVM::GEPFlags::nuw);
  Reg pointer = laneOf(op.base());
  size_t used = 0;
  for (auto [depth, index] : llvm::enumerate(op.rawConstantIndices())) {
    if (depth != 0 && layout->kind == Layout::Record) {
      const Layout::Field &field = layout->fields[index];
      pointer = c.advance(pointer, c.constant(Cell{1}), field.byte);
      layout = field.layout;
      continue;
    }
    if (depth != 0)
      layout = layout->element;
    if (index == LLVM::dynamicGEPIndex)
      pointer = c.advance(pointer, laneOf(op.dynamicIndices()[used++]),
                          layout->size, isForward);
    else if (index != 0)
      pointer =
          c.advance(pointer, c.constant(Cell{index}), layout->size, isForward);
  }
  return pointer;
}

static void compileGEP(Compiler &c, LLVM::GEPOp op) {
  if (c.layouts.of(op.elemType()).isUnknown)
    return c.decline("an address computation in these types");
  Regs lanes;
  for (uint64_t lane = 0; lane != c.layoutOf(op.result()).cells; ++lane)
    lanes.push_back(compileAddress(c, op, Reg(lane)));
  c.bind(op.result(), lanes.size() == 1 ? lanes[0] : c.gather(lanes));
}

/// The layout of the low bits of each lane that are all that `value` is used
/// for, or null if it may be used whole.
static const Layout *truncatedLane(Compiler &c, Value value) {
  const Layout *widest = nullptr;
  for (Operation *user : value.users()) {
    auto truncation = dyn_cast<LLVM::TruncOp>(user);
    // A flag is a promise about the bits that are dropped.
    if (!truncation || unsigned(truncation.overflowFlags()) != 0)
      return nullptr;
    const Layout &lane = c.layoutOf(truncation.result()).lane();
    if (!widest || lane.width > widest->width)
      widest = &lane;
  }
  return widest && !widest->isUnknown ? widest : nullptr;
}

/// A register has one state for a whole lane, while LLVM has one for each bit.
/// That matters where a number is loaded with its padding, which nobody wrote,
/// and then truncated: the lane takes the state of the bytes that are kept.
static void ignoreDroppedBytes(Compiler &c, Operand loaded, Reg address,
                               const Layout &kept) {
  c.act([=, &kept](Machine &m, Cell *r) {
    const Layout &lane = loaded.layout->lane();
    SmallVector<Cell, 2> low(kept.cells);
    for (uint64_t i = 0, e = loaded.layout->numLanes(); i != e; ++i) {
      MutableArrayRef<Cell> cells(r + loaded.reg + i * lane.cells, lane.cells);
      if (cells[0].tag == 0)
        continue;
      if (!m.memory.load(kept, r[address].advanced(i * lane.storedSize), 1,
                         low.data()))
        return false;
      for (Cell &cell : cells)
        cell.tag = low[0].tag;
    }
    return true;
  });
}

static void compileLLVMLoad(Compiler &c, LLVM::LoadOp op) {
  Operand result = c.operand(op.result());
  c.load(result, c.reg(op.address()), op.alignment());
  if (const Layout *kept = truncatedLane(c, op.result());
      kept && !result.layout->packedAs)
    ignoreDroppedBytes(c, result, c.reg(op.address()), *kept);
}

static void compileLLVMStore(Compiler &c, LLVM::StoreOp op) {
  c.store(c.operand(op.value()), c.reg(op.address()), op.alignment());
}

/// Empty for an exchange.
static std::optional<Fn> updateOf(LLVM::AtomicKind kind) {
  using Kind = LLVM::AtomicKind;
  // clang-format off
  switch (kind) {
  case Kind::xchg: return std::nullopt;
  case Kind::add: return Fn::Add;
  case Kind::sub: return Fn::Sub;
  case Kind::bitAnd: return Fn::And;
  case Kind::nand: return Fn::Nand;
  case Kind::bitOr: return Fn::Or;
  case Kind::bitXor: return Fn::Xor;
  case Kind::max: return Fn::SMax;
  case Kind::min: return Fn::SMin;
  case Kind::umax: return Fn::UMax;
  case Kind::umin: return Fn::UMin;
  case Kind::fadd: return Fn::FAdd;
  case Kind::fsub: return Fn::FSub;
  case Kind::fmax: return Fn::MaxNum;
  case Kind::fmin: return Fn::MinNum;
  case Kind::uinc_wrap: return Fn::IncrementWrap;
  case Kind::udec_wrap: return Fn::DecrementWrap;
  case Kind::usub_cond: return Fn::SubIfFits;
  case Kind::usub_sat: return Fn::SubSaturating;
  case Kind::fmaximum: return Fn::Maximum;
  case Kind::fminimum: return Fn::Minimum;
  }
  // clang-format on
  llvm_unreachable("the verifier admits no other kind");
}

static void compileLLVMAtomic(Compiler &c, LLVM::AtomicRMWOp op) {
  Operand old = c.operand(op.result()), value = c.operand(op.value());
  c.load(old, c.reg(op.address()), op.alignment());
  if (std::optional<Fn> fn = updateOf(op.binOp()))
    value = c.calculate({*fn}, {old, value});
  c.store(value, c.reg(op.address()), op.alignment());
}

/// With one thread, what was just read is still there, whatever its state; so
/// only the bits are compared.
static void compileCmpXchg(Compiler &c, LLVM::CmpXchgOp op) {
  Operand expected = c.operand(op.expected());
  Operand old = {c.reg(op.result()), expected.layout};
  Reg matches = old.reg + Reg(old.layout->cells);
  c.load(old, c.reg(op.address()), op.alignment());
  c.act([=](Machine &, Cell *r) {
    unsigned width = old.layout->width;
    bool isSame =
        readBits(r + old.reg, width) == readBits(r + expected.reg, width);
    r[matches] = {isSame ? -1 : 0};
    return true;
  });
  Label end = c.makeLabel();
  c.jumpUnless(matches, end);
  c.store(c.operand(op.value()), c.reg(op.address()), op.alignment());
  c.place(end);
}

static void compileBlockOp(Compiler &c, Operation *op) {
  c.act([x = c.regs(op->operands()), length = c.operand(op->operand(2)),
         fills = isa<LLVM::MemsetOp>(op),
         mayOverlap = isa<LLVM::MemmoveOp>(op)](Machine &m, Cell *r) {
    if (!m.monitor.require(r[length.reg], "the length"))
      return false;
    uint64_t size = unsignedValue(r, length);
    return fills ? m.memory.fill(r[x[0]], r[x[1]], size)
                 : m.memory.copy(r[x[0]], r[x[1]], size, mayOverlap);
  });
}

static void compileStackSave(Compiler &c, LLVM::StackSaveOp op) {
  c.act([dest = c.reg(op.result())](Machine &m, Cell *r) {
    r[dest] = {int64_t(m.memory.stackMark())};
    return true;
  });
}

static void compileStackRestore(Compiler &c, LLVM::StackRestoreOp op) {
  c.act([mark = c.reg(op.mark())](Machine &m, Cell *r) {
    if (!m.monitor.require(r[mark], "the mark of the stack"))
      return false;
    m.memory.restoreStack(r[mark].bits);
    return true;
  });
}

static void compileAssume(Compiler &c, LLVM::AssumeOp op) {
  c.act([condition = c.reg(op.condition())](Machine &m, Cell *r) {
    return m.monitor.require(r[condition], "the assumption") &&
           (r[condition].bits != 0 ||
            m.monitor.undefined("an assumption is false"));
  });
  if (!op.opBundleTags())
    return;
  ValueRange rest = op.bundleOperands();
  for (auto [tag, count] : llvm::zip(op.opBundleTags(), op.opBundleSizes())) {
    auto name = dyn_cast<StringAttr>(tag);
    if (name && name.value() == "align" && count == 2 &&
        c.layoutOf(rest[0]).kind == Layout::Pointer &&
        c.layoutOf(rest[1]).kind == Layout::Integer)
      c.act([x = c.regs(rest.take_front(2))](Machine &m, Cell *r) {
        return m.memory.assumeAligned(r[x[0]], r[x[1]].bits);
      });
    rest = rest.drop_front(count);
  }
}

void exec::attachLLVMMemoryRules(InterfaceTable &table) {
  attachRule(table, compileAlloca);
  attachRule(table, compileGEP);
  attachRule(table, compileLLVMLoad);
  attachRule(table, compileLLVMStore);
  attachRule(table, compileLLVMAtomic);
  attachRule(table, compileCmpXchg);
  attachRule<LLVM::PrefetchOp>(table, compileNothing);
  attachRule<LLVM::MemcpyOp, LLVM::MemmoveOp, LLVM::MemsetOp>(table,
                                                              compileBlockOp);
  attachRule(table, compileStackSave);
  attachRule(table, compileStackRestore);
  attachRule(table, compileAssume);
}
