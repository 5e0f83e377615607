//===- Outcome.h - What a run did -----------------------------------------===//
//
// Plain data: it holds types and locations but no op, so it outlives the IR.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_EXECUTION_OUTCOME_H
#define CAIRN_EXECUTION_OUTCOME_H

#include "cairn/Execution/Data.h"
#include "cairn/IR/Location.h"

#include <string>

namespace cairn::exec {

enum class Ending : uint8_t {
  Finished,
  /// The program has undefined behaviour.
  Undefined,
  /// It called `abort` or `exit`, or an assertion failed. The message of an
  /// assertion is in the output, as it is after lowering.
  Aborted,
  /// An op, a type or a callee cannot be interpreted.
  Unsupported,
  OutOfBudget,
};

/// A message with its notes: the allocation, the free, and the call stack.
struct Report {
  struct Note {
    Location location;
    std::string message;
  };

  Location location;
  std::string message;
  std::vector<Note> notes;
};

/// A call of a function that has no body and is not emulated.
struct Event {
  std::string callee;
  /// The elements of a memref are in row-major order.
  std::vector<Datum> arguments;
  /// How much had been printed by then.
  size_t outputSize = 0;
  Location location;
  /// What the public globals held, in order of name.
  std::vector<Datum> globals = {};
};

/// Text that another correct run may print differently, in any length.
struct OutputSpan {
  size_t start = 0;
  size_t size = 0;
  /// `Varying`, which includes any NaN, or `Address`.
  State state = State::Varying;
};

/// Reasons why another correct run may differ.
struct Variation {
  /// An op with fast-math flags ran. Its results are `Varying`.
  bool fastMath = false;
  /// The sign or payload of a NaN reached a value that is not a NaN, which is
  /// then `Varying`. A NaN itself stays `Defined`, and equals any other.
  bool nanBits = false;
  /// A math function ran that need not be rounded exactly. Its results stay
  /// `Defined`, as the op, the intrinsic and the libm call give the same here.
  bool approximation = false;
  /// An affine expression overflowed. Its value is `Varying`.
  bool affineOverflow = false;
  /// A parallel loop ran, in the order of a sequential one.
  bool parallelOrder = false;
  /// A `Varying` or `Address` value decided a branch, an index or a size, so
  /// all that came later may differ, the ending too.
  bool control = false;
};

struct Outcome {
  struct Memory {
    /// The name of a global, or empty for an argument.
    std::string global;
    unsigned argument = 0;
    /// The whole buffer, in the order of memory.
    Datum contents;
    /// If so, there are no contents.
    bool isFreed = false;
  };

  Ending ending = Ending::Finished;
  /// Why it did not finish.
  Report report;
  /// If it called `exit`.
  std::optional<int64_t> exitStatus;

  /// Only if it finished. The elements of a memref are in row-major order, and
  /// are poison where its buffer is gone.
  std::vector<Datum> results;
  /// Only if it finished: each buffer that was passed in, and then each public
  /// global of the interface that can be written, by name.
  std::vector<Memory> memory;

  /// What was printed, unless that went to a stream.
  std::string output;
  std::vector<OutputSpan> looseOutput;
  std::vector<Event> events;
  Variation variation;

  // The rest is not behaviour.
  uint64_t steps = 0;
  uint64_t peakHeapBytes = 0;
  uint64_t peakStackBytes = 0;
  /// On request: one for each op whose heap buffers were neither freed nor
  /// returned.
  std::vector<Report> leaks;
};

} // namespace cairn::exec

#endif // CAIRN_EXECUTION_OUTCOME_H
