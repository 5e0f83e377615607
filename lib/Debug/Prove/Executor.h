//===- Executor.h - Runs a function on unknown arguments ------------------===//
//
// Runs all paths, each under its condition, and unrolls loops. A value is a
// list of lanes, as in the interpreter: a memref is the fields of its
// descriptor, so it is the same before and after lowering. A float is its bits.
//
// Memory is one array of bytes. The top 16 bits of a pointer name its block.
// The blocks that exist before the call are numbered below `firstOwnBlock`.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_PROVE_EXECUTOR_H
#define CAIRN_LIB_DEBUG_PROVE_EXECUTOR_H

#include "Debug/Prove/Terms.h"
#include "Dialect/LLVM/IR/TargetInfo.h"
#include "cairn/IR/AffineMap.h"
#include "llvm/ADT/FloatingPointMode.h"

#include <map>

namespace cairn::prove {

struct Lane {
  Term bits, isPoison;
};
using Lanes = SmallVector<Lane, 1>;

inline constexpr unsigned blockBits = 16, offsetBits = 48, firstOwnBlock = 1024;
/// A larger vector, tensor or copy is not covered.
inline constexpr int64_t maxLanes = 512;

/// The type of each lane: an integer, index or float type, and `index` for a
/// pointer. Empty if the type is not covered.
std::optional<SmallVector<Type>> laneTypesOf(Type type);
inline unsigned widthOf(Type lane) {
  return lane.isIndex() ? 64 : lane.bitWidth();
}

// Bits.cpp
Term countOnes(Terms &t, Term bits);
/// The zeros at one end of `bits`; all of them if none is set.
Term countZeros(Terms &t, Term bits, bool isLeading);
/// `value` has a floating-point sort, which does not tell the two kinds of NaN
/// apart. So `classes` must have both or neither.
Term isOfClass(Terms &t, Term value, llvm::FPClassTest classes);

/// What both runs start from.
struct World {
  World();
  Term pointerTo(Term block, Term offset) {
    return terms.add(terms.multiply(terms.resize(block, 64, false),
                                    terms.number(64, int64_t(1) << offsetBits)),
                     offset);
  }
  Term blockOf(Term pointer) {
    return terms.extract(pointer, offsetBits, blockBits);
  }
  Term offsetOf(Term pointer) {
    return terms.resize(terms.extract(pointer, 0, offsetBits), 64, false);
  }
  Term sizeOf(Term block) {
    return terms.call(Terms::bitsSort(64), "select", {blockSizes, block}, 64);
  }
  /// A term of a floating-point sort, and back.
  Term toFloat(Term bits, FloatType type);
  Term toBits(Term value, FloatType type);

  Terms terms;
  Term bytes, blockSizes;
  /// The block of each global that can be written, by name.
  llvm::StringMap<unsigned> globals;
  /// What each external call returns, by its position.
  std::map<std::pair<size_t, unsigned>, Term> externalResults;
  DenseMap<Term, Term> floatsByBits, bitsByFloat;
};

/// A call of a function that has no body, or a print.
struct ExternalCall {
  std::string callee;
  Term happens;
  Lanes arguments;
  SmallVector<Type> types;
};

class Executor {
public:
  /// `isTarget` is for the program after the passes, in which every behaviour
  /// that it may have must be covered.
  Executor(World &world, bool isTarget);

  Lanes call(Operation *function, ArrayRef<Lane> arguments);

  // Memory.cpp
  Lane readByte(Term address);
  Lane read(Term address, unsigned width);
  Term addressOfElement(ArrayRef<Lane> memref, MemRefType type,
                        ArrayRef<Term> indices);
  Term isLive(Term block);
  Term hasLiveHeap();

  /// When the run has undefined behaviour, stops the program, or goes round a
  /// loop more often than it was unrolled.
  Term isUndefined, aborts, isCutShort;
  std::vector<ExternalCall> externalCalls;
  /// The first op that is not covered. Nothing else means anything then.
  Operation *unsupported = nullptr;

private:
  using Environment = DenseMap<Value, Lanes>;
  /// How control leaves a region, or comes to a block.
  struct Arrival {
    Term path;
    Environment values;
  };
  struct OwnBlock {
    Term size, isLive;
    bool isOnHeap;
    bool isConstant = false;
  };

