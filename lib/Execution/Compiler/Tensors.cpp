//===- Tensors.cpp - Who owns the buffer of a tensor ----------------------===//

#include "cairn/Execution/Tensors.h"

#include "llvm/ADT/MapVector.h"

using namespace cairn;
using namespace cairn::exec;

//===----------------------------------------------------------------------===//
// Last uses
//===----------------------------------------------------------------------===//

/// Finds those of `users`, which has an entry for each use, after which no
/// other can run before `block` starts again.
static void findLastUsers(ArrayRef<Operation *> users, Block &block,
                          llvm::SmallPtrSetImpl<Operation *> &last) {
  Operation *latest = nullptr;
  SmallVector<Operation *, 2> inLatest;
  for (Operation *user : users) {
    Operation *ancestor = block.findAncestorOp(user);
    if (!ancestor)
      return;
    if (!latest || latest->isBeforeInBlock(ancestor)) {
      latest = ancestor;
      inLatest.clear();
    }
    if (ancestor == latest)
      inLatest.push_back(user);
  }
  if (llvm::is_contained(inLatest, latest)) {
    if (inLatest.size() == 1)
      last.insert(latest);
    return;
  }
  if (!latest || !latest->hasTrait(Trait::RegionsRunOnce))
    return;
  llvm::SmallMapVector<Region *, SmallVector<Operation *, 2>, 2> byRegion;
  for (Operation *user : inLatest) {
    Region *region = user->parentRegion();
    while (region->parentOp() != latest)
      region = region->parentRegion();
    byRegion[region].push_back(user);
  }
  for (auto &[region, inside] : byRegion)
    if (region->hasOneBlock())
      findLastUsers(inside, region->front(), last);
}

bool Compiler::isLastUse(Value tensor) {
  auto [entry, isNew] = lastUsers.try_emplace(tensor);
  if (isNew) {
    // A block that only this one leads to runs at most once after it.
    auto users = llvm::to_vector(tensor.users());
    Block *block = tensor.parentBlock();
    if (users.size() == 1 && users[0]->block()->singlePredecessor() == block)
      block = users[0]->block();
    findLastUsers(users, *block, entry->second);
  }
  return entry->second.contains(machine.monitor.opAt(site));
}

void Compiler::share(Value value) {
  if (isa<TensorType>(value.type()) && !isOnElements && !isLastUse(value))
    keepUnchanged(*this, value);
}

void exec::keepUnchanged(Compiler &c, Value tensor) {
  // An unranked tensor is never updated in place.
  if (!isa<RankedTensorType>(tensor.type()) || c.layoutOf(tensor).isUnknown)
    return;
  c.act([pointer = c.reg(tensor) + Descriptor::Aligned](Machine &m, Cell *r) {
    if (m.memory.isLive(r[pointer]))
      m.memory.bufferOf(r[pointer]).writable = 0;
    return true;
  });
}

//===----------------------------------------------------------------------===//
// Making tensors
//===----------------------------------------------------------------------===//

Regs exec::sizesOf(Compiler &c, Value shaped) {
  Regs sizes;
  for (unsigned dim = 0; dim != cast<ShapedType>(shaped.type()).rank(); ++dim)
    sizes.push_back(c.reg(shaped) + Descriptor::FirstSize + Reg(dim));
  return sizes;
}

bool exec::readIndices(Machine &m, const Cell *r, ArrayRef<Reg> regs,
                       SmallVectorImpl<int64_t> &values) {
  for (Reg reg : regs) {
    if (!m.monitor.require(r[reg], "a size or an index"))
      return false;
    values.push_back(r[reg].bits);
  }
  return true;
}

bool exec::requireShape(Machine &m, ShapedType type, ArrayRef<int64_t> sizes) {
  if (llvm::any_of(sizes, [](int64_t size) { return size < 0; }))
    return m.monitor.undefined("a tensor has a negative size");
  if (type.hasRank() && !areCompatibleShapes(type.shape(), sizes))
    return m.monitor.undefined("a value does not have the shape of its type '" +
                               type.str() + "'");
  return true;
}

