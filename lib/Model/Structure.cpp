//===- Structure.cpp - Compiles the formula of a structured op ------------===//
//
//   loops  ::= (name (',' name)*)?
//   access ::= name ('[' '...' ']' | '[' (index (',' index)*)? ']')?
//   index  ::= loop ('+' loop)?
//   body   ::= operand | loop | number | function '(' body (',' body)* ')'
//
//===----------------------------------------------------------------------===//

#include "Model/StructureCompiler.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"

using namespace cairn;

static constexpr StringLiteral scalarFunctionNames[] = {
    "exp",           "log",          "abs",          "ceil",       "floor",
    "negf",          "reciprocal",   "round",        "sqrt",       "rsqrt",
    "square",        "tanh",         "erf",          "add",        "sub",
    "mul",           "div",          "div_unsigned", "max_signed", "min_signed",
    "max_unsigned",  "min_unsigned", "powf",         "select",     "cast",
    "cast_unsigned", "to_i32",       "to_f64"};
static_assert(std::size(scalarFunctionNames) ==
              size_t(ScalarFunction::ToF64) + 1);

StringRef cairn::nameOf(ScalarFunction function) {
  return scalarFunctionNames[size_t(function)];
}

unsigned cairn::arityOf(ScalarFunction function) {
  if (function == ScalarFunction::Select)
    return 3;
  bool isBinary =
      function >= ScalarFunction::Add && function <= ScalarFunction::PowF;
  return isBinary ? 2 : 1;
}

namespace {

/// Each `parse` function returns false after an error, which `fail` records.
class StructureCompiler {
public:
  explicit StructureCompiler(llvm::BumpPtrAllocator &allocator)
      : allocator(allocator) {}

  bool compile(StructureDef &structure);

  std::string error;

private:
  static constexpr unsigned maxDepth = 64;

  bool fail(const Twine &message) {
    error = (message + ", in '" + text + "'").str();
    return false;
  }
  void start(StringRef newText) { rest = text = newText; }
  bool consume(StringRef token) {
    rest = rest.ltrim();
    return rest.consume_front(token);
  }
  bool expect(StringRef token) {
    return consume(token) || fail("expected '" + token + "'");
  }
  bool expectEnd() {
    return rest.trim().empty() || fail("unexpected '" + rest.trim() + "'");
  }
  /// Takes a name or a number, which is empty if neither is next.
  StringRef takeWord();

  bool declare(SmallVectorImpl<StringRef> &names);
  bool parseLoops();
  bool parseLoop(uint8_t &loop);
  bool parseAccess(AccessDef &access);
  bool parseExpression(unsigned depth);
  bool parseNumber(StringRef word);
  bool parseCall(StringRef name, unsigned depth);
  bool checkAccesses(ArrayRef<AccessDef> accesses);

  llvm::BumpPtrAllocator &allocator;
  StringRef text;
  StringRef rest;
  SmallVector<StringRef> loops;
  SmallVector<StringRef> operands;
  SmallVector<ScalarStep> steps;
};

} // namespace

StringRef StructureCompiler::takeWord() {
  rest = rest.ltrim();
  bool isNumber = !rest.empty() && llvm::isDigit(rest.front());
  StringRef word = rest.take_while([&](char c) {
    return llvm::isAlnum(c) || c == '_' || (isNumber && (c == '.' || c == '-'));
  });
  rest = rest.drop_front(word.size());
  return word;
}

bool StructureCompiler::declare(SmallVectorImpl<StringRef> &names) {
  StringRef name = takeWord();
  if (name.empty() || llvm::isDigit(name.front()))
    return fail("expected a name");
  if (llvm::is_contained(loops, name) || llvm::is_contained(operands, name))
    return fail("the name '" + name + "' is used twice");
  if (names.size() == noIndex - 1)
    return fail("too many names");
  names.push_back(name);
  return true;
}

bool StructureCompiler::parseLoops() {
  if (rest.empty())
    return true;
  do {
    if (!declare(loops))
      return false;
  } while (consume(","));
  return expectEnd();
}

bool StructureCompiler::parseLoop(uint8_t &loop) {
  StringRef name = takeWord();
  loop = llvm::find(loops, name) - loops.begin();
  return loop != loops.size() || fail("there is no loop named '" + name + "'");
}

