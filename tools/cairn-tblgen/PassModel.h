//===- PassModel.h - Pass definitions, as plain data ----------------------===//
//
// What the records of td/PassBase.td say, checked, for the emitters to read.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_TOOLS_TBLGEN_PASSMODEL_H
#define CAIRN_TOOLS_TBLGEN_PASSMODEL_H

#include "cairn/Support/LLVM.h"

#include <optional>
#include <string>
#include <vector>

namespace llvm {
class RecordKeeper;
} // namespace llvm

namespace cairn::tblgen {

struct PassOptionModel {
  StringRef name, summary, defaultValue;
  /// The name of a `PassOptionKind`.
  StringRef kind;
  bool isList, commandLineOnly;
  std::vector<StringRef> choices;
  std::optional<int64_t> min, max;
  bool isShared, namesSymbols;
  StringRef impliedSymbols;
};

struct OptionGroupModel {
  StringRef className;
  std::vector<PassOptionModel> options;
};

struct StatisticModel {
  StringRef name, summary;
};

struct PassModel {
  StringRef className, name, displayName, summary, description, anchor;
  bool hasParentAnalysis = false;
  std::vector<OptionGroupModel> groups;
  std::vector<PassOptionModel> ownOptions;
  std::vector<StatisticModel> statistics;

  /// The groups' options, then its own.
  std::vector<PassOptionModel> allOptions() const;
};

struct PassFileModel {
  /// The name of the file, without its extension.
  std::string stem;
  std::vector<OptionGroupModel> groups;
  /// In order of name.
  std::vector<PassModel> passes;
};

/// Exits with a located error if a definition is wrong.
PassFileModel readPasses(const llvm::RecordKeeper &records);

void emitPassHeader(const PassFileModel &file, raw_ostream &os);
void emitPassTables(const PassFileModel &file, raw_ostream &os);
void emitPassReference(const PassFileModel &file, raw_ostream &os);

} // namespace cairn::tblgen

#endif // CAIRN_TOOLS_TBLGEN_PASSMODEL_H
