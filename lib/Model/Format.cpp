//===- Format.cpp - Compiles assembly formats -----------------------------===//
//
// One pass over the text emits the steps, and keeps track of spacing and of the
// parts that have been given a place. Whatever is accepted here, the engine in
// Text/ can run without further checks.
//
//===----------------------------------------------------------------------===//

#include "Model/FormatCompiler.h"
#include "Model/TypeInference.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace cairn;

namespace {

/// Decides where spaces go, from what came just before.
class Spacing {
public:
  bool beforeLiteral(StringRef literal) {
    bool isWord = llvm::isAlpha(literal.front()) || literal.front() == '_';
    StringRef tight = afterPunctuation ? ">)}]," : "<>(){}[],";
    bool isShort = literal.size() == 1;
    bool space = forced || (wanted && !(isShort && tight.contains(literal)));
    wanted = !(isShort && StringRef("<({[").contains(literal));
    afterPunctuation = !isWord;
    forced = false;
    return space;
  }
  bool beforePart() {
    bool space = forced || wanted || !afterPunctuation;
    *this = Spacing();
    return space;
  }
  /// A dictionary brings its own space, if it is there at all.
  void passDictionary() { afterPunctuation = false; }
  void force() { forced = true; }
  void suppress() {
    wanted = forced = false;
    afterPunctuation = true;
  }

private:
  bool wanted = true;
  bool afterPunctuation = false;
  bool forced = false;
};

class FormatCompiler {
public:
  FormatCompiler(const OpDef &def, llvm::BumpPtrAllocator &allocator)
      : def(def), allocator(allocator), rest(def.formatText),
        placedOperands(def.operands.size()) {
    typed.operands.resize(def.operands.size());
    typed.results.resize(def.results.size());
  }

  llvm::Expected<ArrayRef<FormatStep>> compile();

private:
  ParseResult fail(const Twine &message) {
    problem = message.str();
    return failure();
  }
  bool consumeIf(StringRef text) {
    rest = rest.ltrim();
    return rest.consume_front(text);
  }
  ParseResult expect(StringRef text) {
    return consumeIf(text) ? success()
                           : fail("expected '" + text + "' before '" +
                                  rest.take_front(20) + "'");
  }
  StringRef takeWord();
  void addPart(FormatStep::Kind kind, uint8_t index, uint8_t second = 0) {
    steps.push_back({kind, index, second, spacing.beforePart()});
  }

  ParseResult compileElement();
  ParseResult compileLiteral();
  ParseResult compileVariable();
  ParseResult compileDirective();
  ParseResult compileGroup();
  ParseResult compileAttr(uint8_t slot, StringRef style);
  ParseResult addInOrder(FormatStep::Kind kind, uint8_t index, unsigned &next);
  template <typename Def>
  ParseResult readName(ArrayRef<Def> defs, StringRef what, uint8_t &index);
  ParseResult readTypedPart(PartRef &part);
  ParseResult mark(SmallVectorImpl<bool> &flags, uint8_t index, StringRef what);
  ParseResult placeSlot(uint8_t slot);
  ParseResult checkAnchor(FormatStep &anchor);
  ParseResult attachSuccessorOperands();
  void addInferenceSteps();
  ParseResult checkComplete();

  const OpDef &def;
  llvm::BumpPtrAllocator &allocator;
  StringRef rest;
  std::string problem;

  SmallVector<FormatStep, 24> steps;
  Spacing spacing;
  unsigned groupDepth = 0;

  SmallVector<bool, 8> placedOperands;
  KnownTypes typed;
  uint64_t placedSlots = 0;
  unsigned nextRegion = 0;
  unsigned nextSuccessor = 0;
  std::optional<size_t> dictionaryStep;
};

} // namespace

template <typename Def>
static uint8_t findByName(ArrayRef<Def> defs, StringRef name) {
  auto *found =
      llvm::find_if(defs, [&](const Def &def) { return def.name == name; });
  return found == defs.end() ? noIndex : found - defs.begin();
}

