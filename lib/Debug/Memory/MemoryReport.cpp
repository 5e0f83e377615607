//===- MemoryReport.cpp - Memory usage as text and as JSON ----------------===//

#include "Debug/JSONText.h"
#include "Debug/Memory/MemoryUsage.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace cairn;

/// How many of the buffers at the peak are named.
static constexpr size_t numLargest = 5;

static void printAmount(StringRef label, uint64_t bytes, raw_ostream &os) {
  os << llvm::formatv("  {0,-12}{1,15:N} bytes", label, bytes);
}

static void printArena(const ArenaUsage &arena, raw_ostream &os) {
  printAmount("arena", arena.bytes, os);
  os << " (" << arena.place << (arena.space.empty() ? "" : ", in space ")
     << arena.space << ", aligned to " << arena.alignment << ", "
     << arena.buffers.size()
     << (arena.buffers.size() == 1 ? " buffer)\n" : " buffers)\n");
  printAmount("lower bound", arena.lowerBound, os);
  os << '\n';
  for (auto [rank, buffer] :
       llvm::zip(llvm::seq(numLargest), arena.liveAtPeak())) {
    printAmount(rank == 0 ? "at the peak" : "", buffer->bytes, os);
    os << "  " << buffer->type << "  " << buffer->op << "  " << buffer->location
       << '\n';
  }
}

void cairn::printMemoryReport(ArrayRef<FunctionUsage> functions,
                              raw_ostream &os) {
  auto printRest = [&](StringRef label, uint64_t bytes, unsigned numUnsized) {
    printAmount(label, bytes, os);
    if (numUnsized != 0)
      os << ", and " << numUnsized << " of dynamic size";
    os << '\n';
  };
  if (functions.empty())
    os << "No function has a body.\n";
  for (const FunctionUsage &function : functions) {
    os << '@';
    llvm::printEscapedString(function.name, os);
    os << '\n';
    for (const ArenaUsage &arena : function.arenas)
      printArena(arena, os);
    printRest("stack", function.stackBytes, function.numUnsizedOnStack);
    printRest("other heap", function.heapBytes, function.numUnsizedOnHeap);
  }
}

static void writeArena(const ArenaUsage &arena, llvm::json::OStream &json) {
  json.attribute("place", arena.place);
  json.attribute("space", jsonText(arena.space));
  json.attribute("bytes", arena.bytes);
  json.attribute("alignment", arena.alignment);
  json.attribute("lower_bound", arena.lowerBound);
  json.attribute("buffers", uint64_t(arena.buffers.size()));
  json.attributeArray("peak", [&] {
    for (const BufferUsage *buffer : arena.liveAtPeak())
      json.object([&] {
        json.attribute("bytes", buffer->bytes);
        json.attribute("offset", buffer->offset);
        json.attribute("type", jsonText(buffer->type));
        json.attribute("op", jsonText(buffer->op));
        json.attribute("location", jsonText(buffer->location));
      });
  });
}

void cairn::printMemoryReportAsJSON(ArrayRef<FunctionUsage> functions,
                                    raw_ostream &os) {
  llvm::json::OStream json(os, /*IndentSize=*/2);
  json.object([&] {
    json.attribute("version", 1);
    json.attributeArray("functions", [&] {
      for (const FunctionUsage &function : functions)
        json.object([&] {
          json.attribute("name", jsonText(function.name));
          json.attributeArray("arenas", [&] {
            for (const ArenaUsage &arena : function.arenas)
              json.object([&] { writeArena(arena, json); });
          });
          json.attribute("stack_bytes", function.stackBytes);
          json.attribute("dynamic_stack_buffers", function.numUnsizedOnStack);
          json.attribute("heap_bytes", function.heapBytes);
          json.attribute("heap_buffers", function.numHeapBuffers);
          json.attribute("dynamic_heap_buffers", function.numUnsizedOnHeap);
        });
    });
  });
  os << '\n';
}
