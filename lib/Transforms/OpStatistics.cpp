//===- OpStatistics.cpp - Counts the ops of each name ---------------------===//

#include "Transforms/TransformPasses.h"
#include "cairn/IR/Operation.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/JSON.h"

#include <map>

using namespace cairn;

using OpCounts = std::map<StringRef, uint64_t>;

static void printTable(const OpCounts &counts, raw_ostream &os) {
  auto split = [](StringRef name) {
    return name.contains('.') ? name.split('.') : std::pair(StringRef(), name);
  };
  size_t dialectWidth = 0, nameWidth = 0;
  for (StringRef name : llvm::make_first_range(counts)) {
    dialectWidth = std::max(dialectWidth, split(name).first.size());
    nameWidth = std::max(nameWidth, split(name).second.size());
  }
  os << "Operations encountered:\n-----------------------\n";
  for (auto [name, count] : counts) {
    auto [dialect, mnemonic] = split(name);
    os << llvm::right_justify(dialect, dialectWidth + 2)
       << (dialect.empty() ? ' ' : '.')
       << llvm::left_justify(mnemonic, nameWidth) << " , " << count << '\n';
  }
}

static void printObject(const OpCounts &counts, raw_ostream &os) {
  os << "{\n";
  llvm::interleave(
      counts, os,
      [&](auto entry) {
        StringRef name = entry.first;
        os << "  "
           << llvm::json::Value(llvm::json::isUTF8(name)
                                    ? name.str()
                                    : llvm::json::fixUTF8(name))
           << " : " << entry.second;
      },
      ",\n");
  os << "\n}\n";
}

LogicalResult cairn::runPrintOpStats(PassContext &pass,
                                     const PrintOpStatsOptions &options) {
  OpCounts counts;
  pass.op()->walk([&](Operation *op) { ++counts[op->name()]; });
  std::string text;
  llvm::raw_string_ostream os(text);
  (options.json ? printObject : printTable)(counts, os);
  // In one piece, since the pass may be running on other functions too.
  llvm::errs() << text;
  return success();
}
