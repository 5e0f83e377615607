//===- Dispatch.cpp - The loop that runs instructions ---------------------===//
//
// The loop holds only short cuts: each does the ordinary case of an instruction
// and declines anything else, such as poison, an overflow or a bad address.
// `Machine::perform` then does the instruction in full.
//
//===----------------------------------------------------------------------===//

#include "cairn/Execution/Machine.h"

#include <bit>
#include <cmath>
#include <cstring>

using namespace cairn;
using namespace cairn::exec;

#define SHORT_CUT [[gnu::always_inline]] static inline

/// Sign-extends the bits that fit.
SHORT_CUT int64_t fit(uint64_t bits, unsigned shift) {
  return int64_t(bits << shift) >> shift;
}

SHORT_CUT uint64_t zeroExtend(uint64_t bits, unsigned shift) {
  return bits << shift >> shift;
}

SHORT_CUT bool define(const Instruction &i, Cell *r, uint64_t bits) {
  Tag lhs = r[i.a].tag, rhs = r[i.b].tag;
  r[i.dest].bits = fit(bits, i.shift);
  r[i.dest].tag = lhs < rhs ? rhs : lhs;
  return true;
}

/// For an op that promises not to wrap. `bits` is the exact result, so there
/// was no signed wrap if it fits the width. There was no unsigned wrap either
/// if the operands and the result are all non-negative.
SHORT_CUT bool defineChecked(const Instruction &i, Cell *r, int64_t bits) {
  if (bits != fit(bits, i.shift) ||
      ((i.flags & Calculation::NoUnsignedWrap) != 0 &&
       (r[i.a].bits | r[i.b].bits | bits) < 0))
    return false;
  return define(i, r, bits);
}

SHORT_CUT bool isPlainDivision(const Instruction &i, const Cell *r) {
  return r[i.a].bits >= 0 && r[i.b].bits > 0 && r[i.b].tag == 0;
}

SHORT_CUT bool isPlainShift(const Instruction &i, const Cell *r) {
  return uint64_t(r[i.b].bits) < 64U - i.shift;
}

template <typename T>
SHORT_CUT bool compare(const Instruction &i, Cell *r, T lhs, T rhs) {
  unsigned relation = lhs < rhs    ? Less
                      : lhs > rhs  ? Greater
                      : lhs == rhs ? Equal
                                   : Unordered;
  return define(i, r, (i.relations & relation) != 0);
}

SHORT_CUT float asF32(const Cell &cell) {
  return __builtin_bit_cast(float, int32_t(cell.bits));
}

SHORT_CUT double asF64(const Cell &cell) {
  return __builtin_bit_cast(double, cell.bits);
}

SHORT_CUT int64_t bitsOf(float x) { return __builtin_bit_cast(int32_t, x); }
SHORT_CUT int64_t bitsOf(double x) { return __builtin_bit_cast(int64_t, x); }

/// The result is finite only if `lhs` is, so fast-math can break no promise.
template <typename T>
SHORT_CUT bool defineFloat(const Instruction &i, Cell *r, Variation &variation,
                           T result, T rhs) {
  if (i.flags == 0)
    return define(i, r, bitsOf(result));
  if (!std::isfinite(result) || !std::isfinite(rhs))
    return false;
  define(i, r, bitsOf(result));
  r[i.dest].tag = std::max(r[i.dest].tag, makeTag(State::Varying));
  variation.fastMath = true;
  return true;
}

SHORT_CUT bool subscriptPlainly(const Instruction &i, Cell *r,
                                const Reg *lists) {
  const Cell *memref = r + i.a, *sizes = memref + 3, *strides = sizes + i.c;
  uint64_t offset = memref[2].bits;
  Tag tags = memref[2].tag;
  for (int32_t dim = 0; dim != i.c; ++dim) {
    const Cell &index = r[lists[i.b + dim]];
    if (index.bits < 0 || index.bits >= sizes[dim].bits)
      return false;
    offset += uint64_t(index.bits) * strides[dim].bits;
    tags |= index.tag | sizes[dim].tag | strides[dim].tag;
  }
  r[i.dest].bits = int64_t(memref[1].bits + offset * i.data);
  r[i.dest].tag = memref[1].tag;
  return tags == 0;
}

/// The bytes that a load or a store reaches, or null if anything is amiss.
template <typename T>
SHORT_CUT uint8_t *reach(const Instruction &i, const Cell &pointer,
                         const Buffer *buffers, uint64_t Buffer::*limit,
                         uint64_t &toShadow) {
  if (pointer.tag >> stateShift != 0)
    return nullptr;
  const Buffer &buffer = buffers[uint32_t(pointer.tag)];
  uint64_t offset = pointer.bits - buffer.base;
  if (offset >= buffer.*limit || buffer.*limit - offset < sizeof(T) ||
      (pointer.bits & ((uint64_t(1) << i.log2Alignment) - 1)) != 0)
    return nullptr;
  toShadow = buffer.shadowDistance;
  return buffer.bytes.get() + offset;
}

