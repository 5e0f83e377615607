//===- ReadOp.cpp - Reads the definition of an op -------------------------===//
//
// A document refers to parts by name. Every index in the model is made here,
// and so is in range.
//
//===----------------------------------------------------------------------===//

#include "Model/Reader.h"

#include "Model/FormatCompiler.h"
#include "Model/StructureCompiler.h"
#include "llvm/ADT/StringSet.h"

using namespace cairn;

namespace {

class OpReader {
public:
  OpReader(Reader &reader, const Document &node, OpDef &op)
      : reader(reader), members(reader, node), op(op) {}

  void read(const llvm::StringMap<OpDef *> &ops);

private:
  ArrayRef<Document> partList(StringRef key);
  StringRef partName(Members &part);
  Arity tailArity(Members &part, bool isLast);
  uint8_t partIndex(Members &owner, StringRef key, PartRef::Kind kind);
  PartRef typedPart(Members &owner, StringRef key);

  ArrayRef<ValueDef> readValues(StringRef key, PartRef::Kind kind);
  AttrDef readAttribute(const Document &item);
  void readAttributes();
  void readRegions();
  void readSuccessors();
  void readTypeRules();
  void readEffectsAndViews();
  void readInterfaces();
  void readNeighbours(const llvm::StringMap<OpDef *> &ops);
  void readTraits();
  void readHooks();
  void readStructure();
  void readFormat();

  Reader &reader;
  Members members;
  OpDef &op;
  /// Regions and successors are here too, with the kind `None`.
  llvm::StringMap<PartRef> parts;
};

} // namespace

static constexpr StringLiteral segmentSizesName = "operandSegmentSizes";

static bool isI32Array(const AttrDef &attr) {
  const AttrConstraint *constraint = attr.constraint;
  return !attr.isOptional && constraint &&
         constraint->kind == AttrConstraint::Kind::DenseArray &&
         constraint->type &&
         constraint->type->classes == maskOf(TypeClass::Signless) &&
         constraint->type->minWidth == 32 && constraint->type->maxWidth == 32;
}

ArrayRef<Document> OpReader::partList(StringRef key) {
  // One index stands for "none", and one is kept for the segment sizes.
  constexpr unsigned limit = noIndex - 2;
  ArrayRef<Document> items = members.list(key);
  if (items.size() <= limit)
    return items;
  members.fail(key, "an op may define at most " + Twine(limit) + " " + key);
  return {};
}

StringRef OpReader::partName(Members &part) {
  StringRef name = part.identifier("name");
  if (!parts.try_emplace(name).second)
    part.fail("name", "the name '" + name + "' is used twice");
  return name;
}

/// The arity of a region or a successor.
Arity OpReader::tailArity(Members &part, bool isLast) {
  auto arity = part.choice<Arity>("arity", spelling::arities);
  if (arity == Arity::Optional || (arity == Arity::Variadic && !isLast))
    part.fail("arity", "a region or successor cannot be optional, and only the "
                       "last can be variadic");
  return arity;
}

/// The index of the part that member `key` names, or `noIndex` without one.
uint8_t OpReader::partIndex(Members &owner, StringRef key, PartRef::Kind kind) {
  if (!owner.find(key))
    return noIndex;
  StringRef name = owner.string(key);
  PartRef part = parts.lookup(name);
  if (part.kind == kind)
    return part.index;
  StringRef noun = kind == PartRef::Operand  ? "operand"
                   : kind == PartRef::Result ? "result"
                                             : "attribute";
  owner.fail(key, "'" + op.name + "' has no " + noun + " named '" + name + "'");
  return noIndex;
}

PartRef OpReader::typedPart(Members &owner, StringRef key) {
  StringRef name = owner.identifier(key);
  PartRef part = parts.lookup(name);
  if (part.kind == PartRef::None)
    owner.fail(key, "'" + op.name +
                        "' has no operand, result or attribute named '" + name +
                        "'");
  return part;
}

