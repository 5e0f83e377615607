//===- EmitLLVMConstants.cpp - Attributes as constants of LLVM IR ---------===//

#include "Target/LLVMIR/EmitLLVMWriter.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/Format.h"

#include <map>

namespace cairn::LLVM {

uint64_t numMembers(Type type) {
  if (auto array = dyn_cast<ArrayType>(type))
    return array.size();
  if (auto record = dyn_cast<StructType>(type))
    return numFields(record);
  auto vector = dyn_cast<VectorType>(type);
  return vector && !vector.isScalable() ? vector.numElements() : 0;
}

Type typeOfMember(Type type, uint64_t index) {
  if (auto vector = dyn_cast<VectorType>(type))
    return vector.elementType();
  if (auto array = dyn_cast<ArrayType>(type))
    return array.elementType();
  return fieldType(cast<StructType>(type), index);
}

uint64_t numElementsIn(Type type) {
  uint64_t count = 1;
  for (; isa<ArrayType, VectorType>(type); type = typeOfMember(type, 0))
    count = llvm::SaturatingMultiply(count, numMembers(type));
  return count;
}

//===----------------------------------------------------------------------===//
// Numbers
//===----------------------------------------------------------------------===//

static void writeHex(raw_ostream &os, uint64_t bits, unsigned digits) {
  os << llvm::format_hex_no_prefix(bits, digits, /*Upper=*/true);
}

/// LLVM spells a float as the double of the same value.
static uint64_t widenFloatBits(uint32_t bits) {
  constexpr uint32_t exponent = 0x7f800000, fraction = 0x007fffff;
  // A conversion would quieten a signalling NaN.
  if ((bits & exponent) == exponent)
    return uint64_t(bits >> 31) << 63 | uint64_t(0x7ff) << 52 |
           uint64_t(bits & fraction) << 29;
  return llvm::bit_cast<uint64_t>(double(llvm::bit_cast<float>(bits)));
}

static void writeDouble(raw_ostream &os, uint64_t bits) {
  // Small whole numbers are exact in decimal, and easier to read so.
  double value = llvm::bit_cast<double>(bits);
  if (value > -1e9 && value < 1e9 &&
      llvm::bit_cast<uint64_t>(double(int64_t(value))) == bits)
    os << int64_t(value) << ".0";
  else
    writeHex(os << "0x", bits, 16);
}

static void writeFloat(raw_ostream &os, const APInt &bits, FloatKind kind) {
  uint64_t low = bits.getRawData()[0];
  switch (kind) {
  case FloatKind::F16:
    return writeHex(os << "0xH", low, 4);
  case FloatKind::BF16:
    return writeHex(os << "0xR", low, 4);
  case FloatKind::F32:
    return writeDouble(os, widenFloatBits(uint32_t(low)));
  case FloatKind::F64:
    return writeDouble(os, low);
  case FloatKind::F80:
    writeHex(os << "0xK", bits.getRawData()[1], 4);
    return writeHex(os, low, 16);
  default:
    writeHex(os << "0xL", low, 16);
    return writeHex(os, bits.getRawData()[1], 16);
  }
}

void ConstantWriter::writeNumber(const APInt &bits, Type given, Type type) {
  if (given == type && isCompatibleFloat(type))
    return writeFloat(os, bits, cast<FloatType>(type).floatKind());
  // A float that LLVM lacks is held in an integer.
  if (!type.isInteger() || type.bitWidth() == 0 ||
      (given.isFloat() && given.bitWidth() != type.bitWidth())) {
    writer.fail() << "a number of type " << given << " does not fit " << type;
    return;
  }
  bool isSigned = !given.isUnsignedInteger() && bits.getBitWidth() > 1;
  APInt value = isSigned ? bits.sextOrTrunc(type.bitWidth())
                         : bits.zextOrTrunc(type.bitWidth());
  if (type.bitWidth() == 1)
    os << (value.isZero() ? "false" : "true");
  else
    value.print(os, /*isSigned=*/true);
}

//===----------------------------------------------------------------------===//
// Elements
//===----------------------------------------------------------------------===//

/// The numbers of a dense, sparse or resource constant, by row-major index.
class ConstantWriter::Elements {
public:
  Elements(Writer &writer, ElementsAttr attr)
      : type(attr.elementType()), isSparse(isa<SparseElementsAttr>(attr)) {
    ElementsAttr stored = attr;
    if (isSparse) {
      stored = cast<SparseElementsAttr>(attr).values();
      notePositions(cast<SparseElementsAttr>(attr));
    }
    if (auto dense = dyn_cast<DenseElementsAttr>(stored)) {
      data = dense.rawData();
      isSplat = dense.isSplat();
      size = DenseElementsAttr::elementSize(type);
      return;
    }
    auto resource = dyn_cast<DenseResourceElementsAttr>(stored);
    if (!resource || !DenseElementsAttr::isValidElementType(type)) {
      writer.fail() << "its elements are not numbers";
      return;
    }
    size = DenseElementsAttr::elementSize(type);
    data = resource.data().value_or("");
    if (data.size() !=
        llvm::SaturatingMultiply<uint64_t>(size, attr.numElements()))
      writer.fail() << "the resource '" << resource.name()
                    << "' is missing, or is not of the size of " << attr.type();
  }

