//===- Attributes.cpp - The builtin attributes ----------------------------===//
//
// Each constructor refuses what the parser would.
//
//===----------------------------------------------------------------------===//

#include "cairn-c/Attributes.h"

#include "CAPI/Wrap.h"
#include "IR/Builtin/RawNumbers.h"
#include "cairn/Text/TypeParser.h"

#include <cmath>

using namespace cairn;
using namespace cairn::capi;

static_assert(
    CairnAttributeLocation ==
        int(NodeKind::UnknownLoc) - int(NodeKind::OpaqueType),
    "the kinds of the C API follow those of the core, and are frozen");

CairnAttributeKind cairnAttributeGetKind(CairnAttribute handle) {
  return query(handle, [](Attribute attr) {
    NodeKind kind = std::min(attr.kind(), NodeKind::UnknownLoc);
    return CairnAttributeKind(int(kind) - int(NodeKind::OpaqueType));
  });
}

CairnAttribute cairnAttributeParse(CairnContext handle, CairnString text) {
  Arguments args;
  ApiContext *context = args.get(handle);
  if (!args.mayChange() || !checkSourceSize(text))
    return {};
  if (Attribute attr = parseAttribute(*context, unwrap(text)))
    return wrap(attr);
  return fail(CairnErrorDiagnosed, "the text is not a valid attribute");
}

bool cairnAttributePrint(CairnAttribute attr, CairnStringCallback callback,
                         void *userData) {
  return printNode(attr, callback, userData);
}

CairnType cairnAttributeGetType(CairnAttribute handle) {
  return query(handle, [](Attribute attr) -> Type {
    auto typed = dyn_cast<TypedAttr>(attr);
    return typed ? typed.type() : NoneType::get(attr.context());
  });
}

//===----------------------------------------------------------------------===//
// Scalars
//===----------------------------------------------------------------------===//

CairnAttribute cairnUnitAttrGet(CairnContext handle) {
  return query(handle,
               [](Context *context) { return UnitAttr::get(*context); });
}

CairnAttribute cairnStringAttrGet(CairnContext handle, CairnString value,
                                  CairnType typeHandle) {
  Arguments args;
  Context *context = args.get(handle);
  Type type = args.optional(typeHandle);
  if (!args)
    return {};
  return wrapNew(type ? StringAttr::get(unwrap(value), type)
                      : StringAttr::get(*context, unwrap(value)));
}

CairnString cairnStringAttrGetValue(CairnAttribute handle) {
  return query<StringAttr>(handle,
                           [](StringAttr attr) { return attr.value(); });
}

static bool checkIsInteger(Type type) {
  if (type.isIntOrIndex())
    return true;
  return invalid("an integer cannot have type '" + type.str() + "'");
}

CairnAttribute cairnIntegerAttrGet(CairnType handle, int64_t value) {
  return query(handle, [&](Type type) -> CairnAttribute {
    if (!checkIsInteger(type))
      return {};
    unsigned width = type.bitWidth();
    if (!llvm::isIntN(width, value) && !llvm::isUIntN(width, value))
      return invalid(Twine(value) + " does not fit '" + type.str() + "'");
    return wrap(IntegerAttr::get(type, value));
  });
}

int64_t cairnIntegerAttrGetValue(CairnAttribute handle) {
  return query<IntegerAttr>(handle, [](IntegerAttr attr) {
    bool isUnsigned = isa<BoolAttr>(attr) || attr.type().isUnsignedInteger();
    return isUnsigned ? int64_t(attr.zext()) : attr.sext();
  });
}

CairnAttribute cairnIntegerAttrGetFromWords(CairnType handle, size_t numWords,
                                            const uint64_t *items) {
  Arguments args;
  Type type = args.get(handle);
  ArrayRef<uint64_t> words = args.array(numWords, items);
  if (!args || !checkIsInteger(type))
    return {};
  if (words.empty() || type.bitWidth() == 0)
    return wrap(IntegerAttr::get(type, 0));
  return wrap(IntegerAttr::get(type, APInt(type.bitWidth(), words)));
}

uint64_t cairnIntegerAttrGetWord(CairnAttribute handle, intptr_t index) {
  return query<IntegerAttr>(handle, [&](IntegerAttr attr) {
    APInt value = attr.value();
    return at(ArrayRef(value.getRawData(), value.getNumWords()), index);
  });
}

/// The smallest formats lack a NaN, a sign or a zero, and APFloat does not
/// convert to what is not there.
static bool canHold(const llvm::fltSemantics &format, double value) {
  if (std::isnan(value))
    return APFloat::semanticsHasNaN(format);
  return !std::signbit(value) || APFloat::semanticsHasSignedRepr(format);
}

CairnAttribute cairnFloatAttrGet(CairnType handle, double value) {
  return query(handle, [&](Type type) -> CairnAttribute {
    if (!type.isFloat() || !canHold(cast<FloatType>(type).semantics(), value))
      return invalid("this float cannot have type '" + type.str() + "'");
    return wrap(FloatAttr::get(type, value));
  });
}

