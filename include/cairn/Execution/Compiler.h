//===- Compiler.h - From ops to the register form -------------------------===//
//
// Each dialect attaches a rule to each of its ops:
//
//   static void compileAdd(Compiler &c, toy::AddOp op) {
//     Operand lhs = c.operand(op.lhs()), rhs = c.operand(op.rhs());
//     c.bind(op.result(), c.calculate({Fn::Add}, {lhs, rhs}).reg);
//   }
//   ...
//   attachRule(table, compileAdd);
//
// A register is written by one op only, so a value that is another one
// unchanged, or a part of one, just shares its registers. An op with no rule
// compiles too: to an action that ends the run if it is reached.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_EXECUTION_COMPILER_H
#define CAIRN_EXECUTION_COMPILER_H

#include "cairn/Execution/Machine.h"
#include "cairn/IR/InterfaceTable.h"
#include "cairn/IR/SideTable.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace cairn::exec {

class Compiler;

/// A function's body, or a global's initialiser.
std::unique_ptr<Code> compile(Machine &machine, const Symbol &symbol);

/// Emits the code that does what an op means.
using Rule = std::function<void(Compiler &, Operation *)>;

/// The interface through which the interpreter runs an op. A terminator that
/// leaves its region has none, because the op around it gives it its meaning.
struct OpSemantics {
  static const char id;
  Rule compile;
};

/// Gives all of `OpTs` one meaning.
template <typename... OpTs>
void attachRule(InterfaceTable &table, const Rule &rule) {
  (table.attach(OpTs::definition, OpSemantics{rule}), ...);
}

/// For a rule that takes the wrapper of its op.
template <typename OpT>
void attachRule(InterfaceTable &table, void (*rule)(Compiler &, OpT)) {
  attachRule<OpT>(
      table, Rule([rule](Compiler &c, Operation *op) { rule(c, OpT(op)); }));
}

/// A place in the code, which may be named before it is reached.
enum class Label : uint32_t {};

/// Registers with their layout.
struct Operand {
  Reg reg;
  const Layout *layout;
};

struct Loop {
  Reg counter() const { return control.a; }

  Instruction control;
  Label start, end;
};

using Regs = SmallVector<Reg, 6>;

class Compiler {
public:
  explicit Compiler(Machine &machine)
      : machine(machine), layouts(machine.layouts) {}

  std::unique_ptr<Code> compileBody(const Symbol &symbol);

  //===--------------------------------------------------------------------===//
  // Registers
  //===--------------------------------------------------------------------===//

  const Layout &layoutOf(Value value) {
    return layouts.of(isOnElements ? elementTypeOrSelf(value.type())
                                   : value.type());
  }
  /// Gives a value registers of its own, if it has none yet.
  Reg reg(Value value);
  Regs regs(ValueRange values);
  Operand operand(Value value) { return {reg(value), &layoutOf(value)}; }
  SmallVector<Operand, 3> operands(ValueRange values);
  /// Makes a value share registers. It must have none yet.
  void bind(Value value, Reg reg) { homes[value] = reg; }
  void bind(ValueRange values, ArrayRef<Reg> regs);
  /// Gives the values one run of new registers, in order.
  Reg bindTogether(ValueRange values);
  Reg temporary(uint64_t cells = 1);
  Reg constant(ArrayRef<Cell> cells);
  Reg indexConstant(int64_t value);
  /// A value with every cell in one state, and all bits zero.
  Reg uniformConstant(const Layout &layout, State state);
  /// The entries of a static list, with `dynamic` standing in for each `?`.
  Regs mixedList(ArrayRef<int64_t> integers, ValueRange dynamic);

  //===--------------------------------------------------------------------===//
  // Instructions
  //===--------------------------------------------------------------------===//

  void emit(Instruction instruction);
  void act(Action action);
  /// Ends the run, if control gets here. `what` follows "cannot interpret".
  void decline(const Twine &what);

  void move(Reg dest, Reg source, uint64_t cells = 1);
  /// Moves all at once, so the two lists may overlap.
  void moveAll(ArrayRef<Reg> dests, ValueRange sources);
  /// Puts the values next to each other.
  Reg gather(ValueRange values);
  Reg gather(ArrayRef<Reg> cells);

  /// Fills in the operands of `calculation`.
  void calculate(Calculation calculation, ArrayRef<Operand> operands, Reg dest);
  Operand calculate(Calculation calculation, ArrayRef<Operand> operands);
  Reg onIndices(Fn fn, Reg lhs, Reg rhs, uint8_t flags = 0);
  Reg compareIndices(unsigned predicate, Reg lhs, Reg rhs);

  Reg advance(Reg pointer, Reg count, uint64_t stride, bool isForward = false);
  /// The address of an element of a ranked memref.
  Reg subscript(Value memref, ArrayRef<Reg> indices, bool isChecked = true);
  /// With no alignment given, that of the layout is needed.
  void load(Operand dest, Reg pointer, std::optional<int64_t> alignment = {});
  void store(Operand value, Reg pointer, std::optional<int64_t> alignment = {});

  //===--------------------------------------------------------------------===//
  // Control flow
  //===--------------------------------------------------------------------===//

  Label makeLabel();
  void place(Label label);
  Label labelOf(Block *block);
  void jump(Label target) { jump({Opcode::Jump}, target); }
  void jumpUnless(Reg condition, Label target) {
    jump({.opcode = Opcode::JumpUnless, .a = condition}, target);
  }
  void jump(Instruction instruction, Label target);
  /// What is emitted between these runs with a counter of up to 64 bits, from
  /// `lower` to below `upper`.
  Loop beginLoop(Operand lower, Reg upper, Reg step, bool isUnsigned = false);
  void endLoop(const Loop &loop);

  /// Compiles a region in place. `finish` gets each terminator that leaves it,
  /// and control goes on from the end of what that emits.
  void inlineRegion(Region &region, function_ref<void(Operation *)> finish);
  /// The same, with the operands of such a terminator moved to `dests`.
  void inlineRegion(Region &region, ArrayRef<Reg> dests);

  //===--------------------------------------------------------------------===//
  // Tensors; Tensors.h has the rest
  //===--------------------------------------------------------------------===//

  /// Whether nothing can read `tensor` after the op being compiled, which has
  /// it as just one of its operands.
  bool isLastUse(Value tensor);
  /// Must precede a move of `value` to another place. If that makes two names
  /// for one tensor, neither is updated in place from then on.
  void share(Value value);

  const Code &emitted() const { return *code; }

  Machine &machine;
  Layouts &layouts;

private:
  void compileOp(Operation *op);
  void compileOnElements(Operation *op, const Rule &rule);
  void compileBlocks(Region &region, function_ref<void(Operation *)> finish);
  void observe(ValueRange values);
  void access(bool isStore, Operand value, Reg pointer,
              std::optional<int64_t> alignment);
  bool hasRoomFor(uint64_t cells);
  void link();

  std::unique_ptr<Code> code = std::make_unique<Code>();
  SideTable<Value, std::optional<Reg>> homes;
  DenseMap<Block *, Label> blockLabels;
  std::map<int64_t, Reg> indexConstants;
  std::vector<size_t> labelPlaces;
  Site site = 0;
  bool isTooLarge = false;
  /// Whether an elementwise op is being compiled for one element of its
  /// tensors.
  bool isOnElements = false;
  /// For each tensor that has been asked about, the ops that use it last.
  DenseMap<Value, llvm::SmallPtrSet<Operation *, 1>> lastUsers;
};

} // namespace cairn::exec

#endif // CAIRN_EXECUTION_COMPILER_H