ArrayRef<ValueDef> OpReader::readValues(StringRef key, PartRef::Kind kind) {
  SmallVector<ValueDef> groups;
  for (const Document &item : partList(key)) {
    Members part(reader, item);
    ValueDef group;
    group.name = partName(part);
    parts[group.name] = {kind, uint8_t(groups.size())};
    if (const Document *constraint = part.require("constraint"))
      group.constraint = reader.typeConstraint(*constraint);
    group.arity = part.choice<Arity>("arity", spelling::arities);
    if (kind == PartRef::Result)
      group.nameHint = part.optionalIdentifier("hint");
    groups.push_back(group);
  }
  return reader.save(groups);
}

AttrDef OpReader::readAttribute(const Document &item) {
  Members part(reader, item);
  AttrDef attr;
  attr.name = partName(part);
  attr.isOptional = part.flag("optional");
  attr.defaultValue = part.string("default");
  const Document *constraint = part.require("constraint");
  if (!constraint)
    return attr;
  attr.constraint = reader.attrConstraint(*constraint);
  attr.isOptional |= attr.constraint->kind == AttrConstraint::Kind::Unit;
  if (!attr.defaultValue.empty() &&
      !isValidDefault(*attr.constraint, attr.defaultValue))
    part.fail("default", "'" + attr.defaultValue +
                             "' cannot be the default of " +
                             attr.constraint->summary);
  return attr;
}

void OpReader::readAttributes() {
  static constexpr TypeConstraint i32 = {.summary = "i32",
                                         .classes = maskOf(TypeClass::Signless),
                                         .minWidth = 32,
                                         .maxWidth = 32};
  static constexpr AttrConstraint i32Array = {
      .summary = "a dense array of i32",
      .kind = AttrConstraint::Kind::DenseArray,
      .type = &i32};

  SmallVector<AttrDef> slots;
  for (const Document &item : partList("attributes")) {
    slots.push_back(readAttribute(item));
    parts[slots.back().name] = {PartRef::Attr, uint8_t(slots.size() - 1)};
  }

  auto varies = [](const ValueDef &group) {
    return group.arity != Arity::Single;
  };
  if (llvm::count_if(op.operands, varies) > 1 &&
      parts
          .try_emplace(segmentSizesName,
                       PartRef{PartRef::Attr, uint8_t(slots.size())})
          .second)
    slots.push_back({segmentSizesName, &i32Array});
  if (auto found = parts.find(segmentSizesName); found != parts.end()) {
    PartRef sizes = found->second;
    if (sizes.kind == PartRef::Attr && isI32Array(slots[sizes.index]))
      op.operandSegmentsSlot = sizes.index;
    else
      members.fail("attributes", "'" + segmentSizesName +
                                     "' must be a required dense array of i32");
  }
  op.attributes = reader.save(slots);
}

void OpReader::readRegions() {
  SmallVector<RegionDef> regions;
  ArrayRef<Document> items = partList("regions");
  for (const Document &item : items) {
    Members part(reader, item);
    RegionDef &region = regions.emplace_back();
    region.name = partName(part);
    region.arity = tailArity(part, &item == &items.back());
    region.minBlocks = part.number("minBlocks", 0, 0, noIndex - 1);
    region.maxBlocks =
        part.number("maxBlocks", noIndex, region.minBlocks, noIndex - 1);
  }
  op.regions = reader.save(regions);
}

