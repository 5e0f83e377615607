//===- NodeWriter.cpp - The text of each type, attribute and location -----===//
//
// NumberWriter.cpp has floats and the attributes that hold many values.
//
//===----------------------------------------------------------------------===//

#include "IR/Print/NodeWriter.h"

#include "IR/Builtin/Opaque.h"
#include "cairn/Model/Constraint.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace cairn;
using namespace cairn::detail;

void NodeWriter::write(const Node *node, Style style) {
  if (isType(node))
    writeType(Type(node), style);
  else if (style == Style::InnerLocation || style == Style::SpeltLocation)
    writeLocation(LocationAttr(node));
  else
    writeAttribute(Attribute(node), style);
}

//===----------------------------------------------------------------------===//
// Types
//===----------------------------------------------------------------------===//

void NodeWriter::writeType(Type type, Style style) {
  switch (type.kind()) {
  case NodeKind::IndexType:
    return out.print("index");
  case NodeKind::IntegerType:
    if (!type.isSignlessInteger())
      out << (type.isSignedInteger() ? 's' : 'u');
    out << 'i' << type.bitWidth();
    return;
  case NodeKind::FloatType:
    return out.print(cast<FloatType>(type).name());
  case NodeKind::NoneType:
    return out.print("none");
  case NodeKind::ComplexType:
    out << "complex<" << cast<ComplexType>(type).elementType() << '>';
    return;
  case NodeKind::TupleType:
    out << "tuple<";
    out.printCommaSeparated(cast<TupleType>(type).types());
    return out.print('>');
  case NodeKind::FunctionType:
    return out.printFunctionalType(cast<FunctionType>(type).inputs(),
                                   cast<FunctionType>(type).results());
  case NodeKind::DialectType:
    return writeDialectNode(type.node(), style);
  case NodeKind::OpaqueType:
    return writeOpaque(type.node());
  default:
    return writeShapedType(cast<ShapedType>(type));
  }
}

