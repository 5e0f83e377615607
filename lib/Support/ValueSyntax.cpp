//===- ValueSyntax.cpp - The values of flags and pass options -------------===//

#include "Support/ValueSyntax.h"

#include "llvm/ADT/StringExtras.h"

using namespace cairn;

static llvm::Error needs(const Twine &expectation, StringRef text) {
  return llvm::createStringError("needs " + expectation + ", not '" + text +
                                 "'");
}

llvm::Expected<bool> cairn::parseBoolValue(StringRef text) {
  if (text.empty() || text == "1" || text.equals_insensitive("true"))
    return true;
  if (text == "0" || text.equals_insensitive("false"))
    return false;
  return needs("true or false", text);
}

llvm::Expected<int64_t> cairn::parseIntegerValue(StringRef text, int64_t min,
                                                 int64_t max) {
  int64_t number = 0;
  if (!text.getAsInteger(/*Radix=*/0, number) && number >= min && number <= max)
    return number;
  std::string expectation = "an integer";
  if (min != INT64_MIN)
    expectation += " from " + llvm::itostr(min);
  if (max != INT64_MAX)
    expectation += " up to " + llvm::itostr(max);
  return needs(expectation, text);
}

llvm::Expected<int64_t> cairn::parseChoiceValue(StringRef text,
                                                ArrayRef<StringRef> choices) {
  const StringRef *choice = llvm::find(choices, text);
  if (choice == choices.end())
    return needs("one of " + llvm::join(choices, ", "), text);
  return choice - choices.begin();
}
