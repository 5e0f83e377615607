//===- Machine.h - The state of a running program -------------------------===//
//
// Frames are on a stack of our own, so the depth of calls is a budget and not a
// matter of the host's stack.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_EXECUTION_MACHINE_H
#define CAIRN_EXECUTION_MACHINE_H

#include "cairn/Execution/Code.h"
#include "cairn/Execution/Memory.h"

#include <map>

namespace cairn::exec {

/// Stands in for a function's body. Takes its argument and its result cells.
using Emulation =
    std::function<bool(Machine &, ArrayRef<Cell>, MutableArrayRef<Cell>)>;

/// A function or a global.
struct Symbol {
  Operation *op = nullptr;
  Site site = 0;
  /// With the modules that it is nested in.
  std::string name;

  /// Of a function. The first is a least number if it is variadic.
  uint64_t argumentCells = 0, resultCells = 0;
  /// One of these is set on first use. A global's code initialises it.
  std::unique_ptr<Code> code;
  Emulation emulation;

  /// Has no origin until this run has asked for it.
  Cell address;
};

/// The name of `symbol` as seen from `root`.
std::string qualifiedName(Operation *symbol, Operation *root);
/// Of a `func.func` or an `llvm.func`; null for any other op.
FunctionType signatureOf(Operation *function);

class Machine {
public:
  Machine(Operation *root, RunOptions options);

  /// Begins a run.
  void reset();
  /// Runs a function to its end. If the run ends first, adds the call stack to
  /// the report.
  bool call(Symbol &function, ArrayRef<Cell> arguments,
            MutableArrayRef<Cell> results);

  Symbol &symbolFor(Operation *op);
  /// Null if there is none of that qualified name.
  Symbol *findSymbol(StringRef name);
  /// Gives a symbol its address and its contents, if it has none yet. Not for
  /// use while a call is running.
  bool instantiate(Symbol &symbol);

  /// Ends the tensors that the program can no longer reach.
  void collectTensors() {
    memory.collectTensors(ArrayRef(registers).take_front(registersUsed));
  }

  Operation *const root;
  const RunOptions options;
  const Interface &interface;
  Layouts layouts;
  Monitor monitor;
  Memory memory;
  /// Where the descriptors of unranked memrefs are kept, by their contents.
  std::map<std::vector<uint64_t>, Cell> descriptors;
  /// The buffer of each constant tensor that this run has met.
  DenseMap<Attribute, Cell> tensorConstants;

private:
  struct Frame {
    const Symbol *symbol;
    /// What runs next in it.
    const Instruction *resume;
    /// Indices in `registers`: of its first constant, of its register 0, and
    /// of the place for its results.
    size_t start, base, results;
    uint64_t stackMark;
    Site caller;
  };

  /// Runs until no frame is left.
  bool dispatch();
  /// Does all that an instruction means, where its short cut does not apply.
  /// Afterwards, the run goes on from the `resume` of the top frame.
  bool perform(const Instruction &instruction);
  bool select(const Instruction &instruction, Cell *r);
  bool advance(const Instruction &instruction, Cell *r);
  bool subscript(const Instruction &instruction, Cell *r);
  bool controlLoop(const Instruction &instruction, Cell *r);
  bool callIndirect(const Instruction &instruction, Cell *r);
  void jump(const Instruction &instruction);

  /// Arguments and results are at these indices of `registers`.
  bool enter(Symbol &function, size_t arguments, size_t count, size_t results);
  bool pushFrame(const Symbol &symbol, size_t results);
  void leave(const Cell *results, size_t count);
  /// May push the frame of an initialiser.
  bool createAddress(Symbol &symbol);
  void noteCallStack();

  Interface ownInterface;
  std::deque<Symbol> symbols;
  DenseMap<Operation *, Symbol *> symbolsByOp;
  DenseMap<uint64_t, Symbol *> functionsByAddress;
  std::vector<Frame> frames;
  std::vector<Cell> registers;
  size_t registersUsed = 0;
};

} // namespace cairn::exec

#endif // CAIRN_EXECUTION_MACHINE_H
