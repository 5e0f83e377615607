//===- Structure.h - A loop nest and its scalar body, as data -------------===//
//
// An op such as `linalg.matmul` is defined by a formula:
//
//   loops    m, n, k
//   accesses lhs[m, k]   rhs[k, n]   out[m, n]
//   body     add(out, mul(cast(lhs), cast(rhs)))
//
// The text is compiled to the tables below when the dialect is generated, so
// nothing is parsed when an op is made. docs/structured-ops.md is the manual.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_MODEL_STRUCTURE_H
#define CAIRN_MODEL_STRUCTURE_H

#include "cairn/Model/Definition.h"

namespace cairn {

/// One index of an operand: a loop, or a loop plus its position in a sliding
/// window. The n-th such sum of an access is scaled by the op's n-th stride and
/// n-th dilation.
struct IndexDef {
  uint8_t loop;
  uint8_t windowLoop = noIndex;
};

/// Says which element of an operand each iteration works on.
struct AccessDef {
  enum Kind : uint8_t {
    /// `a[i, j]`: the indices are listed.
    Listed,
    /// `a[...]`: there is one loop for each dimension of the output, and the
    /// operand is indexed by all of them, unless it has no dimensions.
    AnyRank,
    /// `a`: the attributes of the op decide.
    FromAttributes,
  };
  Kind kind = Listed;
  ArrayRef<IndexDef> indices;
};

/// What a body can apply to scalars. The op that implements a function depends
/// on the type of its arguments.
enum class ScalarFunction : uint8_t {
  Exp,
  Log,
  Abs,
  Ceil,
  Floor,
  NegF,
  Reciprocal,
  Round,
  Sqrt,
  Rsqrt,
  Square,
  Tanh,
  Erf,
  Add,
  Sub,
  Mul,
  Div,
  DivUnsigned,
  MaxSigned,
  MinSigned,
  MaxUnsigned,
  MinUnsigned,
  PowF,
  Select,
  /// To the element type of the output. Integers count as signed, unless the
  /// op's `cast` attribute says otherwise.
  Cast,
  CastUnsigned,
  ToI32,
  ToF64,
};

/// As it is spelt in a formula.
StringRef nameOf(ScalarFunction function);
unsigned arityOf(ScalarFunction function);

/// A body is a list of steps in postfix order: each pushes one value on a
/// stack, and a call first pops its arguments.
struct ScalarStep {
  enum Kind : uint8_t {
    /// The element of the operand whose position is `value`.
    Element,
    /// The index of the loop whose position is `value`.
    LoopIndex,
    /// The i64 constant `value`.
    Integer,
    /// The f64 constant whose bits are `value`.
    Float,
    /// The `ScalarFunction` whose number is `value`.
    Call,
  };
  Kind kind;
  uint64_t value;
};

struct StructureDef {
  /// A loop that does not index the output is a reduction.
  uint8_t numLoops = 0;
  /// One for each operand. The last is the output.
  ArrayRef<AccessDef> accesses;
  ArrayRef<ScalarStep> body;

  /// What the above was compiled from. Generated tables leave it out.
  StringRef loopsText;
  ArrayRef<StringRef> accessTexts;
  StringRef bodyText;
};

} // namespace cairn

#endif // CAIRN_MODEL_STRUCTURE_H