template <typename T>
SHORT_CUT bool loadPlainly(const Instruction &i, Cell *r,
                           const Buffer *buffers) {
  uint64_t toShadow = 0;
  uint8_t *bytes = reach<T>(i, r[i.a], buffers, &Buffer::readable, toShadow);
  if (!bytes)
    return false;
  T bits, shadow;
  std::memcpy(&bits, bytes, sizeof(T));
  std::memcpy(&shadow, bytes + toShadow, sizeof(T));
  r[i.dest].bits = fit(bits, i.shift);
  if (shadow == repeated<T>(Shadow::Defined))
    r[i.dest].tag = 0;
  else if (shadow == repeated<T>(Shadow::Varying))
    r[i.dest].tag = makeTag(State::Varying);
  else if (shadow == repeated<T>(Shadow::Uninitialized))
    r[i.dest].tag = makeTag(State::Uninitialized, i.site);
  else
    return false;
  return true;
}

/// `i.b` is set for an f32 or an f64, whose NaNs have their own shadow.
template <typename T>
SHORT_CUT bool storePlainly(const Instruction &i, Cell *r,
                            const Buffer *buffers) {
  const Cell &value = r[i.dest];
  T shadow = repeated<T>(Shadow::Defined);
  if (value.tag != 0) {
    if (value.state() != State::Varying)
      return false;
    shadow = repeated<T>(Shadow::Varying);
  } else if (i.b != 0 && (sizeof(T) == 4 ? __builtin_isnan(asF32(value))
                                         : __builtin_isnan(asF64(value)))) {
    return false;
  }
  uint64_t toShadow = 0;
  uint8_t *bytes = reach<T>(i, r[i.a], buffers, &Buffer::writable, toShadow);
  if (!bytes)
    return false;
  T bits = T(zeroExtend(value.bits, i.shift));
  std::memcpy(bytes, &bits, sizeof(T));
  std::memcpy(bytes + toShadow, &shadow, sizeof(T));
  return true;
}

/// Does an instruction that leaves control alone, or returns false.
SHORT_CUT bool tryShortCut(const Instruction &i, Cell *r, const Reg *lists,
                           const Buffer *buffers, Variation &v) {
  int64_t exact = 0;
  // Only an instruction that has these operands may read them.
  const Cell *a = r + i.a, *b = r + (i.opcode <= Opcode::Advance ? i.b : 0);
  // clang-format off
  switch (i.opcode) {
  case Opcode::Add: return define(i, r, uint64_t(a->bits) + b->bits);
  case Opcode::Sub: return define(i, r, uint64_t(a->bits) - b->bits);
  case Opcode::Mul: return define(i, r, uint64_t(a->bits) * b->bits);
  case Opcode::CheckedAdd:
    return !__builtin_add_overflow(a->bits, b->bits, &exact) && defineChecked(i, r, exact);
  case Opcode::CheckedSub:
    return !__builtin_sub_overflow(a->bits, b->bits, &exact) && defineChecked(i, r, exact);
  case Opcode::CheckedMul:
    return !__builtin_mul_overflow(a->bits, b->bits, &exact) && defineChecked(i, r, exact);
  case Opcode::And: return define(i, r, a->bits & b->bits);
  case Opcode::Or: return define(i, r, a->bits | b->bits);
  case Opcode::Xor: return define(i, r, a->bits ^ b->bits);
  case Opcode::Shl: return isPlainShift(i, r) && define(i, r, uint64_t(a->bits) << b->bits);
  case Opcode::LShr: return isPlainShift(i, r) && define(i, r, zeroExtend(a->bits, i.shift) >> b->bits);
  case Opcode::AShr: return isPlainShift(i, r) && define(i, r, a->bits >> b->bits);
  case Opcode::SMin: return define(i, r, std::min(a->bits, b->bits));
  case Opcode::SMax: return define(i, r, std::max(a->bits, b->bits));
  case Opcode::UMin: return define(i, r, std::min<uint64_t>(a->bits, b->bits));
  case Opcode::UMax: return define(i, r, std::max<uint64_t>(a->bits, b->bits));
  case Opcode::Quotient: return isPlainDivision(i, r) && define(i, r, a->bits / b->bits);
  case Opcode::Remainder: return isPlainDivision(i, r) && define(i, r, a->bits % b->bits);
  case Opcode::Compare: return (a->tag | b->tag) == 0 && compare(i, r, a->bits, b->bits);
  case Opcode::UnsignedCompare: return (a->tag | b->tag) == 0 && compare<uint64_t>(i, r, a->bits, b->bits);
  case Opcode::SignedResize: return define(i, r, a->bits);
  case Opcode::UnsignedResize: return define(i, r, zeroExtend(a->bits, i.operandShift));
  case Opcode::FAdd32: return defineFloat(i, r, v, asF32(*a) + asF32(*b), asF32(*b));
  case Opcode::FSub32: return defineFloat(i, r, v, asF32(*a) - asF32(*b), asF32(*b));
  case Opcode::FMul32: return defineFloat(i, r, v, asF32(*a) * asF32(*b), asF32(*b));
  case Opcode::FDiv32: return defineFloat(i, r, v, asF32(*a) / asF32(*b), asF32(*b));
  case Opcode::FAdd64: return defineFloat(i, r, v, asF64(*a) + asF64(*b), asF64(*b));
  case Opcode::FSub64: return defineFloat(i, r, v, asF64(*a) - asF64(*b), asF64(*b));
  case Opcode::FMul64: return defineFloat(i, r, v, asF64(*a) * asF64(*b), asF64(*b));
  case Opcode::FDiv64: return defineFloat(i, r, v, asF64(*a) / asF64(*b), asF64(*b));
  case Opcode::FCompare32: return compare(i, r, asF32(*a), asF32(*b));
  case Opcode::FCompare64: return compare(i, r, asF64(*a), asF64(*b));
  case Opcode::Move: r[i.dest] = *a; return true;
  case Opcode::Select:
    if (i.data != 1 || a->tag != 0)
      return false;
    r[i.dest] = r[a->bits != 0 ? i.b : i.c];
    return true;
  case Opcode::Advance:
    r[i.dest].bits = int64_t(a->bits + uint64_t(b->bits) * i.data);
    r[i.dest].tag = a->tag;
    return b->tag == 0 && (!i.isForward || b->bits >= 0);
  case Opcode::Subscript: return subscriptPlainly(i, r, lists);
  case Opcode::Load8: return loadPlainly<uint8_t>(i, r, buffers);
  case Opcode::Load16: return loadPlainly<uint16_t>(i, r, buffers);
  case Opcode::Load32: return loadPlainly<uint32_t>(i, r, buffers);
  case Opcode::Load64: return loadPlainly<uint64_t>(i, r, buffers);
  case Opcode::Store8: return storePlainly<uint8_t>(i, r, buffers);
  case Opcode::Store16: return storePlainly<uint16_t>(i, r, buffers);
  case Opcode::Store32: return storePlainly<uint32_t>(i, r, buffers);
  case Opcode::Store64: return storePlainly<uint64_t>(i, r, buffers);
  default: return false;
  }
  // clang-format on
}

