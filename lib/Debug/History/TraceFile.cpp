//===- TraceFile.cpp - A history as JSON Lines ----------------------------===//

#include "Debug/History/History.h"
#include "Debug/JSONText.h"
#include "Support/SourceManager.h"

using namespace cairn;

static constexpr int traceVersion = 1;

static void writeStep(Context &context, const History &history,
                      const HistoryStep &step, llvm::json::OStream &json) {
  auto writeOp = [&](OpNumber number) {
    const HistoryOp &op = history.ops[number];
    json.object([&] {
      json.attribute("id", number);
      json.attribute("name", jsonText(op.name));
      if (op.input.isInBuffer())
        json.attribute("input_line",
                       context.sources()
                           .resolve(op.input.buffer(), op.input.offset())
                           .line);
    });
  };
  auto writeOps = [&](StringRef key, ArrayRef<OpNumber> ops) {
    json.attributeArray(key, [&] { llvm::for_each(ops, writeOp); });
  };
  auto writePairs = [&](StringRef key, ArrayRef<Descent> pairs) {
    json.attributeArray(key, [&] {
      for (Descent pair : pairs)
        json.value({pair.from, pair.to});
    });
  };

  const RewriteInfo &rewrite = step.rewrite;
  std::string location = shortLocation(context, rewrite.location);
  json.attribute("version", traceVersion);
  json.attribute("number",
                 rewrite.number ? llvm::json::Value(rewrite.number) : nullptr);
  json.attribute("pass", jsonText(rewrite.pass));
  json.attribute("pass_index", step.passIndex);
  json.attribute("name", jsonText(rewrite.name));
  json.attribute("location", location.empty() ? nullptr : jsonText(location));
  writeOps("created", step.created);
  writeOps("changed", step.changed);
  writeOps("moved", step.moved);
  writeOps("erased", step.erased);
  writePairs("replaced", step.replaced);
  writePairs("descents", step.descents);
}

void cairn::writeTrace(Context &context, const History &history,
                       raw_ostream &os) {
  for (const HistoryStep &step : history.steps) {
    llvm::json::OStream json(os);
    json.object([&] { writeStep(context, history, step, json); });
    os << '\n';
  }
}