/// Whether `group` is one value, whose position no other group can shift.
static bool hasFixedPosition(ArrayRef<ValueDef> groups, uint8_t group) {
  return group != noIndex &&
         llvm::all_of(groups.take_front(group + 1), [](const ValueDef &def) {
           return def.arity == Arity::Single;
         });
}

StringRef FormatCompiler::takeWord() {
  rest = rest.ltrim();
  StringRef word = rest.take_while(
      [](char c) { return llvm::isAlnum(c) || c == '_' || c == '-'; });
  rest = rest.drop_front(word.size());
  return word;
}

template <typename Def>
ParseResult FormatCompiler::readName(ArrayRef<Def> defs, StringRef what,
                                     uint8_t &index) {
  if (expect("$"))
    return failure();
  StringRef name = takeWord();
  index = findByName(defs, name);
  return index != noIndex ? success() : fail("'$" + name + "' is not " + what);
}

/// Sets one flag, or all for `noIndex`.
ParseResult FormatCompiler::mark(SmallVectorImpl<bool> &flags, uint8_t index,
                                 StringRef what) {
  MutableArrayRef<bool> chosen = flags;
  if (index != noIndex)
    chosen = chosen.slice(index, 1);
  for (bool &flag : chosen)
    if (std::exchange(flag, true))
      return fail(what + " has two places");
  return success();
}

ParseResult FormatCompiler::placeSlot(uint8_t slot) {
  if (slot >= 64)
    return fail("only the first 64 attributes can have a place of their own");
  if ((placedSlots >> slot & 1) != 0)
    return fail("'$" + def.attributes[slot].name + "' has two places");
  placedSlots |= uint64_t(1) << slot;
  return success();
}

ParseResult FormatCompiler::readTypedPart(PartRef &part) {
  bool isVariable = consumeIf("$");
  StringRef name = takeWord();
  if (!isVariable) {
    if (name != "operands" && name != "results")
      return fail("expected a variable, 'operands' or 'results'");
    part = {name == "operands" ? PartRef::Operand : PartRef::Result, noIndex};
    if (part.kind == PartRef::Operand && def.operandSegmentsSlot != noIndex)
      return fail("'operands' cannot be divided among several variadic groups");
  } else if (uint8_t group = findByName(def.operands, name); group != noIndex) {
    part = {PartRef::Operand, group};
  } else if (group = findByName(def.results, name); group != noIndex) {
    part = {PartRef::Result, group};
  } else {
    return fail("'$" + name + "' is neither an operand nor a result");
  }
  return mark(part.kind == PartRef::Operand ? typed.operands : typed.results,
              part.index, "a type");
}

ParseResult FormatCompiler::compileLiteral() {
  size_t end = rest.find('`');
  if (end == StringRef::npos)
    return fail("a literal has no closing '`'");
  StringRef literal = rest.take_front(end);
  rest = rest.drop_front(end + 1);
  if (literal.empty()) {
    spacing.suppress();
    return success();
  }
  if (literal == " ") {
    spacing.force();
    return success();
  }

  char first = literal.front();
  bool isKeyword = (llvm::isAlpha(first) || first == '_') &&
                   llvm::all_of(literal, [](char c) {
                     return llvm::isAlnum(c) || StringRef("_$.").contains(c);
                   });
  bool isPunctuation =
      literal == "->" || literal == "..." ||
      (literal.size() == 1 && StringRef(":,=<>(){}[]?+*|/").contains(first));
  if (!isKeyword && !isPunctuation)
    return fail("'" + literal + "' is neither a keyword nor punctuation");

  bool space = spacing.beforeLiteral(literal);
  StringRef text =
      StringRef(((space ? " " : "") + literal).str()).copy(allocator);
  steps.push_back({isKeyword ? FormatStep::Keyword : FormatStep::Punctuation,
                   uint8_t(first), 0, space, text});
  return success();
}

