//===- Layout.cpp - How a type lies in cells and in memory ----------------===//

#include "cairn/Execution/Layout.h"

#include "Dialect/LLVM/IR/TargetInfo.h"
#include "Dialect/LLVM/IR/Types.h"
#include "cairn/Interfaces/Representation.h"
#include "llvm/ADT/APFloat.h"

#include <cmath>

using namespace cairn;
using namespace cairn::exec;
using llvm::SaturatingAdd;
using llvm::SaturatingMultiply;

void Layout::forEachScalar(function_ref<void(const Layout &)> visit) const {
  if (kind == Sequence) {
    for (uint64_t i = 0; i != count && cells != 0; ++i)
      element->forEachScalar(visit);
  } else if (kind == Record) {
    for (const Field &field : fields)
      field.layout->forEachScalar(visit);
  } else {
    visit(*this);
  }
}

static uint64_t roundUp(uint64_t size, uint64_t alignment) {
  return SaturatingAdd(size, -size & (alignment - 1));
}

static Layout opaque() { return {.isUnknown = true}; }

static Layout scalar(Layout::Kind kind, unsigned width, uint64_t alignment) {
  if (width == 0 || (kind == Layout::Pointer && width > 64))
    return opaque();
  Layout layout = {.kind = kind, .width = width};
  layout.cells = llvm::divideCeil(width, 64);
  layout.storedSize = llvm::divideCeil(width, 8);
  layout.alignment = alignment;
  layout.size = roundUp(layout.storedSize, layout.alignment);
  return layout;
}

static Layout sequence(const Layout &element, uint64_t count) {
  Layout layout = {.kind = Layout::Sequence, .isUnknown = element.isUnknown};
  layout.element = &element;
  layout.count = count;
  layout.stride = element.size;
  layout.cells = SaturatingMultiply(element.cells, count);
  layout.size = layout.storedSize = SaturatingMultiply(element.size, count);
  layout.alignment = element.alignment;
  return layout;
}

Layouts::Layouts(Context &context, const TargetInfo &target)
    : context(context), machine(std::make_unique<TargetInfo>(target)) {}

Layouts::~Layouts() = default;

Layout Layouts::computeRecord(ArrayRef<const Layout *> members,
                              bool isPacked) const {
  Layout layout = {.kind = Layout::Record, .cells = 0};
  layout.alignment = isPacked ? 1 : machine->structAlignment();
  for (const Layout *member : members) {
    uint64_t alignment = isPacked ? 1 : member->alignment;
    uint64_t start = roundUp(layout.size, alignment);
    layout.fields.push_back({member, start, layout.cells});
    layout.size = SaturatingAdd(start, member->size);
    layout.cells = SaturatingAdd(layout.cells, member->cells);
    layout.alignment = std::max(layout.alignment, alignment);
    layout.isUnknown |= member->isUnknown;
  }
  layout.size = layout.storedSize = roundUp(layout.size, layout.alignment);
  return layout;
}

const Layout &Layouts::of(Type type) {
  if (const Layout *known = byType.lookup(type))
    return *known;
  Layout computed = compute(type);
  Layout &layout = storage.emplace_back(std::move(computed));
  layout.type = type;
  byType[type] = &layout;
  return layout;
}

const Layout &Layouts::pointer() { return of(LLVM::pointerType(context)); }

const Layout &Layouts::array(const Layout &element, uint64_t count) {
  const Layout *&known = arrays[{&element, count}];
  if (!known)
    known = &storage.emplace_back(sequence(element, count));
  return *known;
}

const Layout &Layouts::descriptor(unsigned rank) {
  const Layout *&known = byRank[rank];
  if (!known)
    known = &storage.emplace_back(computeRecord(
        {&pointer(), &pointer(), &array(index(), 1 + 2 * uint64_t(rank))}));
  return *known;
}

const Layout &Layouts::structOf(ArrayRef<Type> types) {
  return of(LLVM::structType(context, types));
}

uint64_t Layouts::cellsOf(ArrayRef<Type> types) {
  uint64_t total = 0;
  for (Type type : types)
    total = SaturatingAdd(total, of(type).cells);
  return total;
}

