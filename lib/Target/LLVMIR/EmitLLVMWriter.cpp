//===- EmitLLVMWriter.cpp - Names, types and metadata in LLVM IR text -----===//

#include "Target/LLVMIR/EmitLLVMWriter.h"

#include "cairn/IR/SymbolTable.h"
#include "llvm/ADT/StringExtras.h"

namespace cairn::LLVM {

std::string quote(StringRef bytes) {
  std::string text = "\"";
  for (char byte : bytes) {
    if (llvm::isPrint(byte) && byte != '"' && byte != '\\')
      text += byte;
    else
      text +=
          {'\\', llvm::hexdigit(uint8_t(byte) >> 4), llvm::hexdigit(byte & 15)};
  }
  return text + '"';
}

std::string addressSpaceSuffix(int64_t space) {
  return space == 0 ? "" : " addrspace(" + std::to_string(space) + ")";
}

void Writer::enter(Operation *op) {
  current = op;
  // These dialects tell a back end what an op means: that it is a kernel, say.
  static constexpr StringRef backEnds[] = {"nvvm.", "omp.", "rocdl.", "xevm."};
  for (NamedAttribute entry : op->discardableAttrs())
    for (StringRef prefix : backEnds)
      if (entry.name.value().starts_with(prefix))
        fail() << "the attribute " << entry.name << " would be lost";
}

InFlightDiagnostic Writer::fail() {
  if (std::exchange(failed, true))
    return {};
  return current->emitOpError() << "cannot be written as LLVM IR: ";
}

void Writer::failUnknownOp() {
  if (current->kind().dialectName() != dialect.name)
    fail() << "it is not in the llvm dialect; '--lower-to-llvm' lowers all "
              "that it can";
  else if (current->isRegistered())
    fail() << "it is not allowed in this place";
  else
    fail() << "this op is not modelled";
}

StringRef Writer::identifier(char sigil, StringRef name) {
  if (name.empty() || name.contains('\0'))
    fail() << "a name there cannot be empty or hold a zero byte";
  bool isBare = !name.empty() && !llvm::isDigit(name.front()) &&
                llvm::all_of(name, [](char c) {
                  return llvm::isAlnum(c) || c == '_' || c == '.';
                });
  return isBare ? save(Twine(sigil) + name) : save(Twine(sigil) + quote(name));
}

std::string Writer::alignment(StringRef separator,
                              std::optional<int64_t> bytes) {
  if (bytes.value_or(0) == 0)
    return "";
  if (!llvm::isPowerOf2_64(*bytes) || uint64_t(*bytes) > uint64_t(1) << 32)
    fail() << "an alignment must be a power of two, up to 2^32";
  return (separator + "align " + Twine(*bytes)).str();
}

//===----------------------------------------------------------------------===//
// Types
//===----------------------------------------------------------------------===//

StringRef Writer::type(Type type) {
  if (!type)
    return "void";
  if (auto known = types.find(type); known != types.end())
    return known->second;
  StringRef text = save(spell(type));
  return types[type] = text;
}

std::string Writer::spell(Type t) {
  constexpr unsigned maxIntegerWidth = 1U << 23;
  static constexpr StringRef floats[] = {"half",   "bfloat",   "float",
                                         "double", "x86_fp80", "fp128"};
  if (t.isInteger() && t.bitWidth() != 0 && t.bitWidth() <= maxIntegerWidth)
    return "i" + std::to_string(t.bitWidth());
  if (isCompatibleFloat(t))
    return floats[size_t(cast<FloatType>(t).floatKind())].str();
  if (auto pointer = dyn_cast<PointerType>(t);
      pointer && pointer.addressSpace() <= maxAddressSpace)
    return "ptr" + addressSpaceSuffix(pointer.addressSpace());
  if (auto vector = dyn_cast<VectorType>(t);
      vector && vector.rank() == 1 && vector.dimSize(0) <= UINT32_MAX)
    return (Twine(vector.isScalable() ? "<vscale x " : "<") +
            Twine(vector.dimSize(0)) + " x " + type(vector.elementType()) + ">")
        .str();
  if (auto array = dyn_cast<ArrayType>(t))
    return ("[" + Twine(array.size()) + " x " + type(array.elementType()) + "]")
        .str();
  if (auto record = dyn_cast<StructType>(t))
    return spellStruct(record);
  if (auto target = dyn_cast<TargetType>(t))
    return spellTarget(target);
  if (auto function = dyn_cast<FuncType>(t)) {
    SmallVector<StringRef> parameters;
    for (Type parameter : parameterTypes(function))
      parameters.push_back(type(parameter));
    if (function.isVariadic())
      parameters.push_back("...");
    return type(resultType(function)).str() + " (" +
           llvm::join(parameters, ", ") + ")";
  }
  if (isa<VoidType, TokenType, LabelType, MetadataType, AMXType,
          DoubleDoubleType>(t))
    return cast<DialectType>(t).definition().mnemonic.str();
  fail() << "there is no type for " << t;
  return "";
}

std::string Writer::spellStruct(StructType record) {
  SmallVector<StringRef> fields;
  for (size_t i = 0; i != numFields(record); ++i)
    fields.push_back(type(fieldType(record, i)));
  std::string body =
      fields.empty() ? "{}" : "{ " + llvm::join(fields, ", ") + " }";
  if (record.isPacked())
    body = "<" + body + ">";
  auto name = dyn_cast<StringAttr>(record.name());
  if (!name)
    return body;

  StringRef reference = identifier('%', name.value());
  StringRef &known = structBodies[reference];
  if (hasBody(record)) {
    if (!known.empty() && known != body)
      fail() << "two different structs are named " << name;
    known = save(body);
  }
  return reference.str();
}

std::string Writer::spellTarget(TargetType target) {
  std::string text = "target(" + quote(target.name());
  for (Attribute argument : target.arguments()) {
    text += ", ";
    if (auto held = dyn_cast<TypeAttr>(argument))
      text += type(held.value());
    else
      text += std::to_string(cast<IntegerAttr>(argument).zext());
  }
  return text + ")";
}

void Writer::writeStructDefinitions(raw_ostream &os) const {
  for (auto [name, body] : structBodies)
    os << name << " = type " << (body.empty() ? "opaque" : body) << '\n';
}

//===----------------------------------------------------------------------===//
// Symbols and metadata
//===----------------------------------------------------------------------===//

void Writer::setSymbol(Operation *symbol, StringRef name) {
  declaredNames.insert(symbols[symbol] = identifier('@', name));
}

StringRef Writer::symbol(SymbolRefAttr reference) {
  Operation *found = lookupSymbol(current, reference);
  StringRef name = found ? symbol(found) : StringRef();
  if (name.empty())
    fail() << reference << " is not an llvm function or global";
  return name;
}

StringRef Writer::declareIntrinsic(StringRef name, StringRef result,
                                   StringRef parameters) {
  std::string reference = ("@" + name).str();
  if (auto known = declaredNames.find(reference); known != declaredNames.end())
    return *known;
  intrinsics +=
      ("declare " + result + " " + reference + "(" + parameters + ")\n").str();
  return *declaredNames.insert(save(reference)).first;
}

StringRef Writer::metadata(const Twine &operands) {
  return metadataNode("!{" + operands + "}");
}

StringRef Writer::metadataNode(const Twine &text) {
  auto [entry, isNew] = metadataNames.try_emplace(text.str());
  if (isNew) {
    entry->second = reserveMetadata();
    defineMetadata(entry->second, entry->first());
  }
  return entry->second;
}

void Writer::defineMetadata(StringRef name, const Twine &text) {
  metadataNodes += (name + " = " + text + "\n").str();
}

void Writer::writeIntrinsicsAndMetadata(raw_ostream &os) const {
  for (StringRef part : {StringRef(intrinsics), StringRef(metadataNodes)})
    if (!part.empty())
      os << '\n' << part;
}

} // namespace cairn::LLVM
