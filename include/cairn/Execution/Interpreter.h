//===- Interpreter.h - Running a function, with checks --------------------===//
//
// A function is called in the types that it had before lowering, whatever has
// become of its signature since: expanded descriptors, bare pointers, results
// in a struct, or another index width.
//
//   Interface interface = Interface::of(original);
//   RunOptions options;
//   options.interface = &interface;
//   Outcome before = Interpreter(original, options).run("f", arguments);
//   Outcome after = Interpreter(lowered, options).run("f", arguments);
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_EXECUTION_INTERPRETER_H
#define CAIRN_EXECUTION_INTERPRETER_H

#include "cairn/Execution/Outcome.h"
#include "cairn/IR/Operation.h"
#include "llvm/Support/raw_ostream.h"

#include <functional>
#include <map>
#include <memory>
#include <set>

namespace cairn {
struct Pipeline;
} // namespace cairn

namespace cairn::exec {

class Machine;

/// The types of a module's symbols, taken before a pipeline changes them. A
/// symbol of a nested module is named as in `inner::f`.
struct Interface {
  static Interface of(Operation *module);

  /// Each `func.func` and `llvm.func`, with a body or without.
  std::map<std::string, FunctionType, std::less<>> functions;
  /// Where each of those stood.
  std::map<std::string, Location, std::less<>> locations;
  /// Each public `memref.global` that is not constant.
  std::map<std::string, MemRefType, std::less<>> globals;
  /// The declarations that are marked as touching no memory.
  std::set<std::string, std::less<>> pureFunctions;
};

/// What the options of a pipeline's lowerings say about the machine. Use one
/// target for all runs that are compared.
struct Target {
  static Target of(const Pipeline &pipeline);

  /// Functions that are emulated, even where the module defines them.
  struct Allocator {
    /// Any may be empty.
    std::string alloc, alignedAlloc, free;
  };

  /// Beside `malloc` and upstream's generic functions.
  std::vector<Allocator> allocators;
  /// The width of `index`, in ops that are not yet lowered too. Zero leaves it
  /// to the target that the module states.
  unsigned indexWidth = 0;
};

struct Budget {
  /// One for a simple op or a word that is copied, and more for other ops.
  uint64_t steps = 10'000'000'000;
  /// Heap, stack and globals that are live at once, and recorded output.
  uint64_t memoryBytes = uint64_t(1) << 30;
  uint64_t callDepth = 100'000;
};

struct RunOptions {
  /// Must outlive the interpreter. Null means that of the module as it is.
  const Interface *interface = nullptr;
  Target target;
  Budget budget;

  /// Makes each call of an unknown function an event, instead of the end of the
  /// run. Its results, and what it writes to the memrefs that it is given,
  /// depend only on `seed`, its name and the number of events before it.
  bool recordsEvents = false;
  uint64_t seed = 0;
  /// Whether to fill `Outcome::memory` and `Outcome::leaks`.
  bool recordsMemory = true;
  bool recordsLeaks = false;
  /// Whether results count as output, which must not be poison or
  /// uninitialised.
  bool printsResults = false;
  /// Takes the output as it is printed, in place of `Outcome::output`.
  /// The run aborts if that fails.
  llvm::raw_fd_ostream *output = nullptr;

  /// Hears each integer, float, index or vector that an op result or a block
  /// argument takes, each time. It makes a run many times slower.
  std::function<void(Value, const Datum &)> observer;
  /// If set, limits `observer` to these values. It is asked once for each.
  std::function<bool(Value)> isObserved;
};

/// What surrounds one call.
struct Scenario {
  /// Unless it is zero, the public globals start with values made from it.
  uint64_t globalsSeed = 0;
  /// Whether the function is first called once more, with the same arguments.
  bool isSecondCall = false;
  /// A tighter bound on steps than the budget.
  uint64_t steps = UINT64_MAX;
};

/// Compiles each function when it is first called, and keeps the code between
/// runs, so the module must be valid and must not change meanwhile.
class Interpreter {
public:
  Interpreter(Operation *module, RunOptions options);
  ~Interpreter();

  /// Starts from fresh memory. The `scalars` of a memref argument are its whole
  /// buffer in the order of memory, gaps included. A function that is missing,
  /// or whose signature does not fit the interface, is `Unsupported`.
  Outcome run(StringRef function, ArrayRef<Datum> arguments,
              const Scenario &scenario = {});

private:
  std::unique_ptr<Machine> machine;
};

/// Emits the report as a diagnostic.
void emit(Context &context, const Report &report, Severity severity);

} // namespace cairn::exec

#endif // CAIRN_EXECUTION_INTERPRETER_H
