//===- Lowering.h - What a lowering rule works with -----------------------===//
//
// A rule asks for its operands in their llvm types, builds ops, and replaces
// its op:
//
//   static LogicalResult lowerNegate(Lowering &l, arith::NegFOp op) {
//     return l.replace(op, l.emit<LLVM::FNegOp>(l.operand(op->operand(0))));
//   }
//
// Ops are visited in order, and what a rule builds is not visited. An op that
// has not been lowered always sees its operands in their original types: where
// the type of a result changes, a `builtin.unrealized_conversion_cast` stands
// in for it. Rules look through such stand-ins, and those that are unused at
// the end of the body are erased. The rest are the edges of a partial lowering.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_LOWERING_H
#define CAIRN_LIB_CONVERSION_LOWERING_H

#include "Conversion/Declarations.h"
#include "Conversion/FrameSurvey.h"
#include "Conversion/LoweringTable.h"
#include "Conversion/MemRefFields.h"
#include "Conversion/TypeConverter.h"
#include "Dialect/LLVM/IR/TargetInfo.h"
#include "cairn/IR/Builder.h"
#include "cairn/IR/SideTable.h"
#include "llvm/Support/Allocator.h"

namespace cairn {

class LocalControlFlow;

/// The state for the body of one isolated op at a time, on one thread.
class Lowering {
public:
  Lowering(Context &context, const LoweringOptions &options,
           const TargetInfo &target, const FrameSurvey &survey);

  Context &context() const { return cursor.context(); }
  const LoweringOptions &options() const { return settings; }
  const TargetInfo &target() const { return machine; }
  const FrameSurvey &survey() const { return frames; }

  //===--------------------------------------------------------------------===//
  // Types and values
  //===--------------------------------------------------------------------===//

  TypeConverter &types() { return converter; }
  /// Null if `type` has no counterpart.
  Type convert(Type type) { return converter.convert(type); }
  IntegerType indexType() const { return converter.indexType(); }
  LLVM::PointerType pointerType() const { return converter.pointerType(); }
  /// Of an llvm type. One that only LLVM can size gets a guess.
  TypeLayout layoutOf(Type type) const {
    return machine.layoutOf(type).value_or(TypeLayout{8, 8, false});
  }

  /// `value` in its converted type. For a memref that is the descriptor, which
  /// is dearer than `memref`.
  Value operand(Value value) {
    Type type = convert(value.type());
    return type == value.type() ? value : convertValue(value, type);
  }
  SmallVector<Value, 4> operands(ValueRange values);
  IndexValue index(Value value) { return operand(value); }
  MemRefFields memref(Value value);
  UnrankedFields unranked(Value value);

  //===--------------------------------------------------------------------===//
  // Building
  //===--------------------------------------------------------------------===//

  /// Starts before the op being lowered, with its location.
  Builder &builder() { return cursor; }

  /// The result of `OpT::create(builder(), arguments...)`.
  template <typename OpT, typename... Arguments>
  Value emit(Arguments &&...arguments) {
    return OpT::create(cursor, std::forward<Arguments>(arguments)...)
        ->result(0);
  }
  /// The same, for an op with no effects that is erased if it ends up unused.
  template <typename OpT, typename... Arguments>
  Value emitTentatively(Arguments &&...arguments) {
    Value result = emit<OpT>(std::forward<Arguments>(arguments)...);
    tentative.push_back(result.definingOp());
    return result;
  }

  /// `llvm.mlir.constant(value) : type`. A function has each constant once, at
  /// its start, and only if it is used.
  Value constant(Attribute value, Type type);
  /// Of an integer type, or a splat of a 1-D vector of one.
  Value intConstant(Type type, int64_t value);

  /// Room for `count` values of `type`, which is reused each time that control
  /// gets here, and so does not grow the stack in a loop. The iterations of a
  /// parallel loop would share it.
  Value stackSlot(Type type, int64_t count = 1);
  /// Such a slot that starts out as `initial`, which must be a constant or a
  /// slot. If that is null, it starts out as a null pointer.
  Value stackVariable(Value initial);
  /// An index that is zero, which LLVM cannot know.
  Value opaqueZero();

  /// Calls a function that the module need not have yet. `result` is null for
  /// void, and so then is what is returned. If the name is taken by something
  /// that does not fit, the pass fails.
  Value call(StringRef name, Type result, ValueRange arguments);
  /// What `call` would find under this name, or null.
  Operation *findSymbol(StringRef name) const;
  /// The address of a constant that holds `text` and a NUL.
  Value string(StringLiteral nameHint, StringRef text);
  /// The address of a private variable of the module that holds a pointer, and
  /// starts out null. Needs `canDeclare`.
  Value pointerVariable(StringRef name);
  /// Whether `call` and `string` can add symbols. They cannot if the pass runs
  /// on a function rather than on a module.
  bool canDeclare() const { return isInsideTable; }

  //===--------------------------------------------------------------------===//
  // Ending a rule
  //===--------------------------------------------------------------------===//

  /// Erases `op`, whose results become `values`, of their converted types. A
  /// result that `define` has dealt with gets null. Succeeds.
  LogicalResult replace(Operation *op, ValueRange values = {});
  /// The same for an op whose one result is a memref.
  LogicalResult replace(Operation *op, const MemRefFields &fields);
  LogicalResult replace(Operation *op, UnrankedFields fields);

  /// Makes the users of a result or a block argument see these fields. Where
  /// the type of `memref` knows a field, that is used instead.
  void define(Value memref, const MemRefFields &fields);
  void define(Value memref, UnrankedFields fields);
  /// Makes the users of `original` see `value`, of its converted type.
  void define(Value original, Value value);