bool exec::createTensor(Machine &m, ShapedType type, ArrayRef<int64_t> sizes,
                        Descriptor &tensor, Cell *dest) {
  m.collectTensors();
  tensor = Descriptor(Cell(), 0, sizes, rowMajorStrides(sizes));
  return requireShape(m, type, sizes) &&
         allocateMemRef(m, Storage::Tensor, m.layouts.of(type.elementType()), 1,
                        tensor) &&
         tensor.write(m, type, dest);
}

void exec::allocateTensor(Compiler &c, Value result, ArrayRef<Reg> sizes) {
  c.act([type = cast<ShapedType>(result.type()), regs = Regs(sizes),
         dest = c.reg(result)](Machine &m, Cell *r) {
    SmallVector<int64_t, 4> sizes;
    Descriptor tensor;
    return readIndices(m, r, regs, sizes) &&
           createTensor(m, type, sizes, tensor, r + dest);
  });
}

static void copyUnlessOwned(Compiler &c, Value source, Value result,
                            bool mayTake) {
  c.act([from = cast<ShapedType>(source.type()), mayTake, reg = c.reg(source),
         to = cast<ShapedType>(result.type()),
         dest = c.reg(result)](Machine &m, Cell *r) {
    if (mayTake && m.memory.isLive(r[reg + Descriptor::Aligned])) {
      const Buffer &buffer = m.memory.bufferOf(r[reg + Descriptor::Aligned]);
      if (buffer.storage == Storage::Tensor && buffer.writable != 0) {
        std::copy_n(r + reg, Descriptor::FirstSize + 2 * to.rank(), r + dest);
        return true;
      }
    }
    Descriptor old, copy;
    return old.read(m, from, r + reg) && old.require(m.monitor) &&
           createTensor(m, to, old.sizes(), copy, r + dest) &&
           copyElements(m, old, copy, m.layouts.of(to.elementType()).size,
                        /*mayOverlap=*/false);
  });
}

void exec::copyTensor(Compiler &c, Value source, Value result) {
  copyUnlessOwned(c, source, result, /*mayTake=*/false);
}

void exec::takeForUpdate(Compiler &c, Value source, Value result) {
  copyUnlessOwned(c, source, result,
                  isa<RankedTensorType>(source.type()) && c.isLastUse(source));
}

//===----------------------------------------------------------------------===//
// Elementwise ops
//===----------------------------------------------------------------------===//

void Compiler::compileOnElements(Operation *op, const Rule &rule) {
  LoopNest nest;
  for (ValueRange values : {op->operands(), op->results()}) {
    for (Value value : values) {
      if (isa<UnrankedTensorType>(value.type()))
        return decline("'" + op->name() + "' on an unranked tensor");
      if (auto type = dyn_cast<RankedTensorType>(value.type()))
        nest.accesses.push_back(
            {value, AffineMap::identity(op->context(), type.rank()),
             /*isRead=*/value.definingOp() != op});
    }
  }
  nest.ranges = sizesOf(*this, nest.accesses.front().shaped);
  nest.numWritten = op->numResults();
  for (Value result : op->results())
    allocateTensor(*this, result, nest.ranges);

  // The op's own rule takes each tensor for one of its elements.
  compileLoopNest(*this, nest, [&](ArrayRef<Reg>, ArrayRef<Reg> elements) {
    Regs wholes;
    for (const LoopNest::Access &access : nest.accesses)
      wholes.push_back(reg(access.shaped));
    for (auto [access, element] : llvm::zip_equal(nest.accesses, elements))
      homes[access.shaped] =
          access.isRead ? std::optional<Reg>(element) : std::nullopt;
    isOnElements = true;
    rule(*this, op);
    Regs computed = regs(op->results());
    isOnElements = false;
    for (auto [access, whole] : llvm::zip_equal(nest.accesses, wholes))
      bind(access.shaped, whole);
    return computed;
  });
}
