//===- EmitCHeader.cpp - Declares a module's functions for C --------------===//
//
// No text from the input is written as it is: a name must be an identifier, and
// a type is rebuilt from its parts.
//
//===----------------------------------------------------------------------===//

#include "Target/CHeader/EmitCHeader.h"

#include "Dialect/LLVM/IR/TargetInfo.h"
#include "Dialect/MemRef/IR/Arenas.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/IR/SymbolTable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

using namespace cairn;
using llvm::formatv;

/// Of C and C++, and what the header itself uses.
static constexpr StringLiteral reservedWords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch "
    "char class co_await co_return co_yield compl concept const const_cast "
    "consteval constexpr constinit continue decltype default delete do double "
    "dynamic_cast else enum explicit export extern false float for friend goto "
    "if inline int long main mutable namespace new noexcept not not_eq nullptr "
    "operator or or_eq private protected public register reinterpret_cast "
    "requires restrict return short signed sizeof static static_assert "
    "static_cast struct switch template this thread_local throw true try "
    "typedef typeid typename typeof typeof_unqual union unsigned using virtual "
    "void volatile while xor xor_eq int8_t int16_t int32_t int64_t uint8_t "
    "uint16_t uint32_t uint64_t ";

static bool isIdentifier(StringRef name) {
  return !name.empty() && !llvm::isDigit(name.front()) &&
         llvm::all_of(name,
                      [](char c) { return llvm::isAlnum(c) || c == '_'; });
}

namespace {

class HeaderWriter {
public:
  HeaderWriter(Operation *module, const CHeaderOptions &options)
      : target(TargetInfo::of(module, options.indexWidth)),
        indexType(formatv("int{0}_t", target.indexWidth())),
        usesBarePointers(options.usesBarePointers) {}

  void addFunction(func::FuncOp function);
  void addArena(StringRef prefix, MemRefType type, Attribute alignment);
  void print(raw_ostream &os) const;

private:
  std::string scalarType(Type type) const;
  std::string elementType(Type shaped) const;
  std::string descriptorType(ShapedType type);
  std::string typeOf(Type type) {
    return isa<BaseMemRefType>(type) ? descriptorType(cast<ShapedType>(type))
                                     : scalarType(type);
  }
  void declareReturning(Type result, const Twine &name,
                        ArrayRef<std::string> parameters);
  bool declarePlain(func::FuncOp function);
  void declareWrapper(func::FuncOp function);
  void defineShortcut(func::FuncOp function);

  TargetInfo target;
  std::string indexType;
  bool usesBarePointers;
  llvm::StringSet<> descriptorNames, arenaNames;
  std::string descriptors, declarations;
  llvm::raw_string_ostream os{declarations};
};

} // namespace

//===----------------------------------------------------------------------===//
// Types. Each function gives an empty string if C has no such type.
//===----------------------------------------------------------------------===//

std::string HeaderWriter::scalarType(Type type) const {
  if (type.isIndex())
    return indexType;
  if (type.isF32() || type.isF64())
    return type.isF32() ? "float" : "double";
  auto integer = dyn_cast<IntegerType>(type);
  if (integer && integer.width() == 1)
    return "bool";
  if (!integer || !llvm::is_contained({8U, 16U, 32U, 64U}, integer.width()))
    return "";
  return formatv("{0}int{1}_t", integer.isUnsigned() ? "u" : "",
                 integer.width());
}

std::string HeaderWriter::elementType(Type shaped) const {
  std::string name = scalarType(elementTypeOrSelf(shaped));
  return name.empty() ? "void" : name;
}

std::string HeaderWriter::descriptorType(ShapedType type) {
  std::string element = elementType(type);
  std::string name = type.hasRank()
                         ? formatv("memref_{0}d_{1}", type.rank(),
                                   StringRef(element).split('_').first)
                               .str()
                         : "memref_unranked";
  if (!descriptorNames.insert(name).second)
    return name;
  // Two headers may need the same struct.
  llvm::raw_string_ostream out(descriptors);
  out << formatv("#ifndef CAIRN_{0}\n#define CAIRN_{0}\n",
                 StringRef(name).upper())
      << "typedef struct {\n";
  if (!type.hasRank())
    out << "  " << indexType << " rank;\n  void *descriptor;\n";
  else
    out << formatv("  {0} *allocated; /* What to free. */\n  {0} *aligned;   "
                   "/* The elements, from `offset` on. */\n  {1} offset;\n",
                   element, indexType);
  if (type.hasRank() && type.rank() != 0)
    out << formatv("  {0} sizes[{1}];\n  {0} strides[{1}];\n", indexType,
                   type.rank());
  out << "} " << name << ";\n#endif\n\n";
  return name;
}