void NodeWriter::writeShapedType(ShapedType type) {
  auto vector = dyn_cast<VectorType>(type);
  out << (vector ? "vector<" : isa<TensorType>(type) ? "tensor<" : "memref<");
  if (!type.hasRank())
    out << "*x";
  for (auto [dim, size] : llvm::enumerate(type.shape())) {
    if (vector && vector.scalableDims()[dim])
      out << '[' << size << ']';
    else
      out.printStaticOrDynamic(size);
    out << 'x';
  }
  out << type.elementType();

  // A tensor's encoding, or a memref's layout and memory space.
  for (const Node *part : type.node()->refs().drop_front()) {
    if (!part)
      continue;
    out << ", ";
    out.printNode(part, isa<TensorType>(type) ? Style::Full : Style::Short);
  }
  out << '>';
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

void NodeWriter::writeAttribute(Attribute attr, Style style) {
  if (auto boolean = dyn_cast<BoolAttr>(attr))
    return out.print(boolean.value());
  if (auto typed = dyn_cast<TypedAttr>(attr)) {
    bool hasDefaultType = writeTypedValue(typed);
    if (style != Style::WithoutType && !isa<NoneType>(typed.type()) &&
        (style != Style::Short || !hasDefaultType))
      out << " : " << typed.type();
    return;
  }

  switch (attr.kind()) {
  case NodeKind::UnitAttr:
    return out.print("unit");
  case NodeKind::DenseArrayAttr:
    return writeDenseArray(cast<DenseArrayAttr>(attr), style);
  case NodeKind::TypeAttr:
    return out.print(cast<TypeAttr>(attr).value());
  case NodeKind::ArrayAttr:
    out << '[';
    out.printCommaSeparated(cast<ArrayAttr>(attr), [&](Attribute element) {
      out.printAttribute(element, Style::Short);
    });
    return out.print(']');
  case NodeKind::DictionaryAttr:
    out << '{';
    out.printCommaSeparated(cast<DictionaryAttr>(attr), [&](auto entry) {
      out.printNamedAttribute(entry.name.value(), entry.value);
    });
    return out.print('}');
  case NodeKind::SymbolRefAttr:
    return llvm::interleave(
        attr.node()->refs(),
        [&](const Node *name) { out.printSymbolName(name->bytes()); },
        [&] { out << "::"; });
  case NodeKind::StridedLayoutAttr:
    return writeStridedLayout(cast<StridedLayoutAttr>(attr));
  case NodeKind::AffineMapAttr:
    out << "affine_map<" << cast<AffineMapAttr>(attr).value() << '>';
    return;
  case NodeKind::IntegerSetAttr:
    out << "affine_set<" << cast<IntegerSetAttr>(attr).value() << '>';
    return;
  case NodeKind::DistinctAttr:
    return writeDistinct(cast<DistinctAttr>(attr));
  case NodeKind::DialectAttr:
  case NodeKind::EnumAttr:
    return writeDialectNode(attr.node(), style);
  default:
    out << "loc(";
    writeLocation(cast<LocationAttr>(attr));
    return out.print(')');
  }
}

bool NodeWriter::writeTypedValue(TypedAttr attr) {
  if (auto integer = dyn_cast<IntegerAttr>(attr)) {
    out.printInteger(integer.value(), !attr.type().isUnsignedInteger());
    return attr.type().isSignlessInteger(64);
  }
  if (auto real = dyn_cast<FloatAttr>(attr))
    return !writeFloat(real.value()) && attr.type().isF64();
  if (auto string = dyn_cast<StringAttr>(attr))
    out.printString(string.value());
  else if (auto elements = dyn_cast<ElementsAttr>(attr))
    writeElements(elements);
  else
    writeOpaque(attr.node());
  return false;
}

void NodeWriter::writeStridedLayout(StridedLayoutAttr layout) {
  out << "strided<[";
  out.printCommaSeparated(layout.strides(), [&](int64_t stride) {
    out.printStaticOrDynamic(stride);
  });
  out << ']';
  if (layout.offset() != 0) {
    out << ", offset: ";
    out.printStaticOrDynamic(layout.offset());
  }
  out << '>';
}

void NodeWriter::writeDistinct(DistinctAttr attr) {
  DenseMap<const Node *, unsigned> &numbers = out.state->late->distinctNumbers;
  unsigned number =
      numbers.try_emplace(attr.node(), numbers.size()).first->second;
  out << "distinct[" << number << "]<";
  if (!isa<UnitAttr>(attr.referenced()))
    out << attr.referenced();
  out << '>';
}

void NodeWriter::writeLocation(LocationAttr location) {
  auto writeInner = [&](LocationAttr inner) {
    out.printNode(inner.node(), Style::InnerLocation);
  };
  if (auto file = dyn_cast<FileLoc>(location)) {
    out << file.file() << ':' << file.line() << ':' << file.column();
    if (!file.isRange())
      return;
    out << " to ";
    if (file.endLine() != file.line())
      out << file.endLine();
    out << ':' << file.endColumn();
  } else if (auto named = dyn_cast<NameLoc>(location)) {
    out << named.name();
    if (isa<UnknownLoc>(named.child()))
      return;
    out << '(';
    writeInner(named.child());
    out << ')';
  } else if (auto call = dyn_cast<CallSiteLoc>(location)) {
    out << "callsite(";
    writeInner(call.callee());
    out << " at ";
    writeInner(call.caller());
    out << ')';
  } else if (auto fused = dyn_cast<FusedLoc>(location)) {
    out << "fused";
    if (fused.metadata())
      out << '<' << fused.metadata() << '>';
    out << '[';
    out.printCommaSeparated(fused.locations(), writeInner);
    out << ']';
  } else {
    out << "unknown";
  }
}

//===----------------------------------------------------------------------===//
// Other dialects
//===----------------------------------------------------------------------===//

/// Room for the first thing that a print hook prints, if that is a keyword.
static constexpr size_t shortTextSize = 64;

void NodeWriter::writeDialectNode(const Node *node, Style style) {
  const auto &definition = *reinterpret_cast<const NodeDef *>(node->word);
  if (style == Style::Stripped) {
    const char *start = out.cursor;
    writeDialectBody(node, definition);
    if (out.cursor != start)
      return;
  }
  out << (definition.isType ? '!' : '#') << definition.dialect->name << '.';
  char *dot = out.cursor - 1;
  out << definition.mnemonic;

  // A body that starts with a space needs the form `#dialect<mnemonic body>`.
  char *first = out.reserve(shortTextSize);
  *first = '\0';
  writeDialectBody(node, definition);
  if (*first == ' ') {
    *dot = '<';
    out << '>';
  }
}

void NodeWriter::writeDialectBody(const Node *node, const NodeDef &definition) {
  if (node->kind == NodeKind::EnumAttr) {
    llvm::SmallString<32> text;
    llvm::raw_svector_ostream os(text);
    printEnumValue(os, *definition.enumeration, EnumAttr(node).value());
    out << '<' << text.str() << '>';
    return;
  }
  ArrayRef<Attribute> parameters = DialectAttr(node).parameters();
  if (definition.print)
    return definition.print.function(out, parameters);
  if (parameters.empty())
    return;
  out << '<';
  out.printCommaSeparated(llvm::zip(definition.parameters, parameters),
                          [&](auto pair) {
                            auto [parameter, value] = pair;
                            writeParameter(*parameter.constraint, value);
                          });
  out << '>';
}

void NodeWriter::writeParameter(const AttrConstraint &constraint,
                                Attribute value) {
  if (constraint.kind == AttrConstraint::Kind::Integer &&
      constraint.enumeration) {
    llvm::SmallString<32> text;
    llvm::raw_svector_ostream os(text);
    printEnumValue(os, *constraint.enumeration,
                   cast<IntegerAttr>(value).zext());
    return out.printKeywordOrString(text);
  }
  bool isNumber = constraint.kind == AttrConstraint::Kind::Integer ||
                  constraint.kind == AttrConstraint::Kind::Float;
  bool impliesType =
      isNumber && constraint.type && hasFixedType(*constraint.type);
  out.printAttribute(value, impliesType ? Style::WithoutType : Style::Full);
}

/// Whether `text`, whose brackets match, starts with a `<` that closes at its
/// very end. The parser cannot tell us, since the API makes opaque nodes too.
static bool isOneAngleGroup(StringRef text) {
  if (!text.consume_front("<"))
    return false;
  llvm::SmallString<16> openers("<");
  bool inString = false;
  while (!text.empty() && !openers.empty()) {
    char c = text.front();
    bool isPair = inString ? c == '\\' : text.starts_with("->");
    text = text.substr(isPair ? 2 : 1);
    if (c == '"')
      inString = !inString;
    else if (!inString && StringRef("<([{").contains(c))
      openers.push_back(c);
    else if (!inString &&
             (c == '>' ? openers.back() == '<' : StringRef(")]}").contains(c)))
      openers.pop_back();
  }
  return text.empty() && openers.empty();
}

/// Whether `dialect.body` reads back the same as `dialect<body>`.
static bool canFollowDot(StringRef body) {
  if (body.empty() || !llvm::isAlpha(body.front()))
    return false;
  body = body.drop_while(
      [](char c) { return llvm::isAlnum(c) || c == '.' || c == '_'; });
  return body.empty() || isOneAngleGroup(body);
}

void NodeWriter::writeOpaque(const Node *node) {
  StringRef body = node->bytes().drop_front(node->word);
  bool isDotted = canFollowDot(body);
  out << (isType(node) ? '!' : '#') << node->bytes().take_front(node->word)
      << (isDotted ? '.' : '<');
  for (const Node *part : opaqueParts(node)) {
    auto [before, after] = body.split(opaquePartMarker);
    out << before;
    if (isResourceName(part))
      writeResourceName(part->bytes());
    else if (StringRef alias = out.state->late->aliases.lookup(part);
             !alias.empty())
      out << alias;
    else
      out.printNode(part, Style::Full);
    body = after;
  }
  out << body;
  if (!isDotted)
    out << '>';
}
