//===- Data.cpp - Values that enter and leave a run -----------------------===//

#include "cairn/Execution/Data.h"

#include "Dialect/LLVM/IR/TargetInfo.h"
#include "cairn/Execution/Layout.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/raw_ostream.h"

using namespace cairn;
using namespace cairn::exec;

SmallVector<Type> exec::scalarTypesOf(Type type) {
  Layouts layouts(type.context(), TargetInfo());
  if (layouts.of(type).isUnknown)
    return {};
  if (auto memref = asDescribed(type))
    type = memref.elementType();
  SmallVector<Type> types;
  if (type.isIntOrIndexOrFloat() || isa<VectorType, ComplexType>(type))
    layouts.of(type).forEachScalar(
        [&](const Layout &scalar) { types.push_back(scalar.type); });
  if (!types.empty() && !types[0].isIntOrIndexOrFloat())
    types.clear();
  return types;
}

/// With the fewest digits that read back as the same number.
static void printFloat(raw_ostream &os, const APFloat &value) {
  if (!value.isFinite()) {
    os << (value.isNaN() ? "nan" : value.isNegative() ? "-inf" : "inf");
    return;
  }
  llvm::SmallString<48> text;
  for (unsigned digits = 1; digits != 40; ++digits) {
    text.clear();
    value.toString(text, digits, /*FormatMaxPadding=*/9);
    if (APFloat(value.getSemantics(), text).bitwiseIsEqual(value))
      break;
  }
  os << text.str().lower();
}

void exec::print(raw_ostream &os, const Scalar &scalar, Type type) {
  auto real = dyn_cast<FloatType>(type);
  if (scalar.state == State::Poison)
    os << "poison";
  else if (scalar.state == State::Uninitialized)
    os << "uninitialised";
  else if (scalar.state == State::Address)
    os << "address";
  else if (real)
    printFloat(os, APFloat(real.semantics(), scalar.bits));
  else if (type && type.isSignlessInteger(1))
    os << (scalar.bits.isZero() ? "false" : "true");
  else
    scalar.bits.print(os, !type || !type.isUnsignedInteger());
}

/// The types that the scalars of a value go round.
static void appendTypes(const Layout &layout, SmallVectorImpl<Type> &types) {
  if (layout.isScalar() || layout.kind == Layout::Opaque ||
      asDescribed(layout.type))
    return types.push_back(layout.type);
  for (uint64_t i = 0; i != layout.count && layout.cells != 0; ++i)
    appendTypes(*layout.element, types);
  for (const Layout::Field &field : layout.fields)
    appendTypes(*field.layout, types);
}

void exec::print(raw_ostream &os, const Datum &datum, size_t maxScalars) {
  if (datum.isPoison) {
    os << "poison";
    return;
  }
  auto memref = asDescribed(datum.type);
  Layouts layouts(datum.type.context(), TargetInfo());
  const Layout &layout = layouts.of(memref ? memref.elementType() : datum.type);
  SmallVector<Type> types;
  if (!datum.scalars.empty())
    appendTypes(layout, types);
  bool isList = memref || !layout.isScalar();
  os << (isList ? "[" : "");
  for (auto [index, scalar] : llvm::enumerate(datum.scalars)) {
    os << (index != 0 ? ", " : "");
    if (isList && index == maxScalars) {
      os << "...";
      break;
    }
    print(os, scalar, types[index % types.size()]);
  }
  os << (isList ? "]" : "");
}
