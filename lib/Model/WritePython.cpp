//===- WritePython.cpp - A dialect as a Python module ---------------------===//
//
// The module of a loaded dialect is executed, so no text of a definition may
// become code: all of it goes through `Scope::claim` or `literal`.
//
//===----------------------------------------------------------------------===//

#include "Model/WritePython.h"

#include "Model/TypeInference.h"
#include "cairn/Model/Format.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace cairn;
using AttrKind = AttrConstraint::Kind;

//===----------------------------------------------------------------------===//
// Names and text
//===----------------------------------------------------------------------===//

static constexpr StringLiteral keywords =
    "False None True and as assert async await break class continue def del "
    "elif else except finally for from global if import in is lambda nonlocal "
    "not or pass raise return try while with yield";
/// What an op's class and constructor have already. `name` and `result` may be
/// hidden, as they are in MLIR.
static constexpr StringLiteral opMembers =
    "OPERATION_NAME attached attributes block build_generic clone context "
    "create "
    "detach_from_parent erase get_asm has_trait ip is_before_in_block is_live "
    "loc location move_after move_before operands operation opview parent "
    "print "
    "regions results self successors verify walk";
static constexpr StringLiteral nodeMembers =
    "NODE_NAME cls context dump get isinstance maybe_downcast parse";

namespace {
/// Gives out the identifiers of one module or class.
class Scope {
public:
  explicit Scope(StringRef reserved = {}) {
    for (StringRef words : {StringRef(keywords), reserved})
      taken.insert_range(llvm::split(words, ' '));
  }

  /// The free identifier that is nearest to `text`. None starts with an
  /// underscore, since the module's own names do.
  std::string claim(StringRef text) {
    std::string name(text);
    std::replace_if(
        name.begin(), name.end(), [](char c) { return !llvm::isAlnum(c); },
        '_');
    if (name.empty() || !llvm::isAlpha(name.front()))
      name.insert(name.begin(), 'x');
    while (!taken.insert(name).second)
      name += '_';
    return name;
  }

private:
  llvm::StringSet<> taken;
};
} // namespace

static std::string literal(const Twine &twine) {
  std::string text = twine.str(), result;
  const auto *bytes = reinterpret_cast<const llvm::UTF8 *>(text.data());
  bool isUTF8 = llvm::isLegalUTF8String(&bytes, bytes + text.size());
  llvm::raw_string_ostream os(result);
  os << '"';
  for (unsigned char c : text) {
    if ((llvm::isPrint(c) && c != '"' && c != '\\') || (c >= 0x80 && isUTF8))
      os << c;
    else
      os << "\\x" << llvm::format_hex_no_prefix(c, 2);
  }
  os << '"';
  return result;
}

//===----------------------------------------------------------------------===//
// Attributes as plain values
//===----------------------------------------------------------------------===//

namespace {
/// How plain Python values stand for the attributes of a constraint.
struct Plain {
  /// An expression for its `_support.Converter`.
  std::string converter = "_support.ATTRIBUTE";
  /// The annotation of a plain value; empty if there is none.
  std::string annotation;
  StringRef attrClass = "Attribute";

  std::string accepted() const {
    return annotation.empty() ? "_ir.Attribute"
                              : annotation + " | _ir.Attribute";
  }
};
} // namespace

/// An expression for a function from a context to the one scalar type allowed,
/// or an empty string.
static std::string scalarType(const TypeConstraint *type) {
  if (!type || !hasFixedType(*type))
    return "";
  if (!type->floatName.empty())
    return "_support.float_type(" + literal(type->floatName) + ")";
  if (type->classes == maskOf(TypeClass::Index))
    return "_ir.IndexType.get";
  for (auto [family, name] : {std::pair(TypeClass::Signless, "signless"),
                              std::pair(TypeClass::Signed, "signed"),
                              std::pair(TypeClass::Unsigned, "unsigned")})
    if (type->classes == maskOf(family))
      return (Twine("_support.") + name + "(" + Twine(type->minWidth) + ")")
          .str();
  return "";
}

static std::string fullName(const NodeDef &def) {
  return literal(def.dialect->name + "." + def.mnemonic);
}

