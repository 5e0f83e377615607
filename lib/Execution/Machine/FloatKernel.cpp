//===- FloatKernel.cpp - Runs a loop nest by columns ----------------------===//

#include "Execution/Machine/FloatKernel.h"

#include "Execution/Values/HostFloats.h"
#include "llvm/ADT/DenseSet.h"

using namespace cairn;
using namespace cairn::exec;

/// The columns of a usual body then fit the first-level cache.
static constexpr int64_t columnLength = 256;

//===----------------------------------------------------------------------===//
// Making a kernel
//===----------------------------------------------------------------------===//

static bool isLinear(AffineMap map) {
  bool hasDivision = false;
  map.walk([&](AffineExpr part) {
    hasDivision |= part.kind() >= AffineExprKind::Mod &&
                   part.kind() <= AffineExprKind::CeilDiv;
  });
  return !hasDivision && map.numSymbols() == 0 &&
         llvm::all_of(map.results(),
                      [](AffineExpr index) { return index.isPureAffine(); });
}

static bool isKernelFunction(Fn fn) {
  return (fn >= Fn::FAdd && fn <= Fn::FAbs) || fn == Fn::Maximum ||
         fn == Fn::Minimum || fn == Fn::FCompare ||
         (fn >= Fn::Sqrt && fn != Fn::PowI);
}

std::optional<FloatKernel>
FloatKernel::create(Compiler &c, const LoopNest &nest, size_t start,
                    ArrayRef<Reg> elements, ArrayRef<Reg> written) {
  if (written.empty() || written.size() != nest.numWritten)
    return std::nullopt;
  const LoopNest::Access &output = nest.accesses.back();
  Type type = elementTypeOrSelf(output.shaped.type());
  if ((!type.isF32() && !type.isF64()) || !output.map.isProjectedPermutation())
    return std::nullopt;
  FloatKernel kernel;
  kernel.isF32 = type.isF32();
  kernel.ranges = nest.ranges;
  for (unsigned loop = 0; loop != nest.ranges.size(); ++loop)
    (output.map.isFunctionOfDim(loop) ? kernel.parallelLoops
                                      : kernel.reductionLoops)
        .push_back(loop);

  DenseMap<Reg, unsigned> columns;
  DenseSet<Reg> comparisons;
  auto define = [&](Reg reg) { return columns[reg] = kernel.numColumns++; };
  auto use = [&](Reg reg) {
    if (!columns.contains(reg))
      kernel.uniforms.emplace_back(reg, define(reg));
    return columns[reg];
  };
  for (auto [access, element] : llvm::zip_equal(nest.accesses, elements)) {
    if (elementTypeOrSelf(access.shaped.type()) != type ||
        !isLinear(access.map))
      return std::nullopt;
    Access &own = kernel.accesses.emplace_back(Access{c.reg(access.shaped)});
    if (access.isRead)
      own.read = define(element);
    for (AffineExpr expr : access.map.results()) {
      SmallVector<std::optional<int64_t>, 8> point(nest.ranges.size(), 0);
      LinearIndex &index = own.indices.emplace_back();
      index.constant = *expr.constantFold(point, {});
      for (std::optional<int64_t> &counter : point) {
        counter = 1;
        index.factors.push_back(
            int64_t(uint64_t(*expr.constantFold(point, {})) - index.constant));
        counter = 0;
      }
    }
  }

  const Code &code = c.emitted();
  for (const Instruction &i : ArrayRef(code.instructions).drop_front(start)) {
    Step step = {.relations = i.relations};
    if (i.opcode <= Opcode::FCompare64) {
      const Calculation &calculation = code.calculations[i.data];
      if (calculation.flags != 0 || !isKernelFunction(calculation.fn) ||
          calculation.operands[0]->type != type)
        return std::nullopt;
      step.fn = calculation.fn;
    } else if (i.opcode != Opcode::Select || i.data != 1 ||
               !comparisons.contains(i.a) || comparisons.contains(i.b) ||
               comparisons.contains(i.c)) {
      return std::nullopt;
    }
    step.a = use(i.a), step.b = use(i.b), step.c = use(i.c);
    step.dest = define(i.dest);
    if (step.fn == Fn::FCompare)
      comparisons.insert(i.dest);
    kernel.steps.push_back(step);
  }

  size_t position = nest.accesses.size() - written.size();
  for (Reg reg : written) {
    // An output's column is overwritten between the steps of a reduction, so no
    // other output may be written straight from it.
    if (nest.accesses[position].map != output.map ||
        (written.size() > 1 && llvm::is_contained(elements, reg)))
      return std::nullopt;
    kernel.accesses[position++].written = use(reg);
  }
  return kernel;
}

//===----------------------------------------------------------------------===//
// Checking a run
//===----------------------------------------------------------------------===//

template <typename T>
struct FloatKernel::Stream {
  const Access *access;
  const Buffer *buffer;
  /// The element of the current iteration.
  T *position;
  /// In elements, for each loop.
  SmallVector<int64_t, 8> strides;

