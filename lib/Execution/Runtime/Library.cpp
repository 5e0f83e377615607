//===- Library.cpp - Allocators, the C library and the clock --------------===//

#include "Execution/Runtime/Library.h"

#include "Execution/Runtime/Printing.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/Format.h"

using namespace cairn;
using namespace cairn::exec;

using Cells = ArrayRef<Cell>;
using Results = MutableArrayRef<Cell>;

Emulation exec::withCells(const Symbol &function, uint64_t arguments,
                          uint64_t results, Emulation emulation) {
  if (function.argumentCells != arguments || function.resultCells > results)
    return {};
  return [results, emulation = std::move(emulation)](Machine &m, Cells x,
                                                     Results wanted) {
    SmallVector<Cell, 2> given(results);
    if (!emulation(m, x, given))
      return false;
    std::copy_n(given.begin(), wanted.size(), wanted.begin());
    return true;
  };
}

//===----------------------------------------------------------------------===//
// Allocators
//===----------------------------------------------------------------------===//

static std::vector<Target::Allocator> allocatorsOf(const Machine &m) {
  std::vector<Target::Allocator> all = m.options.target.allocators;
  all.push_back({"malloc", "aligned_alloc", "free"});
  all.push_back({"calloc", "", "free"});
  all.push_back({"_mlir_memref_to_llvm_alloc",
                 "_mlir_memref_to_llvm_aligned_alloc",
                 "_mlir_memref_to_llvm_free"});
  all.push_back({"mlirAlloc", "", "mlirFree"});
  all.push_back({"", "mlirAlignedAlloc", "mlirAlignedFree"});
  return all;
}

/// The size is the last argument. An alignment, or a count, may come before.
static Emulation allocateWith(const Symbol &function, StringRef name) {
  unsigned width = 64;
  if (Type last = signatureOf(function.op).inputs().back(); last.isInteger())
    width = std::clamp(last.bitWidth(), 1U, 64U);
  return [name, width](Machine &m, Cells x, Results pointer) {
    if (!m.monitor.require(x.front(), "an argument of the allocator") ||
        !m.monitor.require(x.back(), "the size of a buffer"))
      return false;
    uint64_t size = readBits(&x.back(), width).getZExtValue(), alignment = 1;
    bool zeroes = name == "calloc";
    if (zeroes)
      size = llvm::SaturatingMultiply<uint64_t>(size, x[0].bits);
    else if (x.size() == 2)
      alignment = x[0].bits;
    if (!llvm::isPowerOf2_64(alignment))
      return m.monitor.undefined("the alignment " + Twine(alignment) +
                                 " is not a power of two");
    if (!m.memory.allocate(Storage::Heap, size, alignment, pointer[0]))
      return false;
    m.memory.bufferOf(pointer[0]).allocator = name;
    return !zeroes || m.memory.fill(pointer[0], Cell(), size);
  };
}

static Emulation findAllocator(Machine &m, const Symbol &function,
                               StringRef name) {
  std::vector<Target::Allocator> all = allocatorsOf(m);
  if (!function.op->region().empty())
    all.resize(m.options.target.allocators.size());
  std::vector<std::string> partners;
  for (const Target::Allocator &allocator : all) {
    uint64_t arguments = name == allocator.alloc && name != "calloc" ? 1 : 2;
    if ((name == allocator.alloc || name == allocator.alignedAlloc) &&
        function.argumentCells == arguments)
      return withCells(function, arguments, 1, allocateWith(function, name));
    if (name == allocator.free)
      partners.insert(partners.end(),
                      {allocator.alloc, allocator.alignedAlloc});
  }
  if (partners.empty())
    return {};
  return withCells(function, 1, 0, [=](Machine &m, Cells x, Results) {
    return m.memory.free(m.memory.asPointer(x[0]), name, [&](StringRef giver) {
      return llvm::is_contained(partners, giver);
    });
  });
}

//===----------------------------------------------------------------------===//
// The C library
//===----------------------------------------------------------------------===//

static Emulation findMathFunction(Machine &m, const Symbol &function,
                                  StringRef name) {
  FunctionType type = signatureOf(function.op);
  if (type.numResults() != 1 || !type.result(0).isFloat() ||
      llvm::count(type.inputs(), type.result(0)) != type.numInputs())
    return {};
  const Layout &real = m.layouts.of(type.result(0));
  StringRef suffix = real.width == 32   ? "f"
                     : real.width == 64 ? ""
                     : real.width == 80 ? "l"
                                        : "f128";
  if (!name.consume_back(suffix))
    return {};
  for (const MathFunction &known : mathFunctions()) {
    if (known.name != name || known.numOperands != type.numInputs())
      continue;
    Calculation calculation = {known.fn, 0, 0, &real};
    calculation.operands.assign(known.numOperands, &real);
    return [calculation](Machine &m, Cells x, Results result) {
      SmallVector<const Cell *, 3> operands;
      for (size_t i = 0; i < x.size(); i += result.size())
        operands.push_back(&x[i]);
      operands.resize(calculation.operands.size());
      return calculate(m.monitor, calculation, operands, result.data());
    };
  }
  return {};
}