static Plain plainOf(const AttrConstraint &constraint) {
  std::string type = scalarType(constraint.type);
  switch (constraint.kind) {
  case AttrKind::Unit:
    return {"_support.UNIT", "_builtins.bool", "UnitAttr"};
  case AttrKind::Bool:
    return {"_support.BOOL", "_builtins.bool", "BoolAttr"};
  case AttrKind::Integer:
    return {"_support.integer(" + type + ")", "_builtins.int", "IntegerAttr"};
  case AttrKind::Float:
    return {"_support.real(" + type + ")", "_builtins.float", "FloatAttr"};
  case AttrKind::String:
    return {"_support.STRING", "_builtins.str", "StringAttr"};
  case AttrKind::FlatSymbolRef:
    return {"_support.SYMBOL", "_builtins.str", "FlatSymbolRefAttr"};
  case AttrKind::SymbolRef:
    return {"_support.SYMBOL", "_builtins.str", "SymbolRefAttr"};
  case AttrKind::Type:
    return {"_support.TYPE", "_ir.Type", "TypeAttr"};
  case AttrKind::AffineMap:
    return {"_support.AFFINE_MAP", "_ir.AffineMap", "AffineMapAttr"};
  case AttrKind::IntegerSet:
    return {"_support.INTEGER_SET", "_ir.IntegerSet", "IntegerSetAttr"};
  case AttrKind::Array: {
    Plain element = constraint.element ? plainOf(*constraint.element) : Plain();
    return {"_support.array(" + element.converter + ")",
            "_typing.Sequence[_typing.Any]", "ArrayAttr"};
  }
  case AttrKind::DenseArray:
    if (type.empty())
      return {};
    return {"_support.dense_array(" + type + ")",
            "_typing.Sequence[_typing.Any]", "DenseArrayAttr"};
  case AttrKind::Dialect:
    if (!constraint.enumeration)
      return {};
    return {"_support.enum(" + fullName(*constraint.node) + ")",
            "_builtins.int"};
  default:
    return {};
  }
}

//===----------------------------------------------------------------------===//
// The parameters of an op's constructor
//===----------------------------------------------------------------------===//

namespace {
/// The Python names of an op's parts, and how they are passed.
struct Signature {
  explicit Signature(const OpDef &op);

  std::vector<std::string> results, operands, attributes, regions, successors;
  bool infersResults = false;
  /// Empty unless a region is variadic.
  std::string numRegions;
  /// The parameters, with annotations; and the same as arguments.
  std::string declared, passed;

private:
  void addParameters(const OpDef &op);
  void addPositional(const std::string &name, const Twine &annotation) {
    declared += (name + ": " + annotation + ", ").str();
    passed += name + ", ";
  }
  void addKeyword(const std::string &name, const Twine &annotation) {
    declared += (", " + name + ": " + annotation + " | None = None").str();
    passed += name + "=" + name + ", ";
  }
};
} // namespace

static bool canInferResults(const OpDef &op) {
  KnownTypes known;
  for (const ValueDef &group : op.operands)
    known.operands.push_back(group.arity == Arity::Single);
  known.results.resize(op.results.size());
  propagateKnownTypes(op, known);
  for (auto [group, isKnown] : llvm::zip_equal(op.results, known.results))
    if (group.arity != Arity::Single || !isKnown)
      return false;
  return !op.results.empty();
}

static bool isRequired(const AttrDef &attr) {
  return !attr.isOptional && attr.defaultValue.empty();
}

/// Whether the op's syntax has the attribute before any operand.
static bool leadsSyntax(const OpDef &op, unsigned slot) {
  for (const FormatStep &step : ArrayRef(op.format, op.formatSize)) {
    if (step.kind == FormatStep::Operands)
      return false;
    if (step.kind >= FormatStep::Attr && step.kind <= FormatStep::SymbolName &&
        step.index == slot)
      return llvm::any_of(op.operands, [](const ValueDef &group) {
        return group.arity != Arity::Optional;
      });
  }
  return false;
}

static std::string annotationOf(Arity arity, StringRef one) {
  return arity == Arity::Variadic ? ("_typing.Iterable[" + one + "]").str()
                                  : one.str();
}

Signature::Signature(const OpDef &op) : infersResults(canInferResults(op)) {
  Scope scope(opMembers);
  auto claimAll = [&](std::vector<std::string> &names, auto parts) {
    for (const auto &part : parts)
      names.push_back(scope.claim(part.name));
  };
  claimAll(operands, op.operands);
  claimAll(attributes, op.attributes);
  claimAll(results, op.results);
  claimAll(regions, op.regions);
  claimAll(successors, op.successors);
  if (!op.regions.empty() && op.regions.back().arity == Arity::Variadic)
    numRegions = scope.claim("num_" + regions.back());
  addParameters(op);
}

