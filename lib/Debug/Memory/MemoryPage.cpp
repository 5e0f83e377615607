//===- MemoryPage.cpp - Memory usage as a web page ------------------------===//
//
// Each arena is an SVG picture that can be saved on its own. The browser shows
// the title of a box on hover, so there is no script.
//
//===----------------------------------------------------------------------===//

#include "Debug/Memory/MemoryUsage.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

using namespace cairn;
using llvm::formatv;
using llvm::printHTMLEscaped;

static constexpr StringLiteral pageStyle =
    "body{font:15px system-ui,sans-serif;margin:2em;color:#222}"
    "div{overflow-x:auto}rect:hover{stroke:#000;stroke-width:2}";

namespace {
/// In pixels.
struct Chart {
  static constexpr double left = 90, top = 12, height = 300, leastWidth = 720,
                          leastStep = 3;

  double x(unsigned time) const { return left + time * step; }
  double y(uint64_t offset) const {
    return top + height - double(offset) * scale;
  }

  double step, scale;
};
} // namespace

static void drawBuffer(const BufferUsage &buffer, const Chart &chart,
                       raw_ostream &os) {
  double width = (buffer.last - buffer.first + 1) * chart.step;
  double height = std::max(double(buffer.bytes) * chart.scale, 1.0);
  double y = chart.y(buffer.offset) - height;
  os << formatv(
      R"svg(<rect x="{0:f1}" y="{1:f1}" width="{2:f1}" height="{3:f1}" fill="hsl({4},55%,72%)" stroke="#fff" stroke-width=".5"><title>)svg",
      chart.x(buffer.first), y, width, height,
      llvm::xxh3_64bits(buffer.op) % 360);
  printHTMLEscaped(formatv("{0}\n{1}\n{2}\n{3:N} bytes at offset {4:N}",
                           buffer.op, buffer.location, buffer.type,
                           buffer.bytes, buffer.offset)
                       .str(),
                   os);
  os << "</title></rect>\n";
  constexpr double letterWidth = 6.5, lineHeight = 14;
  StringRef label = StringRef(buffer.op).rsplit('.').second.take_front(
      size_t(width / letterWidth));
  if (height < lineHeight || label.size() < 3)
    return;
  os << formatv(R"(<text x="{0:f1}" y="{1:f1}" pointer-events="none">)",
                chart.x(buffer.first) + 3, y + lineHeight - 2);
  printHTMLEscaped(label, os);
  os << "</text>\n";
}

static void drawArena(const ArenaUsage &arena, raw_ostream &os) {
  unsigned numSteps = 1;
  for (const BufferUsage &buffer : arena.buffers)
    numSteps = std::max(numSteps, buffer.last + 1);
  Chart chart = {std::max(Chart::leastWidth / numSteps, Chart::leastStep),
                 Chart::height / double(std::max<uint64_t>(arena.bytes, 1))};
  os << formatv("<p>{0:N} bytes ({1}) hold {2:N} buffers. The dashed line is "
                "the lower bound, {3:N} bytes.</p>\n",
                arena.bytes, arena.place, arena.buffers.size(),
                arena.lowerBound)
     << formatv(
            R"(<div><svg xmlns="http://www.w3.org/2000/svg" width="{0:f0}" height="{1:f0}" font-family="sans-serif" font-size="11" style="background:#fff">)",
            chart.x(numSteps) + 10, chart.y(0) + 24)
     << '\n';
  for (const BufferUsage &buffer : arena.buffers)
    drawBuffer(buffer, chart, os);
  os << formatv(R"(<path d="M{0} {1}V{2}H{3:f1}" fill="none" stroke="#222"/>)",
                Chart::left, Chart::top, chart.y(0), chart.x(numSteps))
     << formatv(
            R"(<path d="M{0} {1:f1}H{2:f1}" stroke="#c00" stroke-dasharray="4"/>)",
            Chart::left, chart.y(arena.lowerBound), chart.x(numSteps));
  for (uint64_t offset : {uint64_t(0), arena.bytes / 2, arena.bytes})
    os << formatv(
        R"(<text x="{0}" y="{1:f1}" text-anchor="end">{2:N} B</text>)",
        Chart::left - 6, chart.y(offset) + 4, offset);
  os << formatv(R"(<text x="{0}" y="{1}">time &#8594;</text>)", Chart::left,
                chart.y(0) + 17)
     << "\n</svg></div>\n";
}

void cairn::writeMemoryPage(ArrayRef<FunctionUsage> functions, StringRef title,
                            raw_ostream &os) {
  os << "<!DOCTYPE html>\n<html lang=\"en\"><meta "
        "charset=\"utf-8\"><title>Memory of ";
  printHTMLEscaped(title, os);
  os << "</title><style>" << pageStyle << "</style>\n";
  if (llvm::all_of(functions, [](const FunctionUsage &function) {
        return function.arenas.empty();
      }))
    os << "<p>No function has an arena. <code>--plan-memory</code> and "
          "<code>--minimize-memory</code> make them.</p>\n";
  for (const FunctionUsage &function : functions) {
    if (function.arenas.empty())
      continue;
    os << "<h2>@";
    printHTMLEscaped(function.name, os);
    os << "</h2>\n";
    for (const ArenaUsage &arena : function.arenas)
      drawArena(arena, os);
  }
  os << "</html>\n";
}