//===----------------------------------------------------------------------===//
// Functions
//===----------------------------------------------------------------------===//

static std::string parameterList(ArrayRef<std::string> parameters) {
  return "(" + (parameters.empty() ? "void" : llvm::join(parameters, ", ")) +
         ")";
}

static bool isBuffer(Type type) { return isa<BaseMemRefType>(type); }

static bool returnsStruct(FunctionType type) {
  return type.numResults() > 1 || llvm::any_of(type.results(), isBuffer);
}

static Attribute arenaAlignmentOf(func::FuncOp function, unsigned index) {
  return function.argAttrs() ? cast<DictionaryAttr>(function.argAttrs()[index])
                                   .lookup(memref::arenaName)
                             : Attribute();
}

/// `result` is a scalar, or null for none. C expects a callee to extend a
/// narrow integer to its whole register, and LLVM leaves the other bits
/// undefined. So such a function is declared with an `int`, which a macro cuts
/// down.
void HeaderWriter::declareReturning(Type result, const Twine &name,
                                    ArrayRef<std::string> parameters) {
  auto integer = dyn_cast_if_present<IntegerType>(result);
  bool isNarrow = integer && integer.width() < 32;
  std::string type = result ? scalarType(result) : "void";
  os << (isNarrow ? "int" : type) << ' ' << name << parameterList(parameters)
     << ";\n";
  if (isNarrow)
    os << formatv("#define {0}(...) (({1})({0}(__VA_ARGS__){2}))\n", name.str(),
                  type, integer.width() == 1 ? " & 1" : "");
}

/// The function itself takes each field of a descriptor on its own. LLVM does
/// not return a struct as C does.
bool HeaderWriter::declarePlain(func::FuncOp function) {
  FunctionType type = function.functionType();
  bool returnsPointer =
      usesBarePointers && type.numResults() == 1 && isBuffer(type.result(0));
  if ((returnsStruct(type) && !returnsPointer) ||
      reservedWords.contains((" " + function.symName() + " ").str()))
    return false;
  SmallVector<std::string> parameters;
  for (auto [index, input] : llvm::enumerate(type.inputs())) {
    auto shaped = dyn_cast<ShapedType>(input);
    if (!shaped) {
      parameters.push_back(formatv("{0} arg{1}", scalarType(input), index));
    } else if (usesBarePointers) {
      parameters.push_back(formatv("{0} *arg{1}", elementType(input), index));
    } else if (!shaped.hasRank()) {
      parameters.push_back(
          formatv("{0} rank{1}, void *descriptor{1}", indexType, index));
    } else {
      parameters.push_back(
          formatv("\n    {0} *allocated{1}, {0} *aligned{1}, {2} offset{1}",
                  elementType(input), index, indexType));
      for (StringRef field : {"size", "stride"})
        for (unsigned dim = 0; dim != shaped.rank(); ++dim)
          parameters.push_back(
              formatv("{0} {1}{2}_{3}", indexType, field, index, dim));
    }
  }
  if (returnsPointer)
    os << elementType(type.result(0)) << " *" << function.symName()
       << parameterList(parameters) << ";\n";
  else
    declareReturning(type.numResults() == 0 ? Type() : type.result(0),
                     function.symName(), parameters);
  return true;
}

void HeaderWriter::declareWrapper(func::FuncOp function) {
  FunctionType type = function.functionType();
  SmallVector<std::string> parameters;
  if (type.numResults() > 1) {
    os << "typedef struct {\n";
    for (auto [index, result] : llvm::enumerate(type.results()))
      os << formatv("  {0} result{1};\n", typeOf(result), index);
    os << "} " << function.symName() << "_results;\n";
    parameters.push_back(function.symName().str() + "_results *results");
  } else if (returnsStruct(type)) {
    parameters.push_back(typeOf(type.result(0)) + " *result");
  }
  for (auto [index, input] : llvm::enumerate(type.inputs()))
    parameters.push_back(formatv("{0} {1}arg{2}", typeOf(input),
                                 isBuffer(input) ? "*" : "", index));
  declareReturning(
      type.numResults() == 0 || returnsStruct(type) ? Type() : type.result(0),
      "_mlir_ciface_" + function.symName(), parameters);
}

