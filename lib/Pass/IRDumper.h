//===- IRDumper.h - Prints the IR around passes ---------------------------===//
//
// The banners are upstream's to the letter, because other tools parse them.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_PASS_IRDUMPER_H
#define CAIRN_LIB_PASS_IRDUMPER_H

#include "cairn/IR/TypePrinter.h"
#include "cairn/Pass/PassManager.h"
#include "llvm/ADT/StringMap.h"

namespace cairn {

struct IRDumpOptions {
  /// Names of passes.
  std::vector<std::string> before, after;
  bool beforeAll = false;
  bool afterAll = false;
  /// Leaves out the dump after a pass that changed nothing.
  bool onlyAfterChange = false;
  /// Dumps after any pass that fails, and after no other.
  bool onlyAfterFailure = false;
  /// Prints the outermost op, rather than the one that the pass ran on.
  bool moduleScope = false;

  /// If set, each dump is a file in a tree of folders that follows the IR.
  StringRef folder;

  bool any() const {
    return beforeAll || afterAll || onlyAfterFailure || !before.empty() ||
           !after.empty();
  }
};

class IRDumper : public PassInstrumentation {
public:
  IRDumper(const IRDumpOptions &options, const PrintingFlags &flags,
           raw_ostream &os)
      : options(options), flags(flags), os(os) {}

  void beforePass(const PassStep &step, Operation *op) override;
  void afterPass(const PassStep &step, Operation *op,
                 LogicalResult result) override;

  /// If set, is asked before a file is written, and may refuse it.
  std::function<llvm::Error(StringRef path)> checkPath;
  bool hasFailedToWrite = false;

private:
  std::string choosePath(const PassDef &pass, Operation *op);
  void print(StringRef when, const PassDef &pass, StringRef outcome,
             Operation *op, raw_ostream &os) const;
  void dump(StringRef when, const PassDef &pass, StringRef outcome,
            Operation *op);

  const IRDumpOptions &options;
  PrintingFlags flags;
  raw_ostream &os;
  /// For the folder of each op, how many dumps it has had.
  llvm::StringMap<unsigned> numDumps;
  uint64_t revisionBefore = 0;
};

} // namespace cairn

#endif // CAIRN_LIB_PASS_IRDUMPER_H