  bool decline(Operation *op) {
    unsupported = unsupported ? unsupported : op;
    return true;
  }
  /// Whether control is really here.
  Term isRunning() { return t.both(path, t.negate(aborts)); }
  void undefinedIf(Term condition) {
    isUndefined = t.either(isUndefined, t.both(isRunning(), condition));
  }
  Lane defined(Term bits) { return {bits, t.truth(false)}; }
  Lane index(int64_t value) { return defined(t.number(64, value)); }
  /// The bits of a value that must not be poison.
  Term require(Lane lane) {
    undefinedIf(lane.isPoison);
    return lane.bits;
  }
  Term require(Value value) { return require(values[value].front()); }
  Lanes lanesOf(ValueRange list);
  void bind(ValueRange list, ArrayRef<Lane> lanes);
  Lanes choose(Term condition, ArrayRef<Lane> ifTrue, ArrayRef<Lane> ifFalse);
  Lanes poisonOf(Type type);

  // Control.cpp. A function that gives a bool says whether it has dealt with
  // the op.
  void run(Operation *op);
  Lanes runRegion(Region &region, ArrayRef<Lane> arguments, Term condition);
  Lanes runBlocks(Region &region);
  SmallVector<Term, 2> edgeConditions(Operation *branch);
  void merge(Arrival &into, Arrival other);
  bool runControl(Operation *op);
  bool mayGoOn(Term condition, unsigned &numUncertain);
  void runCountingLoop(Operation *loop);
  void runWhile(Operation *loop);
  void runCall(Operation *op);
  void noteExternalCall(Operation *op, StringRef callee);
  Term evaluate(AffineExpr expr, unsigned numDims, ValueRange operands);
  Term extremeOf(AffineMap map, ValueRange operands, bool isMaximum);

  // Scalars.cpp
  bool runElementwise(Operation *op);
  bool runLibmCall(Operation *op);
  std::optional<Lane> computeInteger(Operation *op, StringRef name,
                                     ArrayRef<Lane> in, unsigned width);
  std::optional<Lane> computeDivision(Operation *op, StringRef name, Lane lhs,
                                      Lane rhs);
  std::optional<Lane> computeFloat(Operation *op, StringRef name,
                                   ArrayRef<Lane> in);
  Term compareFloats(StringRef predicate, Term lhs, Term rhs);
  Lanes constantOf(Attribute value, Type type);

  // Bits.cpp
  bool runExtendedArithmetic(Operation *op);

  // Memory.cpp
  Term allocate(Term size, bool isOnHeap);
  void release(Term pointer);
  void checkAccess(Term address, uint64_t size, bool isWrite);
  void writeByte(Term address, Lane byte);
  Lanes load(Operation *op, Term address, Type type);
  void store(Operation *op, Term address, Type type, ArrayRef<Lane> lanes);
  Term addressOfGlobal(Operation *user, Operation *global);
  Term checkedAddress(Value memref, ArrayRef<Term> indices);
  Lanes describe(MemRefType type, Term pointer, ValueRange dynamicSizes);
  bool runMemRefOp(Operation *op);
  bool runPointerOp(Operation *op);

  // Aggregates.cpp
  bool runAggregateOp(Operation *op);
  void runStructured(Operation *op);
  Lanes readElement(Operation *op, Value shaped, ArrayRef<Term> indices);
  void writeElement(Operation *op, Value shaped, Lanes &tensor,
                    ArrayRef<Term> indices, ArrayRef<Lane> element);
  Term positionIn(ShapedType type, ArrayRef<Term> indices);

  World &world;
  Terms &t;
  bool isTarget;
  TargetInfo target;
  Term path;
  Environment values;
  unsigned opsLeft, callDepth = 0;
  /// Each byte, and whether it is untouched, defined or poison.
  Term bytes, states;
  std::vector<OwnBlock> blocks;
  DenseMap<Operation *, Term> constantGlobals;
};

} // namespace cairn::prove

#endif // CAIRN_LIB_DEBUG_PROVE_EXECUTOR_H