  void load(T *column, int64_t length, int64_t stride) const {
    if (stride == 0)
      std::fill_n(column, length, *position);
    else if (stride == 1)
      std::copy_n(position, length, column);
    else
      for (int64_t i = 0; i != length; ++i)
        column[i] = position[i * stride];
  }

  void store(const T *column, int64_t length, int64_t stride) const {
    for (int64_t i = 0; i != length; ++i) {
      T *element = position + i * stride;
      *element = column[i];
      std::memset(reinterpret_cast<uint8_t *>(element) + buffer->shadowDistance,
                  int(std::isnan(column[i]) ? Shadow::NaN : Shadow::Defined),
                  sizeof(T));
    }
  }
};

/// The bytes of a NaN are defined only as that float, so each element must be
/// of one kind throughout.
template <typename T>
static bool areDefined(const Buffer &buffer, int64_t first, int64_t last) {
  using Word = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;
  for (int64_t i = first; i <= last; ++i) {
    Word shadow;
    T value;
    std::memcpy(&shadow, buffer.shadows() + i * sizeof(T), sizeof(T));
    std::memcpy(&value, buffer.bytes.get() + i * sizeof(T), sizeof(T));
    if (shadow != repeated<Word>(Shadow::Defined) &&
        (shadow != repeated<Word>(Shadow::NaN) || !std::isnan(value)))
      return false;
  }
  return true;
}

template <typename T>
bool FloatKernel::locate(Machine &m, const Cell *r, ArrayRef<int64_t> sizes,
                         SmallVectorImpl<Stream<T>> &streams) const {
  // Products of two such numbers, and sums of a few of those, cannot overflow.
  auto isSmall = [](int64_t number) { return llvm::isInt<30>(number); };
  for (const Access &access : accesses) {
    if (!access.read && !access.written)
      continue;
    Descriptor shaped(r + access.descriptor, access.indices.size());
    if (!m.memory.isLive(shaped.aligned()) ||
        llvm::any_of(llvm::drop_begin(shaped.cells, Descriptor::Offset),
                     [&](Cell n) { return n.tag != 0 || !isSmall(n.bits); }))
      return false;
    const Buffer &buffer = m.memory.bufferOf(shaped.aligned());
    auto bytes = int64_t(shaped.first(sizeof(T)).bits - buffer.base);
    int64_t start = bytes / int64_t(sizeof(T)), first = start, last = start;
    SmallVector<int64_t, 8> strides(sizes.size(), 0);
    for (auto [dim, index] : llvm::enumerate(access.indices)) {
      int64_t low = index.constant, high = index.constant;
      for (auto [factor, size, stride] :
           llvm::zip_equal(index.factors, sizes, strides)) {
        if (!isSmall(factor) || !isSmall(low) || !isSmall(high))
          return false;
        (factor < 0 ? low : high) += factor * (size - 1);
        stride += size == 1 ? 0 : factor * shaped.stride(dim);
      }
      if (low < 0 || high >= shaped.size(dim) || shaped.stride(dim) < 0 ||
          (access.written && shaped.stride(dim) == 0))
        return false;
      start += index.constant * shaped.stride(dim);
      first += low * shaped.stride(dim);
      last += high * shaped.stride(dim);
    }
    uint64_t limit = access.written ? buffer.writable : buffer.readable;
    if (bytes % int64_t(sizeof(T)) != 0 || buffer.base % sizeof(T) != 0 ||
        first < 0 || uint64_t(last) >= limit / sizeof(T) ||
        (access.read && !areDefined<T>(buffer, first, last)))
      return false;
    streams.push_back({&access, &buffer,
                       reinterpret_cast<T *>(buffer.bytes.get()) + start,
                       strides});
  }
  // An input may share memory with an output only element for element.
  for (const Stream<T> &output : streams)
    for (const Stream<T> &other : streams)
      if (output.access->written && &other != &output &&
          other.buffer == output.buffer &&
          (other.access->written || !reductionLoops.empty() ||
           other.position != output.position ||
           other.strides != output.strides))
        return false;
  return true;
}

//===----------------------------------------------------------------------===//
// Running
//===----------------------------------------------------------------------===//