void OpReader::readSuccessors() {
  SmallVector<SuccessorDef> successors;
  ArrayRef<Document> items = partList("successors");
  for (const Document &item : items) {
    Members part(reader, item);
    SuccessorDef &successor = successors.emplace_back();
    successor.name = partName(part);
    successor.arity = tailArity(part, &item == &items.back());
    uint8_t group = partIndex(part, "operands", PartRef::Operand);
    uint8_t sizes = partIndex(part, "segments", PartRef::Attr);
    successor.operandGroup = group;
    successor.segmentsSlot = sizes;

    if (group != noIndex && op.operands[group].arity != Arity::Variadic)
      part.fail("operands", "the operands of a successor must be variadic");
    if (group != noIndex &&
        llvm::count_if(successors, [&](const SuccessorDef &other) {
          return other.operandGroup == group;
        }) > 1)
      part.fail("operands", "two successors cannot share their operands");
    bool needsSizes = group != noIndex && successor.arity == Arity::Variadic;
    if (needsSizes != (sizes != noIndex) ||
        (needsSizes && !isI32Array(op.attributes[sizes])))
      part.fail("segments", "a variadic successor with operands, and no other, "
                            "divides them by a required dense array of i32");
  }
  op.successors = reader.save(successors);
}

void OpReader::readTypeRules() {
  SmallVector<TypeRule> rules;
  for (const Document &item : partList("typeRules")) {
    Members rule(reader, item);
    rule.require("kind");
    rules.push_back(
        {rule.choice<TypeRule::Kind>("kind", spelling::typeRuleKinds),
         typedPart(rule, "target"), typedPart(rule, "source")});
  }
  op.typeRules = reader.save(rules);
}

/// Variadic groups are paired, so a type rule must keep them equally long.
static bool isValidView(const OpDef &op, ViewDef view) {
  Arity arity = op.results[view.resultGroup].arity;
  if (arity == Arity::Optional || arity != op.operands[view.operandGroup].arity)
    return false;
  PartRef result = {PartRef::Result, view.resultGroup};
  PartRef operand = {PartRef::Operand, view.operandGroup};
  return arity == Arity::Single ||
         llvm::any_of(op.typeRules, [&](TypeRule rule) {
           return (rule.target == result && rule.source == operand) ||
                  (rule.target == operand && rule.source == result);
         });
}

void OpReader::readEffectsAndViews() {
  SmallVector<EffectDef> effects;
  for (const Document &item : partList("effects")) {
    Members effect(reader, item);
    effect.require("kind");
    auto kind = effect.choice<EffectKind>("kind", spelling::effectKinds);
    PartRef::Kind side =
        spelling::isAllocation(kind) ? PartRef::Result : PartRef::Operand;
    effects.push_back({kind, partIndex(effect, "on", side)});
  }
  op.effects = reader.save(effects);

  SmallVector<ViewDef> views;
  for (const Document &item : partList("views")) {
    Members view(reader, item);
    view.require("result");
    view.require("operand");
    views.push_back({partIndex(view, "result", PartRef::Result),
                     partIndex(view, "operand", PartRef::Operand)});
    if (!reader.failed() && !isValidView(op, views.back()))
      reader.fail(item, "a view relates a single result to a single operand, "
                        "or two variadic groups of the same types");
  }
  op.views = reader.save(views);
}

void OpReader::readInterfaces() {
  SmallVector<InterfaceImpl> interfaces;
  for (const Document &item : members.list("interfaces")) {
    Members fields(reader, item);
    InterfaceImpl &added = interfaces.emplace_back();
    added.interface = fields.identifier("interface", ":");
    fields.require("object");
    added.name = fields.hook("object");
    added.header = fields.identifier("header", "/-.");
  }
  op.interfaces = reader.save(interfaces);
}

void OpReader::readNeighbours(const llvm::StringMap<OpDef *> &ops) {
  SmallVector<StringRef> parents;
  for (const Document &item : members.list("parents")) {
    StringRef name = parents.emplace_back(reader.string(item));
    auto [prefix, mnemonic] = name.split('.');
    if (mnemonic.empty() || (prefix == op.dialect->name &&
                             !op.dialect->isPartial && !ops.contains(name)))
      reader.fail(item, "there is no op named '" + name + "'");
  }
  op.parents = reader.save(parents);
  op.implicitTerminator = members.reference("implicitTerminator", ops, "op");
  op.defaultDialect = members.optionalIdentifier("defaultDialect", "$");
}