  /// Empty for an element that a sparse constant leaves out.
  StringRef bytesAt(uint64_t index) const {
    if (isSparse) {
      auto found = positions.find(index);
      if (found == positions.end())
        return "";
      index = found->second;
    }
    return data.substr(isSplat ? 0 : index * size, size);
  }

  bool areZero(uint64_t first, uint64_t count) const {
    if (isSparse) {
      auto next = positions.lower_bound(first);
      return next == positions.end() || next->first - first >= count;
    }
    StringRef bytes = isSplat ? data : data.substr(first * size, count * size);
    return count == 0 || bytes.find_first_not_of('\0') == StringRef::npos;
  }

  Type type;
  bool isSparse;
  bool isSplat = false;

private:
  void notePositions(SparseElementsAttr sparse) {
    uint64_t next = 0;
    for (int64_t i = 0, e = sparse.values().numElements(); i != e; ++i) {
      uint64_t position = 0;
      for (int64_t extent : sparse.type().shape())
        position =
            position * extent + sparse.indices().intAt(next++).getZExtValue();
      positions.try_emplace(position, i);
    }
  }

  StringRef data;
  size_t size = 0;
  std::map<uint64_t, uint64_t> positions;
};

static APInt readBits(StringRef bytes, unsigned width) {
  SmallVector<uint64_t, 2> words(bytes.size() / 8 + 1);
  for (size_t i = 0; i != bytes.size(); ++i)
    words[i / 8] |= uint64_t(uint8_t(bytes[i])) << i % 8 * 8;
  return APInt(width, words);
}

void ConstantWriter::writeElements(const Elements &elements, Type type,
                                   uint64_t first) {
  if (isa<ArrayType, VectorType>(type)) {
    auto vector = dyn_cast<VectorType>(type);
    bool isUniform = vector && elements.isSplat && !elements.isSparse;
    if (elements.areZero(first, isUniform ? 1 : numElementsIn(type))) {
      os << "zeroinitializer";
    } else if (isUniform) {
      os << "splat (" << writer.type(vector.elementType()) << ' ';
      writeElements(elements, vector.elementType(), first);
      os << ')';
    } else if (!(elements.isSplat || elements.isSparse) ||
               spend(numMembers(type))) {
      uint64_t stride = numElementsIn(typeOfMember(type, 0));
      writeMembers(type, [&](uint64_t index, Type member) {
        writeElements(elements, member, first + index * stride);
      });
    }
    return;
  }

  StringRef bytes = elements.bytesAt(first);
  auto complex = dyn_cast<ComplexType>(elements.type);
  if (!complex)
    return writeNumber(readBits(bytes, elements.type.bitWidth()), elements.type,
                       type);
  if (numMembers(type) != 2) {
    writer.fail() << "a complex number does not fit " << type;
    return;
  }
  Type part = complex.elementType();
  size_t half = bytes.size() / 2;
  writeMembers(type, [&](uint64_t index, Type member) {
    writeNumber(readBits(bytes.substr(index * half, half), part.bitWidth()),
                part, member);
  });
}

//===----------------------------------------------------------------------===//
// Aggregates
//===----------------------------------------------------------------------===//

bool ConstantWriter::spend(uint64_t members) {
  constexpr uint64_t maxRepeatedMembers = 1 << 26;
  spent = llvm::SaturatingAdd(spent, members);
  if (spent > maxRepeatedMembers)
    writer.fail() << "its value would have to repeat more than "
                  << maxRepeatedMembers << " members";
  return !writer.hasFailed();
}

void ConstantWriter::writeMembers(
    Type type, function_ref<void(uint64_t, Type)> writeMember) {
  StringRef open = "[", close = "]";
  if (auto record = dyn_cast<StructType>(type)) {
    open = record.isPacked() ? "<{ " : "{ ";
    close = record.isPacked() ? " }>" : " }";
  } else if (isa<VectorType>(type)) {
    open = "<";
    close = ">";
  }
  os << open;
  for (uint64_t i = 0, e = numMembers(type); i != e && !writer.hasFailed();
       ++i) {
    Type member = typeOfMember(type, i);
    os << (i == 0 ? "" : ", ") << writer.type(member) << ' ';
    writeMember(i, member);
  }
  os << close;
}

void ConstantWriter::writeList(ArrayAttr members, Type type) {
  if (!isa<ArrayType, StructType, VectorType>(type) ||
      members.size() != numMembers(type)) {
    writer.fail() << "a list of " << members.size() << " does not fit " << type;
    return;
  }
  writeMembers(type, [&](uint64_t index, Type member) {
    write(members[index], member);
  });
}

static bool fitsShape(ElementsAttr elements, Type type) {
  Type inner = type;
  while (auto array = dyn_cast<ArrayType>(inner))
    inner = array.elementType();
  // A scalable vector has no fixed number of lanes to list.
  if (auto vector = dyn_cast<VectorType>(inner); vector && vector.isScalable())
    return isa<SplatElementsAttr>(elements) && inner == type;
  return numElementsIn(type) == uint64_t(elements.numElements());
}

void ConstantWriter::write(Attribute value, Type type,
                           std::optional<uint64_t> first) {
  if (auto integer = dyn_cast<IntegerAttr>(value))
    return writeNumber(integer.value(), integer.type(), type);
  if (auto number = dyn_cast<FloatAttr>(value))
    return writeNumber(number.bits(), number.type(), type);
  if (auto members = dyn_cast<ArrayAttr>(value))
    return writeList(members, type);
  if (auto attr = dyn_cast<ElementsAttr>(value)) {
    if (!first && !fitsShape(attr, type))
      writer.fail() << "the elements of " << attr.type() << " do not fit "
                    << type;
    Elements elements(writer, attr);
    if (!writer.hasFailed())
      writeElements(elements, type, first.value_or(0));
    return;
  }

  auto text = dyn_cast<StringAttr>(value);
  auto opaque = dyn_cast<OpaqueAttr>(value);
  StringRef keyword = opaque && opaque.dialect() == "llvm" ? opaque.body() : "";
  if (text && isa<ArrayType>(type) && typeOfMember(type, 0).isInteger(8) &&
      numMembers(type) == text.value().size())
    os << 'c' << quote(text.value());
  else if (isa<SymbolRefAttr>(value) && isa<PointerType>(type))
    os << writer.symbol(cast<SymbolRefAttr>(value));
  else if (keyword == "undef" || keyword == "poison")
    os << keyword;
  else if (keyword == "zero")
    os << "zeroinitializer";
  else
    writer.fail() << value << " is not a constant of type " << type;
}

std::optional<std::string> spellConstantOp(Writer &writer, Operation *op) {
  if (auto constant = dyn_cast<ConstantOp>(op)) {
    std::string text;
    llvm::raw_string_ostream os(text);
    ConstantWriter(writer, os).write(constant.value(), constant.type());
    return text;
  }
  if (auto address = dyn_cast<AddressOfOp>(op))
    return writer.symbol(address.globalNameAttr()).str();
  if (isa<UndefOp>(op))
    return "undef";
  if (isa<PoisonOp>(op))
    return "poison";
  if (!isa<ZeroOp>(op))
    return std::nullopt;
  Type type = op->result().type();
  if (isa<TokenType>(type))
    return "none";
  return isa<PointerType>(type) ? "null" : "zeroinitializer";
}

} // namespace cairn::LLVM
