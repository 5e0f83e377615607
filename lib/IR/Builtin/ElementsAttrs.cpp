//===- ElementsAttrs.cpp - Attributes that hold many values ---------------===//
//
// Builds them in their one canonical form, and reads their elements.
//
//===----------------------------------------------------------------------===//

#include "cairn/IR/ElementsAttrs.h"

#include "IR/Builtin/Interner.h"
#include "IR/Builtin/RawNumbers.h"
#include "cairn/IR/Attributes.h"

using namespace cairn;
using namespace cairn::detail;

bool DenseElementsAttr::isValidElementType(Type type) {
  return componentType(type).isIntOrIndexOrFloat();
}

size_t DenseElementsAttr::elementSize(Type type) {
  return rawSize(componentType(type).bitWidth()) *
         (isa<ComplexType>(type) ? 2 : 1);
}

DenseElementsAttr DenseElementsAttr::getFromRawData(ShapedType type,
                                                    StringRef data) {
  size_t size = elementSize(type.elementType());
  assert(data.size() % size == 0 &&
         (data.size() == size ||
          data.size() / size == uint64_t(type.numElements())) &&
         "data does not fit the type");
  // Data that equals itself shifted by one element has only one value.
  bool isSplat = !data.empty() && data.drop_front(size) == data.drop_back(size);
  return DenseElementsAttr(
      intern(type.context(), {NodeKind::DenseElementsAttr,
                              isSplat,
                              {type.node()},
                              isSplat ? data.take_front(size) : data}));
}

static void appendElement(std::string &data, Attribute value) {
  if (auto integer = dyn_cast<IntegerAttr>(value))
    return appendRaw(data, integer.value());
  if (auto real = dyn_cast<FloatAttr>(value))
    return appendRaw(data, real.bits());
  for (Attribute part : cast<ArrayAttr>(value))
    appendElement(data, part);
}

DenseElementsAttr DenseElementsAttr::get(ShapedType type,
                                         ArrayRef<Attribute> values) {
  std::string data;
  for (Attribute value : values)
    appendElement(data, value);
  return getFromRawData(type, data);
}

DenseElementsAttr DenseElementsAttr::get(ShapedType type,
                                         ArrayRef<APInt> values) {
  std::string data;
  for (const APInt &value : values)
    appendRaw(data, value);
  return getFromRawData(type, data);
}

DenseElementsAttr DenseElementsAttr::get(ShapedType type,
                                         ArrayRef<APFloat> values) {
  std::string data;
  for (const APFloat &value : values)
    appendRaw(data, value.bitcastToAPInt());
  return getFromRawData(type, data);
}

DenseElementsAttr DenseElementsAttr::getSplat(ShapedType type,
                                              Attribute value) {
  return get(type, ArrayRef(value));
}

APInt DenseElementsAttr::intAt(uint64_t index, unsigned part) const {
  unsigned width = componentType(elementType()).bitWidth();
  size_t offset = (isSplat() ? 0 : index * elementSize(elementType())) +
                  part * rawSize(width);
  assert(offset < rawData().size() && "no such element");
  return readRaw(rawData().data() + offset, width);
}

APFloat DenseElementsAttr::floatAt(uint64_t index, unsigned part) const {
  return APFloat(cast<FloatType>(componentType(elementType())).semantics(),
                 intAt(index, part));
}

Attribute DenseElementsAttr::element(uint64_t index) const {
  Type component = componentType(elementType());
  auto number = [&](unsigned part) -> Attribute {
    if (component.isFloat())
      return FloatAttr::getFromBits(component, intAt(index, part));
    return IntegerAttr::get(component, intAt(index, part));
  };
  if (isa<ComplexType>(elementType()))
    return ArrayAttr::get(context(), {number(0), number(1)});
  return number(0);
}

DenseStringElementsAttr
DenseStringElementsAttr::get(ShapedType type, ArrayRef<StringRef> values) {
  if (!values.empty() && llvm::all_equal(values))
    values = values.take_front();
  SmallVector<const Node *, 8> parts = {type.node()};
  for (StringRef value : values)
    parts.push_back(StringAttr::get(type.context(), value).node());
  return DenseStringElementsAttr(
      intern(type.context(), {NodeKind::DenseStringElementsAttr, 0, parts}));
}

DenseResourceElementsAttr DenseResourceElementsAttr::get(ShapedType type,
                                                         StringRef name) {
  return DenseResourceElementsAttr(
      intern(type.context(),
             {NodeKind::DenseResourceElementsAttr, 0, {type.node()}, name}));
}

std::optional<StringRef> DenseResourceElementsAttr::data() const {
  if (const ResourceBlob *blob = ResourceTable::of(context()).findBlob(name()))
    return StringRef(blob->data);
  return std::nullopt;
}

SparseElementsAttr SparseElementsAttr::get(ShapedType type,
                                           DenseElementsAttr indices,
                                           ElementsAttr values) {
  return SparseElementsAttr(
      intern(type.context(), {NodeKind::SparseElementsAttr,
                              0,
                              {type.node(), indices.node(), values.node()}}));
}

DenseArrayAttr DenseArrayAttr::get(Type elementType, StringRef rawData) {
  return DenseArrayAttr(intern(
      elementType.context(), {NodeKind::DenseArrayAttr,
                              rawData.size() / rawSize(elementType.bitWidth()),
                              {elementType.node()},
                              rawData}));
}
