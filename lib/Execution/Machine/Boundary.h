//===- Boundary.h - Between plain data and a running program --------------===//
//
// Cells are the same before and after lowering, so a calling convention matters
// only where it passes a memref as a bare pointer, or through a C wrapper, or
// has added parameters.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_EXECUTION_MACHINE_BOUNDARY_H
#define CAIRN_LIB_EXECUTION_MACHINE_BOUNDARY_H

#include "cairn/Execution/Descriptor.h"

namespace cairn::exec {

void appendScalars(const Layout &layout, const Cell *cells,
                   std::vector<Scalar> &scalars);

/// How a list of values is passed, given the types that it had at first.
class Convention {
public:
  /// Empty if `now` is no lowering of `original`.
  static std::optional<Convention> of(Layouts &layouts, ArrayRef<Type> original,
                                      ArrayRef<Type> now);

  /// Between the cells of the original types and those that are passed.
  SmallVector<Cell> pass(ArrayRef<Cell> cells) const;
  SmallVector<Cell> receive(ArrayRef<Cell> passed) const;

private:
  SmallVector<const Layout *> layouts;
  bool hasBarePointers = false;
};

/// How a function is called from outside, given the type that it had at first.
/// Beyond lowering it, passes may have turned its results into parameters, and
/// given it arenas. This plays the caller that provides those.
class EntryCall {
public:
  /// Empty if `function`, whose type is `now`, cannot have come from
  /// `original`.
  static std::optional<EntryCall> of(Layouts &layouts, Operation *function,
                                     FunctionType original, FunctionType now);

  /// Makes the buffers for the added parameters. This must come first.
  bool allocate(Machine &machine);
  /// As for `Convention`.
  SmallVector<Cell> pass(ArrayRef<Cell> arguments) const;
  SmallVector<Cell> receive(ArrayRef<Cell> returned) const;

private:
  struct AddedParameter {
    ShapedType type;
    uint64_t alignment;
    /// Where the cells of the result that it holds stood among those of all
    /// results. Empty for an arena.
    std::optional<size_t> resultCell;
    SmallVector<Cell, 11> cells;
  };

  static SmallVector<AddedParameter, 0> arenasOf(Operation *function);

  Convention inputs, outputs;
  SmallVector<AddedParameter, 0> added;
};

/// Makes the cells of the arguments, and a buffer for each memref.
bool importArguments(Machine &machine, ArrayRef<Type> types,
                     ArrayRef<Datum> arguments, SmallVectorImpl<Cell> &cells,
                     std::vector<Cell> &buffers);

/// The elements of a memref come in row-major order.
bool exportValues(Machine &machine, ArrayRef<Type> types, ArrayRef<Cell> cells,
                  std::vector<Datum> &data);
/// Appends the scalars of each element, or poison where there is none to read.
bool exportElements(Machine &machine, const Descriptor &memref,
                    const Layout &element, Datum &datum);

/// Records an event, or else ends the run.
Emulation emulateUnknownFunction(const Symbol &function);

/// Gives each public global that exists new contents, made from `occasion`.
bool overwritePublicGlobals(Machine &machine, uint64_t occasion);
/// Stores values that depend only on the seed and on `name`.
bool fillAtRandom(Machine &machine, StringRef name, const Layout &layout,
                  Cell pointer);

} // namespace cairn::exec

#endif // CAIRN_LIB_EXECUTION_MACHINE_BOUNDARY_H