template <typename T>
void FloatKernel::compute(T *columns, int64_t length) const {
  for (const Step &step : steps) {
    T *dest = columns + step.dest * columnLength;
    const T *a = columns + step.a * columnLength;
    const T *b = columns + step.b * columnLength;
    const T *c = columns + step.c * columnLength;
    auto apply = [&](auto function) {
      std::transform(a, a + length, b, dest, function);
    };
    auto applyAtOnce = [&](auto function) {
#pragma omp simd
      for (int64_t i = 0; i < length; ++i)
        dest[i] = function(a[i], b[i]);
    };
    if (!step.fn) {
      for (int64_t i = 0; i != length; ++i)
        dest[i] = a[i] != 0 ? b[i] : c[i];
      continue;
    }
    // clang-format off
    switch (*step.fn) {
    case Fn::FAdd: applyAtOnce(std::plus<T>()); break;
    case Fn::FSub: applyAtOnce(std::minus<T>()); break;
    case Fn::FMul: applyAtOnce(std::multiplies<T>()); break;
    case Fn::FDiv: applyAtOnce(std::divides<T>()); break;
    case Fn::FNeg: apply([](T x, T) { return -x; }); break;
    case Fn::FAbs: apply([](T x, T) { return std::fabs(x); }); break;
    case Fn::Maximum: apply([](T x, T y) { return extremumOnHost(x, y, false); }); break;
    case Fn::Minimum: apply([](T x, T y) { return extremumOnHost(x, y, true); }); break;
    case Fn::FCompare:
      apply([&](T x, T y) {
        unsigned relation = x < y ? Less : x > y ? Greater : x == y ? Equal : Unordered;
        return T((step.relations & relation) != 0);
      });
      break;
    default: apply([&](T x, T y) { return onHost(*step.fn, x, y); });
    }
    // clang-format on
  }
}

/// Steps `counters` to the next point of `loops`, and moves the streams along.
/// After the last point all is as at the first, and this returns false.
template <typename Streams>
static bool stepLoops(ArrayRef<unsigned> loops, ArrayRef<int64_t> sizes,
                      MutableArrayRef<int64_t> counters, Streams &streams) {
  for (unsigned loop : llvm::reverse(loops)) {
    bool wraps = counters[loop] + 1 == sizes[loop];
    int64_t distance = wraps ? -counters[loop] : 1;
    counters[loop] += distance;
    for (auto &stream : streams)
      stream.position += distance * stream.strides[loop];
    if (!wraps)
      return true;
  }
  return false;
}

template <typename T>
FloatKernel::Result FloatKernel::runAs(Machine &m, const Cell *r) const {
  SmallVector<int64_t, 8> sizes;
  uint64_t iterations = 1;
  for (Reg range : ranges) {
    if (r[range].tag != 0 || r[range].bits <= 0 ||
        !llvm::isInt<30>(r[range].bits))
      return Declined;
    sizes.push_back(r[range].bits);
    iterations = llvm::SaturatingMultiply<uint64_t>(iterations, sizes.back());
  }
  SmallVector<Stream<T>, 4> streams;
  if (parallelLoops.empty() ||
      llvm::any_of(uniforms, [&](auto u) { return r[u.first].tag != 0; }) ||
      !locate(m, r, sizes, streams))
    return Declined;
  if (!m.monitor.spend(iterations / 4 * (1 + steps.size() / 4)))
    return Stopped;
  for (const Step &step : steps)
    m.monitor.outcome.variation.approximation |= step.fn >= Fn::Acos;

  // The columns run along the loop on which an element costs least.
  auto costOf = [&](unsigned loop) {
    double cost = 32.0 / double(std::min(sizes[loop], columnLength));
    for (const Stream<T> &stream : streams)
      cost += !stream.access->written && std::abs(stream.strides[loop]) > 1;
    return cost;
  };
  SmallVector<unsigned, 8> outerLoops(parallelLoops);
  unsigned inner = *llvm::min_element(
      llvm::reverse(outerLoops),
      [&](unsigned lhs, unsigned rhs) { return costOf(lhs) < costOf(rhs); });
  llvm::erase(outerLoops, inner);

  std::vector<T> storage(numColumns * columnLength);
  auto column = [&](unsigned number) {
    return &storage[number * columnLength];
  };
  for (auto [reg, number] : uniforms) {
    T value;
    std::memcpy(&value, &r[reg].bits, sizeof(T));
    std::fill_n(column(number), columnLength, value);
  }
  SmallVector<int64_t, 8> counters(sizes.size(), 0);
  do {
    for (int64_t done = 0; done != sizes[inner];) {
      int64_t length = std::min(columnLength, sizes[inner] - done);
      bool isFirst = true;
      do {
        for (const Stream<T> &stream : streams) {
          const Access &access = *stream.access;
          if (access.read && access.written && !isFirst)
            std::memmove(column(*access.read), column(*access.written),
                         length * sizeof(T));
        }
        for (const Stream<T> &stream : streams)
          if (stream.access->read && (isFirst || !stream.access->written))
            stream.load(column(*stream.access->read), length,
                        stream.strides[inner]);
        compute(storage.data(), length);
        isFirst = false;
      } while (stepLoops(reductionLoops, sizes, counters, streams));
      done += length;
      for (Stream<T> &stream : streams) {
        if (stream.access->written)
          stream.store(column(*stream.access->written), length,
                       stream.strides[inner]);
        stream.position += (done == sizes[inner] ? length - done : length) *
                           stream.strides[inner];
      }
    }
  } while (stepLoops(outerLoops, sizes, counters, streams));
  return Done;
}

template FloatKernel::Result FloatKernel::runAs<float>(Machine &,
                                                       const Cell *) const;
template FloatKernel::Result FloatKernel::runAs<double>(Machine &,
                                                        const Cell *) const;