bool StructureCompiler::parseAccess(AccessDef &access) {
  if (!declare(operands))
    return false;
  if (!consume("[")) {
    access.kind = AccessDef::FromAttributes;
    return expectEnd();
  }
  if (consume("...")) {
    access.kind = AccessDef::AnyRank;
    return expect("]") && expectEnd();
  }
  if (consume("]"))
    return expectEnd();
  SmallVector<IndexDef> indices;
  do {
    IndexDef &index = indices.emplace_back();
    if (!parseLoop(index.loop) ||
        (consume("+") && !parseLoop(index.windowLoop)))
      return false;
  } while (consume(","));
  access.indices = ArrayRef(indices).copy(allocator);
  return expect("]") && expectEnd();
}

bool StructureCompiler::parseNumber(StringRef word) {
  int64_t integer = 0;
  double real = 0;
  if (!word.getAsInteger(10, integer))
    steps.push_back({ScalarStep::Integer, uint64_t(integer)});
  else if (word.contains('.') && !word.getAsDouble(real))
    steps.push_back({ScalarStep::Float, llvm::bit_cast<uint64_t>(real)});
  else
    return fail("'" + word + "' is not a number");
  return true;
}

bool StructureCompiler::parseCall(StringRef name, unsigned depth) {
  const auto *found = llvm::find(scalarFunctionNames, name);
  if (found == std::end(scalarFunctionNames))
    return fail("there is no function named '" + name + "'");
  auto function = ScalarFunction(found - scalarFunctionNames);
  for (unsigned i = 0; i != arityOf(function); ++i)
    if ((i != 0 && !expect(",")) || !parseExpression(depth + 1))
      return false;
  steps.push_back({ScalarStep::Call, uint64_t(function)});
  return expect(")");
}

bool StructureCompiler::parseExpression(unsigned depth) {
  if (depth == maxDepth)
    return fail("calls nest too deeply");
  StringRef word = takeWord();
  if (!word.empty() && llvm::isDigit(word.front()))
    return parseNumber(word);
  if (consume("("))
    return parseCall(word, depth);
  if (auto *found = llvm::find(operands, word); found != operands.end())
    steps.push_back({ScalarStep::Element, uint64_t(found - operands.begin())});
  else if (found = llvm::find(loops, word); found != loops.end())
    steps.push_back({ScalarStep::LoopIndex, uint64_t(found - loops.begin())});
  else
    return fail("there is no operand or loop named '" + word + "'");
  return true;
}

bool StructureCompiler::checkAccesses(ArrayRef<AccessDef> accesses) {
  if (accesses.empty())
    return fail("there must be an access for the output");
  // The range of a loop is the size of a dimension that it indexes alone.
  for (auto [position, name] : llvm::enumerate(loops)) {
    auto isIndexedAlone = [loop = position](const AccessDef &access) {
      return llvm::any_of(access.indices, [&](IndexDef index) {
        return index.loop == loop && index.windowLoop == noIndex;
      });
    };
    if (llvm::none_of(accesses, isIndexedAlone))
      return fail("no operand gives the range of the loop '" + name + "'");
  }
  return true;
}

bool StructureCompiler::compile(StructureDef &structure) {
  start(structure.loopsText);
  if (!parseLoops())
    return false;
  SmallVector<AccessDef> accesses;
  for (StringRef access : structure.accessTexts) {
    start(access);
    if (!parseAccess(accesses.emplace_back()))
      return false;
  }
  start(structure.loopsText);
  if (!checkAccesses(accesses))
    return false;
  start(structure.bodyText);
  if (!parseExpression(0) || !expectEnd())
    return false;
  structure.numLoops = loops.size();
  structure.accesses = ArrayRef(accesses).copy(allocator);
  structure.body = ArrayRef(steps).copy(allocator);
  return true;
}

llvm::Error cairn::compileStructure(StructureDef &structure,
                                    llvm::BumpPtrAllocator &allocator) {
  StructureCompiler compiler(allocator);
  if (compiler.compile(structure))
    return llvm::Error::success();
  return llvm::createStringError(compiler.error);
}