/// The briefest form from which the attribute can be read back.
static FormatStep::Kind briefestForm(const AttrDef &attr) {
  using Kind = AttrConstraint::Kind;
  const AttrConstraint &constraint = *attr.constraint;
  bool isTypeFixed = constraint.type && hasFixedType(*constraint.type);
  switch (constraint.kind) {
  case Kind::String:
    return attr.name == "sym_name" ? FormatStep::SymbolName
                                   : FormatStep::AttrWithoutType;
  case Kind::Integer:
    if (constraint.enumeration)
      return FormatStep::EnumKeyword;
    [[fallthrough]];
  case Kind::Float:
    return isTypeFixed ? FormatStep::AttrWithoutType : FormatStep::Attr;
  case Kind::DenseArray:
    return isTypeFixed ? FormatStep::StrippedAttr : FormatStep::Attr;
  case Kind::Dialect:
    return constraint.node ? FormatStep::StrippedAttr : FormatStep::Attr;
  default:
    return FormatStep::Attr;
  }
}

ParseResult FormatCompiler::compileAttr(uint8_t slot, StringRef style) {
  const AttrDef &attr = def.attributes[slot];
  FormatStep::Kind kind = briefestForm(attr);
  if (style == "qualified") {
    kind = FormatStep::Attr;
  } else if (style == "symbol") {
    if (attr.constraint->kind != AttrConstraint::Kind::String)
      return fail("'symbol' needs a string attribute");
    kind = FormatStep::SymbolName;
  } else if (style == "keyword") {
    if (!attr.constraint->enumeration)
      return fail("'keyword' needs an enum attribute");
    kind = FormatStep::EnumKeyword;
  }

  bool isUnit = attr.constraint->kind == AttrConstraint::Kind::Unit;
  if (isUnit && groupDepth != 0 && rest.ltrim().starts_with("^")) {
    steps.push_back({FormatStep::UnitFlag, slot});
  } else if (attr.isOptional && !rest.ltrim().starts_with("^")) {
    // It is an optional group of its own.
    steps.push_back({FormatStep::Optional, 1, 0});
    addPart(kind, slot);
  } else {
    addPart(kind, slot);
  }
  return placeSlot(slot);
}

ParseResult FormatCompiler::addInOrder(FormatStep::Kind kind, uint8_t index,
                                       unsigned &next) {
  if (index != next++)
    return fail("regions and successors must come once each, in the order of "
                "their definition");
  addPart(kind, index);
  return success();
}

ParseResult FormatCompiler::compileVariable() {
  StringRef name = takeWord();
  if (uint8_t group = findByName(def.operands, name); group != noIndex) {
    addPart(FormatStep::Operands, group, hasFixedPosition(def.operands, group));
    return mark(placedOperands, group, "an operand");
  }
  if (uint8_t slot = findByName(def.attributes, name); slot != noIndex)
    return compileAttr(slot, "");
  if (uint8_t index = findByName(def.regions, name); index != noIndex)
    return addInOrder(FormatStep::Region, index, nextRegion);
  if (uint8_t index = findByName(def.successors, name); index != noIndex)
    return addInOrder(FormatStep::Successor, index, nextSuccessor);
  return fail("'$" + name +
              "' is no operand, attribute, region or successor of the op");
}

