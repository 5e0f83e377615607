//===- SharedOptions.cpp - Options that hold for a whole pipeline ---------===//
//
// Passes that lower parts of one program must agree on some things, such as the
// allocator. Each step is told what all the others say, and keeps that apart
// from its own options, so a pipeline still prints as it was written.
//
//===----------------------------------------------------------------------===//

#include "cairn/IR/Operation.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Pass/Pipeline.h"
#include "llvm/ADT/StringExtras.h"

using namespace cairn;

static std::string spellSetting(const PassOptionDef &option,
                                const PassOptionValue &value) {
  std::string text = option.name.str() + "=";
  if (option.kind == PassOptionKind::String)
    return text + value.strings[0];
  int64_t number = value.numbers[0];
  if (option.kind == PassOptionKind::Enum)
    return text + option.choices[number].str();
  if (option.kind == PassOptionKind::Bool)
    return text + (number != 0 ? "true" : "false");
  return text + llvm::itostr(number);
}

template <typename T>
static void appendMissing(std::vector<T> &list, const std::vector<T> &more) {
  size_t known = list.size();
  for (const T &element : more)
    if (!llvm::is_contained(ArrayRef(list).take_front(known), element))
      list.push_back(element);
}

llvm::Error PassStep::addShared(std::vector<SharedOption> &all,
                                const SharedOption &added) {
  auto known = llvm::find_if(all, [&](const SharedOption &other) {
    return other.option->name == added.option->name &&
           other.option->kind == added.option->kind &&
           other.option->isList == added.option->isList;
  });
  if (known == all.end()) {
    all.push_back(added);
  } else if (added.option->isList) {
    appendMissing(known->value.strings, added.value.strings);
    appendMissing(known->value.numbers, added.value.numbers);
  } else if (known->value.strings != added.value.strings ||
             known->value.numbers != added.value.numbers) {
    return llvm::createStringError(
        "'" + spellSetting(*added.option, added.value) + "' on pass '" +
        added.pass->name + "' conflicts with '" +
        spellSetting(*known->option, known->value) + "' on pass '" +
        known->pass->name + "'; the option holds for the whole pipeline");
  }
  return llvm::Error::success();
}

llvm::Error PassStep::shareOptions(MutableArrayRef<PassStep> steps,
                                   const PassStep *outer) {
  // Steps that were cut from a longer pipeline still know what it said.
  std::vector<SharedOption> all;
  if (const PassStep *source = outer || steps.empty() ? outer : &steps.back())
    all = source->shared;
  for (const PassStep &step : steps)
    for (auto [option, value] : llvm::zip_equal(step.def->options, step.values))
      if (option.isShared && value.given)
        if (llvm::Error error = addShared(all, {step.def, &option, value}))
          return error;

  std::vector<std::string> named, implied;
  auto addNames = [](std::vector<std::string> &names, StringRef text) {
    for (StringRef name : llvm::split(text, ':'))
      appendMissing(names, {name.str()});
  };
  if (outer) {
    named = outer->namedSymbols;
    implied = outer->impliedSymbols;
  }
  for (PassStep &step : llvm::reverse(steps)) {
    step.shared = all;
    for (auto [option, value] :
         llvm::zip_equal(step.def->options, step.effectiveOptions())) {
      if (option.namesSymbols && value.given)
        for (StringRef text : value.strings)
          addNames(named, text);
      if (!option.impliedSymbols.empty())
        addNames(implied, option.impliedSymbols);
    }
    appendMissing(step.namedSymbols, named);
    appendMissing(step.impliedSymbols, implied);
  }
  return llvm::Error::success();
}

std::vector<PassOptionValue> PassStep::effectiveOptions() const {
  std::vector<PassOptionValue> result = values;
  for (const SharedOption &entry : shared)
    for (auto [option, value] : llvm::zip_equal(def->options, result))
      if (option.isShared && option.name == entry.option->name &&
          option.kind == entry.option->kind &&
          option.isList == entry.option->isList)
        value = entry.value;
  return result;
}

bool PassContext::isNeededLater(Operation *symbol) const {
  StringAttr name = symbolName(symbol);
  bool isDefinition = symbol->numRegions() != 0 && !symbol->region(0).empty();
  return name && (llvm::is_contained(sharing.namedSymbols, name.value()) ||
                  (isDefinition &&
                   llvm::is_contained(sharing.impliedSymbols, name.value())));
}

bool PassContext::wasGiven(StringRef option) const {
  const PassOptionValue *value = step.findOption(option);
  return value && value->given;
}

const PassOptionValue *PassContext::findSharedOption(StringRef name) const {
  for (const PassStep::SharedOption &entry : sharing.shared)
    if (entry.option->name == name)
      return &entry.value;
  return nullptr;
}

Pipeline Pipeline::slice(size_t first, size_t count) const {
  Pipeline part = {anchor, steps};
  // A conflict is reported when the whole pipeline is run.
  llvm::consumeError(PassStep::shareOptions(part.steps));
  part.steps = ArrayRef(part.steps).slice(first, count).vec();
  for (PassStep &step : part.steps)
    step.values = step.effectiveOptions();
  return part;
}
