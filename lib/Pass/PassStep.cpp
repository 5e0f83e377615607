//===- PassStep.cpp - Reads and prints the options of a pass --------------===//

#include "Pass/AbsentOptions.h"
#include "Pass/OptionSyntax.h"
#include "Support/Spelling.h"
#include "Support/ValueSyntax.h"
#include "cairn/Pass/Pipeline.h"
#include "llvm/ADT/StringExtras.h"

using namespace cairn;
using llvm::Error;

static llvm::Expected<int64_t> parseNumber(const PassOptionDef &option,
                                           StringRef text) {
  if (option.kind == PassOptionKind::Bool)
    return parseBoolValue(text);
  if (option.kind == PassOptionKind::Enum) {
    if (llvm::is_contained(option.choices, "true"))
      if (std::optional<bool> flag =
              llvm::expectedToOptional(parseBoolValue(text)))
        text = *flag ? "true" : "false";
    return parseChoiceValue(text, option.choices);
  }
  return parseIntegerValue(text, option.min, option.max);
}

/// Sets `value`, or adds an element if it is a list.
static Error store(const PassDef &pass, const PassOptionDef &option,
                   StringRef text, PassOptionValue &value) {
  if (option.kind == PassOptionKind::String) {
    if (!option.isList)
      value.strings.clear();
    value.strings.push_back(text.str());
    return Error::success();
  }
  llvm::Expected<int64_t> number = parseNumber(option, text);
  if (!number)
    return llvm::createStringError("option '" + option.name + "' of pass '" +
                                   pass.name + "' " +
                                   llvm::toString(number.takeError()));
  if (!option.isList)
    value.numbers.clear();
  value.numbers.push_back(*number);
  return Error::success();
}

static llvm::Expected<size_t> indexOfOption(const PassDef &pass,
                                            StringRef name) {
  SmallVector<StringRef> names;
  for (const PassOptionDef &option : pass.options) {
    if (option.name == name)
      return names.size();
    names.push_back(option.name);
  }
  std::string hint = didYouMean(name, names);
  if (hint.empty())
    hint = names.empty() ? "; it takes none"
                         : "; it takes " + llvm::join(names, ", ");
  return llvm::createStringError("pass '" + pass.name + "' has no option '" +
                                 name + "'" + hint);
}

/// Calls `consume` on each non-empty piece of `text`.
static Error forEachPiece(StringRef text, StringRef separators,
                          function_ref<Error(StringRef)> consume) {
  while (!text.empty()) {
    llvm::Expected<size_t> end = findSeparator(text, separators);
    if (!end)
      return end.takeError();
    if (StringRef piece = text.take_front(*end).trim(); !piece.empty())
      if (Error error = consume(piece))
        return error;
    text = text.substr(*end + 1);
  }
  return Error::success();
}

static void printValue(const PassOptionDef &option,
                       const PassOptionValue &value, raw_ostream &os) {
  os << (option.isList ? "{" : "");
  llvm::ListSeparator comma(",");
  for (StringRef string : value.strings)
    printQuotedValue(string, os << comma);
  for (int64_t number : value.numbers) {
    os << comma;
    if (option.kind == PassOptionKind::Bool)
      os << (number != 0 ? "true" : "false");
    else if (option.kind == PassOptionKind::Enum)
      os << option.choices[number];
    else
      os << number;
  }
  os << (option.isList ? "}" : "");
}

/// An option may be repeated, but only with the value that it has already.
static Error checkSameValue(const PassDef &pass, const PassOptionDef &option,
                            const PassOptionValue &earlier,
                            const PassOptionValue &later) {
  if (!earlier.given ||
      (earlier.numbers == later.numbers && earlier.strings == later.strings))
    return Error::success();
  std::string message;
  llvm::raw_string_ostream os(message);
  os << "option '" << option.name << "' of pass '" << pass.name
     << "' is given two values: ";
  printValue(option, earlier, os);
  printValue(option, later, os << " and ");
  return llvm::createStringError(message);
}

PassStep::PassStep(const PassDef &pass)
    : def(&pass), values(pass.options.size()) {
  for (auto [option, value] : llvm::zip_equal(pass.options, values))
    if (!option.isList)
      llvm::cantFail(store(pass, option, option.defaultValue, value));
}

const PassOptionValue *PassStep::findOption(StringRef name) const {
  for (auto [option, value] : llvm::zip_equal(def->options, values))
    if (option.name == name)
      return &value;
  return nullptr;
}

Error PassStep::setOption(StringRef name, StringRef value) {
  llvm::Expected<size_t> index = indexOfOption(*def, name);
  if (!index)
    return index.takeError();
  if (Error error = store(*def, def->options[*index], value, values[*index]))
    return error;
  values[*index].given = true;
  return Error::success();
}

void PassStep::copyOption(StringRef name, const PassStep &other) {
  if (const PassOptionValue *source = other.findOption(name))
    for (auto [option, value] : llvm::zip_equal(def->options, values))
      if (option.name == name)
        value = *source;
}

Error PassStep::parseOptions(StringRef text, PipelineSource source) {
  return forEachPiece(text, " \t\r\n", [&](StringRef setting) -> Error {
    StringRef name, value;
    std::tie(name, value) = setting.split('=');
    if (std::optional<StringRef> usual = absentOptionDefault(def->name, name))
      return unquoteValue(value) == *usual
                 ? Error::success()
                 : llvm::createStringError("mlir-opt's option '" + name +
                                           "' of pass '" + def->name +
                                           "' is not supported, except as '" +
                                           name + "=" + *usual + "'");
    llvm::Expected<size_t> index = indexOfOption(*def, name);
    if (!index)
      return index.takeError();
    const PassOptionDef &option = def->options[*index];
    // Upstream writes out every option, so a default must be let through.
    if (option.commandLineOnly && source == PipelineSource::File &&
        unquoteValue(value) != option.defaultValue)
      return llvm::createStringError("option '" + name + "' of pass '" +
                                     def->name +
                                     "' may be given only on the command line");
    if (!option.isList) {
      PassOptionValue earlier = values[*index];
      if (Error error = setOption(name, unquoteValue(value)))
        return error;
      return checkSameValue(*def, option, earlier, values[*index]);
    }
    values[*index].given = true;
    return forEachPiece(stripBraces(value), ",", [&](StringRef element) {
      return setOption(name, unquoteValue(element));
    });
  });
}

void PassStep::print(raw_ostream &os, bool withDefaults) const {
  os << def->name;
  bool any = false;
  for (auto [option, value] : llvm::zip_equal(def->options, values)) {
    if (!value.given && !withDefaults)
      continue;
    os << (std::exchange(any, true) ? ' ' : '{') << option.name << '=';
    printValue(option, value, os);
  }
  if (any)
    os << '}';
}
