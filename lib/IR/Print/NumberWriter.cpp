//===- NumberWriter.cpp - The text of floats and of bulk constants --------===//
//
// A float is printed in the first of three forms that reads back exactly.
//
//===----------------------------------------------------------------------===//

#include "IR/Builtin/RawNumbers.h"
#include "IR/Print/NodeWriter.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

#include <charconv>

using namespace cairn;
using namespace cairn::detail;

//===----------------------------------------------------------------------===//
// Floats
//===----------------------------------------------------------------------===//

/// Other tools read every decimal literal through a double.
static bool fitsInDouble(APFloat value) {
  if (APFloat::semanticsSizeInBits(value.getSemantics()) <= 64)
    return true;
  bool losesInfo = false;
  value.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven,
                &losesInfo);
  return !losesInfo;
}

template <typename Native>
static bool readsBackAs(StringRef text, Native value) {
  Native read = 0;
  std::from_chars(text.begin(), text.end(), read);
  return read == value;
}

static bool readsBack(StringRef text, const APFloat &value) {
  const llvm::fltSemantics &semantics = value.getSemantics();
  if (value.isNormal() && &semantics == &APFloat::IEEEsingle())
    return readsBackAs(text, value.convertToFloat());
  if (value.isNormal() && &semantics == &APFloat::IEEEdouble())
    return readsBackAs(text, value.convertToDouble());
  return APFloat(semantics, text).bitwiseIsEqual(value);
}

bool NodeWriter::writeFloat(const APFloat &value) {
  llvm::SmallString<64> text;
  if (value.isFinite() && fitsInDouble(value)) {
    value.toString(text, /*FormatPrecision=*/6, /*FormatMaxPadding=*/0,
                   /*TruncateZero=*/false);
    if (!readsBack(text, value)) {
      text.clear();
      value.toString(text);
    }
    if (text.str().contains('.')) {
      out << text.str();
      return false;
    }
    text.clear();
  }
  value.bitcastToAPInt().toString(text, 16, /*Signed=*/false,
                                  /*formatAsCLiteral=*/true);
  out << text.str();
  return true;
}

//===----------------------------------------------------------------------===//
// Bulk constants
//===----------------------------------------------------------------------===//

void NodeWriter::writeHex(StringRef bytes) {
  // Arithmetic rather than a table, so that the loop vectorises.
  auto digit = [](uint8_t nibble) {
    return char(nibble + (nibble < 10 ? '0' : 'A' - 10));
  };
  char *__restrict text = out.reserve(bytes.size() * 2);
  const uint8_t *__restrict data = bytes.bytes_begin();
  size_t size = bytes.size();
#pragma omp simd
  for (size_t i = 0; i < size; ++i) {
    text[2 * i] = digit(data[i] >> 4);
    text[2 * i + 1] = digit(data[i] & 15);
  }
  out.advanceTo(text + bytes.size() * 2);
}

void NodeWriter::writeRawNumber(const char *data, Type type) {
  APInt bits = readRaw(data, type.bitWidth());
  if (auto real = dyn_cast<FloatType>(type))
    writeFloat(APFloat(real.semantics(), bits));
  else if (type.isInteger(1))
    out << bits.getBoolValue();
  else
    out.printInteger(bits, !type.isUnsignedInteger());
}

void NodeWriter::writeDenseArray(DenseArrayAttr attr, Style style) {
  Type type = attr.elementType();
  if (style == Style::Stripped)
    out << '[';
  else
    out << "array<" << type << (attr.empty() ? "" : ": ");
  out.printCommaSeparated(llvm::seq(attr.size()), [&](size_t index) {
    writeRawNumber(attr.rawData().data() + index * rawSize(type.bitWidth()),
                   type);
  });
  out << (style == Style::Stripped ? ']' : '>');
}

static bool isSplat(ElementsAttr attr) {
  auto strings = dyn_cast<DenseStringElementsAttr>(attr);
  return strings ? strings.isSplat() : isa<SplatElementsAttr>(attr);
}

static bool isElided(ElementsAttr attr, const PrintingFlags &flags) {
  if (auto sparse = dyn_cast<SparseElementsAttr>(attr))
    return isElided(sparse.indices(), flags) ||
           isElided(sparse.values(), flags);
  return flags.elideElementsLimit && !isSplat(attr) &&
         attr.numElements() > *flags.elideElementsLimit;
}

void NodeWriter::writeResourceName(StringRef name) {
  out.state->late->usedResources.insert(name);
  out.printKeywordOrString(name);
}

void NodeWriter::writeElements(ElementsAttr attr) {
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(attr)) {
    out << "dense_resource<";
    writeResourceName(resource.name());
  } else if (isElided(attr, out.flags())) {
    out << "dense_resource<__elided__";
  } else if (auto sparse = dyn_cast<SparseElementsAttr>(attr)) {
    out << "sparse<";
    if (sparse.indices().numElements() != 0) {
      writeDenseLiteral(sparse.indices(), /*allowHex=*/false);
      out << ", ";
      writeDenseLiteral(sparse.values(), /*allowHex=*/true);
    }
  } else {
    out << "dense<";
    writeDenseLiteral(attr, /*allowHex=*/true);
  }
  out << '>';
}

void NodeWriter::writeDenseHex(DenseElementsAttr attr) {
  out << "\"0x";
  if (attr.elementType().isInteger(1)) {
    std::string packed(llvm::divideCeil(attr.rawData().size(), 8), '\0');
    for (auto [index, bit] : llvm::enumerate(attr.rawData()))
      packed[index / 8] = char(packed[index / 8] | bit << index % 8);
    writeHex(packed);
  } else {
    writeHex(attr.rawData());
  }
  out << '"';
}

/// Prints the elements in brackets that nest as `shape` does.
static void writeNested(TypePrinter &out, ArrayRef<int64_t> shape,
                        int64_t count, function_ref<void(int64_t)> write) {
  SmallVector<int64_t, 8> position(shape.size());
  size_t numClosed = shape.size();
  for (int64_t index = 0; index != count; ++index) {
    if (index != 0)
      out << ", ";
    for (; numClosed != 0; --numClosed)
      out << '[';
    write(index);
    for (size_t dim = shape.size(); dim-- != 0 && ++position[dim] == shape[dim];
         ++numClosed) {
      position[dim] = 0;
      out << ']';
    }
  }
}

void NodeWriter::writeDenseLiteral(ElementsAttr attr, bool allowHex) {
  ArrayRef<int64_t> shape =
      isSplat(attr) ? ArrayRef<int64_t>() : attr.type().shape();
  int64_t count = isSplat(attr) ? 1 : attr.numElements();
  if (auto strings = dyn_cast<DenseStringElementsAttr>(attr))
    return writeNested(out, shape, count, [&](int64_t index) {
      out.printString(strings.element(index));
    });

  auto dense = cast<DenseElementsAttr>(attr);
  int64_t hexLimit = out.flags().hexElementsLimit;
  if (allowHex && !dense.isSplat() && hexLimit != -1 && count > hexLimit)
    return writeDenseHex(dense);

  Type component = componentType(dense.elementType());
  size_t size = DenseElementsAttr::elementSize(dense.elementType());
  writeNested(out, shape, count, [&](int64_t index) {
    const char *data = dense.rawData().data() + index * size;
    if (component == dense.elementType())
      return writeRawNumber(data, component);
    out << '(';
    writeRawNumber(data, component);
    out << ',';
    writeRawNumber(data + size / 2, component);
    out << ')';
  });
}