/// The order gives MLIR's for nearly all ops: `cmpi(predicate, lhs, rhs)`.
void Signature::addParameters(const OpDef &op) {
  auto addAttributes = [&](bool leading) {
    for (auto [slot, attr] : llvm::enumerate(op.attributes))
      if (slot != op.operandSegmentsSlot && isRequired(attr) &&
          leadsSyntax(op, slot) == leading)
        addPositional(attributes[slot], plainOf(*attr.constraint).accepted());
  };
  if (!infersResults)
    for (auto [name, group] : llvm::zip_equal(results, op.results))
      addPositional(name, group.arity == Arity::Optional
                              ? "_ir.Type | None"
                              : annotationOf(group.arity, "_ir.Type"));
  addAttributes(/*leading=*/true);
  for (auto [name, group] : llvm::zip_equal(operands, op.operands))
    if (group.arity != Arity::Optional)
      addPositional(name, group.arity == Arity::Single ? "_ir.ValueLike"
                                                       : "_ir.ValuesLike");
  addAttributes(/*leading=*/false);
  for (auto [name, successor] : llvm::zip_equal(successors, op.successors))
    addPositional(name, annotationOf(successor.arity, "_ir.Block"));
  if (!numRegions.empty())
    addPositional(numRegions, "_builtins.int");

  declared += '*';
  for (auto [name, group] : llvm::zip_equal(operands, op.operands))
    if (group.arity == Arity::Optional)
      addKeyword(name, "_ir.ValueLike");
  for (auto [slot, attr] : llvm::enumerate(op.attributes))
    if (slot != op.operandSegmentsSlot && !isRequired(attr))
      addKeyword(attributes[slot], plainOf(*attr.constraint).accepted());
  if (infersResults)
    addKeyword("results", "_typing.Sequence[_ir.Type]");
  addKeyword("loc", "_ir.Location");
  addKeyword("ip", "_ir.InsertionPoint | _typing.Literal[False]");
  passed.resize(passed.size() - 2);
}

//===----------------------------------------------------------------------===//
// The module
//===----------------------------------------------------------------------===//

namespace {
class PythonWriter {
public:
  PythonWriter(raw_ostream &os, bool isStub) : os(os), isStub(isStub) {}

  void write(const DialectDef &dialect);

private:
  void writeEnum(const EnumDef &def);
  void writeNode(const NodeDef &def);
  void writeOp(const OpDef &op);
  void writeParts(const OpDef &op, const Signature &signature);
  template <typename Part>
  void writeGroups(StringRef table, StringRef descriptor, StringRef one,
                   ArrayRef<Part> parts, ArrayRef<std::string> names);

  std::string openClass(StringRef name, StringRef base, StringRef summary);
  std::string exported(StringRef name) {
    return exports.emplace_back(scope.claim(name));
  }
  void member(StringRef name, const Twine &annotation, const Twine &value) {
    os << "    " << name << (isStub ? ": " + annotation : " = " + value)
       << '\n';
  }
  void body(StringRef indent, const Twine &statement) {
    os << (isStub ? Twine(" ...") : "\n" + indent + statement) << '\n';
  }

  raw_ostream &os;
  bool isStub;
  Scope scope;
  std::vector<std::string> exports;
};
} // namespace

static std::string listOf(ArrayRef<std::string> items) {
  return "[" + llvm::join(items, ", ") + "]";
}

std::string PythonWriter::openClass(StringRef name, StringRef base,
                                    StringRef summary) {
  std::string className = exported(name);
  os << "\n\nclass " << className << '(' << base << "):\n    "
     << literal(summary) << "\n\n";
  return className;
}

void PythonWriter::writeEnum(const EnumDef &def) {
  openClass(def.className,
            def.flagSeparator.empty() ? "_enum.IntEnum" : "_enum.IntFlag",
            def.summary);
  Scope cases("mro name value");
  for (const EnumCase &item : def.cases)
    os << "    "
       << cases.claim(item.cppName.empty() ? item.keyword : item.cppName)
       << " = " << item.value << '\n';
}

void PythonWriter::writeNode(const NodeDef &def) {
  std::string className = openClass(def.className,
                                    def.isType        ? "_ir.DialectType"
                                    : def.enumeration ? "_ir.EnumAttr"
                                                      : "_ir.DialectAttr",
                                    def.summary);
  os << "    NODE_NAME = " << fullName(def) << '\n';
  if (def.enumeration)
    return;

  Scope members(nodeMembers);
  std::vector<std::string> names;
  std::string declared;
  for (auto [index, parameter] : llvm::enumerate(def.parameters)) {
    Plain plain = plainOf(*parameter.constraint);
    names.push_back(members.claim(parameter.name));
    member(names.back(),
           plain.annotation.empty() ? "_ir.Attribute" : plain.annotation,
           "_support.Parameter(" + Twine(index) + ", " + plain.converter + ")");
    declared += names.back() + ": " + plain.accepted() + ", ";
  }
  os << "\n    @_builtins.classmethod\n    def get(cls, " << declared
     << "context: _ir.Context | None = None) -> " << className << ':';
  body("        ",
       "return _support.get_node(cls, " + listOf(names) + ", context)");
}

