//===- Specification.cpp - From a #dlti.dl_spec to an LLVM data layout ----===//

#include "Dialect/DLTI/IR/Specification.h"

#include "cairn/IR/Types.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/StringSwitch.h"

namespace cairn::dlti {

/// Removes and returns what comes before the first `separator` that is outside
/// all brackets and quotes.
static StringRef takeUntil(StringRef &text, char separator) {
  size_t end = 0;
  bool isQuoted = false;
  for (int depth = 0; end < text.size(); ++end) {
    char c = text[end];
    if (c == '"')
      isQuoted = !isQuoted;
    else if (isQuoted)
      end += c == '\\';
    else if (c == separator && depth == 0)
      break;
    else if (text.substr(end).starts_with("->"))
      ++end;
    else
      depth += StringRef("<[({").contains(c) - StringRef(">])}").contains(c);
  }
  StringRef taken = text.take_front(end);
  text = text.substr(end + 1);
  return taken.trim();
}

/// Strips `name<` and `>` from `text`, if it has them.
static bool unwrap(StringRef &text, StringRef name) {
  StringRef inside = text;
  if (!inside.consume_front(name) || !inside.consume_front("<") ||
      !inside.consume_back(">"))
    return false;
  text = inside.trim();
  return true;
}

/// The numbers in `32 : i64`, `dense<[32, 64]> : vector<2xi64>` or
/// `array<i32: 8, 16>`, with colons between them. Empty for anything else.
static std::string numbersIn(StringRef value) {
  if (unwrap(value, "array")) {
    takeUntil(value, ':');
  } else {
    value = takeUntil(value, ':');
    if (unwrap(value, "dense"))
      value = value.trim("[]");
  }
  SmallVector<std::string, 4> numbers;
  for (StringRef part : llvm::split(value, ',')) {
    unsigned number = 0;
    if (part.trim().getAsInteger(0, number))
      return {};
    numbers.push_back(std::to_string(number));
  }
  return llvm::join(numbers, ":");
}

/// The part of a data layout for an entry whose key is a string, which is empty
/// if LLVM has no such setting. Fails if the entry is not understood.
static FailureOr<std::string> translateSetting(StringRef key, StringRef value) {
  if (!key.consume_front("dlti.") || key == "default_memory_space")
    return std::string();
  if (key == "endianness" && (value == "\"little\"" || value == "\"big\""))
    return std::string(value == "\"big\"" ? "E" : "e");
  if (key == "mangling_mode" && value.size() == 3 && llvm::isAlpha(value[1]))
    return std::string("m:") + value[1];

  StringRef letters = llvm::StringSwitch<StringRef>(key)
                          .Case("alloca_memory_space", "A")
                          .Case("global_memory_space", "G")
                          .Case("program_memory_space", "P")
                          .Case("stack_alignment", "S")
                          .Case("legal_int_widths", "n")
                          .Default("");
  if (key == "function_pointer_alignment" &&
      unwrap(value, "#dlti.function_pointer_alignment")) {
    letters = value.ends_with("true") ? "Fn" : "Fi";
    value = takeUntil(value, ',');
  }
  std::string numbers = numbersIn(value);
  if (letters.empty() || numbers.empty())
    return failure();
  // Zero is what LLVM assumes for each of these.
  return numbers == "0" ? std::string() : letters.str() + numbers;
}

/// The same for an entry whose key is a type.
static FailureOr<std::string> translateType(StringRef key, StringRef value) {
  std::string numbers = numbersIn(value);
  unsigned number = 0;
  if (key == "!llvm.ptr" ||
      (unwrap(key, "!llvm.ptr") && !key.getAsInteger(10, number))) {
    // One number stands for the size and all else alike.
    if (!StringRef(numbers).contains(':'))
      numbers += ":" + numbers;
    return "p" + std::to_string(number) + ":" + numbers;
  }
  if (key.starts_with("!llvm.struct"))
    return "a:" + numbers;
  if (key.starts_with("!"))
    return std::string();
  // LLVM tells types apart by their width alone.
  key = key == "bf16" ? "f16" : key.ltrim("su");
  if (!(key.starts_with("i") || key.starts_with("f")) ||
      key.drop_front().getAsInteger(10, number) || numbers.empty())
    return failure();
  return key.str() + ":" + numbers;
}

llvm::Error Specification::add(Attribute attr) {
  std::string text = attr.str();
  StringRef entries = text;
  unwrap(entries, "#dlti");
  entries.consume_front("#dlti.");
  if (!unwrap(entries, "dl_spec"))
    return llvm::createStringError("'" + specificationAttrName +
                                   "' must be a #dlti.dl_spec");
  llvm::StringSet<> keys;
  while (!entries.empty()) {
    StringRef entry = takeUntil(entries, ','), value = entry;
    StringRef key =
        takeUntil(value, unwrap(value, "#dlti.dl_entry") ? ',' : '=');
    value = value.trim();
    if (!keys.insert(key).second)
      return llvm::createStringError("'" + specificationAttrName +
                                     "' has two entries for '" + key.trim('"') +
                                     "'");
    if (key == "index") {
      if (StringRef(numbersIn(value)).getAsInteger(10, indexWidth) ||
          indexWidth == 0 || indexWidth > IndexType::storageWidth) {
        indexWidth = 0;
        return llvm::createStringError("'" + specificationAttrName +
                                       "' must give 'index' from 1 to 64 bits");
      }
      continue;
    }
    FailureOr<std::string> part = key.starts_with("\"")
                                      ? translateSetting(key.trim('"'), value)
                                      : translateType(key, value);
    if (failed(part))
      return llvm::createStringError("cannot interpret '" + entry + "' in '" +
                                     specificationAttrName + "'");
    if (!part->empty())
      dataLayout += (dataLayout.empty() ? "" : "-") + *part;
  }
  return llvm::Error::success();
}

} // namespace cairn::dlti