double cairnFloatAttrGetValue(CairnAttribute handle) {
  return query<FloatAttr>(handle,
                          [](FloatAttr attr) { return attr.valueAsDouble(); });
}

CairnAttribute cairnTypeAttrGet(CairnType handle) {
  return query(handle, [](Type type) { return wrapNew(TypeAttr::get(type)); });
}

CairnType cairnTypeAttrGetValue(CairnAttribute handle) {
  return query<TypeAttr>(handle, [](TypeAttr attr) { return attr.value(); });
}

//===----------------------------------------------------------------------===//
// Containers
//===----------------------------------------------------------------------===//

CairnAttribute cairnArrayAttrGet(CairnContext handle, size_t numElements,
                                 const CairnAttribute *elementHandles) {
  Arguments args;
  Context *context = args.get(handle);
  auto elements = args.list(numElements, elementHandles);
  return args ? wrapNew(ArrayAttr::get(*context, elements)) : CairnAttribute();
}

intptr_t cairnArrayAttrGetSize(CairnAttribute handle) {
  return query<ArrayAttr>(handle,
                          [](ArrayAttr attr) { return intptr_t(attr.size()); });
}

CairnAttribute cairnArrayAttrGetElement(CairnAttribute handle, intptr_t index) {
  return query<ArrayAttr>(handle,
                          [&](ArrayAttr attr) { return at(attr, index); });
}

CairnAttribute cairnDictionaryAttrGet(CairnContext handle, size_t numEntries,
                                      const CairnNamedAttribute *entryHandles) {
  Arguments args;
  Context *context = args.get(handle);
  auto entries = args.list(numEntries, entryHandles);
  if (!args || !checkDistinctNames(entries))
    return {};
  return wrapNew(DictionaryAttr::get(*context, entries));
}

intptr_t cairnDictionaryAttrGetSize(CairnAttribute handle) {
  return query<DictionaryAttr>(
      handle, [](DictionaryAttr attr) { return intptr_t(attr.size()); });
}

CairnNamedAttribute cairnDictionaryAttrGetEntry(CairnAttribute handle,
                                                intptr_t index) {
  return query<DictionaryAttr>(
      handle, [&](DictionaryAttr attr) -> CairnNamedAttribute {
        if (!checkIndex(index, attr.size()))
          return {};
        NamedAttribute entry = attr.entries()[index];
        return {wrap(entry.name.value()), wrap(entry.value)};
      });
}

CairnAttribute cairnDictionaryAttrLookup(CairnAttribute handle,
                                         CairnString name) {
  return query<DictionaryAttr>(
      handle, [&](DictionaryAttr attr) { return attr.lookup(unwrap(name)); });
}

CairnAttribute cairnSymbolRefAttrGet(CairnContext handle, size_t numNames,
                                     const CairnString *items) {
  Arguments args;
  Context *context = args.get(handle);
  ArrayRef<CairnString> texts = args.array(numNames, items);
  if (!args)
    return {};
  if (texts.empty())
    return invalid("a symbol reference needs at least one name");
  SmallVector<StringAttr> names;
  for (CairnString text : texts)
    names.push_back(StringAttr::get(*context, unwrap(text)));
  return wrapNew(SymbolRefAttr::get(names[0], ArrayRef(names).drop_front()));
}

intptr_t cairnSymbolRefAttrGetNumNames(CairnAttribute handle) {
  return query<SymbolRefAttr>(handle, [](SymbolRefAttr attr) {
    return intptr_t(attr.nested().size() + 1);
  });
}

CairnString cairnSymbolRefAttrGetName(CairnAttribute handle, intptr_t index) {
  return query<SymbolRefAttr>(handle, [&](SymbolRefAttr attr) {
    if (!checkIndex(index, attr.nested().size() + 1))
      return StringRef();
    return (index == 0 ? attr.root() : attr.nested()[index - 1]).value();
  });
}

CairnAttribute cairnStridedLayoutAttrGet(CairnContext handle, int64_t offset,
                                         size_t rank, const int64_t *items) {
  Arguments args;
  Context *context = args.get(handle);
  ArrayRef<int64_t> strides = args.array(rank, items);
  return args ? wrapNew(StridedLayoutAttr::get(*context, offset, strides))
              : CairnAttribute();
}

int64_t cairnStridedLayoutAttrGetOffset(CairnAttribute handle) {
  return query<StridedLayoutAttr>(
      handle, [](StridedLayoutAttr attr) { return attr.offset(); });
}

intptr_t cairnStridedLayoutAttrGetRank(CairnAttribute handle) {
  return query<StridedLayoutAttr>(handle, [](StridedLayoutAttr attr) {
    return intptr_t(attr.strides().size());
  });
}

int64_t cairnStridedLayoutAttrGetStride(CairnAttribute handle, intptr_t dim) {
  return query<StridedLayoutAttr>(
      handle, [&](StridedLayoutAttr attr) { return at(attr.strides(), dim); });
}

