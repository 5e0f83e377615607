//===- BuiltinNodes.cpp - Decodes builtin attributes and types ------------===//
//
// Each function gives null for what is not valid. The caller reports that.
//
//===----------------------------------------------------------------------===//

#include "Text/Bytecode/Tables.h"
#include "cairn/IR/AffineMap.h"
#include "llvm/ADT/DenseSet.h"

using namespace cairn;
using namespace cairn::bytecode;

template <typename AttrT>
SmallVector<AttrT> Tables::attrList(Cursor &in) {
  SmallVector<AttrT> list(in.count());
  for (AttrT &entry : list)
    entry = attr<AttrT>(in);
  return list;
}

SmallVector<Type> Tables::typeList(Cursor &in) {
  SmallVector<Type> list(in.count());
  for (Type &entry : list)
    entry = type(in);
  return list;
}

/// A number that is too large to be a code stays one that is not known.
template <typename Code>
static Code readCode(Cursor &in) {
  return Code(std::min<uint64_t>(in.number(), UINT8_MAX));
}

//===----------------------------------------------------------------------===//
// Types
//===----------------------------------------------------------------------===//

static bool isLayoutOfRank(Attribute layout, size_t rank) {
  if (auto strided = dyn_cast<StridedLayoutAttr>(layout))
    return strided.strides().size() == rank;
  auto map = dyn_cast<AffineMapAttr>(layout);
  return map && map.value().numDims() == rank;
}

Type Tables::decodeShapedType(Cursor &in, TypeCode code) {
  using enum TypeCode;
  Attribute extra = code == MemRefInSpace || code == EncodedTensor ||
                            code == UnrankedMemRefInSpace
                        ? attr(in)
                        : Attribute();
  SmallVector<bool> scalable(code == ScalableVector ? in.count() : 0);
  for (bool &flag : scalable)
    flag = in.byte() != 0;
  bool hasRank = code != UnrankedMemRef && code != UnrankedMemRefInSpace &&
                 code != UnrankedTensor;
  SmallVector<int64_t> shape(hasRank ? in.count() : 0);
  for (int64_t &size : shape)
    if ((size = in.signedNumber()) < 0 && ShapedType::isStatic(size))
      return {};
  Type element = type(in);
  Attribute layout =
      code == MemRef || code == MemRefInSpace ? attr(in) : Attribute();
  if (in.hasFailed())
    return {};

  if (code == Vector || code == ScalableVector) {
    bool isValid = VectorType::isValidElementType(element) &&
                   llvm::all_of(shape, [](int64_t size) { return size > 0; }) &&
                   (scalable.empty() || scalable.size() == shape.size());
    return isValid ? VectorType::get(shape, element, scalable) : Type();
  }
  if (code == RankedTensor || code == EncodedTensor || code == UnrankedTensor) {
    if (!TensorType::isValidElementType(element))
      return {};
    return hasRank ? Type(RankedTensorType::get(shape, element, extra))
                   : UnrankedTensorType::get(element);
  }
  if (!BaseMemRefType::isValidElementType(element) ||
      !BaseMemRefType::isValidMemorySpace(extra) ||
      (hasRank && !isLayoutOfRank(layout, shape.size())))
    return {};
  return hasRank ? Type(MemRefType::get(shape, element, layout, extra))
                 : UnrankedMemRefType::get(element, extra);
}