Layout Layouts::computeVector(VectorType type) {
  const Layout &lane = of(type.elementType());
  uint64_t lanes = type.numElements();
  if (!lane.isScalar() || lanes > Layout::maxCells ||
      lanes * lane.width > IntegerType::maxWidth)
    return opaque();
  static_assert(vectorScale == 1, "a scalable dimension has its least size");
  if (type.rank() > 1)
    return sequence(of(VectorType::get(type.shape().drop_front(), lane.type)),
                    type.dimSize(0));

  Layout layout = sequence(lane, lanes);
  layout.stride = lane.storedSize;
  layout.storedSize = llvm::divideCeil(lanes * lane.width, 8);
  layout.alignment = machine->vectorAlignment(lanes * lane.width);
  layout.size = roundUp(layout.storedSize, layout.alignment);
  if (lane.width % 8 != 0)
    layout.packedAs = &integer(lanes * lane.width);
  return layout;
}

Layout Layouts::computeDescriptor(ShapedType type) {
  if (of(type.elementType()).isUnknown)
    return opaque();
  if (auto ranked = dyn_cast<MemRefType>(type))
    return ranked.isStrided() ? descriptor(type.rank()) : opaque();
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return tensor.encoding() ? opaque() : descriptor(type.rank());
  return computeRecord({&index(), &pointer()});
}

Layout Layouts::compute(Type type) {
  if (type.isIntOrIndex()) {
    unsigned width = type.isIndex() ? machine->indexWidth() : type.bitWidth();
    return scalar(Layout::Integer, width, machine->integerAlignment(width));
  }
  if (auto real = dyn_cast<FloatType>(type)) {
    unsigned width = APFloat::semanticsSizeInBits(real.semantics());
    Layout layout =
        scalar(Layout::Float, width, machine->floatAlignment(width));
    layout.semantics = &real.semantics();
    return layout;
  }
  if (isa<LLVM::PointerType, FunctionType>(type)) {
    auto pointer = dyn_cast<LLVM::PointerType>(type);
    unsigned space = pointer ? pointer.addressSpace() : 0;
    return scalar(Layout::Pointer, machine->pointerWidth(space),
                  machine->pointerAlignment(space));
  }
  if (auto vector = dyn_cast<VectorType>(type))
    return computeVector(vector);
  if (ShapedType described = asDescribed(type))
    return computeDescriptor(described);
  if (auto complex = dyn_cast<ComplexType>(type))
    return computeRecord(
        {&of(complex.elementType()), &of(complex.elementType())});
  if (auto array = dyn_cast<LLVM::ArrayType>(type))
    return sequence(of(array.elementType()), array.size());
  if (Type held = representationOf(type))
    return of(held);
  auto members = dyn_cast<LLVM::StructType>(type);
  if (!members || !LLVM::hasBody(members))
    return opaque();
  SmallVector<const Layout *> fields;
  for (size_t i = 0, e = LLVM::numFields(members); i != e; ++i)
    fields.push_back(&of(LLVM::fieldType(members, i)));
  return computeRecord(fields, members.isPacked());
}

SmallVector<unsigned, 16> exec::scalarWidths(ArrayRef<const Layout *> layouts) {
  SmallVector<unsigned, 16> widths;
  for (const Layout *layout : layouts)
    layout->forEachScalar([&](const Layout &scalar) {
      widths.push_back(scalar.kind == Layout::Pointer ? 0
                       : scalar.isUnknown             ? UINT_MAX
                                                      : scalar.width);
    });
  return widths;
}

bool exec::isNaN(const Layout &scalar, const Cell *cells) {
  if (scalar.semantics == &APFloat::IEEEsingle())
    return std::isnan(llvm::bit_cast<float>(int32_t(cells->bits)));
  if (scalar.semantics == &APFloat::IEEEdouble())
    return std::isnan(llvm::bit_cast<double>(cells->bits));
  return scalar.semantics &&
         APFloat(*scalar.semantics, readBits(cells, scalar.width)).isNaN();
}

void exec::repack(const Layout &from, const Cell *source, const Layout &to,
                  Cell *dest) {
  const Layout &in = from.lane(), &out = to.lane();
  APInt whole(from.numLanes() * in.width, 0);
  for (uint64_t i = 0, e = from.numLanes(); i != e; ++i)
    whole.insertBits(readBits(source + i * in.cells, in.width), i * in.width);
  for (uint64_t i = 0, e = to.numLanes(); i != e; ++i) {
    uint64_t first = i * out.width, last = first + out.width - 1;
    Tag tag = 0;
    for (uint64_t lane = first / in.width; lane <= last / in.width; ++lane)
      tag = std::max(tag, source[lane * in.cells].tag);
    writeBits(dest + i * out.cells, whole.extractBits(out.width, first), tag);
  }
}
