//===- Attributes.cpp - The builtin attributes ----------------------------===//
//
// A number of up to 64 bits lies in its node's word. A wider one lies in the
// bytes, and repeats its low bits in the word.
//
//===----------------------------------------------------------------------===//

#include "cairn/IR/Attributes.h"

#include "IR/Builtin/Opaque.h"

#include <cmath>

using namespace cairn;
using namespace cairn::detail;

UnitAttr UnitAttr::get(Context &context) {
  return UnitAttr(context.interner().shortcut(
      Interner::Unit, [] { return NodeKey{NodeKind::UnitAttr}; }));
}

StringAttr StringAttr::get(Context &context, StringRef value) {
  return StringAttr(intern(context, {NodeKind::StringAttr, 0, {}, value}));
}

StringAttr StringAttr::get(StringRef value, Type type) {
  if (isa<NoneType>(type))
    return get(type.context(), value);
  return StringAttr(
      intern(type.context(), {NodeKind::StringAttr, 0, {type.node()}, value}));
}

//===----------------------------------------------------------------------===//
// Numbers
//===----------------------------------------------------------------------===//

static const Node *internNumber(NodeKind kind, Type type, uint64_t word) {
  return type.context().interner().intern(kind, word, type.node());
}

static const Node *internWideNumber(NodeKind kind, Type type,
                                    const APInt &bits) {
  ArrayRef<uint64_t> words(bits.getRawData(), bits.getNumWords());
  return intern(type.context(),
                {kind, words.front(), {type.node()}, asBytes(words)});
}

static APInt bitsOf(const Node *number) {
  unsigned width = Type(number->refs().front()).bitWidth();
  if (width <= 64)
    return APInt(width, number->word, /*isSigned=*/false,
                 /*implicitTrunc=*/true);
  return APInt(width,
               ArrayRef(reinterpret_cast<const uint64_t *>(number->byteData()),
                        number->numBytes / sizeof(uint64_t)));
}

IntegerAttr IntegerAttr::get(Type type, int64_t value) {
  assert(type.isIntOrIndex() && "not an integer type");
  unsigned width = type.bitWidth();
  if (width > 64)
    return get(type, APInt(width, value, !type.isUnsignedInteger()));
  return IntegerAttr(
      internNumber(NodeKind::IntegerAttr, type,
                   width == 0 ? 0 : llvm::SignExtend64(value, width)));
}

IntegerAttr IntegerAttr::get(Type type, const APInt &value) {
  assert(type.bitWidth() == value.getBitWidth() && "widths differ");
  if (value.getBitWidth() <= 64)
    return get(type, int64_t(*value.getRawData()));
  return IntegerAttr(internWideNumber(NodeKind::IntegerAttr, type, value));
}

IntegerAttr IntegerAttr::getIndex(Context &context, int64_t value) {
  return get(IndexType::get(context), value);
}

IntegerAttr IntegerAttr::getI32(Context &context, int32_t value) {
  return get(IntegerType::get(context, 32), value);
}

IntegerAttr IntegerAttr::getI64(Context &context, int64_t value) {
  return get(IntegerType::get(context, 64), value);
}

APInt IntegerAttr::value() const { return bitsOf(storage); }

BoolAttr BoolAttr::get(Context &context, bool value) {
  const Node *type = nullptr;
  return BoolAttr(context.interner().shortcut(
      value ? Interner::True : Interner::False, [&] {
        type = IntegerType::get(context, 1).node();
        return NodeKey{NodeKind::IntegerAttr, value ? UINT64_MAX : 0, type};
      }));
}

FloatAttr FloatAttr::get(Type type, double value) {
  if (type.isF64())
    return FloatAttr(internNumber(NodeKind::FloatAttr, type,
                                  llvm::bit_cast<uint64_t>(value)));
  APFloat converted(value);
  bool losesInfo = false;
  converted.convert(cast<FloatType>(type).semantics(),
                    APFloat::rmNearestTiesToEven, &losesInfo);
  return get(type, converted);
}

FloatAttr FloatAttr::get(Type type, const APFloat &value) {
  assert(&cast<FloatType>(type).semantics() == &value.getSemantics());
  return getFromBits(type, value.bitcastToAPInt());
}

FloatAttr FloatAttr::getFromBits(Type type, const APInt &bits) {
  assert(type.isFloat() && type.bitWidth() == bits.getBitWidth());
  return FloatAttr(
      bits.getBitWidth() <= 64
          ? internNumber(NodeKind::FloatAttr, type, bits.getZExtValue())
          : internWideNumber(NodeKind::FloatAttr, type, bits));
}

APInt FloatAttr::bits() const { return bitsOf(storage); }

APFloat FloatAttr::value() const {
  return APFloat(ref<FloatType>(0).semantics(), bits());
}

double FloatAttr::valueAsDouble() const {
  APFloat converted = value();
  bool losesInfo = false;
  converted.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven,
                    &losesInfo);
  // A NaN with no fraction now has the bits of an infinity.
  double result = converted.convertToDouble();
  return converted.isNaN() && std::isinf(result) ? std::nan("") : result;
}

