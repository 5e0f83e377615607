//===- PassBase.td - The vocabulary for defining passes -------------------===//
//
// From
//
//   def Cse : Pass<"cse", "Merge ops that compute the same value"> {
//     let options = [BoolOption<"loads", true, "Merge loads too">];
//     let statistics = [Statistic<"num-merged", "Ops merged">];
//   }
//
// come the table `csePass`, the pass's section of docs/passes.md, and
//
//   struct CseOptions { bool loads = true; bool loadsGiven = false; };
//   struct CseStatistics { static const PassStatisticDef numMerged; };
//   LogicalResult runCse(PassContext &pass, const CseOptions &options);
//
// of which only `runCse` is left to write.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_TD_PASSBASE
#define CAIRN_TD_PASSBASE

defvar int64Max = 0x7FFFFFFFFFFFFFFF;
defvar int64Min = !xor(int64Max, -1);

class PassOption<string optionName, string optionKind, string default,
                 string optionSummary> {
  string name = optionName;
  string kind = optionKind;
  // Spelt as on the command line.
  string defaultValue = default;
  string summary = optionSummary;
  bit isList = false;
  // Set this if the option starts a program or writes a file, so that a
  // reproducer cannot use it.
  bit commandLineOnly = false;
  // Set this if passes must agree on the option. A value that one pass is given
  // then holds for each pass of the pipeline that shares an option of the name.
  // Lists are joined, and two other values that differ are an error.
  bit isShared = false;
  // Set this if the value names symbols that the pass will refer to, with
  // colons between them. Earlier passes then keep those symbols.
  bit namesSymbols = false;
  // The symbols that the pass may refer to without being told their names, in
  // the same syntax. Earlier passes keep their definitions.
  string impliedSymbols = "";
  list<string> choices = [];
  int min = int64Min;
  int max = int64Max;
}

// A `bool`.
class BoolOption<string name, bit default, string summary>
    : PassOption<name, "Bool", !if(default, "true", "false"), summary>;

// An option of `mlir-opt` that our design has no use for.
class ForMlirOpt<string name, bit default = false>
    : BoolOption<name, default, "Accepted for `mlir-opt`'s sake, and changes nothing">;

// An `int64_t`, from `least` to `most` where those are given.
class IntOption<string name, int default, string summary,
                int least = int64Min, int most = int64Max>
    : PassOption<name, "Integer", !cast<string>(default), summary> {
  let min = least;
  let max = most;
}

// A `StringRef`, which lasts as long as the pipeline.
class StringOption<string name, string default, string summary>
    : PassOption<name, "String", default, summary>;

// An `enum class` in the options struct, named after the option. If "true" and
// "false" are among the choices, they may be spelt as those of a `BoolOption`.
class EnumOption<string name, list<string> spellings, string default,
                 string summary> : PassOption<name, "Enum", default, summary> {
  let choices = spellings;
}

// An `ArrayRef<std::string>`, empty by default.
class StringListOption<string name, string summary>
    : PassOption<name, "String", "", summary> {
  let isList = true;
}

// An `ArrayRef<int64_t>`, empty by default.
class IntListOption<string name, string summary>
    : PassOption<name, "Integer", "", summary> {
  let isList = true;
}

// Options that several passes share. `def Allocator` gives a struct
// `AllocatorOptions`, from which the options of those passes derive.
class OptionGroup<list<PassOption> groupOptions> {
  list<PassOption> options = groupOptions;
}

class Statistic<string statisticName, string statisticSummary> {
  string name = statisticName;
  string summary = statisticSummary;
}

class Pass<string passName, string passSummary> {
  string name = passName;
  // One line, with no full stop.
  string summary = passSummary;
  // Markdown, for the pass reference.
  string description = "";
  // The name in IR dumps and reports, if not the record's.
  string displayName = "";
  // The only op that the pass runs on, such as "func.func". If empty, it runs
  // on any op that is isolated from above.
  string anchor = "";
  // Set this if the pass, when nested, must know about the siblings of its op,
  // which other threads may be changing. It then also defines
  //   std::shared_ptr<void> analyzeParentFor<Class>(Operation *parent);
  // which runs before any of them; see `PassContext::parentAnalysis`.
  bit hasParentAnalysis = false;
  list<OptionGroup> optionGroups = [];
  list<PassOption> options = [];
  list<Statistic> statistics = [];
}

#endif // CAIRN_TD_PASSBASE
