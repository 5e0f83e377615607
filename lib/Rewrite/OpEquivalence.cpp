//===- OpEquivalence.cpp - Whether two ops compute the same ---------------===//

#include "Rewrite/OpEquivalence.h"

using namespace cairn;

/// `llvm::hash_combine` would be most of the time that CSE takes.
static uint64_t mix(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * 0x9e3779b97f4a7c15;
  return hash ^ (hash >> 29);
}

static uint64_t mix(uint64_t hash, const void *pointer) {
  return mix(hash, reinterpret_cast<uintptr_t>(pointer));
}

bool cairn::haveSameSignature(const Operation *lhs, const Operation *rhs) {
  return &lhs->kind() == &rhs->kind() && lhs->slots() == rhs->slots() &&
         lhs->discardableDict() == rhs->discardableDict() &&
         lhs->resultTypes() == rhs->resultTypes() &&
         lhs->numOperands() == rhs->numOperands() &&
         lhs->numSuccessors() == rhs->numSuccessors() &&
         lhs->numRegions() == rhs->numRegions();
}

uint64_t cairn::hashSignature(const Operation *op) {
  uint64_t hash = mix(mix(0, &op->kind()), op->discardableDict().node());
  for (Attribute attr : op->slots())
    hash = mix(hash, attr.node());
  for (unsigned i = 0, e = op->numResults(); i != e; ++i)
    hash = mix(hash, op->result(i).type().node());
  return hash;
}

static bool commutes(const Operation *op) {
  return op->hasTrait(Trait::Commutative) && op->numOperands() == 2;
}

/// Hashes `op` apart from its regions, with `identify` standing for a value.
template <typename Identify>
static uint64_t hashShallow(const Operation *op, Identify identify) {
  uint64_t hash = hashSignature(op);
  if (commutes(op))
    return mix(hash, mix(0, identify(op->operand(0))) +
                         mix(0, identify(op->operand(1))));
  for (OpOperand &operand : op->opOperands())
    hash = mix(hash, identify(operand.get()));
  return hash;
}

namespace {

/// Identifies the values inside an op by the order of their definitions, and
/// all others by address.
class ValueNumbering {
public:
  void define(ValueRange values) {
    for (Value value : values)
      numbers.try_emplace(value, numbers.size());
  }
  uint64_t operator()(Value value) const {
    return numbers.lookup_or(
        value, reinterpret_cast<uintptr_t>(value.opaquePointer()));
  }

private:
  llvm::SmallDenseMap<Value, uint64_t, 8> numbers;
};

} // namespace

static uint64_t hashDeep(const Operation *op, ValueNumbering &numbering) {
  uint64_t hash = hashShallow(op, std::cref(numbering));
  for (Region &region : op->regions())
    for (Block &block : region) {
      numbering.define(block.arguments());
      for (Operation &nested : block) {
        hash = mix(hash, hashDeep(&nested, numbering));
        numbering.define(nested.results());
      }
    }
  return hash;
}

uint64_t cairn::hashForEquivalence(const Operation *op) {
  if (op->numRegions() == 0)
    return hashShallow(op, [](Value value) { return value.opaquePointer(); });
  ValueNumbering numbering;
  return hashDeep(op, numbering);
}

static bool compare(const Operation *lhs, ValueNumbering &left,
                    const Operation *rhs, ValueNumbering &right);

static bool compare(const Block &lhs, ValueNumbering &left, const Block &rhs,
                    ValueNumbering &right) {
  if (lhs.argumentTypes() != rhs.argumentTypes())
    return false;
  left.define(lhs.arguments());
  right.define(rhs.arguments());
  Operation *other = rhs.frontOrNull();
  for (Operation &op : lhs) {
    if (!other || !compare(&op, left, other, right))
      return false;
    left.define(op.results());
    right.define(other->results());
    other = other->next();
  }
  return !other;
}

static bool compare(const Operation *lhs, ValueNumbering &left,
                    const Operation *rhs, ValueNumbering &right) {
  if (!haveSameSignature(lhs, rhs) || lhs->numSuccessors() != 0)
    return false;
  auto match = [&](unsigned i, unsigned j) {
    return left(lhs->operand(i)) == right(rhs->operand(j));
  };
  if (!commutes(lhs) || !match(0, 1) || !match(1, 0))
    for (unsigned i = 0, e = lhs->numOperands(); i != e; ++i)
      if (!match(i, i))
        return false;

  for (auto [first, second] : llvm::zip(lhs->regions(), rhs->regions()))
    if ((!first.empty() || !second.empty()) &&
        (!first.hasOneBlock() || !second.hasOneBlock() ||
         !compare(first.front(), left, second.front(), right)))
      return false;
  return true;
}

bool cairn::areEquivalent(const Operation *lhs, const Operation *rhs) {
  if (lhs->numRegions() == 0 && lhs->operands() == rhs->operands())
    return haveSameSignature(lhs, rhs) && lhs->numSuccessors() == 0;
  ValueNumbering left;
  ValueNumbering right;
  return compare(lhs, left, rhs, right);
}
