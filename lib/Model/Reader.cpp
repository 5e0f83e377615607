//===- Reader.cpp - Typed access to the nodes of a document ---------------===//
//
// The checks that every member gets: its kind, its range, and that it is known.
//
//===----------------------------------------------------------------------===//

#include "Model/Reader.h"

#include "llvm/ADT/StringExtras.h"

using namespace cairn;

StringRef Reader::string(const Document &node) {
  if (!node.isScalar())
    fail(node, "expected a string");
  return StringRef(node.text).copy(allocator);
}

unsigned Reader::choice(const Document &node, ArrayRef<spelling::Name> names) {
  for (auto [index, name] : llvm::enumerate(names))
    if (name.data == node.text)
      return index;
  auto spelt = llvm::map_range(
      names, [](const spelling::Name &name) -> StringRef { return name.data; });
  fail(node, "'" + node.text + "' is not one of: " + llvm::join(spelt, ", "));
  return 0;
}

Members::Members(Reader &reader, const Document &map)
    : reader(reader), location(map.location) {
  if (map.kind == Document::Kind::Map)
    members = map.children;
  else
    reader.fail(map, "expected an object");
  used.resize(members.size());
}

Members::Members(Members &parent, StringRef key)
    : reader(parent.reader), location(parent.location) {
  const Document *map = parent.find(key);
  if (!map)
    return;
  if (map->kind != Document::Kind::Map) {
    reader.fail(*map, "expected an object");
    return;
  }
  members = map->children;
  used.resize(members.size());
}

Members::~Members() {
  int index = used.find_first_unset();
  if (index < 0 || size_t(index) >= members.size())
    return;
  const Document &extra = members[index];
  reader.fail(extra, "the member '" + extra.key + "' is " +
                         (find(extra.key) == &extra ? "not known here"
                                                    : "given twice"));
}

const Document *Members::find(StringRef key) {
  for (auto [index, member] : llvm::enumerate(members)) {
    if (member.key == key) {
      used.set(index);
      return &member;
    }
  }
  return nullptr;
}

const Document *Members::require(StringRef key) {
  const Document *node = find(key);
  if (!node)
    reader.fail(location, "the member '" + key + "' is missing");
  return node;
}

void Members::fail(StringRef key, const Twine &message) {
  const Document *node = find(key);
  reader.fail(node ? node->location : location, message);
}

StringRef Members::string(StringRef key) {
  const Document *node = find(key);
  return node ? reader.string(*node) : StringRef();
}

StringRef Members::identifier(StringRef key, StringRef extra) {
  if (!require(key))
    return {};
  StringRef name = string(key);
  auto isAllowed = [&](char c) {
    return llvm::isAlnum(c) || c == '_' || extra.contains(c);
  };
  if (name.empty() || !(llvm::isAlpha(name[0]) || name[0] == '_') ||
      !llvm::all_of(name, isAllowed))
    fail(key, "'" + name + "' is not a valid " + key);
  return name;
}

StringRef Members::optionalIdentifier(StringRef key, StringRef extra) {
  return find(key) ? identifier(key, extra) : StringRef();
}

StringRef Members::hook(StringRef key) {
  StringRef name = optionalIdentifier(key, ":");
  if (!name.empty() && !reader.allowsHooks)
    fail(key, "the hook '" + name +
                  "' is C++, which a dialect loaded at run time cannot have");
  return name;
}

bool Members::flag(StringRef key) {
  const Document *node = find(key);
  if (!node)
    return false;
  if (node->kind != Document::Kind::Literal ||
      (node->text != "true" && node->text != "false"))
    reader.fail(*node, "expected true or false");
  return node->text == "true";
}

int64_t Members::number(StringRef key, int64_t defaultValue, int64_t low,
                        int64_t high) {
  const Document *node = find(key);
  if (!node)
    return defaultValue;
  int64_t value = 0;
  if (node->kind != Document::Kind::Literal ||
      StringRef(node->text).getAsInteger(10, value))
    reader.fail(*node, "expected an integer of at most 64 bits");
  else if (value < low || value > high)
    reader.fail(*node, "'" + key + "' must be from " + Twine(low) + " to " +
                           Twine(high));
  else
    return value;
  return defaultValue;
}

ArrayRef<Document> Members::list(StringRef key) {
  const Document *node = find(key);
  if (node && node->kind == Document::Kind::List)
    return node->children;
  if (node)
    reader.fail(*node, "expected a list");
  return {};
}