static TypedAttr smallConstant(Type type, int value) {
  if (type.isIntOrIndex())
    return IntegerAttr::get(type, value);
  if (type.isFloat())
    return FloatAttr::get(type, value);
  if (!isa<VectorType, RankedTensorType>(type))
    return {};
  auto shaped = cast<ShapedType>(type);
  if (!shaped.hasStaticShape() || !shaped.elementType().isIntOrIndexOrFloat())
    return {};
  return DenseElementsAttr::getSplat(
      shaped, smallConstant(shaped.elementType(), value));
}

TypedAttr cairn::zeroAttr(Type type) { return smallConstant(type, 0); }
TypedAttr cairn::oneAttr(Type type) { return smallConstant(type, 1); }

//===----------------------------------------------------------------------===//
// Containers
//===----------------------------------------------------------------------===//

TypeAttr TypeAttr::get(Type type) {
  return TypeAttr(
      type.context().interner().intern(NodeKind::TypeAttr, 0, type.node()));
}

ArrayAttr ArrayAttr::get(Context &context, ArrayRef<Attribute> values) {
  return ArrayAttr(intern(context, {NodeKind::ArrayAttr, 0, asRefs(values)}));
}

ArrayAttr ArrayAttr::getI64(Context &context, ArrayRef<int64_t> values) {
  SmallVector<Attribute, 8> attrs;
  for (int64_t value : values)
    attrs.push_back(IntegerAttr::getI64(context, value));
  return get(context, attrs);
}

static bool comesBefore(const NamedAttribute &lhs, const NamedAttribute &rhs) {
  return lhs.name.value() < rhs.name.value();
}

DictionaryAttr DictionaryAttr::get(Context &context,
                                   ArrayRef<NamedAttribute> entries) {
  SmallVector<NamedAttribute, 8> sorted;
  if (!llvm::is_sorted(entries, comesBefore)) {
    sorted.assign(entries.begin(), entries.end());
    llvm::sort(sorted, comesBefore);
    entries = sorted;
  }
  ArrayRef<const Node *> parts(
      reinterpret_cast<const Node *const *>(entries.data()),
      entries.size() * 2);
  return DictionaryAttr(intern(context, {NodeKind::DictionaryAttr, 0, parts}));
}

/// The entry with this name, or the place for it.
static const NamedAttribute *findEntry(ArrayRef<NamedAttribute> entries,
                                       StringRef name) {
  return llvm::partition_point(entries, [&](const NamedAttribute &entry) {
    return entry.name.value() < name;
  });
}

Attribute DictionaryAttr::lookup(StringRef name) const {
  const NamedAttribute *entry = findEntry(entries(), name);
  return entry != end() && entry->name.value() == name ? entry->value
                                                       : Attribute();
}

DictionaryAttr DictionaryAttr::with(StringRef name, Attribute value) const {
  const NamedAttribute *place = findEntry(entries(), name);
  SmallVector<NamedAttribute, 8> changed(begin(), place);
  if (value)
    changed.push_back({StringAttr::get(context(), name), value});
  if (place != end() && place->name.value() == name)
    ++place;
  changed.append(place, end());
  return get(context(), changed);
}

//===----------------------------------------------------------------------===//
// The rest
//===----------------------------------------------------------------------===//

SymbolRefAttr SymbolRefAttr::get(StringAttr root, ArrayRef<StringAttr> nested) {
  SmallVector<StringAttr, 4> path = {root};
  path.append(nested.begin(), nested.end());
  return SymbolRefAttr(intern(
      root.context(), {NodeKind::SymbolRefAttr, 0, asRefs<StringAttr>(path)}));
}

FlatSymbolRefAttr FlatSymbolRefAttr::get(StringAttr name) {
  return FlatSymbolRefAttr(SymbolRefAttr::get(name).node());
}

FlatSymbolRefAttr FlatSymbolRefAttr::get(Context &context, StringRef name) {
  return get(StringAttr::get(context, name));
}

StridedLayoutAttr StridedLayoutAttr::get(Context &context, int64_t offset,
                                         ArrayRef<int64_t> strides) {
  return StridedLayoutAttr(intern(
      context,
      {NodeKind::StridedLayoutAttr, uint64_t(offset), {}, asBytes(strides)}));
}

DistinctAttr DistinctAttr::create(Attribute referenced) {
  Interner &interner = referenced.context().interner();
  return DistinctAttr(interner.intern({NodeKind::DistinctAttr,
                                       interner.nextDistinctNumber(),
                                       {referenced.node()}}));
}

DialectAttr DialectAttr::get(Context &context, const NodeDef &definition,
                             ArrayRef<Attribute> parameters) {
  return DialectAttr(intern(context, {NodeKind::DialectAttr,
                                      reinterpret_cast<uintptr_t>(&definition),
                                      asRefs(parameters)}));
}

EnumAttr EnumAttr::get(Context &context, const NodeDef &definition,
                       uint64_t value) {
  return EnumAttr(intern(context, {NodeKind::EnumAttr,
                                   reinterpret_cast<uintptr_t>(&definition),
                                   {},
                                   asBytes<uint64_t>(value)}));
}

OpaqueAttr OpaqueAttr::get(Context &context, StringRef dialect, StringRef body,
                           Type type) {
  if (!type)
    type = NoneType::get(context);
  return OpaqueAttr(
      internOpaque(context, NodeKind::OpaqueAttr, dialect, body, type.node()));
}