void OpReader::readTraits() {
  for (const Document &item : members.list("traits")) {
    const auto *found = llvm::find(spelling::traits, item.text);
    if (found == std::end(spelling::traits))
      reader.fail(item, "there is no trait named '" + item.text + "'");
    else
      op.traits.add(Trait(found - spelling::traits));
  }
  if (!op.effects.empty() || op.traits.has(Trait::RecursiveEffects))
    op.traits.add(Trait::KnownEffects);
  if (op.traits.has(Trait::ReturnLike))
    op.traits.add(Trait::Terminator);
  if (op.traits.has(Trait::ParallelLoop))
    op.traits.add(Trait::Loop);
  if (op.implicitTerminator)
    op.traits.add(Trait::SingleBlock);
}

void OpReader::readHooks() {
  Members hooks(members, "hooks");
  op.parse.name = hooks.hook("parse");
  op.print.name = hooks.hook("print");
  op.nameResults.name = hooks.hook("nameResults");
  op.nameArguments.name = hooks.hook("nameArguments");
  op.initialize.name = hooks.hook("initialize");
  op.verify.name = hooks.hook("verify");
  op.verifyRegions.name = hooks.hook("verifyRegions");
  op.verifySymbolUses.name = hooks.hook("verifySymbolUses");
  if (op.parse.name.empty() != op.print.name.empty())
    members.fail("hooks", "custom syntax needs both a parser and a printer");
}

void OpReader::readStructure() {
  if (!members.find("structure"))
    return;
  Members fields(members, "structure");
  auto &structure = reader.make<StructureDef>();
  structure.loopsText = fields.string("loops");
  SmallVector<StringRef> accesses;
  for (const Document &item : fields.list("accesses"))
    accesses.push_back(reader.string(item));
  structure.accessTexts = reader.save(accesses);
  structure.bodyText = fields.string("body");
  if (llvm::Error error = compileStructure(structure, reader.allocator))
    return members.fail("structure", toString(std::move(error)));
  if (op.initialize.name.empty())
    return members.fail("structure", "an op with a structure needs the hook "
                                     "'initialize' to build its body");
  op.structure = &structure;
}

void OpReader::readFormat() {
  op.formatText = members.string("format");
  if (!members.find("format") || reader.failed())
    return;
  if (!op.parse.name.empty())
    return members.fail("format",
                        "an op has a format or syntax hooks, not both");
  auto steps = compileFormat(op, reader.allocator);
  if (!steps)
    return members.fail("format", toString(steps.takeError()));
  op.format = steps->data();
  op.formatSize = steps->size();
}

void OpReader::read(const llvm::StringMap<OpDef *> &ops) {
  op.name = members.identifier("name", "$.");
  auto [prefix, mnemonic] = op.name.split('.');
  if (prefix != op.dialect->name || mnemonic.empty())
    members.fail("name", "the name of an op must be '" + op.dialect->name +
                             ".' and then its own");
  op.className = members.identifier("class");
  op.summary = members.string("summary");
  op.description = members.string("description");
  op.operands = readValues("operands", PartRef::Operand);
  op.results = readValues("results", PartRef::Result);
  readAttributes();
  readRegions();
  readSuccessors();
  readTypeRules();
  readEffectsAndViews();
  readInterfaces();
  readNeighbours(ops);
  readTraits();
  readHooks();
  readStructure();
  if (!reader.failed())
    if (StringRef why = findTraitMisuse(op, reader.allowsHooks); !why.empty())
      members.fail("traits", why);
  readFormat();
}

void Reader::readOp(const Document &node, OpDef &op,
                    const llvm::StringMap<OpDef *> &ops) {
  OpReader(*this, node, op).read(ops);
}