static bool printString(Machine &m, Cells x, Results) {
  std::string text;
  State state = State::Defined;
  for (Cell byte;; text += char(byte.bits)) {
    if (!m.monitor.spend(1) ||
        !m.memory.load(m.layouts.integer(8), x[0].advanced(text.size()), 1,
                       &byte) ||
        !m.monitor.requireUsable(byte, "a character to print"))
      return false;
    state = std::max(state, byte.state());
    if (byte.bits == 0)
      return m.monitor.print(text, state);
  }
}

static bool putString(Machine &m, Cells x, Results result) {
  return printString(m, x, result) && m.monitor.print("\n");
}

static bool putCharacter(Machine &m, Cells x, Results result) {
  result[0] = x[0];
  return m.monitor.requireUsable(x[0], "a character to print") &&
         m.monitor.print(std::string(1, char(x[0].bits)), x[0].state());
}

/// Writes to the error stream, which is not behaviour and is not recorded.
static bool printFlops(Machine &m, Cells x, Results) {
  if (!m.monitor.requireUsable(x[0], "the value to print"))
    return false;
  if (m.options.output)
    llvm::errs() << llvm::format("%f GFLOPS\n",
                                 llvm::bit_cast<double>(x[0].bits) / 1e9);
  return true;
}

static bool copyMemRef(Machine &m, Cells x, Results) {
  Type unranked = UnrankedMemRefType::get(IndexType::get(m.root->context()));
  Descriptor memrefs[2];
  for (auto [memref, pointer] : llvm::zip(memrefs, x.drop_front())) {
    Cell value[2];
    if (!m.memory.load(m.layouts.of(unranked), pointer, 1, value) ||
        !memref.readUnranked(m, value))
      return false;
  }
  return m.monitor.require(x[0], "the size of an element") &&
         copyElements(m, memrefs[0], memrefs[1], x[0].bits,
                      /*mayOverlap=*/true);
}

/// A step takes a nanosecond.
static Cell nanoseconds(const Machine &m) {
  return {int64_t(m.monitor.stepLimit - m.monitor.stepsLeft),
          makeTag(State::Varying)};
}

static bool readClock(Machine &m, Cells, Results result) {
  Cell now = nanoseconds(m);
  writeBits(result.data(), APInt::doubleToBits(double(now.bits) * 1e-9),
            now.tag);
  return true;
}

namespace {
struct LibraryFunction {
  StringLiteral name;
  unsigned arguments, results;
  bool (*run)(Machine &, Cells, Results);
};
} // namespace

static constexpr LibraryFunction libraryFunctions[] = {
    {"printString", 1, 0, printString},
    {"puts", 1, 1, putString},
    {"putchar", 1, 1, putCharacter},
    {"fflush", 1, 1, [](Machine &, Cells, Results) { return true; }},
    {"printFlops", 1, 0, printFlops},
    {"memrefCopy", 3, 0, copyMemRef},
    {"rtclock", 0, 1, readClock},
    {"nanoTime", 0, 1,
     [](Machine &m, Cells, Results result) {
       result[0] = nanoseconds(m);
       return true;
     }},
    {"abort", 0, 0,
     [](Machine &m, Cells, Results) {
       return m.monitor.stop(Ending::Aborted, "the program called 'abort'");
     }},
    {"exit", 1, 0,
     [](Machine &m, Cells x, Results) {
       m.monitor.outcome.exitStatus = x[0].bits;
       return m.monitor.require(x[0], "the exit status") &&
              m.monitor.stop(Ending::Aborted,
                             "the program called 'exit' with " +
                                 Twine(x[0].bits));
     }},
};

Emulation exec::findEmulation(Machine &m, const Symbol &function) {
  StringRef name = symbolName(function.op).value();
  if (Emulation allocator = findAllocator(m, function, name))
    return allocator;
  if (!function.op->region().empty())
    return {};
  if (Emulation printer = findPrintFunction(m, function))
    return printer;
  name.consume_front(cInterfacePrefix);
  for (const LibraryFunction &known : libraryFunctions)
    if (known.name == name)
      return withCells(function, known.arguments, known.results, known.run);
  return findMathFunction(m, function, name);
}
