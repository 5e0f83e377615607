//===- IRDumper.h - Prints the IR around passes ---------------------------===//
//
// The banners are upstream's to the letter, because other tools parse them.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_PASS_IRDUMPER_H
#define CAIRN_LIB_PASS_IRDUMPER_H

#include "cairn/IR/TypePrinter.h"
#include "cairn/Pass/PassManager.h"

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

private:
  void dump(StringRef when, const PassDef &pass, StringRef outcome,
            Operation *op);

  const IRDumpOptions &options;
  PrintingFlags flags;
  raw_ostream &os;
  uint64_t revisionBefore = 0;
};

} // namespace cairn

#endif // CAIRN_LIB_PASS_IRDUMPER_H
