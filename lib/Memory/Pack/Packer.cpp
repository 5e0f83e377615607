//===- Packer.cpp - The quick packers -------------------------------------===//

#include "Memory/Pack/Packer.h"

#include "Memory/Pack/Search.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/MathExtras.h"

#include <map>
#include <queue>
#include <set>

using namespace cairn;
using namespace cairn::packing;

/// For each item: how many others placing by size may look at, and how many
/// steps the search may take unasked.
static constexpr uint64_t neighboursPerItem = 64;
static constexpr int64_t searchStepsPerItem = 2000;
/// A small problem gets as much effort as one of this many items.
static constexpr size_t leastItems = 2000;

template <typename KeyFunction>
static std::vector<unsigned> sortedBy(ArrayRef<Item> items, KeyFunction key) {
  auto all = llvm::seq<unsigned>(items.size());
  std::vector<unsigned> order(all.begin(), all.end());
  llvm::stable_sort(order, [&](unsigned lhs, unsigned rhs) {
    return key(items[lhs]) < key(items[rhs]);
  });
  return order;
}

static std::vector<unsigned> sortedByStart(ArrayRef<Item> items) {
  return sortedBy(items, [](const Item &item) { return item.first; });
}

/// Live items, with the one that ends first on top.
using EndQueue = std::priority_queue<std::pair<unsigned, unsigned>,
                                     std::vector<std::pair<unsigned, unsigned>>,
                                     std::greater<>>;

Peak packing::findPeak(ArrayRef<Item> items) {
  Peak peak;
  EndQueue live;
  uint64_t bytes = 0;
  for (unsigned index : sortedByStart(items)) {
    const Item &item = items[index];
    for (; !live.empty() && live.top().first < item.first; live.pop())
      bytes -= items[live.top().second].size;
    live.emplace(item.last, index);
    if ((bytes += item.size) > peak.bytes)
      peak = {bytes, item.first};
  }
  return peak;
}

//===----------------------------------------------------------------------===//
// Largest first
//===----------------------------------------------------------------------===//

namespace {

/// Finds the placed items that overlap another. The leaves of a binary tree are
/// the items in order of start, and each node knows the latest end below it.
class PlacedItems {
public:
  explicit PlacedItems(ArrayRef<Item> items)
      : items(items), byStart(sortedByStart(items)), leaves(items.size()),
        numLeaves(llvm::PowerOf2Ceil(items.size())), ends(2 * numLeaves) {
    for (auto [position, index] : llvm::enumerate(byStart))
      leaves[index] = numLeaves + position;
  }

  void add(unsigned index) {
    for (size_t node = leaves[index]; node != 0; node /= 2)
      ends[node] = std::max(ends[node], items[index].last + 1);
  }

  void findOverlaps(const Item &item, SmallVectorImpl<unsigned> &found) const {
    collect(item, 1, numLeaves, found);
  }

private:
  void collect(const Item &item, size_t node, size_t width,
               SmallVectorImpl<unsigned> &found) const {
    if (ends[node] <= item.first)
      return;
    unsigned leftmost = byStart[node * width - numLeaves];
    if (items[leftmost].first > item.last)
      return;
    if (width == 1)
      return found.push_back(leftmost);
    collect(item, 2 * node, width / 2, found);
    collect(item, 2 * node + 1, width / 2, found);
  }

  ArrayRef<Item> items;
  std::vector<unsigned> byStart, leaves;
  size_t numLeaves;
  /// One past the end, so that zero means nothing placed.
  std::vector<unsigned> ends;
};

} // namespace

static uint64_t countOverlappingPairs(ArrayRef<Item> items) {
  EndQueue live;
  uint64_t count = 0;
  for (unsigned index : sortedByStart(items)) {
    while (!live.empty() && live.top().first < items[index].first)
      live.pop();
    count += live.size();
    live.emplace(items[index].last, index);
  }
  return count;
}

/// Puts each item in the lowest gap that holds it. Gives up where so many items
/// are live together that this would take quadratic time.
static std::optional<Packing> packLargestFirst(ArrayRef<Item> items) {
  if (countOverlappingPairs(items) >
      neighboursPerItem * std::max(items.size(), 4 * leastItems))
    return std::nullopt;
  Packing packing = {std::vector<uint64_t>(items.size())};
  PlacedItems placed(items);
  SmallVector<unsigned, 32> neighbours;
  for (unsigned index : sortedBy(items, [](const Item &item) {
         return std::pair(!item.isAtBottom, ~item.size);
       })) {
    const Item &item = items[index];
    neighbours.clear();
    placed.findOverlaps(item, neighbours);
    llvm::sort(neighbours, [&](unsigned lhs, unsigned rhs) {
      return packing.offsets[lhs] < packing.offsets[rhs];
    });
    uint64_t offset = 0;
    for (unsigned other : neighbours) {
      if (offset + item.size <= packing.offsets[other])
        break;
      offset = std::max(
          offset, llvm::alignTo(packing.offsets[other] + items[other].size,
                                item.alignment));
    }
    packing.offsets[index] = offset;
    packing.size = std::max(packing.size, offset + item.size);
    placed.add(index);
  }
  return packing;
}

