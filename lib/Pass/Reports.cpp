//===- Reports.cpp - Where the time went, and what passes counted ---------===//

#include "Pass/Reports.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

#include <map>

using namespace cairn;

static void printHeading(StringRef title, raw_ostream &os) {
  constexpr unsigned width = 79;
  std::string rule = "===" + std::string(width - 6, '-') + "===\n";
  std::string dotted = ("... " + title + " ...").str();
  os << rule;
  os.indent((width + 1 - dotted.size()) / 2) << dotted << '\n' << rule;
}

static size_t sharedDepth(ArrayRef<std::string> a, ArrayRef<std::string> b) {
  return std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first -
         a.begin();
}

static std::string nestTitle(StringRef anchor) {
  return ("'" + anchor + "' Pipeline").str();
}

double TimingReport::lap() {
  Clock::time_point now = Clock::now();
  return std::chrono::duration<double>(now - std::exchange(lapStart, now))
      .count();
}

void TimingReport::endPhase(StringRef name) {
  rows.push_back({name.str(), nullptr, lap()});
}

void TimingReport::beforePass(const PassStep &step, Operation *op) { lap(); }

void TimingReport::afterPass(const PassStep &step, Operation *op,
                             LogicalResult result) {
  auto [entry, isNew] = rowOfStep.try_emplace(&step, rows.size());
  if (isNew)
    rows.push_back({step.pass().displayName.str(), &step});
  rows[entry->second].seconds += lap();
}

std::vector<TimingReport::Row> TimingReport::treeRows() const {
  std::vector<Row> tree;
  ArrayRef<std::string> previous;
  SmallVector<size_t> openNests;
  for (const Row &row : rows) {
    auto nesting = row.step ? row.step->nesting() : ArrayRef<std::string>();
    openNests.truncate(sharedDepth(previous, nesting));
    for (size_t depth = openNests.size(); depth < nesting.size(); ++depth) {
      openNests.push_back(tree.size());
      tree.push_back({std::string(2 * depth, ' ') + nestTitle(nesting[depth])});
    }
    for (size_t nest : openNests)
      tree[nest].seconds += row.seconds;
    tree.push_back({std::string(2 * nesting.size(), ' ') + row.name, nullptr,
                    row.seconds});
    previous = nesting;
  }
  return tree;
}

std::vector<TimingReport::Row> TimingReport::listRows() const {
  llvm::MapVector<StringRef, double> sums;
  for (const Row &row : rows)
    sums[row.name] += row.seconds;
  std::vector<Row> list;
  for (auto [name, seconds] : sums)
    list.push_back({name.str(), nullptr, seconds});
  llvm::stable_sort(
      list, [](const Row &a, const Row &b) { return a.seconds > b.seconds; });
  return list;
}

void TimingReport::print(ReportLayout layout, raw_ostream &os) const {
  double total = std::chrono::duration<double>(Clock::now() - start).count();
  auto printRow = [&](StringRef name, double seconds) {
    os << llvm::format("%10.4f (%5.1f%%)  ", seconds, 100 * seconds / total)
       << name << '\n';
  };
  printHeading("Execution time report", os);
  os << llvm::format("  Total Execution Time: %.4f seconds\n\n", total)
     << "  ----Wall Time----  ----Name----\n";
  for (const Row &row : layout == ReportLayout::Tree ? treeRows() : listRows())
    printRow(row.name, row.seconds);
  double rest = total;
  for (const Row &row : rows)
    rest -= row.seconds;
  printRow("Rest", rest);
  printRow("Total", total);
}

void StatisticsReport::counted(const PassStep &step,
                               const PassStatisticDef &statistic,
                               uint64_t amount) {
  std::lock_guard lock(mutex);
  counts[{&step, &statistic}] += amount;
}

void StatisticsReport::printPass(ArrayRef<const PassStep *> steps,
                                 unsigned depth, raw_ostream &os) const {
  const PassDef &pass = steps.front()->pass();
  os.indent(2 * depth) << pass.displayName << '\n';
  for (const PassStatisticDef *statistic : pass.statistics) {
    uint64_t sum = 0;
    for (const PassStep *step : steps)
      sum += counts.lookup({step, statistic});
    os.indent(2 * depth + 2) << "(S) " << sum << ' ' << statistic->name << " - "
                             << statistic->summary << '\n';
  }
}

void StatisticsReport::print(ArrayRef<PassStep> steps, ReportLayout layout,
                             raw_ostream &os) const {
  printHeading("Pass statistics report", os);
  if (layout == ReportLayout::List) {
    std::map<StringRef, SmallVector<const PassStep *>> stepsOfPass;
    for (const PassStep &step : steps)
      if (!step.pass().statistics.empty())
        stepsOfPass[step.pass().name].push_back(&step);
    for (const auto &[name, passSteps] : stepsOfPass)
      printPass(passSteps, 1, os);
  } else {
    ArrayRef<std::string> previous;
    for (const PassStep &step : steps) {
      ArrayRef<std::string> nesting = step.nesting();
      for (size_t i = sharedDepth(previous, nesting); i < nesting.size(); ++i)
        os.indent(2 * i) << nestTitle(nesting[i]) << '\n';
      printPass(&step, nesting.size(), os);
      previous = nesting;
    }
  }
  os << '\n';
}