ParseResult FormatCompiler::compileDirective() {
  StringRef name = takeWord();
  if (name == "attr-dict" || name == "attr-dict-with-keyword") {
    if (dictionaryStep || groupDepth != 0)
      return fail("'attr-dict' must come once, outside any group");
    dictionaryStep = steps.size();
    steps.push_back({name == "attr-dict" ? FormatStep::AttrDict
                                         : FormatStep::AttrDictWithKeyword});
    spacing.passDictionary();
    return success();
  }
  if (name == "operands") {
    if (def.operandSegmentsSlot != noIndex)
      return fail("'operands' cannot be divided among several variadic groups");
    addPart(FormatStep::Operands, noIndex);
    return mark(placedOperands, noIndex, "an operand");
  }
  PartRef part;
  if (name == "type") {
    if (expect("(") || readTypedPart(part) || expect(")"))
      return failure();
    bool isOperand = part.kind == PartRef::Operand;
    addPart(
        isOperand ? FormatStep::OperandTypes : FormatStep::ResultTypes,
        part.index,
        hasFixedPosition(isOperand ? def.operands : def.results, part.index));
    return success();
  }
  if (name == "functional-type") {
    PartRef results;
    if (expect("(") || readTypedPart(part) || expect(",") ||
        readTypedPart(results) || expect(")"))
      return failure();
    if (part.kind != PartRef::Operand || results.kind != PartRef::Result)
      return fail("'functional-type' takes operands, and then results");
    addPart(FormatStep::FunctionalType, part.index, results.index);
    return success();
  }
  uint8_t slot = 0;
  if (name == "symbol" || name == "keyword" || name == "qualified")
    return failure(expect("(") ||
                   readName(def.attributes, "an attribute", slot) ||
                   expect(")") || compileAttr(slot, name));
  if (name == "mixed") {
    uint8_t group = 0;
    if (expect("(") || readName(def.operands, "an operand", group) ||
        expect(",") || readName(def.attributes, "an attribute", slot) ||
        expect(")"))
      return failure();
    if (def.operands[group].arity != Arity::Variadic ||
        def.attributes[slot].constraint->kind !=
            AttrConstraint::Kind::DenseArray)
      return fail("'mixed' takes a variadic operand and a dense array");
    addPart(FormatStep::MixedList, group, slot);
    return failure(mark(placedOperands, group, "an operand") ||
                   placeSlot(slot));
  }
  return fail("expected a literal, a variable or a directive before '" + name +
              rest.take_front(20) + "'");
}

ParseResult FormatCompiler::checkAnchor(FormatStep &anchor) {
  auto mayBeEmpty = [&](ArrayRef<ValueDef> groups) {
    return anchor.index == noIndex ||
           groups[anchor.index].arity != Arity::Single;
  };
  bool mayBeAbsent = false;
  switch (anchor.kind) {
  case FormatStep::Operands:
  case FormatStep::OperandTypes:
    mayBeAbsent = mayBeEmpty(def.operands);
    break;
  case FormatStep::ResultTypes:
    mayBeAbsent = mayBeEmpty(def.results);
    break;
  case FormatStep::Attr:
  case FormatStep::AttrWithoutType:
  case FormatStep::StrippedAttr:
  case FormatStep::EnumKeyword:
  case FormatStep::SymbolName:
    mayBeAbsent = def.attributes[anchor.index].isOptional ||
                  !def.attributes[anchor.index].defaultValue.empty();
    break;
  case FormatStep::UnitFlag:
  case FormatStep::Region:
    mayBeAbsent = true;
    break;
  default:
    break;
  }
  return mayBeAbsent ? success()
                     : fail("an anchor must be a part that can be absent");
}

ParseResult FormatCompiler::compileGroup() {
  if (++groupDepth > 8)
    return fail("groups are nested too deeply");
  size_t head = steps.size();
  steps.push_back({FormatStep::Optional});
  std::optional<size_t> anchor;
  while (!consumeIf(")")) {
    size_t before = steps.size();
    if (compileElement())
      return failure();
    if (!consumeIf("^"))
      continue;
    if (anchor || steps.size() != before + 1)
      return fail("a group must have exactly one anchor");
    anchor = before;
  }
  if (!anchor)
    return fail("a group must have exactly one anchor");
  if (checkAnchor(steps[*anchor]))
    return failure();
  FormatStep::Kind first = steps[head + 1].kind;
  if (first == FormatStep::UnitFlag || first == FormatStep::Optional)
    return fail("a group must start with something that is always written");

  size_t end = steps.size();
  if (consumeIf(":")) {
    steps.push_back({FormatStep::Otherwise});
    if (expect("("))
      return failure();
    while (!consumeIf(")"))
      if (compileElement())
        return failure();
    ++end;
    steps[end - 1].index = steps.size() - end;
  }
  if (steps.size() - head > UINT8_MAX)
    return fail("a group is too long");
  steps[head].index = end - head - 1;
  steps[head].second = *anchor - head - 1;
  --groupDepth;
  return expect("?");
}

