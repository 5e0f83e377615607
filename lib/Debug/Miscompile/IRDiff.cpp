//===- IRDiff.cpp - The lines that differ between two forms of IR ---------===//
//
// Lines are aligned with their value names left out. Aligned definitions then
// say which names correspond, and aligned uses must keep to that.
//
//===----------------------------------------------------------------------===//

#include "Debug/Miscompile/IRDiff.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

#include <vector>

using namespace cairn;

namespace {

struct Line {
  explicit Line(StringRef text);
  /// Whether the name, which is one of its own, is defined here.
  bool defines(StringRef name) const;

  StringRef text;
  SmallVector<StringRef, 4> names;
  /// A hash of the text without the names.
  uint64_t shape;
};

struct DiffLine {
  char mark;
  StringRef text;
};

/// The indices of two lines that have one shape.
using Pairing = std::pair<size_t, size_t>;

} // namespace

Line::Line(StringRef text) : text(text) {
  std::string masked;
  for (StringRef rest = text.ltrim(); !rest.empty();) {
    masked += rest.front();
    bool startsName = rest.front() == '%';
    rest = rest.drop_front();
    if (!startsName)
      continue;
    names.push_back(rest.take_while(
        [](char c) { return llvm::isAlnum(c) || c == '_' || c == '-'; }));
    rest = rest.drop_front(names.back().size());
  }
  shape = llvm::xxh3_64bits(masked);
}

bool Line::defines(StringRef name) const {
  StringRef line = text.ltrim(), rest = text.substr(name.end() - text.data());
  if (line.starts_with("%") && name.data() < line.data() + line.find(" = "))
    return true;
  // The arguments of a block, a function or a loop.
  StringRef afterList = rest.drop_until([](char c) { return c == ')'; });
  return rest.starts_with(": ") || rest.starts_with(" = ") ||
         afterList.starts_with(") = ") || afterList.starts_with(") in ");
}

/// A longest common subsequence, as long as that is cheap.
static std::vector<Pairing> align(ArrayRef<Line> a, ArrayRef<Line> b) {
  constexpr size_t maxTableSize = 1 << 24;
  std::vector<Pairing> pairs;
  size_t start = 0, endA = a.size(), endB = b.size();
  for (; start < endA && start < endB && a[start].shape == b[start].shape;
       ++start)
    pairs.emplace_back(start, start);
  while (start < endA && start < endB && a[endA - 1].shape == b[endB - 1].shape)
    --endA, --endB;

  size_t rows = endA - start, columns = endB - start;
  if (rows * columns <= maxTableSize) {
    std::vector<uint16_t> table((rows + 1) * (columns + 1));
    auto common = [&](size_t i, size_t j) -> uint16_t & {
      return table[i * (columns + 1) + j];
    };
    auto same = [&](size_t i, size_t j) {
      return a[start + i].shape == b[start + j].shape;
    };
    for (size_t i = rows; i-- != 0;)
      for (size_t j = columns; j-- != 0;)
        common(i, j) = same(i, j)
                           ? common(i + 1, j + 1) + 1
                           : std::max(common(i + 1, j), common(i, j + 1));
    for (size_t i = 0, j = 0; i < rows && j < columns;) {
      if (same(i, j))
        pairs.emplace_back(start + i++, start + j++);
      else
        ++(common(i + 1, j) >= common(i, j + 1) ? i : j);
    }
  }
  while (endA < a.size())
    pairs.emplace_back(endA++, endB++);
  return pairs;
}

static std::vector<DiffLine> diffLines(ArrayRef<Line> a, ArrayRef<Line> b) {
  std::vector<DiffLine> diff;
  size_t nextA = 0, nextB = 0;
  llvm::StringMap<StringRef> renamed;
  auto flushUpTo = [&](size_t i, size_t j) {
    while (nextA < i)
      diff.push_back({'-', a[nextA++].text});
    while (nextB < j)
      diff.push_back({'+', b[nextB++].text});
  };
  for (auto [i, j] : align(a, b)) {
    bool isSame = true;
    for (auto [was, is] : llvm::zip(a[i].names, b[j].names)) {
      auto known = renamed.find(was);
      if (a[i].defines(was))
        renamed[was] = is;
      else
        isSame &= is == (known == renamed.end() ? was : known->second);
    }
    if (!isSame)
      continue;
    flushUpTo(i, j);
    diff.push_back({' ', b[j].text});
    ++nextA, ++nextB;
  }
  flushUpTo(a.size(), b.size());
  return diff;
}

static std::vector<Line> splitLines(StringRef text) {
  std::vector<Line> lines;
  for (StringRef line : llvm::split(text.rtrim('\n'), '\n'))
    lines.emplace_back(line);
  return lines;
}

void cairn::printIRDiff(StringRef before, StringRef after, raw_ostream &os) {
  constexpr size_t context = 3, maxLines = 120, maxLength = 200;
  std::vector<DiffLine> diff = diffLines(splitLines(before), splitLines(after));
  auto isChange = [](const DiffLine &line) { return line.mark != ' '; };
  size_t printed = 0, next = 0;
  for (auto [index, line] : llvm::enumerate(diff)) {
    size_t from = index - std::min(index, context);
    if (llvm::none_of(
            ArrayRef(diff).take_front(index + context + 1).drop_front(from),
            isChange))
      continue;
    if (++printed > maxLines) {
      os << "  ... and "
         << llvm::count_if(llvm::drop_begin(diff, index), isChange)
         << " more changed lines\n";
      return;
    }
    if (std::exchange(next, index + 1) != index)
      os << "  ...\n";
    os << line.mark << ' ' << line.text.take_front(maxLength)
       << (line.text.size() > maxLength ? "...\n" : "\n");
  }
}
