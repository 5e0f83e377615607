//===- PassModel.cpp - Reads pass definitions -----------------------------===//

#include "PassModel.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Record.h"

using namespace cairn;
using namespace cairn::tblgen;
using llvm::Record;

static std::optional<int64_t> readBound(const Record &record, StringRef field) {
  int64_t bound = record.getValueAsInt(field);
  if (bound == INT64_MIN || bound == INT64_MAX)
    return std::nullopt;
  return bound;
}

static PassOptionModel readOption(const Record &record) {
  PassOptionModel option = {record.getValueAsString("name"),
                            record.getValueAsString("summary"),
                            record.getValueAsString("defaultValue"),
                            record.getValueAsString("kind"),
                            record.getValueAsBit("isList"),
                            record.getValueAsBit("commandLineOnly"),
                            record.getValueAsListOfStrings("choices"),
                            readBound(record, "min"),
                            readBound(record, "max"),
                            record.getValueAsBit("isShared"),
                            record.getValueAsBit("namesSymbols"),
                            record.getValueAsString("impliedSymbols")};
  bool allowed = option.kind != "Enum" ||
                 llvm::is_contained(option.choices, option.defaultValue);
  if (int64_t number = 0;
      option.kind == "Integer" && !option.defaultValue.getAsInteger(10, number))
    allowed = number >= option.min.value_or(number) &&
              number <= option.max.value_or(number);
  if (!allowed)
    PrintFatalError(&record, "option '" + option.name +
                                 "' does not allow its own default");
  return option;
}

static std::vector<PassOptionModel> readOptions(const Record &owner) {
  std::vector<PassOptionModel> options;
  for (const Record *option : owner.getValueAsListOfDefs("options"))
    options.push_back(readOption(*option));
  return options;
}

static OptionGroupModel readGroup(const Record &record) {
  return {record.getName(), readOptions(record)};
}

static PassModel readPass(const Record &record) {
  PassModel pass;
  pass.className = record.getName();
  pass.name = record.getValueAsString("name");
  pass.displayName = record.getValueAsString("displayName");
  if (pass.displayName.empty())
    pass.displayName = pass.className;
  pass.summary = record.getValueAsString("summary");
  pass.description = record.getValueAsString("description");
  pass.anchor = record.getValueAsString("anchor");
  pass.hasParentAnalysis = record.getValueAsBit("hasParentAnalysis");
  for (const Record *group : record.getValueAsListOfDefs("optionGroups"))
    pass.groups.push_back(readGroup(*group));
  pass.ownOptions = readOptions(record);
  for (const Record *statistic : record.getValueAsListOfDefs("statistics"))
    pass.statistics.push_back({statistic->getValueAsString("name"),
                               statistic->getValueAsString("summary")});

  llvm::StringSet<> names;
  for (const PassOptionModel &option : pass.allOptions())
    if (!names.insert(option.name).second)
      PrintFatalError(&record, "two options are named '" + option.name + "'");
  return pass;
}

std::vector<PassOptionModel> PassModel::allOptions() const {
  std::vector<PassOptionModel> options;
  for (const OptionGroupModel &group : groups)
    llvm::append_range(options, group.options);
  llvm::append_range(options, ownOptions);
  return options;
}

PassFileModel tblgen::readPasses(const llvm::RecordKeeper &records) {
  PassFileModel file;
  file.stem = llvm::sys::path::stem(records.getInputFilename()).str();
  for (const Record *group : records.getAllDerivedDefinitions("OptionGroup"))
    file.groups.push_back(readGroup(*group));
  llvm::StringSet<> names;
  for (const Record *pass : records.getAllDerivedDefinitions("Pass")) {
    file.passes.push_back(readPass(*pass));
    if (StringRef name = file.passes.back().name; !names.insert(name).second)
      PrintFatalError(pass, "two passes are named '" + name + "'");
  }
  llvm::sort(file.passes, [](const PassModel &a, const PassModel &b) {
    return a.name < b.name;
  });
  return file;
}