//===----------------------------------------------------------------------===//
// In order of time
//===----------------------------------------------------------------------===//

namespace {

/// The gaps of an allocator that gives each request the smallest one that fits.
/// The topmost has no end. While an item is in use below it, a request goes up
/// against `ceiling` if it can, so that the two leave one gap rather than two.
class FreeList {
public:
  FreeList(uint64_t start, uint64_t ceiling) : floor(start), ceiling(ceiling) {
    insert(start, INT64_MAX);
  }

  uint64_t take(const Item &item) {
    auto gap = bySize.lower_bound({item.size, 0});
    if (llvm::alignTo(gap->second, item.alignment) + item.size >
        gap->second + gap->first)
      gap = bySize.lower_bound({item.size + item.alignment - 1, 0});
    uint64_t start = gap->second, end = start + gap->first;
    uint64_t offset = llvm::alignTo(start, item.alignment);
    if (start != floor && offset + item.size <= ceiling && ceiling <= end)
      offset = llvm::alignDown(ceiling - item.size, item.alignment);
    erase(byStart.find(start));
    insert(start, offset);
    insert(offset + item.size, end);
    return offset;
  }

  void giveBack(uint64_t start, uint64_t end) {
    if (auto above = byStart.find(end); above != byStart.end())
      end = erase(above).second;
    if (auto above = byStart.lower_bound(start);
        above != byStart.begin() && std::prev(above)->second == start)
      start = erase(std::prev(above)).first;
    insert(start, end);
  }

private:
  void insert(uint64_t start, uint64_t end) {
    if (start == end)
      return;
    byStart.emplace(start, end);
    bySize.emplace(end - start, start);
  }

  std::pair<uint64_t, uint64_t>
  erase(std::map<uint64_t, uint64_t>::iterator gap) {
    auto [start, end] = *gap;
    byStart.erase(gap);
    bySize.erase({end - start, start});
    return {start, end};
  }

  uint64_t floor, ceiling;
  std::map<uint64_t, uint64_t> byStart;
  std::set<std::pair<uint64_t, uint64_t>> bySize;
};

} // namespace

/// `ceiling` is the size to aim for, or zero to put everything low.
static Packing packInOrderOfTime(ArrayRef<Item> items, uint64_t ceiling) {
  Packing packing = {std::vector<uint64_t>(items.size())};
  for (const Item &item : items)
    if (item.isAtBottom)
      packing.size = std::max(packing.size, item.size);
  FreeList gaps(packing.size, ceiling);
  EndQueue live;
  for (unsigned index : sortedByStart(items)) {
    const Item &item = items[index];
    if (item.isAtBottom || item.size == 0)
      continue;
    for (; !live.empty() && live.top().first < item.first; live.pop()) {
      uint64_t offset = packing.offsets[live.top().second];
      gaps.giveBack(offset, offset + items[live.top().second].size);
    }
    live.emplace(item.last, index);
    packing.offsets[index] = gaps.take(item);
    packing.size = std::max(packing.size, packing.offsets[index] + item.size);
  }
  return packing;
}

//===----------------------------------------------------------------------===//
// The best of them
//===----------------------------------------------------------------------===//

Packing packing::pack(ArrayRef<Item> items) {
  if (items.empty())
    return {};
  uint64_t bound = findPeak(items).bytes;
  std::optional<Packing> bySize = packLargestFirst(items);
  if (bySize && bySize->size == bound)
    return *bySize;
  Packing best = packInOrderOfTime(items, /*ceiling=*/0);
  if (bySize && bySize->size <= best.size)
    best = std::move(*bySize);
  // Aims at 3% over the bound, and then at 1%.
  for (uint64_t slack : {bound / 34, bound / 100}) {
    int64_t steps =
        searchStepsPerItem * int64_t(std::max(items.size(), leastItems));
    if (!searchWithin(items, bound + slack, steps, best))
      break;
  }
  // A chain of layers that is too long to search still fits if its buffers take
  // turns at the two ends of the arena.
  if (best.size > bound + bound / 34)
    if (Packing atEnds = packInOrderOfTime(items, bound + bound / 100);
        atEnds.size < best.size)
      best = std::move(atEnds);
  return best;
}

Packing packing::packWithin(ArrayRef<Item> items, uint64_t capacity,
                            uint64_t steps) {
  Packing best = pack(items);
  auto stepsLeft = int64_t(std::min<uint64_t>(steps, INT64_MAX));
  if (findPeak(items).bytes <= capacity)
    searchWithin(items, capacity, stepsLeft, best);
  return best;
}