ParseResult FormatCompiler::compileElement() {
  if (consumeIf("`"))
    return compileLiteral();
  if (consumeIf("$"))
    return compileVariable();
  if (consumeIf("("))
    return compileGroup();
  return compileDirective();
}

ParseResult FormatCompiler::attachSuccessorOperands() {
  for (FormatStep &step : steps) {
    if (step.kind != FormatStep::Successor)
      continue;
    const SuccessorDef &successor = def.successors[step.index];
    uint8_t group = successor.operandGroup;
    if (group == noIndex || placedOperands[group])
      continue;
    if (successor.arity != Arity::Single)
      return fail("a variadic successor cannot carry its operands");
    step.kind = FormatStep::SuccessorWithOperands;
    placedOperands[group] = true;
    if (mark(typed.operands, group, "a type"))
      return failure();
  }
  return success();
}

/// Works out once what `inferTypes` would for each op.
void FormatCompiler::addInferenceSteps() {
  auto addFixed = [&](FormatStep::Kind kind, ArrayRef<ValueDef> groups,
                      SmallVectorImpl<bool> &flags) {
    for (auto [index, group] : llvm::enumerate(groups))
      if (hasFixedType(*group.constraint) && !std::exchange(flags[index], true))
        steps.push_back({kind, uint8_t(index)});
  };
  addFixed(FormatStep::FixedOperandType, def.operands, typed.operands);
  addFixed(FormatStep::FixedResultType, def.results, typed.results);

  forEachInference(def, [&](const Inference &inference) {
    if (inference.rule >= UINT8_MAX || !typed.learn(inference))
      return false;
    steps.push_back({FormatStep::InferredType, uint8_t(inference.rule),
                     inference.isBackwards});
    return true;
  });
}

ParseResult FormatCompiler::checkComplete() {
  if (!dictionaryStep)
    return fail("'attr-dict' is missing");
  if (nextRegion != def.regions.size() ||
      nextSuccessor != def.successors.size())
    return fail("a region or a successor has no place");

  // How many results a group has is known only from its types.
  for (auto [result, isTyped] : llvm::zip(def.results, typed.results))
    if (!isTyped && result.arity != Arity::Single)
      return fail("'type($" + result.name + ")' is missing");

  addInferenceSteps();
  for (auto [index, operand] : llvm::enumerate(def.operands)) {
    if (!placedOperands[index])
      return fail("'$" + operand.name + "' has no place");
    if (!typed.operands[index])
      return fail("the type of '$" + operand.name + "' cannot be inferred");
  }
  for (auto [result, isTyped] : llvm::zip(def.results, typed.results))
    if (!isTyped)
      return fail("the type of '$" + result.name + "' cannot be inferred");
  return success();
}

llvm::Expected<ArrayRef<FormatStep>> FormatCompiler::compile() {
  ParseResult result = success();
  while (succeeded(result) && !rest.ltrim().empty())
    result = compileElement();
  if (result || attachSuccessorOperands() || checkComplete())
    return llvm::createStringError("in the format of '" + def.name +
                                   "': " + problem);
  steps[*dictionaryStep].slots = placedSlots;
  return ArrayRef(steps).copy(allocator);
}

llvm::Expected<ArrayRef<FormatStep>>
cairn::compileFormat(const OpDef &def, llvm::BumpPtrAllocator &allocator) {
  return FormatCompiler(def, allocator).compile();
}

void cairn::printAsInitializer(raw_ostream &os, const FormatStep &step) {
  // A literal has nothing that needs an escape.
  os << "{::cairn::FormatStep::Kind(" << unsigned(step.kind) << "), "
     << unsigned(step.index) << ", " << unsigned(step.second) << ", "
     << (step.space ? "true" : "false") << ", \"" << step.text << "\", "
     << step.slots << "U}";
}
