//===- OpAttributes.cpp - The attributes that the text gives an op --------===//
//
// An attribute may come from the op's own syntax, from its properties, or from
// its dictionary. If two of these give different values, one would be lost, so
// that is an error.
//
// Every such clash involves the dictionary, so the work is done there and an op
// without one pays nothing. The dictionary looks for a value that came before
// it. It also notes what it has set, and the end of the op checks that nothing
// after it has changed that.
//
//===----------------------------------------------------------------------===//

#include "Support/Spelling.h"
#include "Text/Parse/FileParser.h"

using namespace cairn;

/// How older files spell `operandSegmentSizes`.
static constexpr StringLiteral oldSegmentsName = "operand_segment_sizes";

static std::optional<unsigned> findSlot(const OpKind &kind, StringRef name) {
  if (!kind.isRegistered())
    return std::nullopt;
  return kind.findSlot(name == oldSegmentsName ? "operandSegmentSizes" : name);
}

static ParseResult reportTwoValues(OpParser &parser, Location location,
                                   StringRef name, Attribute first,
                                   Attribute second) {
  return parser.emitError(location)
         << "the attribute '" << name << "' is given two values: '" << first
         << "' and '" << second << "'";
}

/// Without their defaults, the slots that are set are those that the text gave.
static void clearDefaults(OperationState &state, SlotSet given) {
  for (unsigned slot = 0, e = state.slots.size(); slot != e; ++slot)
    if (!given.has(slot))
      state.slots[slot] = Attribute();
}

static void restoreDefaults(OperationState &state) {
  ArrayRef<Attribute> defaults = state.kind->slotDefaults();
  for (unsigned slot = 0, e = defaults.size(); slot != e; ++slot)
    if (!state.slots[slot])
      state.slots[slot] = defaults[slot];
}

ParseResult FileParser::parseWithHook(OperationState &state) {
  clearDefaults(state, SlotSet());
  if (state.kind->definition()->parse.function(*this, state))
    return failure();
  restoreDefaults(state);
  return success();
}

ParseResult FileParser::parseAttrDictOverDefaults(OperationState &state,
                                                  SlotSet given) {
  clearDefaults(state, given);
  if (parseOpAttrDict(state))
    return failure();
  restoreDefaults(state);
  return success();
}

ParseResult FileParser::parseOpAttrDict(OperationState &state) {
  Location location = currentLocation();
  SmallVector<NamedAttribute, 4> entries;
  return failure(parseAttrDict(entries) ||
                 addOpAttrs(state, entries, location));
}

ParseResult FileParser::addOpAttrs(OperationState &state,
                                   ArrayRef<NamedAttribute> entries,
                                   Location location) {
  DenseMap<Attribute, Attribute> earlierDiscardable;
  for (NamedAttribute entry : state.discardableAttrs)
    earlierDiscardable[entry.name] = entry.value;
  for (auto [name, value] : entries) {
    std::optional<unsigned> slot = findSlot(*state.kind, name.value());
    Attribute earlier =
        slot ? state.slots[*slot] : earlierDiscardable.lookup(name);
    if (earlier && earlier != value)
      return reportTwoValues(*this, location, name.value(), earlier, value);
    if (slot) {
      state.slots[*slot] = value;
      dictionarySlots.push_back({&state, *slot, value, location});
    } else if (!earlier) {
      state.discardableAttrs.push_back({name, value});
    }
  }
  return success();
}

ParseResult FileParser::checkDictionarySlots(const OperationState &state) {
  while (!dictionarySlots.empty() && dictionarySlots.back().state == &state) {
    DictionarySlot given = dictionarySlots.pop_back_val();
    // A hook may remove a value that says nothing, such as an alignment of 0.
    Attribute last = state.slots[given.slot];
    if (last && last != given.value)
      return reportTwoValues(
          *this, given.location,
          state.kind->definition()->attributes[given.slot].name, given.value,
          last);
  }
  return success();
}

ParseResult FileParser::setProperties(OperationState &state,
                                      Attribute properties) {
  const OpDef *def = state.kind->definition();
  if (!def) {
    state.slots[0] = properties;
    return success();
  }
  auto dictionary = dyn_cast<DictionaryAttr>(properties);
  if (def->attributes.empty() && !def->dialect->isPartial &&
      (!dictionary || dictionary.empty()))
    return emitError(opNameLocation)
           << "'" << def->name << "' has no properties";
  if (!dictionary)
    return emitError(opNameLocation)
           << "the properties of '" << def->name << "' must be a dictionary";

  for (auto [nameAttr, value] : dictionary) {
    StringRef name = nameAttr.value();
    std::optional<unsigned> slot = findSlot(*state.kind, name);
    if (!slot) {
      SpellingSuggester suggester(name);
      for (const auto &known : def->attributes)
        suggester.consider(known.name);
      return emitError(opNameLocation)
             << "'" << def->name << "' has no property '" << name << "'"
             << suggester.hint();
    }
    if (name == oldSegmentsName)
      for (NamedAttribute other : dictionary)
        if (other.name.value() == def->attributes[*slot].name &&
            other.value != value)
          return reportTwoValues(*this, opNameLocation, other.name.value(),
                                 other.value, value);
    state.slots[*slot] = value;
  }
  return success();
}
