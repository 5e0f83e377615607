//===- Interner.cpp - The table that makes equal nodes one ----------------===//
//
// Also works out the flags, depth and weight of a new node from its parts.
//
//===----------------------------------------------------------------------===//

#include "IR/Builtin/Interner.h"

#include "Support/WordHash.h"
#include "llvm/Support/xxhash.h"

#include <cstring>

using namespace cairn;
using namespace cairn::detail;

static constexpr uint32_t initialTableSize = 256;
/// Bulk data counts towards a node's weight, but far less than structure.
static constexpr uint64_t bytesPerPart = 256;

LLVM_ATTRIBUTE_ALWAYS_INLINE
static uint32_t hashParts(const NodeKey &key) {
  constexpr size_t maxShortSize = 64;
  uint64_t state = mixWord(uint64_t(key.kind) << 56, key.word);
  for (const Node *ref : key.refs)
    state = mixWord(state, reinterpret_cast<uintptr_t>(ref));
  if (key.bytes.size() > maxShortSize)
    state = mixWord(state, llvm::xxh3_64bits(key.bytes));
  else if (!key.bytes.empty())
    state = mixWord(mixWord(state, hashLeadingWords(key.bytes)),
                    lastWordOf(key.bytes));
  return uint32_t(mixWord(state, 0));
}

/// A plain reference to a symbol is asked for just after its name. With the
/// next hash, its slot is then in the cache however large the table is.
static uint32_t hashOf(const NodeKey &key) {
  if (key.kind == NodeKind::SymbolRefAttr && key.refs.size() == 1)
    return hashParts({NodeKind::StringAttr, 0, {}, key.refs[0]->bytes()}) + 1;
  return hashParts(key);
}

LLVM_ATTRIBUTE_ALWAYS_INLINE
static bool matches(const Node *node, const NodeKey &key) {
  return node->kind == key.kind && node->word == key.word &&
         node->numRefs == key.refs.size() &&
         std::mismatch(key.refs.begin(), key.refs.end(), node->refData())
                 .first == key.refs.end() &&
         areEqualByWords(node->bytes(), key.bytes);
}

static uint8_t flagIf(bool condition, uint8_t flag) {
  return condition ? flag : 0;
}

/// The flags that a node has whatever is inside it.
static uint8_t ownFlags(const NodeKey &key) {
  switch (key.kind) {
  case NodeKind::TupleType:
    return flagIf(key.refs.size() > maxInlineTupleSize, Node::HasLateText);
  case NodeKind::DenseResourceElementsAttr:
  case NodeKind::AffineMapAttr:
  case NodeKind::IntegerSetAttr:
  case NodeKind::DistinctAttr:
  case NodeKind::UnknownLoc:
  case NodeKind::FileLoc:
  case NodeKind::NameLoc:
  case NodeKind::CallSiteLoc:
  case NodeKind::FusedLoc:
    return Node::HasLateText;
  case NodeKind::OpaqueType:
  case NodeKind::OpaqueAttr:
    return flagIf(key.refs.size() > 1, Node::HasLateText) |
           flagIf(key.bytes.contains('@'), Node::HasSymbolRef);
  case NodeKind::SymbolRefAttr:
    return Node::HasSymbolRef;
  case NodeKind::AffineDim:
    return Node::HasAffineDim;
  case NodeKind::AffineSymbol:
    return Node::HasAffineSymbol;
  case NodeKind::AffineMul:
    if (key.refs[0]->kind == NodeKind::AffineConstant)
      return 0;
    [[fallthrough]];
  case NodeKind::AffineMod:
  case NodeKind::AffineFloorDiv:
  case NodeKind::AffineCeilDiv:
    return flagIf(key.refs[1]->kind != NodeKind::AffineConstant,
                  Node::HasSemiAffine);
  default:
    return 0;
  }
}

/// Counts levels as a reader of the text would. The kinds that add none cannot
/// hold each other, so recursion is still bounded by a multiple of the depth.
static unsigned depthOf(const NodeKey &key) {
  if (key.refs.empty())
    return 0;
  unsigned deepest = 0;
  for (const Node *ref : key.refs)
    if (ref)
      deepest = std::max<unsigned>(deepest, ref->depth);

  switch (key.kind) {
  case NodeKind::AffineMapAttr:
  case NodeKind::IntegerSetAttr:
    // Expressions have a limit of their own.
    return 0;
  case NodeKind::AffineAdd:
    if (key.refs[0]->kind == NodeKind::AffineAdd)
      return std::max<unsigned>(key.refs[0]->depth, key.refs[1]->depth + 1);
    return deepest + 1;
  case NodeKind::StringAttr:
  case NodeKind::IntegerAttr:
  case NodeKind::FloatAttr:
  case NodeKind::DenseElementsAttr:
  case NodeKind::DenseStringElementsAttr:
  case NodeKind::DenseResourceElementsAttr:
  case NodeKind::SparseElementsAttr:
  case NodeKind::DenseArrayAttr:
  case NodeKind::TypeAttr:
  case NodeKind::SymbolRefAttr:
  case NodeKind::FileLoc:
    return deepest;
  default:
    return deepest + 1;
  }
}