/// Sets `isTaken`, or returns false.
SHORT_CUT bool tryJump(const Instruction &i, Cell *r, bool &isTaken) {
  switch (i.opcode) {
  case Opcode::Jump:
    isTaken = true;
    return true;
  case Opcode::JumpIf:
  case Opcode::JumpUnless:
    isTaken = (r[i.a].bits != 0) == (i.opcode == Opcode::JumpIf);
    return r[i.a].tag == 0;
  case Opcode::EnterLoop:
    isTaken = r[i.a].bits >= r[i.b].bits;
    return !i.isUnsigned && r[i.c].bits > 0 &&
           (r[i.a].tag | r[i.b].tag | r[i.c].tag) == 0;
  case Opcode::Repeat: {
    int64_t next = 0;
    if (i.isUnsigned ||
        __builtin_add_overflow(r[i.a].bits, r[i.c].bits, &next) ||
        next != fit(next, i.shift))
      return false;
    r[i.a].bits = next;
    isTaken = next < r[i.b].bits;
    return true;
  }
  default:
    return false;
  }
}

#undef SHORT_CUT

/// So that steps bound the time of any program about equally well.
static constexpr uint64_t stepsWithoutShortCut = 8;

bool Machine::dispatch() {
  Variation &variation = monitor.outcome.variation;
  while (!frames.empty()) {
    // Whatever `perform` may move is looked up again after it.
    Frame &frame = frames.back();
    const Instruction *first = frame.symbol->code->instructions.data();
    const Reg *lists = frame.symbol->code->lists.data();
    const Buffer *buffers = memory.allBuffers().data();
    Cell *r = registers.data() + frame.base;
    const Instruction *current = frame.resume;
    uint64_t stepsLeft = monitor.stepsLeft;

    for (; stepsLeft != 0; --stepsLeft) {
      bool isTaken = false;
      if (current->opcode < Opcode::Jump) {
        if (!tryShortCut(*current, r, lists, buffers, variation))
          break;
      } else if (!tryJump(*current, r, isTaken)) {
        break;
      }
      current = isTaken ? first + current->data : current + 1;
    }

    frame.resume = current + 1;
    monitor.stepsLeft = stepsLeft;
    monitor.site = current->site;
    if (!monitor.spend(stepsWithoutShortCut) || !perform(*current))
      return false;
  }
  return true;
}