  /// Reports an error that fails the pass, even a partial one.
  InFlightDiagnostic emitError(Operation *op);

  /// Has the body of an isolated op that a rule has made lowered as well.
  void lowerLater(Operation *isolated) { nested.push_back(isolated); }
  /// Whether the blocks of the current region take converted arguments.
  bool areBlocksConverted() const { return blocksAreConverted; }
  /// The function being lowered. Null if there is none, or the builder is in
  /// a region of an unknown op.
  Operation *enclosingFunction();
  /// Whether the walk has passed an op that saves the stack, so that an alloca
  /// here might not last until the function returns.
  bool hasSavedStack() const { return stackIsSaved; }
  /// Whether an alloca here is freed by a later `llvm.intr.stackrestore`.
  bool willRestoreStack() const { return numOpenStackMarks != 0; }
  /// Whether the function may have called itself before it gets here.
  bool mayHaveRecursed() const {
    return hasCalled && frames.calls().findRecursion(body);
  }
  /// An array that lasts as long as the body is being lowered.
  MutableArrayRef<IndexValue> allocateIndices(size_t count);

  /// Of the body being lowered. See DescriptorStorage.h.
  DescriptorPlan descriptors;

private:
  friend class BodyWalker;
  friend class LocalControlFlow;
  friend void abortUnless(Lowering &, Operation *, Value, StringRef);
  friend void trapIf(Lowering &, Operation *, Value);

  /// Where the constants and stack slots of a function, or of a region of an
  /// unknown op, go.
  struct Prologue {
    Operation *lastConstant = nullptr;
    Operation *lastSlot = nullptr;
    Value zeroVariable;
  };
  /// What is known of a value whose type changes.
  struct Counterpart {
    Value value;
    const MemRefFields *fields = nullptr;
    const UnrankedFields *unrankedFields = nullptr;
  };

  void beginBody(Operation *isolated, Declarations &needs, bool isInsideTable);
  /// Returns whether any casts may be left.
  bool endBody();

  Value convertValue(Value value, Type type);
  Value completeStandIn(Operation *standIn);
  Value createStandIn(Value original, ValueRange source);
  bool moveAfterDefinition(Value value);
  Block &prologueBlock();

  LoweringOptions settings;
  TargetInfo machine;
  const FrameSurvey &frames;
  TypeConverter converter;
  Builder cursor;

  Operation *body = nullptr;
  Declarations *declarations = nullptr;
  bool isInsideTable = false;
  bool hasFailed = false;
  bool hasUnknownRegions = false;
  bool stackIsSaved = false;
  bool hasCalled = false;
  unsigned numOpenStackMarks = 0;
  /// The casts that were made or met, less those that are stand-ins.
  int64_t numOtherCasts = 0;
  bool blocksAreConverted = false;
  /// The block to which the ops that follow the current one must move.
  Block *continuation = nullptr;
  /// The branches that a rule has begun and not finished.
  LocalControlFlow *openFlow = nullptr;
  SmallVector<Operation *, 0> nested;

  SideTable<Value, Counterpart> counterparts;
  llvm::BumpPtrAllocator fieldStorage;
  llvm::SmallDenseMap<Block *, Prologue, 2> prologues;
  DenseMap<std::tuple<Block *, Attribute, Type>, Value> constants;
  /// Definitions come before their users.
  SmallVector<Operation *, 0> tentative;
  SmallVector<Operation *, 0> standIns;
};

/// Lets a rule branch. Between construction and `finish`, the builder is at the
/// end of some block, which the rule must end with a terminator:
///
///   LocalControlFlow flow(l, op);
///   Block *failed = flow.addBlock();
///   flow.branchIf(ok, flow.exit(), failed);
///   flow.enter(failed);
///   ...
///   flow.finish();
///
/// Where a region may hold one block only, the blocks go in an
/// `scf.execute_region`.
class LocalControlFlow {
public:
  /// `op` is being lowered. `results` are the arguments of `exit()`.
  LocalControlFlow(Lowering &lowering, Operation *op, TypeRange results = {});

  /// Where the op's own work goes on.
  Block *exit() const { return exitBlock; }
  Block *addBlock(TypeRange arguments = {});
  /// Moves the builder to the end of `block`.
  void enter(Block *block) {
    lowering.builder().setInsertionPointToEnd(*block);
  }
  /// Runs `body`, given the counter, for each number from zero up to `count`.
  void repeat(IndexValue count, function_ref<void(Value)> body);
  /// The same, with values that each round hands to the next by changing them.
  void repeat(IndexValue count, MutableArrayRef<Value> carried,
              function_ref<void(Value)> body);
  void branch(Block *dest, ValueRange arguments = {});
  void branchIf(Value condition, Block *ifTrue, Block *ifFalse,
                ValueRange trueArguments = {}, ValueRange falseArguments = {});

  /// Puts the builder before the op again, and returns what `exit()` was given.
  ValueRange finish();

private:
  Lowering &lowering;
  Operation *op;
  Operation *wrapper = nullptr;
  Block *exitBlock;
};

/// Sets each discardable attribute of `from` on `to`, where it may be inherent.
void copyDiscardableAttrs(const Operation *from, Operation *to);

/// Prints `message` and aborts, unless `condition` holds. `op` is being
/// lowered. This may be used inside a `LocalControlFlow`.
void abortUnless(Lowering &lowering, Operation *op, Value condition,
                 StringRef message);

/// Traps if `condition` holds, which needs no C library. `op` is being lowered.
/// This may be used inside a `LocalControlFlow`.
void trapIf(Lowering &lowering, Operation *op, Value condition);

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_LOWERING_H
