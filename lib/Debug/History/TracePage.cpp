//===- TracePage.cpp - A history as one web page --------------------------===//

#include "Debug/History/TracePage.h"
#include "Debug/JSONText.h"
#include "llvm/ADT/StringExtras.h"

using namespace cairn;
using llvm::json::OStream;

static constexpr StringLiteral pageTemplate =
#include "Debug/TracePage.inc"
    ;

static void writeColumn(const TraceColumn &column, OStream &json) {
  constexpr size_t maxLineLength = 400;
  json.attribute("title", jsonText(column.title));
  json.attributeArray("lines", [&] {
    for (StringRef line :
         llvm::split(StringRef(column.listing.text).rtrim(), '\n'))
      json.value(jsonText(line.size() > maxLineLength
                              ? line.take_front(maxLineLength).str() + "..."
                              : line.str()));
  });
  json.attributeArray("ops", [&] {
    for (auto [line, op] : column.listing.opsByLine) {
      json.value(line - 1);
      json.value(op);
    }
  });
}

/// Positional, since a large model has a million of these.
static void writeStep(const HistoryStep &step, OStream &json) {
  json.value(step.passIndex);
  json.value(jsonText(step.rewrite.name));
  json.value(step.rewrite.number);
  for (const auto *ops :
       {&step.created, &step.changed, &step.moved, &step.erased})
    json.value(llvm::json::Array(*ops));
  json.array([&] {
    for (Descent descent : step.descents) {
      json.value(descent.from);
      json.value(descent.to);
    }
  });
}

static void writeData(const History &history, ArrayRef<TraceColumn> columns,
                      StringRef title, OStream &json) {
  json.attribute("title", jsonText(title));
  json.attributeArray("names", [&] {
    for (const HistoryOp &op : history.ops)
      json.value(jsonText(op.name));
  });
  json.attributeArray("columns", [&] {
    for (const TraceColumn &column : columns)
      json.object([&] { writeColumn(column, json); });
  });
  json.attributeArray("steps", [&] {
    for (const HistoryStep &step : history.steps)
      json.array([&] { writeStep(step, json); });
  });
}

void cairn::writeTracePage(const History &history,
                           ArrayRef<TraceColumn> columns, StringRef title,
                           raw_ostream &os) {
  std::string data;
  llvm::raw_string_ostream dataStream(data);
  OStream json(dataStream);
  json.object([&] { writeData(history, columns, title, json); });

  auto [before, after] = pageTemplate.split("{{data}}");
  os << before;
  // Without a '<', nothing can end the script element that holds the data.
  llvm::interleave(llvm::split(data, '<'), os, "\\u003c");
  os << after;
}