/// Where the types state every size and stride, a pointer is all that a caller
/// should have to give.
void HeaderWriter::defineShortcut(func::FuncOp function) {
  FunctionType type = function.functionType();
  if (lookupSymbolIn(function->parentOp(),
                     StringAttr::get(function.context(),
                                     function.symName().str() + "_run")))
    return;
  SmallVector<std::string> parameters, arguments;
  for (auto [index, input] : llvm::enumerate(type.inputs())) {
    std::string name = formatv(
        arenaAlignmentOf(function, index) ? "arena{0}" : "arg{0}", index);
    // The parameter must not hide the function.
    if (name == function.symName())
      name += '_';
    auto shaped = dyn_cast<ShapedType>(input);
    if (!shaped) {
      parameters.push_back(scalarType(input) + " " + name);
      arguments.push_back(name);
      continue;
    }
    auto buffer = dyn_cast<MemRefType>(input);
    if (!buffer || !buffer.hasStaticShape() || !buffer.hasIdentityLayout())
      return;
    parameters.push_back(elementType(input) + " *" + name);
    arguments.append({name, name, "0"});
    for (int64_t size : shaped.shape())
      arguments.push_back(std::to_string(size));
    SmallVector<std::string> strides;
    uint64_t stride = 1;
    for (int64_t size : llvm::reverse(shaped.shape()))
      strides.push_back(std::to_string(std::exchange(stride, stride * size)));
    arguments.append(strides.rbegin(), strides.rend());
  }
  bool hasResult = type.numResults() != 0;
  os << "static inline " << (hasResult ? scalarType(type.result(0)) : "void")
     << ' ' << function.symName() << "_run" << parameterList(parameters)
     << " {\n  " << (hasResult ? "return " : "") << function.symName() << '('
     << llvm::join(arguments, ", ") << ");\n}\n";
}

void HeaderWriter::addArena(StringRef prefix, MemRefType type,
                            Attribute alignment) {
  auto number = dyn_cast_if_present<IntegerAttr>(alignment);
  if (!type || !type.hasStaticShape() || !number || !isIdentifier(prefix))
    return;
  // Two functions may differ only in the case of their names.
  std::string name = prefix.upper();
  if (!arenaNames.insert(name).second)
    name = prefix;
  os << formatv("#define {0}_SIZE {1}\n#define {0}_ALIGNMENT {2}\n", name,
                type.numElements(), number.value().getLimitedValue());
}

void HeaderWriter::addFunction(func::FuncOp function) {
  FunctionType type = function.functionType();
  auto leaveOut = [&](StringRef reason) {
    emitWarning(function.context(), function.location())
        << "this function is left out of the C header, since " << reason;
    os << "/* "
       << (isIdentifier(function.symName()) ? function.symName() : "A function")
       << " is left out, since " << reason << ". */\n\n";
  };
  auto isKnown = [&](Type each) {
    return isBuffer(each) || !scalarType(each).empty();
  };
  if (!isIdentifier(function.symName()))
    return leaveOut("its name is not an identifier");
  if (!llvm::all_of(type.inputs(), isKnown) ||
      !llvm::all_of(type.results(), isKnown))
    return leaveOut("C has no counterpart of one of its types");

  unsigned numArenas = 0;
  for (auto [index, input] : llvm::enumerate(type.inputs())) {
    if (Attribute alignment = arenaAlignmentOf(function, index))
      addArena((function.symName() + "_arena" +
                (numArenas++ == 0 ? "" : std::to_string(numArenas)))
                   .str(),
               dyn_cast<MemRefType>(input), alignment);
    else if (auto shaped = dyn_cast<ShapedType>(input);
             shaped && shaped.hasStaticShape() && shaped.rank() != 0) {
      os << "/* arg" << index << " has the shape ";
      llvm::interleave(shaped.shape(), os, "x");
      os << ". */\n";
    }
  }
  bool hasWrapper =
      !usesBarePointers && function->attr("llvm.emit_c_interface");
  bool isPlain = declarePlain(function);
  if (!isPlain && !hasWrapper)
    return leaveOut("it needs the attribute llvm.emit_c_interface");
  if (hasWrapper)
    declareWrapper(function);
  if (isPlain && !usesBarePointers && llvm::any_of(type.inputs(), isBuffer))
    defineShortcut(function);
  os << '\n';
}

void HeaderWriter::print(raw_ostream &out) const {
  out << "/* Written by cairn-opt. */\n#pragma once\n\n#include "
         "<stdbool.h>\n#include <stdint.h>\n\n#ifdef __cplusplus\nextern \"C\" "
         "{\n#endif\n\n"
      << descriptors << StringRef(declarations).rtrim()
      << "\n\n#ifdef __cplusplus\n}\n#endif\n";
}

void cairn::emitCHeader(Operation *module, const CHeaderOptions &options,
                        raw_ostream &os) {
  HeaderWriter writer(module, options);
  module->walk([&](Operation *op) {
    if (auto global = dyn_cast<memref::GlobalOp>(op))
      writer.addArena(("static_" + global.symName()).str(), global.type(),
                      op->attr(memref::arenaName));
    else if (isa<func::FuncOp>(op) && !op->region().empty() &&
             symbolVisibility(op) == Visibility::Public)
      writer.addFunction(func::FuncOp(op));
  });
  writer.print(os);
}