template <typename Part>
void PythonWriter::writeGroups(StringRef table, StringRef descriptor,
                               StringRef one, ArrayRef<Part> parts,
                               ArrayRef<std::string> names) {
  std::string arities;
  for (const Part &part : parts)
    arities += "1?*"[unsigned(part.arity)];
  if (!isStub && !parts.empty())
    os << "    " << table << " = \"" << arities << "\"\n";
  for (auto [index, part] : llvm::enumerate(parts))
    member(names[index],
           part.arity == Arity::Variadic
               ? ("_typing.Sequence[" + one + "]").str()
               : (one + (part.arity == Arity::Optional ? " | None" : "")).str(),
           "_support." + descriptor + "(" + Twine(index) + ")");
}

void PythonWriter::writeParts(const OpDef &op, const Signature &signature) {
  writeGroups("_OPERANDS", "Operands", "_ir.Value", op.operands,
              signature.operands);
  writeGroups("_RESULTS", "Results", "_ir.OpResult", op.results,
              signature.results);
  writeGroups("_REGIONS", "Regions", "_ir.Region", op.regions,
              signature.regions);
  writeGroups("_SUCCESSORS", "Successors", "_ir.Block", op.successors,
              signature.successors);
  for (auto [slot, attr] : llvm::enumerate(op.attributes)) {
    if (slot == op.operandSegmentsSlot)
      continue;
    Plain plain = plainOf(*attr.constraint);
    std::string read =
        attr.constraint->kind == AttrKind::Unit
            ? "_builtins.bool"
            : ("_ir." + plain.attrClass + (attr.isOptional ? " | None" : ""))
                  .str();
    member(signature.attributes[slot], "_support.Attr[" + read + "]",
           "_support.Attr(" + literal(attr.name) + ", " + plain.converter +
               ")");
  }
  if (!isStub && op.operandSegmentsSlot != noIndex)
    os << "    _HAS_SEGMENTS = True\n";
}

void PythonWriter::writeOp(const OpDef &op) {
  Signature signature(op);
  std::string className = openClass(op.className, "_ir.OpView", op.summary);
  os << "    OPERATION_NAME = " << literal(op.name) << '\n';
  writeParts(op, signature);

  std::vector<std::string> attributes = signature.attributes;
  if (op.operandSegmentsSlot != noIndex)
    attributes.erase(attributes.begin() + op.operandSegmentsSlot);
  for (std::string &name : attributes)
    name = (Twine("(__class__.") + name + ", " + name + ")").str();
  std::string numRegions = std::to_string(op.regions.size());
  if (!signature.numRegions.empty())
    numRegions += " - 1 + " + signature.numRegions;

  os << "\n    def __init__(self, " << signature.declared << ") -> None:";
  body("        ",
       "_support.build(self, " +
           (signature.infersResults ? "results" : listOf(signature.results)) +
           ", " + listOf(signature.operands) + ", " + listOf(attributes) +
           ", " + listOf(signature.successors) + ", " + numRegions +
           ", loc, ip)");

  bool hasOneResult =
      op.results.size() == 1 && op.results[0].arity == Arity::Single;
  os << "\n\ndef " << exported(op.name.split('.').second) << '('
     << signature.declared << ") -> "
     << (hasOneResult         ? "_ir.OpResult"
         : op.results.empty() ? className
                              : "_typing.Any")
     << ':';
  body("    ", "return _support.results_or_op(" + className + "(" +
                   signature.passed + "))");
}

void PythonWriter::write(const DialectDef &dialect) {
  os << "# Generated from the definition of a dialect. Do not edit.\n";
  if (isStub)
    os << "# mypy: disable-error-code=\"assignment,override\"\n";
  os << literal(dialect.summary) << R"(

from __future__ import annotations

import builtins as _builtins
import enum as _enum
import typing as _typing

from .. import ir as _ir
from . import _support
)";
  for (const EnumDef *def : dialect.enums)
    writeEnum(*def);
  for (ArrayRef<const NodeDef *> defs : {dialect.types, dialect.attributes})
    for (const NodeDef *def : defs)
      writeNode(*def);
  for (const OpDef *op : dialect.ops)
    writeOp(*op);

  os << "\n\n__all__: list[str] = [\n";
  for (const std::string &name : exports)
    os << "    \"" << name << "\",\n";
  os << "]\n";
}

void cairn::writePythonModule(const DialectDef &dialect, raw_ostream &os) {
  PythonWriter(os, /*isStub=*/false).write(dialect);
}

void cairn::writePythonStubs(const DialectDef &dialect, raw_ostream &os) {
  PythonWriter(os, /*isStub=*/true).write(dialect);
}
