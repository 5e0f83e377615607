//===- TypeSyntax.cpp - The text of llvm types and attributes -------------===//
//
// Inside an llvm type, another one is written without `!llvm.`.
//
//===----------------------------------------------------------------------===//

#include "Dialect/LLVM/IR/Types.h"
#include "cairn/IR/TypePrinter.h"
#include "cairn/Model/Constraint.h"
#include "cairn/Text/TypeParser.h"

namespace cairn::LLVM {

using Parameters = SmallVectorImpl<Attribute>;

static ParseResult parseNested(TypeParser &p, Type &type) {
  for (const NodeDef *def : dialect.types) {
    if (failed(p.parseOptionalKeyword(def->mnemonic)))
      continue;
    if (def->parse)
      return p.parseStrippedType(*def, type);
    type = DialectType::get(p.context(), *def);
    return success();
  }
  return p.parseType(type);
}

static void printNested(TypePrinter &p, Type type) {
  auto own = dyn_cast<DialectType>(type);
  if (!own || !isCompatibleType(type) || isa<DoubleDoubleType>(type)) {
    p << type;
    return;
  }
  const NodeDef &def = own.definition();
  p << def.mnemonic;
  if (def.print)
    def.print.function(p, own.parameters());
}

/// A member of an array or a struct.
static ParseResult parseMember(TypeParser &p, Parameters &into) {
  Location location = p.currentLocation();
  Type type;
  if (parseNested(p, type))
    return failure();
  if (isa<VoidType, FuncType, TokenType, LabelType, MetadataType>(type))
    return p.emitError(location) << "an aggregate cannot hold " << type;
  into.push_back(TypeAttr::get(type));
  return success();
}

static Type heldType(Attribute attr) { return cast<TypeAttr>(attr).value(); }
static int64_t heldInteger(Attribute attr) {
  return cast<IntegerAttr>(attr).sext();
}

ParseResult parsePointerType(TypeParser &p, Parameters &parameters) {
  uint32_t space = 0;
  if (succeeded(p.parseOptionalLess())) {
    OptionalParseResult number = p.parseOptionalInteger(space);
    if (!number) {
      InFlightDiagnostic error = p.emitError("expected an address space");
      error.attachNote()
          << "pointers no longer name what they point to: write "
             "'!llvm.ptr', or '!llvm.ptr<1>' for address space 1";
      return error;
    }
    if (*number || p.parseGreater())
      return failure();
  }
  parameters.push_back(IntegerAttr::getI64(p.context(), space));
  return success();
}

void printPointerType(TypePrinter &p, ArrayRef<Attribute> parameters) {
  if (int64_t space = heldInteger(parameters[0]))
    p << '<' << space << '>';
}

ParseResult parseArrayType(TypeParser &p, Parameters &parameters) {
  if (p.parseLess())
    return failure();
  Location location = p.currentLocation();
  SmallVector<int64_t, 1> sizes;
  if (p.parseDimensionList(sizes, /*allowDynamic=*/false))
    return failure();
  if (sizes.size() != 1)
    return p.emitError(location, "expected one size, as in 'array<4 x f32>'");
  if (parseMember(p, parameters))
    return failure();
  parameters.push_back(IntegerAttr::getI64(p.context(), sizes[0]));
  return p.parseGreater();
}

void printArrayType(TypePrinter &p, ArrayRef<Attribute> parameters) {
  p << '<' << heldInteger(parameters[1]) << " x ";
  printNested(p, heldType(parameters[0]));
  p << '>';
}

static ParseResult parseStructParameters(TypeParser &p,
                                         Parameters &parameters) {
  Context &context = p.context();
  Attribute no = BoolAttr::get(context, false), unit = UnitAttr::get(context);
  Attribute name = unit;
  if (p.parseLess())
    return failure();
  if (std::string text; succeeded(p.parseOptionalString(&text))) {
    name = StringAttr::get(context, text);
    bool isReference = p.at(TokenKind::Greater);
    if (!isReference && p.parseComma())
      return failure();
    if (isReference || succeeded(p.parseOptionalKeyword("opaque"))) {
      parameters.append({isReference ? no : unit, no, name});
      return p.parseGreater();
    }
  }
  bool isPacked = succeeded(p.parseOptionalKeyword("packed"));
  SmallVector<Attribute, 8> fields;
  if (p.parseCommaSeparatedList(Delimiter::Paren,
                                [&] { return parseMember(p, fields); }))
    return failure();
  parameters.append({ArrayAttr::get(context, fields),
                     BoolAttr::get(context, isPacked), name});
  return p.parseGreater();
}

ParseResult parseStructType(TypeParser &p, Parameters &parameters) {
  Location location = p.currentLocation();
  if (parseStructParameters(p, parameters))
    return failure();
  auto name = dyn_cast<StringAttr>(parameters[2]);
  if (!name || isa<BoolAttr>(parameters[0]))
    return success();
  // Bodies that differ only in where a recursion is cut off are the same.
  SmallVector<Attribute> outline = {parameters[1]};
  if (auto fields = dyn_cast<ArrayAttr>(parameters[0]))
    for (Attribute field : fields) {
      auto record = dyn_cast<StructType>(heldType(field));
      outline.push_back(record && isa<StringAttr>(record.name()) ? record.name()
                                                                 : field);
    }
  else
    outline.push_back(parameters[0]);
  Attribute body = ArrayAttr::get(p.context(), outline);
  Attribute earlier =
      std::exchange(p.meaningOf(StructType::definition, name), body);
  if (earlier && earlier != body)
    return p.emitError(location)
           << "the struct " << name << " has another body earlier in the file";
  return success();
}

void printStructType(TypePrinter &p, ArrayRef<Attribute> parameters) {
  auto fields = dyn_cast<ArrayAttr>(parameters[0]);
  p << '<';
  if (auto name = dyn_cast<StringAttr>(parameters[2])) {
    p.printString(name.value());
    if (!fields) {
      p << (isa<UnitAttr>(parameters[0]) ? ", opaque>" : ">");
      return;
    }
    p << ", ";
  }
  p << (cast<BoolAttr>(parameters[1]).value() ? "packed (" : "(");
  p.printCommaSeparated(
      fields, [&](Attribute field) { printNested(p, heldType(field)); });
  p << ")>";
}

ParseResult parseFuncType(TypeParser &p, Parameters &parameters) {
  Location location = p.currentLocation();
  Type result;
  SmallVector<Type> inputs;
  bool isVariadic = false;
  auto parseInput = [&]() -> ParseResult {
    if (isVariadic)
      return p.emitError("nothing may follow '...'");
    isVariadic = succeeded(p.parseOptionalEllipsis());
    return isVariadic ? ParseResult(success())
                      : parseNested(p, inputs.emplace_back());
  };
  if (p.parseLess() || parseNested(p, result) ||
      p.parseCommaSeparatedList(Delimiter::Paren, parseInput) ||
      p.parseGreater())
    return failure();
  if (isa<FuncType, LabelType, MetadataType>(result))
    return p.emitError(location) << "a function cannot return " << result;
  for (Type input : inputs)
    if (isa<VoidType, FuncType>(input))
      return p.emitError(location) << "a function cannot take " << input;
  llvm::append_range(
      parameters,
      funcType(p.context(), result, inputs, isVariadic).parameters());
  return success();
}

void printFuncType(TypePrinter &p, ArrayRef<Attribute> parameters) {
  auto signature = cast<FunctionType>(heldType(parameters[0]));
  p << '<';
  if (signature.numResults() == 0)
    p << "void";
  else
    printNested(p, signature.result(0));
  p << " (";
  p.printCommaSeparated(signature.inputs(),
                        [&](Type input) { printNested(p, input); });
  if (cast<BoolAttr>(parameters[1]).value())
    p << (signature.numInputs() == 0 ? "..." : ", ...");
  p << ")>";
}

ParseResult parseTargetType(TypeParser &p, Parameters &parameters) {
  std::string name;
  if (p.parseLess() || p.parseString(&name))
    return failure();
  SmallVector<Attribute> arguments;
  while (succeeded(p.parseOptionalComma())) {
    uint32_t number = 0;
    Type type;
    OptionalParseResult isNumber = p.parseOptionalInteger(number);
    if (isNumber ? *isNumber : parseNested(p, type))
      return failure();
    arguments.push_back(type ? Attribute(TypeAttr::get(type))
                             : IntegerAttr::getI64(p.context(), number));
  }
  parameters.append({StringAttr::get(p.context(), name),
                     ArrayAttr::get(p.context(), arguments)});
  return p.parseGreater();
}

void printTargetType(TypePrinter &p, ArrayRef<Attribute> parameters) {
  p << '<';
  p.printString(cast<StringAttr>(parameters[0]).value());
  for (Attribute argument : cast<ArrayAttr>(parameters[1])) {
    p << ", ";
    if (isa<TypeAttr>(argument))
      printNested(p, heldType(argument));
    else
      p << heldInteger(argument);
  }
  p << '>';
}

/// `<name = value, ...>`, in any order. Fills the parameters that it finds.
static ParseResult parseNamedParameters(
    TypeParser &p, const NodeDef &def, Parameters &parameters,
    function_ref<ParseResult(size_t, Attribute &)> parseValue) {
  parameters.resize(def.parameters.size());
  return p.parseCommaSeparatedList(
      Delimiter::LessGreater, [&]() -> ParseResult {
        for (auto [index, parameter] : llvm::enumerate(def.parameters))
          if (!parameters[index] &&
              succeeded(p.parseOptionalKeyword(parameter.name)))
            return failure(p.parseEqual() ||
                           parseValue(index, parameters[index]));
        return p.emitError() << "expected a parameter of #llvm." << def.mnemonic
                             << " that has no value yet";
      });
}

ParseResult parseMemoryEffectsAttr(TypeParser &p, Parameters &parameters) {
  const NodeDef &def = MemoryEffectsAttr::definition;
  Location location = p.currentLocation();
  auto parseAccess = [&](size_t, Attribute &attr) {
    uint64_t value = 0;
    ParseResult result = p.parseEnumValue(accessEnum, value);
    attr = IntegerAttr::getI64(p.context(), int64_t(value));
    return result;
  };
  if (parseNamedParameters(p, def, parameters, parseAccess))
    return failure();
  for (auto [value, parameter] : llvm::zip(parameters, def.parameters))
    if (!value)
      return p.emitError(location) << "'" << parameter.name << "' is missing";
  return success();
}

void printMemoryEffectsAttr(TypePrinter &p, ArrayRef<Attribute> parameters) {
  StringRef separator = "<";
  for (auto [value, parameter] :
       llvm::zip(parameters, MemoryEffectsAttr::definition.parameters))
    p << std::exchange(separator, ", ") << parameter.name << " = "
      << keywordOf(Access(heldInteger(value)));
  p << '>';
}

ParseResult parseVScaleRangeAttr(TypeParser &p, Parameters &parameters) {
  Location location = p.currentLocation();
  auto parseBound = [&](size_t, Attribute &attr) {
    return p.parseAttribute(attr);
  };
  if (parseNamedParameters(p, VScaleRangeAttr::definition, parameters,
                           parseBound))
    return failure();
  for (Attribute bound : parameters) {
    auto number = dyn_cast<IntegerAttr>(bound);
    if (!number || !number.value().isIntN(32))
      return p.emitError(location, "expected two bounds of at most 32 bits");
  }
  return success();
}

void printVScaleRangeAttr(TypePrinter &p, ArrayRef<Attribute> parameters) {
  p << "<minRange = " << parameters[0] << ", maxRange = " << parameters[1]
    << '>';
}

ParseResult parseDereferenceableAttr(TypeParser &p, Parameters &parameters) {
  Location location = p.currentLocation();
  auto parseNumber = [&](size_t index, Attribute &attr) {
    int64_t value = 0;
    ParseResult result = p.parseInteger(value);
    attr = index == 0 ? IntegerAttr::getI64(p.context(), value)
                      : BoolAttr::get(p.context(), value != 0);
    return result;
  };
  if (parseNamedParameters(p, DereferenceableAttr::definition, parameters,
                           parseNumber))
    return failure();
  if (!parameters[0])
    return p.emitError(location, "'bytes' is missing");
  if (!parameters[1])
    parameters[1] = BoolAttr::get(p.context(), false);
  return success();
}

void printDereferenceableAttr(TypePrinter &p, ArrayRef<Attribute> parameters) {
  p << "<bytes = " << heldInteger(parameters[0])
    << (heldInteger(parameters[1]) != 0 ? ", mayBeNull = true>" : ">");
}

} // namespace cairn::LLVM