Interner::Interner(Context &context)
    : context(context), newestTable(std::make_unique<Table>(initialTableSize)),
      table(newestTable.get()) {}

LLVM_ATTRIBUTE_ALWAYS_INLINE
std::pair<Interner::Slot *, const Node *>
Interner::Table::find(const NodeKey &key, uint32_t hash) {
  size_t mask = slots.size() - 1;
  for (size_t index = hash & mask;; index = (index + 1) & mask) {
    const Node *node = slots[index].node.load(std::memory_order_acquire);
    if (!node || (slots[index].hash == hash && matches(node, key)))
      return {&slots[index], node};
  }
}

const Node *Interner::intern(const NodeKey &key) {
  uint32_t hash = hashOf(key);
  if (const Node *node =
          table.load(std::memory_order_acquire)->find(key, hash).second)
    return node;
  if (!context.isParallel())
    return insert(key, hash);
  std::lock_guard<std::mutex> lock(mutex);
  return insert(key, hash);
}

const Node *Interner::intern(NodeKind kind, uint64_t word, const Node *ref) {
  assert(kind != NodeKind::SymbolRefAttr && "that has a hash of its own");
  NodeKey key = {kind, word, ref};
  if (const Node *node = table.load(std::memory_order_acquire)
                             ->find(key, hashParts(key))
                             .second)
    return node;
  return intern({kind, word, ref});
}

LLVM_ATTRIBUTE_NOINLINE const Node *Interner::insert(const NodeKey &key,
                                                     uint32_t hash) {
  if (numNodes >= newestTable->slots.size() / 2)
    grow();
  // Another thread may have added it since the search without the lock.
  auto [slot, node] = newestTable->find(key, hash);
  if (!node) {
    node = create(key);
    slot->hash = hash;
    slot->node.store(node, std::memory_order_release);
  }
  return node;
}

const Node *Interner::create(const NodeKey &key) {
  uint8_t flags = ownFlags(key);
  uint64_t weight = 1 + key.bytes.size() / bytesPerPart;
  for (const Node *ref : key.refs) {
    if (!ref)
      continue;
    flags |= ref->flags;
    weight += ref->weight;
  }

  if (flags & Node::HasLateText)
    ++lateTextCount;

  size_t refBytes = key.refs.size() * sizeof(const Node *);
  char *memory = static_cast<char *>(context.allocate(
      llvm::alignTo<8>(sizeof(Node) + refBytes + key.bytes.size() + 1)));
  char *bytes = memory + sizeof(Node) + refBytes;
  if (refBytes != 0)
    std::memcpy(memory + sizeof(Node), key.refs.data(), refBytes);
  *llvm::copy(key.bytes, bytes) = '\0';
  return new (memory)
      Node{.context = &context,
           .word = key.word,
           .numBytes = key.bytes.size(),
           .numRefs = uint32_t(key.refs.size()),
           .id = numNodes++,
           .weight = uint32_t(std::min<uint64_t>(weight, UINT32_MAX)),
           .depth = uint16_t(std::min<unsigned>(depthOf(key), UINT16_MAX)),
           .kind = key.kind,
           .flags = flags};
}

void Interner::grow() {
  auto larger = std::make_unique<Table>(newestTable->slots.size() * 2);
  size_t mask = larger->slots.size() - 1;
  for (const Slot &slot : newestTable->slots) {
    const Node *node = slot.node.load(std::memory_order_relaxed);
    if (!node)
      continue;
    size_t index = slot.hash & mask;
    while (larger->slots[index].node.load(std::memory_order_relaxed))
      index = (index + 1) & mask;
    larger->slots[index].hash = slot.hash;
    larger->slots[index].node.store(node, std::memory_order_relaxed);
  }
  if (context.isParallel())
    larger->outgrown = std::move(newestTable);
  newestTable = std::move(larger);
  table.store(newestTable.get(), std::memory_order_release);
}