Type Tables::decodeType(Cursor &in) {
  switch (auto code = readCode<TypeCode>(in)) {
  case TypeCode::Integer: {
    using Signedness = IntegerType::Signedness;
    static constexpr Signedness signs[] = {
        Signedness::Signless, Signedness::Signed, Signedness::Unsigned};
    uint64_t both = in.number(), width = both >> 2, sign = both & 3;
    return width <= IntegerType::maxWidth && sign < std::size(signs)
               ? IntegerType::get(context, width, signs[sign])
               : Type();
  }
  case TypeCode::Index:
    return IndexType::get(context);
  case TypeCode::None:
    return NoneType::get(context);
  case TypeCode::BF16:
    return FloatType::get(context, FloatKind::BF16);
  case TypeCode::F16:
    return FloatType::get(context, FloatKind::F16);
  case TypeCode::F32:
    return FloatType::get(context, FloatKind::F32);
  case TypeCode::F64:
    return FloatType::get(context, FloatKind::F64);
  case TypeCode::F80:
    return FloatType::get(context, FloatKind::F80);
  case TypeCode::F128:
    return FloatType::get(context, FloatKind::F128);
  case TypeCode::Function: {
    SmallVector<Type> inputs = typeList(in), results = typeList(in);
    return in.hasFailed() ? Type()
                          : FunctionType::get(context, inputs, results);
  }
  case TypeCode::Tuple: {
    SmallVector<Type> members = typeList(in);
    return in.hasFailed() ? Type() : TupleType::get(context, members);
  }
  case TypeCode::Complex: {
    Type element = type(in);
    return element && element.isIntOrFloat() ? ComplexType::get(element)
                                             : Type();
  }
  default:
    return code <= TypeCode::ScalableVector ? decodeShapedType(in, code)
                                            : Type();
  }
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

Attribute Tables::decodeDictionary(Cursor &in) {
  SmallVector<NamedAttribute> entries(in.count());
  llvm::SmallDenseSet<StringRef, 8> names;
  for (NamedAttribute &entry : entries) {
    entry.name = attr<StringAttr>(in);
    entry.value = attr(in);
    if (in.hasFailed() || entry.name.empty() ||
        !names.insert(entry.name.value()).second)
      return {};
    entry.name = StringAttr::get(context, entry.name.value());
  }
  return DictionaryAttr::get(context, entries);
}

Attribute Tables::decodeNumber(Cursor &in, AttrCode code) {
  Type kind = type(in);
  if (!kind ||
      !(code == AttrCode::Float ? kind.isFloat() : kind.isIntOrIndex()))
    return {};
  unsigned width = kind.isIndex() ? IndexType::storageWidth : kind.bitWidth();
  SmallVector<uint64_t, 2> words(width <= 64 ? 1 : in.count());
  for (uint64_t &word : words)
    word = width <= 8 ? in.byte() : in.signedNumber();
  if (words.empty())
    return {};
  APInt bits = width == 0 ? APInt::getZeroWidth() : APInt(width, words);
  return code == AttrCode::Float ? Attribute(FloatAttr::getFromBits(kind, bits))
                                 : IntegerAttr::get(kind, bits);
}

Attribute Tables::decodeLocation(Cursor &in, AttrCode code) {
  if (code == AttrCode::FusedLoc || code == AttrCode::FusedLocWithMetadata) {
    SmallVector<LocationAttr> parts = attrList<LocationAttr>(in);
    Attribute metadata = code == AttrCode::FusedLoc ? Attribute() : attr(in);
    return in.hasFailed() ? LocationAttr()
                          : FusedLoc::get(context, parts, metadata);
  }
  if (code == AttrCode::CallSiteLoc) {
    auto callee = attr<LocationAttr>(in), caller = attr<LocationAttr>(in);
    return caller ? CallSiteLoc::get(callee, caller) : Attribute();
  }
  auto name = attr<StringAttr>(in);
  if (code == AttrCode::NameLoc) {
    auto child = attr<LocationAttr>(in);
    return child ? NameLoc::get(name, child) : Attribute();
  }
  SmallVector<unsigned, 4> numbers(code == AttrCode::FileLoc ? 2 : in.count());
  for (unsigned &number : numbers)
    number = in.number();
  if (in.hasFailed() || numbers.size() > 4)
    return {};
  if (numbers.size() > 2)
    return FileLoc::get(name, numbers[0], numbers[1],
                        numbers.size() == 4 ? numbers[2] : numbers[0],
                        numbers.back());
  numbers.resize(2);
  return FileLoc::get(name, numbers[0], numbers[1]);
}

static Attribute denseFromBytes(ShapedType type, StringRef data) {
  Type element = type.elementType();
  if (!DenseElementsAttr::isValidElementType(element))
    return {};
  uint64_t count = type.numElements(),
           size = DenseElementsAttr::elementSize(element);
  if (!element.isInteger(1))
    return data.size() == size ||
                   data.size() == llvm::SaturatingMultiply(count, size)
               ? DenseElementsAttr::getFromRawData(type, data)
               : Attribute();
  // Booleans are packed, and a splat is one byte of equal bits.
  if (data == "\xFF" || data == StringRef("\0", 1))
    return DenseElementsAttr::getSplat(type,
                                       IntegerAttr::get(element, data.front()));
  if (data.size() != llvm::divideCeil(count, 8U))
    return {};
  std::string bytes(count, 0);
  for (auto [index, byte] : llvm::enumerate(bytes))
    byte = char(data[index / 8] >> (index % 8) & 1);
  return DenseElementsAttr::getFromRawData(type, bytes);
}

static bool areValidIndices(ShapedType type, DenseElementsAttr indices,
                            ElementsAttr values) {
  ArrayRef<int64_t> shape = indices.type().shape();
  if (!indices.elementType().isSignlessInteger(64) ||
      !isa<DenseElementsAttr, DenseStringElementsAttr>(values) ||
      values.type().rank() != 1 || values.elementType() != type.elementType() ||
      shape.empty() || shape[0] != values.numElements() ||
      !(shape.size() == 2 ? shape[1] == int64_t(type.rank())
                          : shape.size() == 1 && type.rank() == 1))
    return false;
  int64_t count = std::min<int64_t>(
      indices.numElements(), indices.isSplat() ? type.rank() : INT64_MAX);
  for (int64_t index = 0; index != count; ++index)
    if (indices.intAt(index).uge(type.dimSize(index % type.rank())))
      return false;
  return true;
}

Attribute Tables::decodeElements(Cursor &in, AttrCode code) {
  auto shaped = dyn_cast<ShapedType>(type(in));
  if (shaped && code == AttrCode::DenseResource) {
    const StringRef *name = in.entry(blobNames, in.number(), "resource");
    return name ? DenseResourceElementsAttr::get(shaped, *name) : Attribute();
  }
  if (!shaped || !shaped.hasStaticShape() || shaped.numElements() == INT64_MAX)
    return {};
  if (code == AttrCode::DenseNumbers) {
    StringRef data = in.bytes(in.number());
    return in.hasFailed() ? Attribute() : denseFromBytes(shaped, data);
  }
  if (code == AttrCode::DenseStrings) {
    SmallVector<StringRef> values(
        in.checkCount(in.number() != 0 ? 1 : shaped.numElements()));
    for (StringRef &value : values)
      value = string(in);
    return in.hasFailed() ||
                   DenseElementsAttr::isValidElementType(shaped.elementType())
               ? Attribute()
               : DenseStringElementsAttr::get(shaped, values);
  }
  auto indices = attr<DenseElementsAttr>(in);
  auto values = attr<ElementsAttr>(in);
  return values && areValidIndices(shaped, indices, values)
             ? SparseElementsAttr::get(shaped, indices, values)
             : Attribute();
}

Attribute Tables::decodeAttr(Cursor &in) {
  switch (auto code = readCode<AttrCode>(in)) {
  case AttrCode::Unit:
    return UnitAttr::get(context);
  case AttrCode::UnknownLoc:
    return UnknownLoc::get(context);
  case AttrCode::String:
    return StringAttr::get(context, string(in));
  case AttrCode::TypedString: {
    StringRef text = string(in);
    Type kind = type(in);
    return kind ? StringAttr::get(text, kind) : Attribute();
  }
  case AttrCode::Array: {
    SmallVector<Attribute> values = attrList<Attribute>(in);
    return in.hasFailed() ? Attribute() : ArrayAttr::get(context, values);
  }
  case AttrCode::Dictionary:
    return decodeDictionary(in);
  case AttrCode::FlatSymbolRef:
  case AttrCode::SymbolRef: {
    auto root = attr<StringAttr>(in);
    SmallVector<StringAttr> nested;
    if (code == AttrCode::SymbolRef)
      for (FlatSymbolRefAttr part : attrList<FlatSymbolRefAttr>(in))
        nested.push_back(part ? part.root() : StringAttr());
    return in.hasFailed() ? Attribute() : SymbolRefAttr::get(root, nested);
  }
  case AttrCode::Type: {
    Type held = type(in);
    return held ? TypeAttr::get(held) : Attribute();
  }
  case AttrCode::Distinct: {
    Attribute referenced = attr(in);
    return referenced ? DistinctAttr::create(referenced) : Attribute();
  }
  case AttrCode::Integer:
  case AttrCode::Float:
    return decodeNumber(in, code);
  case AttrCode::DenseArray: {
    Type element = type(in);
    uint64_t count = in.count();
    StringRef data = in.bytes(in.number());
    if (in.hasFailed() || !element.isIntOrFloat() || element.bitWidth() == 0 ||
        (element.bitWidth() != 1 && element.bitWidth() % 8 != 0) ||
        data.size() != count * llvm::divideCeil(element.bitWidth(), 8U) ||
        (element.bitWidth() == 1 &&
         llvm::any_of(data.bytes(), [](uint8_t flag) { return flag > 1; })))
      return {};
    return DenseArrayAttr::get(element, data);
  }
  case AttrCode::DenseResource:
  case AttrCode::DenseNumbers:
  case AttrCode::DenseStrings:
  case AttrCode::Sparse:
    return decodeElements(in, code);
  default:
    return code <= AttrCode::FileRangeLoc ? decodeLocation(in, code)
                                          : Attribute();
  }
}
