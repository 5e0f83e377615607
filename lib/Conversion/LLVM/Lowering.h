//===- Lowering.h - What a lowering rule works with -----------------------===//
//
// The rewriter for the llvm dialect. To what ConversionRewriter.h offers, it
// adds memrefs as their scalar fields, constants and stack slots at the start
// of the function, and calls of functions that the module need not have yet.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_LLVM_LOWERING_H
#define CAIRN_LIB_CONVERSION_LLVM_LOWERING_H

#include "Conversion/Descriptors/FrameAnalysis.h"
#include "Conversion/Descriptors/MemRefFields.h"
#include "Conversion/LLVM/Declarations.h"
#include "Conversion/LLVM/LLVMTypeConverter.h"
#include "Conversion/LLVM/LowerToLLVM.h"
#include "Dialect/LLVM/IR/TargetInfo.h"
#include "llvm/Support/Allocator.h"

namespace cairn {

class Allocator;
class LocalControlFlow;

/// What the rewriters of all threads share during one pass.
struct LoweringSetup {
  const LoweringOptions &options;
  const Allocator &allocator;
  const FrameAnalysis &frames;
};

/// Whether some rule that `options` selects gives the descriptor of an unranked
/// memref a place in memory.
bool makesUnrankedDescriptors(Context &context, const LoweringOptions &options);

class Lowering final : public ConversionRewriter {
public:
  Lowering(Context &context, const LoweringSetup &setup,
           const TargetInfo &target);

  /// Does `convertBody`. The symbols that the body needs go into `needs`, if
  /// `canAddSymbols` says that there is a table for them.
  LogicalResult lowerBody(Operation *isolated, Declarations &needs,
                          bool canAddSymbols,
                          SmallVectorImpl<Operation *> &nested);

  const LoweringOptions &options() const { return setup.options; }
  const Allocator &allocator() const { return setup.allocator; }
  const FrameAnalysis &frames() const { return setup.frames; }
  const TargetInfo &target() const { return machine; }

  //===--------------------------------------------------------------------===//
  // Types and values
  //===--------------------------------------------------------------------===//

  LLVMTypeConverter &types() { return converter; }
  IntegerType indexType() const { return converter.indexType(); }
  LLVM::PointerType pointerType() const { return converter.pointerType(); }
  /// Of an llvm type. One that only LLVM can size gets a guess.
  TypeLayout layoutOf(Type type) const {
    return machine.layoutOf(type).value_or(TypeLayout{8, 8, false});
  }

  IndexValue index(Value value) { return operand(value); }
  /// Cheaper than `operand`, which builds the descriptor.
  MemRefFields memref(Value value);
  UnrankedFields unranked(Value value);

  //===--------------------------------------------------------------------===//
  // Building
  //===--------------------------------------------------------------------===//

  /// `llvm.mlir.constant(value) : type`. A function has each constant once, at
  /// its start, and only if it is used.
  Value constant(Attribute value, Type type);
  /// The null pointer of that type, which is also made once.
  Value nullPointer(Type type) { return constant(Attribute(), type); }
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

  using ConversionRewriter::define;
  using ConversionRewriter::replace;

  /// Erases `op`, whose one result is a memref with these fields. Succeeds.
  LogicalResult replace(Operation *op, const MemRefFields &fields);
  LogicalResult replace(Operation *op, UnrankedFields fields);

  /// Makes the users of a result or a block argument see these fields. Where
  /// the type of `memref` knows a field, that is used instead.
  void define(Value memref, const MemRefFields &fields);
  void define(Value memref, UnrankedFields fields);

  //===--------------------------------------------------------------------===//
  // Where the walk is
  //===--------------------------------------------------------------------===//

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
    return hasCalled && frames().calls().findRecursion(body());
  }
  /// An array that lasts as long as the body is being lowered.
  MutableArrayRef<IndexValue> allocateIndices(size_t count);

  /// Of the body being lowered. See DescriptorStorage.h.
  DescriptorPlan descriptors;
  /// For `extractRow`: the row with some number in some array.
  DenseMap<std::pair<Value, int64_t>, Value> knownRows;

private:
  friend class LocalControlFlow;

  /// Where the constants and stack slots of a function, or of a region of an
  /// unknown op, go.
  struct Prologue {
    Operation *lastConstant = nullptr;
    Operation *lastSlot = nullptr;
    Value zeroVariable;
  };

  /// A call that `call` has made. Every allocation makes the same few, and to
  /// work out their types and attributes again would be much of its cost.
  struct RuntimeCall {
    Operation *table;
    StringAttr name;
    LLVM::FuncType type;
    bool needsDeclaration;
    SmallVector<Attribute, 0> slots;
  };

  ConversionRule selectRule(Operation *op) override;
  bool isLegal(Operation *op) const override;
  void beginBody() override;
  void endBody() override;
  bool enterRegion(Region &region) override;
  Value convertConstant(Value value, Type type) override;
  Value assembleParts(Type type, const void *parts) override;

  ConversionRule ruleFor(const OpKind &kind);
  bool convertBlocks(Region &region);
  Block &prologueBlock();

  const LoweringSetup &setup;
  TargetInfo machine;
  LLVMTypeConverter converter;
  bool makesDescriptors;
  /// By the index of the kind. Empty until that kind is met.
  SmallVector<std::optional<ConversionRule>, 0> rules;

  SmallVector<RuntimeCall, 4> runtimeCalls;

  Declarations *declarations = nullptr;
  bool isInsideTable = false;
  bool hasUnknownRegions = false;
  bool stackIsSaved = false;
  bool hasCalled = false;
  unsigned numOpenStackMarks = 0;
  /// The branches that a rule has begun and not finished.
  LocalControlFlow *openFlow = nullptr;

  /// Holds the fields of memrefs, which are the parts that the base class
  /// keeps.
  llvm::BumpPtrAllocator fieldStorage;
  llvm::SmallDenseMap<Block *, Prologue, 2> prologues;
  DenseMap<std::tuple<Block *, Attribute, Type>, Value> constants;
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

  /// Branches off to the code that `stop` emits, which must not return, when
  /// `condition` equals `stopsWhen`. This may be used inside another flow.
  static void stopOn(Lowering &lowering, Operation *op, Value condition,
                     bool stopsWhen, function_ref<void()> stop);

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

#endif // CAIRN_LIB_CONVERSION_LLVM_LOWERING_H
