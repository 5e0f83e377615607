//===- Format.h - The numbers of MLIR's bytecode --------------------------===//
//
// A file is a header and then sections. Strings, op names, attributes, types
// and properties are each in a table, and the IR refers to them by index.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TEXT_BYTECODE_FORMAT_H
#define CAIRN_LIB_TEXT_BYTECODE_FORMAT_H

#include "cairn/IR/Operation.h"
#include "cairn/Interfaces/PropertyLayout.h"

namespace cairn::bytecode {

/// What each version was the first to have.
enum Version : uint8_t {
  DialectVersions = 1,
  NestedSections,
  UseListOrders,
  ElidedLocations,
  Properties,
  SparseSegmentSizes,
};

enum class Section : uint8_t {
  Strings,
  Dialects,
  Nodes,
  NodeOffsets,
  IR,
  Resources,
  ResourceOffsets,
  DialectVersion,
  Properties,
};
inline constexpr unsigned numSections = unsigned(Section::Properties) + 1;
/// In the first byte of a section.
inline constexpr uint8_t isAlignedBit = 0x80;
inline constexpr uint8_t paddingByte = 0xCB;

/// Which parts follow the name and the location of an op.
enum OpPart : uint8_t {
  HasAttrs = 1,
  HasResults = 2,
  HasOperands = 4,
  HasSuccessors = 8,
  HasRegions = 16,
  HasUseListOrders = 32,
  HasProperties = 64,
};

enum class ResourceKind : uint8_t { Blob, Bool, String };

enum class AttrCode : uint8_t {
  Array,
  Dictionary,
  String,
  TypedString,
  FlatSymbolRef,
  SymbolRef,
  Type,
  Unit,
  Integer,
  Float,
  CallSiteLoc,
  FileLoc,
  FusedLoc,
  FusedLocWithMetadata,
  NameLoc,
  UnknownLoc,
  DenseResource,
  DenseArray,
  DenseNumbers,
  DenseStrings,
  Sparse,
  Distinct,
  FileRangeLoc,
};

enum class TypeCode : uint8_t {
  Integer,
  Index,
  Function,
  BF16,
  F16,
  F32,
  F64,
  F80,
  F128,
  Complex,
  MemRef,
  MemRefInSpace,
  None,
  RankedTensor,
  EncodedTensor,
  Tuple,
  UnrankedMemRef,
  UnrankedMemRefInSpace,
  UnrankedTensor,
  Vector,
  ScalableVector,
};

inline PropertyLayout propertyLayoutOf(const OpKind &kind) {
  const auto *own = static_cast<const PropertyLayout *>(
      kind.findInterface(&PropertyLayout::id));
  return own ? *own : PropertyLayout();
}

/// How a slot is written among the properties of a registered op.
enum class SlotEncoding : uint8_t {
  Number,
  Flag,
  SegmentSizes,
  Required,
  Optional
};

inline SlotEncoding encodingOf(const AttrDef &attr,
                               const PropertyLayout &layout, unsigned version) {
  if (attr.name == layout.number)
    return attr.defaultValue == "false" ? SlotEncoding::Flag
                                        : SlotEncoding::Number;
  if (attr.name == "operandSegmentSizes" && version >= SparseSegmentSizes)
    return SlotEncoding::SegmentSizes;
  if ((!attr.isOptional && attr.defaultValue.empty()) ||
      attr.name == layout.required)
    return SlotEncoding::Required;
  return SlotEncoding::Optional;
}

/// The slots of a registered op in the order of its properties.
inline SmallVector<unsigned, 8> propertyOrder(const OpKind &kind,
                                              unsigned version) {
  ArrayRef<AttrDef> attributes = kind.definition()->attributes;
  PropertyLayout layout = propertyLayoutOf(kind);
  auto rank = [&](unsigned slot) {
    StringRef name = attributes[slot].name;
    return std::pair(name == layout.number || (name == "operandSegmentSizes" &&
                                               version >= SparseSegmentSizes),
                     name);
  };
  SmallVector<unsigned, 8> order;
  for (auto [slot, attr] : llvm::enumerate(attributes))
    if (attr.name != layout.discardable)
      order.push_back(slot);
  llvm::sort(order,
             [&](unsigned lhs, unsigned rhs) { return rank(lhs) < rank(rhs); });
  return order;
}

/// Reads the top-level ops of the bytecode in one of the context's buffers into
/// `body`.
LogicalResult readFile(Context &context, unsigned buffer, Block &body);

} // namespace cairn::bytecode

#endif // CAIRN_LIB_TEXT_BYTECODE_FORMAT_H
