//===- Enum.cpp - Enums and flags, to and from keywords -------------------===//
//
// Shared by formats, enum attributes, defaults and generated code.
//
//===----------------------------------------------------------------------===//

#include "cairn/Model/Constraint.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace cairn;

std::optional<uint64_t> cairn::findEnumCase(const EnumDef &def,
                                            StringRef keyword) {
  for (const EnumCase &enumCase : def.cases)
    if (enumCase.keyword == keyword)
      return enumCase.value;
  return std::nullopt;
}

std::optional<uint64_t> cairn::parseEnumValue(const EnumDef &def,
                                              StringRef text) {
  if (def.flagSeparator.empty())
    return findEnumCase(def, text);
  uint64_t value = 0;
  while (true) {
    size_t end = text.find_first_of(",|");
    std::optional<uint64_t> flag =
        findEnumCase(def, text.substr(0, end).trim());
    if (!flag)
      return std::nullopt;
    value |= *flag;
    if (end == StringRef::npos)
      return value;
    text = text.substr(end + 1);
  }
}

bool cairn::isEnumValue(const EnumDef &def, uint64_t value) {
  if (def.flagSeparator.empty())
    return !enumKeyword(def, value).empty();
  uint64_t covered = 0;
  for (const EnumCase &enumCase : def.cases)
    if ((enumCase.value & ~value) == 0)
      covered |= enumCase.value;
  return covered == value;
}

StringRef cairn::enumKeyword(const EnumDef &def, uint64_t value) {
  for (const EnumCase &enumCase : def.cases)
    if (enumCase.value == value)
      return enumCase.keyword;
  return {};
}

void cairn::printEnumValue(raw_ostream &os, const EnumDef &def,
                           uint64_t value) {
  StringRef keyword = enumKeyword(def, value);
  if (!keyword.empty() || def.flagSeparator.empty()) {
    os << keyword;
    return;
  }
  llvm::ListSeparator separator(def.flagSeparator);
  uint64_t left = value;
  for (bool groups : {true, false}) {
    for (const EnumCase &enumCase : def.cases) {
      if (llvm::has_single_bit(enumCase.value) == groups ||
          (enumCase.value & ~value) != 0 || (enumCase.value & left) == 0)
        continue;
      os << separator << enumCase.keyword;
      left &= ~enumCase.value;
    }
  }
}
