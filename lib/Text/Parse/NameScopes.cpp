//===- NameScopes.cpp - What the parser's value and block names mean ------===//

#include "Text/Parse/NameScopes.h"
#include "Support/Limits.h"

using namespace cairn;

static std::string spell(const UnresolvedOperand &operand) {
  if (operand.number == 0)
    return operand.name.str();
  return (operand.name + "#" + Twine(operand.number)).str();
}

NameScopes::NameScopes(TypeParser &parser, size_t sourceSize)
    : parser(parser), directLimit(sourceSize / 16 + 256) {}

NameScopes::~NameScopes() {
  for (Block *block : placeholderBlocks)
    block->erase();
  for (const Label &label : labels)
    if (!label.block.getInt())
      label.block.getPointer()->erase();
}

void NameScopes::enterRegion() {
  scopes.push_back({defined.size(), labelNames.size()});
}

ParseResult NameScopes::leaveRegion() {
  Scope scope = scopes.pop_back_val();
  for (; defined.size() > scope.firstDefined; defined.pop_back())
    bindingOf(defined.back()).first = Value();

  bool isComplete = true;
  for (auto [block, name] : llvm::drop_begin(labels, scope.firstLabel)) {
    if (block.getInt())
      continue;
    parser.emitError(parser.locationOf(name))
        << "there is no block '"
        << StringRef(name, Lexer::endOfName(name + 1) - name)
        << "' in this region";
    isComplete = false;
  }
  if (!isComplete)
    return failure();
  labels.truncate(scope.firstLabel);
  labelNames.truncate(scope.firstLabel);
  return success();
}

ParseResult NameScopes::finish() {
  SmallVector<const UnresolvedOperand *> missing;
  for (const EarlyUse &use : earlyUses) {
    if (use.definition)
      use.placeholder.replaceAllUsesWith(use.definition);
    else
      missing.push_back(&use.operand);
  }
  // An op's operands may be resolved after those of the ops inside it.
  llvm::sort(missing, [](const auto *lhs, const auto *rhs) {
    return lhs->location.offset() < rhs->location.offset();
  });
  for (const UnresolvedOperand *operand : missing)
    parser.emitError(operand->location)
        << "'" << spell(*operand) << "' is not defined here";
  return success(missing.empty());
}

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

LLVM_ATTRIBUTE_NOINLINE void NameScopes::makeRoomFor(Key key) {
  tables[key & 3].resize((key >> 2) + 64);
}

LLVM_ATTRIBUTE_NOINLINE NameScopes::Key NameScopes::keyOfWord(StringRef name) {
  return words.findOrPush(name) << 2 | Words;
}

Value NameScopes::placeholderFor(Key key, const UnresolvedOperand &operand,
                                 Type type) {
  auto [pending, isNew] =
      pendingUses.try_emplace({key, operand.number}, earlyUses.size());
  if (isNew) {
    if (earlyUses.size() % limits::maxValuesPerList == 0)
      placeholderBlocks.push_back(Block::create(parser.context()));
    Value placeholder =
        placeholderBlocks.back()->addArgument(type, operand.location);
    earlyUses.push_back({operand, placeholder, Value()});
    bindingOf(key).hasEarlyUses = true;
  }
  return earlyUses[pending->second].placeholder;
}

Value NameScopes::useSlowly(const UnresolvedOperand &operand, Type type) {
  Key key = keyOf(operand.name);
  Binding binding = bindingOf(key);
  Value value = binding.first;
  if (!value) {
    value = placeholderFor(key, operand, type);
  } else if (operand.number >= binding.count) {
    parser.emitError(operand.location)
        << "there is no '" << spell(operand) << "': '" << operand.name
        << "' names " << unsigned(binding.count)
        << (binding.count == 1 ? " value" : " values");
    return Value();
  } else if (operand.number != 0) {
    value = value.definingOp()->result(value.index() + operand.number);
  }
  if (value.type() == type)
    return value;

  InFlightDiagnostic error = parser.emitError(operand.location);
  error << "'" << spell(operand) << "' has type '" << value.type()
        << "', but is used here as '" << type << "'";
  if (binding.first)
    error.attachNote(
        Location::inBuffer(operand.location.buffer(), binding.offset))
        << "it is defined here";
  else
    error.attachNote(value.location()) << "it is first used here";
  return Value();
}

ParseResult NameScopes::reportRedefinition(StringRef name, Location location,
                                           Location earlier) {
  InFlightDiagnostic error = parser.emitError(location);
  error << "the name '" << name << "' is already taken";
  error.attachNote(earlier) << "it first appears here";
  return error;
}

ParseResult NameScopes::settleEarlyUses(Key key, Location location) {
  Binding &binding = bindingOf(key);
  for (unsigned number = 0; number != binding.count; ++number) {
    auto pending = pendingUses.find({key, number});
    if (pending == pendingUses.end())
      continue;
    EarlyUse &use = earlyUses[pending->second];
    pendingUses.erase(pending);
    Value first = binding.first;
    use.definition = number == 0
                         ? first
                         : first.definingOp()->result(first.index() + number);
    if (use.definition.type() == use.placeholder.type())
      continue;
    InFlightDiagnostic error = parser.emitError(location);
    error << "'" << spell(use.operand) << "' has type '"
          << use.definition.type() << "', but was used as '"
          << use.placeholder.type() << "'";
    error.attachNote(use.operand.location) << "it is first used here";
    return error;
  }
  return success();
}

ParseResult NameScopes::defineSlowly(StringRef name, Location location,
                                     Value first, unsigned count) {
  Key key = keyOf(name);
  Binding &binding = bindingOf(key);
  if (binding.first)
    return reportRedefinition(
        name, location, Location::inBuffer(location.buffer(), binding.offset));
  bind(key, binding, location, first, count);
  return settleEarlyUses(key, location);
}

ParseResult NameScopes::defineFresh(const UnresolvedOperand &name,
                                    Value argument) {
  if (!pendingUses.empty()) {
    auto pending = pendingUses.find({keyOf(name.name), 0});
    if (pending != pendingUses.end())
      return reportRedefinition(name.name, name.location,
                                earlyUses[pending->second].operand.location);
  }
  return define(name.name, name.location, argument);
}

//===----------------------------------------------------------------------===//
// Blocks
//===----------------------------------------------------------------------===//

NameScopes::Label *NameScopes::findLabel(StringRef name) {
  uint32_t index = labelNames.find(name);
  bool isHere = index != NameStack::none && index >= scopes.back().firstLabel;
  return isHere ? &labels[index] : nullptr;
}

Block *NameScopes::useBlock(StringRef name) {
  if (Block *block = lookupBlock(name))
    return block;
  Block *block = Block::create(parser.context());
  labelNames.push(name);
  labels.push_back({{block, false}, name.data()});
  return block;
}

Block *NameScopes::defineBlock(StringRef name, Block *block) {
  Label *label = findLabel(name);
  if (label && label->block.getInt()) {
    (void)reportRedefinition(name, parser.locationOf(name.data()),
                             parser.locationOf(label->name));
    return nullptr;
  }
  if (label) {
    block = label->block.getPointer();
  } else {
    labelNames.push(name);
    label = &labels.emplace_back();
    if (!block)
      block = Block::create(parser.context());
  }
  *label = {{block, true}, name.data()};
  return block;
}