//===----------------------------------------------------------------------===//
// Dense data
//===----------------------------------------------------------------------===//

static StringRef unwrap(CairnBytes bytes) {
  return capi::unwrap({static_cast<const char *>(bytes.data), bytes.length});
}

static CairnBytes wrapBytes(StringRef data) {
  return {data.data(), data.size()};
}

/// Attributes are equal by value only if their unused bits are clear.
static bool checkRawNumbers(Type number, StringRef data) {
  unsigned width = number.bitWidth();
  size_t size = detail::rawSize(width);
  if (data.size() % size != 0)
    return invalid("the data is not a whole number of '" + number.str() + "'");
  unsigned bitsInLastByte = width - 8 * (size - 1);
  if (bitsInLastByte != 8)
    for (size_t last = size - 1; last < data.size(); last += size)
      if (uint8_t(data[last]) >> bitsInLastByte != 0)
        return invalid("the data has bits past the width of '" + number.str() +
                       "'");
  return true;
}

CairnAttribute cairnDenseArrayAttrGet(CairnType handle, CairnBytes data) {
  return query(handle, [&](Type element) -> CairnAttribute {
    if (!element.isIntOrFloat() ||
        (!element.isInteger(1) &&
         element.bitWidth() != 8 * detail::rawSize(element.bitWidth())))
      return invalid("a dense array cannot hold '" + element.str() + "'");
    if (!checkRawNumbers(element, unwrap(data)))
      return {};
    return wrapNew(DenseArrayAttr::get(element, unwrap(data)));
  });
}

CairnType cairnDenseArrayAttrGetElementType(CairnAttribute handle) {
  return query<DenseArrayAttr>(
      handle, [](DenseArrayAttr attr) { return attr.elementType(); });
}

CairnBytes cairnDenseArrayAttrGetData(CairnAttribute handle) {
  return query<DenseArrayAttr>(
      handle, [](DenseArrayAttr attr) { return wrapBytes(attr.rawData()); });
}

static bool checkDenseType(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (shaped && shaped.tryNumElements() &&
      DenseElementsAttr::isValidElementType(shaped.elementType()))
    return true;
  return invalid("dense elements need numbers in a static shape, not '" +
                 type.str() + "'");
}

static bool checkNumElements(ShapedType type, size_t count) {
  if (count == 1 || count == uint64_t(type.numElements()))
    return true;
  return invalid(Twine(count) + " elements do not fit '" + type.str() + "'");
}

static bool isElementOf(Type type, Attribute element) {
  if (auto complex = dyn_cast<ComplexType>(type)) {
    auto parts = dyn_cast<ArrayAttr>(element);
    return parts && parts.size() == 2 &&
           isElementOf(complex.elementType(), parts[0]) &&
           isElementOf(complex.elementType(), parts[1]);
  }
  return isa<IntegerAttr, FloatAttr>(element) &&
         cast<TypedAttr>(element).type() == type;
}

CairnAttribute cairnDenseElementsAttrGet(CairnType handle, size_t numElements,
                                         const CairnAttribute *elementHandles) {
  Arguments args;
  auto type = args.getAs<ShapedType>(handle);
  auto elements = args.list(numElements, elementHandles);
  if (!args || !checkDenseType(type) || !checkNumElements(type, numElements))
    return {};
  for (Attribute element : elements)
    if (!isElementOf(type.elementType(), element))
      return invalid("'" + element.str() + "' cannot be an element of '" +
                     type.str() + "'");
  return wrapNew(DenseElementsAttr::get(type, elements));
}

CairnAttribute cairnDenseElementsAttrGetFromData(CairnType handle,
                                                 CairnBytes bytes) {
  return query<ShapedType>(handle, [&](ShapedType type) -> CairnAttribute {
    StringRef data = unwrap(bytes);
    if (!checkDenseType(type) ||
        !checkRawNumbers(detail::componentType(type.elementType()), data))
      return {};
    size_t size = DenseElementsAttr::elementSize(type.elementType());
    if (data.size() % size != 0)
      return invalid("the data ends in half of a complex number");
    if (!checkNumElements(type, data.size() / size))
      return {};
    return wrapNew(DenseElementsAttr::getFromRawData(type, data));
  });
}

bool cairnDenseElementsAttrIsSplat(CairnAttribute handle) {
  return query<DenseElementsAttr>(
      handle, [](DenseElementsAttr attr) { return attr.isSplat(); });
}

CairnAttribute cairnDenseElementsAttrGetElement(CairnAttribute handle,
                                                intptr_t index) {
  return query<DenseElementsAttr>(handle, [&](DenseElementsAttr attr) {
    return checkIndex(index, attr.numElements()) ? attr.element(index)
                                                 : Attribute();
  });
}

CairnBytes cairnDenseElementsAttrGetData(CairnAttribute handle) {
  return query<DenseElementsAttr>(
      handle, [](DenseElementsAttr attr) { return wrapBytes(attr.rawData()); });
}
