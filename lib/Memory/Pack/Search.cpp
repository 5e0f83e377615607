//===- Search.cpp - The exact search for a packing ------------------------===//
//
// If items fit at all, they also fit with each one resting on another or on the
// floor. So the search builds from the bottom up. It takes an item that lies in
// a valley of what is placed, and either puts it there, or decides that it
// rests on an item that is still to come.
//
// Time is cut into *sections*, one for each largest set of items that are live
// together. Each item has a least offset. A branch is given up where, in some
// section, the items that start at or above a height do not fit in the rest of
// the capacity. Where no item crosses from one section to the next, the two
// sides are solved apart.
//
// One bad early choice can cost any amount of time, so the search starts over
// now and then in another order. It remembers which sections have overflowed,
// and deals with those first.
//
//===----------------------------------------------------------------------===//

#include "Memory/Pack/Search.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/MathExtras.h"

#include <random>

using namespace cairn;
using namespace cairn::packing;

/// Each choice looks at all items of a part, and each level of the search takes
/// stack, so a larger part is out of reach.
static constexpr size_t maxItemsInPart = 4096;
/// Overflows are counted in fractions, since old ones fade.
static constexpr uint64_t oneOverflow = 1024;

namespace {

class Search {
public:
  /// No time may separate `part`, which is in order of start.
  Search(ArrayRef<Item> all, ArrayRef<unsigned> part, uint64_t capacity,
         int64_t &steps);

  bool run();
  uint64_t offsetOf(unsigned position) const {
    return pieces[position].state.least;
  }

private:
  static constexpr int64_t none = -1;

  /// What going back must undo.
  struct State {
    int64_t least = 0;
    /// The offset that it has been refused, until it has something new to rest
    /// on.
    int64_t refused = none;
  };
  struct Piece {
    bool overlaps(const Piece &other) const {
      return first <= other.last && other.first <= last;
    }
    /// Whether two that lie on each other could change places.
    bool commutesWith(const Piece &other) const {
      return first == other.first && last == other.last &&
             alignment == other.alignment && size % alignment == 0 &&
             other.size % alignment == 0;
    }

    /// In sections.
    unsigned first, last;
    int64_t size, alignment;
    bool isAtBottom;
    State state;
    /// Of those that can go into a section, the highest is tried first.
    uint64_t priority = 0;
  };
  using Pieces = SmallVector<Piece *, 0>;
  struct Span {
    unsigned first, last;
  };

  void reorder(unsigned attempt);
  void change(Piece &piece, State state) {
    trail.emplace_back(&piece, std::exchange(piece.state, state));
  }
  void undo(size_t mark) {
    for (; trail.size() != mark; trail.pop_back())
      trail.back().first->state = trail.back().second;
  }
  bool hasGivenUp() const { return choicesLeft <= 0 || steps <= 0; }

  bool solveApart(const Pieces &open);
  bool solve(Pieces open, Span span);
  bool raiseRefused(const Pieces &open);
  bool fitsInEachSection(Pieces &open, Span span);
  Piece *choose(const Pieces &open, Span span);
  Pieces place(Piece &piece, const Pieces &open);

  int64_t capacity;
  int64_t &steps;
  int64_t choicesLeft = 0;
  std::vector<Piece> pieces;
  std::vector<std::pair<Piece *, State>> trail;
  std::mt19937_64 random;

  // For each section. The first two are of the pieces that are not placed.
  std::vector<int64_t> loads, floors;
  std::vector<uint64_t> overflows;
  std::vector<Piece *> candidates;
};

} // namespace

Search::Search(ArrayRef<Item> all, ArrayRef<unsigned> part, uint64_t capacity,
               int64_t &steps)
    : capacity(int64_t(capacity)), steps(steps) {
  // A section begins with the first start after some end.
  std::vector<unsigned> ends, starts;
  for (unsigned index : part)
    ends.push_back(all[index].last);
  llvm::sort(ends);
  auto nextEnd = ends.begin();
  for (unsigned index : part) {
    const Item &item = all[index];
    if (starts.empty() || *nextEnd < item.first)
      starts.push_back(item.first);
    nextEnd = std::lower_bound(nextEnd, ends.end(), item.first);
    pieces.push_back({unsigned(starts.size() - 1),
                      0,
                      int64_t(item.size),
                      int64_t(item.alignment),
                      item.isAtBottom,
                      {}});
  }
  for (auto [piece, index] : llvm::zip_equal(pieces, part))
    piece.last =
        llvm::upper_bound(starts, all[index].last) - starts.begin() - 1;
  loads.resize(starts.size());
  floors.resize(starts.size());
  overflows.resize(starts.size());
  candidates.resize(starts.size());
}

/// A refused piece will rest on another, so it is at least as high as the
/// lowest top that those can have. Fails if it need not have been refused,
/// since nothing can use the room.
bool Search::raiseRefused(const Pieces &open) {
  for (Piece *piece : llvm::reverse(open)) {
    if (piece->state.refused == none)
      continue;
    int64_t lowest = INT64_MAX, lowestTop = INT64_MAX;
    for (const Piece *other : llvm::reverse(open)) {
      --steps;
      if (other == piece || !other->overlaps(*piece))
        continue;
      lowest = std::min(lowest, other->state.least);
      lowestTop = std::min(lowestTop, other->state.least + other->size);
    }
    if (lowest >= piece->state.refused + piece->size)
      return false;
    if (lowestTop > piece->state.least)
      change(*piece, {lowestTop, piece->state.refused});
  }
  return true;
}

/// Also sorts `open`, highest first, and sets `loads` and `floors`.
bool Search::fitsInEachSection(Pieces &open, Span span) {
  // Few have moved since the last time, which suits an insertion sort.
  for (size_t sorted = 1; sorted < open.size(); ++sorted)
    for (size_t i = sorted;
         i != 0 && open[i - 1]->state.least < open[i]->state.least;
         --i, --steps)
      std::swap(open[i - 1], open[i]);
  std::fill(&loads[span.first], &loads[span.last] + 1, 0);
  int64_t *load = loads.data(), *floor = floors.data();
  for (const Piece *piece : open) {
    int64_t least = piece->state.least, size = piece->size,
            room = capacity - least;
    steps -= 8 + piece->last - piece->first;
    for (size_t section = piece->first, last = piece->last; section <= last;
         ++section) {
      floor[section] = least;
      if ((load[section] += size) > room) {
        overflows[section] += oneOverflow;
        return false;
      }
    }
  }
  return true;
}

/// A piece that nothing else could lie under, in the most urgent section that
/// has one. Null if the lowest pieces have all been refused.
auto Search::choose(const Pieces &open, Span span) -> Piece * {
  std::fill(&candidates[span.first], &candidates[span.last] + 1, nullptr);
  for (Piece *piece : open) {
    int64_t least = piece->state.least;
    if (piece->state.refused != none ||
        !std::all_of(&floors[piece->first], &floors[piece->last] + 1,
                     [&](int64_t floor) { return floor == least; }))
      continue;
    for (unsigned section = piece->first; section <= piece->last; ++section)
      if (!candidates[section] ||
          candidates[section]->priority < piece->priority)
        candidates[section] = piece;
  }
  Piece *chosen = nullptr;
  std::tuple<int64_t, uint64_t, uint64_t> best;
  for (unsigned section = span.first; section <= span.last; ++section) {
    if (!candidates[section])
      continue;
    // The lowest section comes first. Of those, the one that has little room
    // and has often overflowed.
    uint64_t slack =
        (capacity - floors[section] - loads[section]) / (capacity / 1024 + 1);
    std::tuple key(floors[section],
                   ((slack + 16) << 40) / (overflows[section] + oneOverflow),
                   ~candidates[section]->priority);
    if (!chosen || key < best) {
      chosen = candidates[section];
      best = key;
    }
  }
  return chosen;
}

/// Returns the others.
auto Search::place(Piece &piece, const Pieces &open) -> Pieces {
  Pieces rest;
  rest.reserve(open.size());
  int64_t offset = piece.state.least, top = offset + piece.size;
  for (Piece *other : open) {
    if (other == &piece)
      continue;
    rest.push_back(other);
    if (!other->overlaps(piece))
      continue;
    auto least = int64_t(llvm::alignTo(top, other->alignment));
    // With the two the other way round, this has been tried.
    if (other->state.refused == offset && other->commutesWith(piece))
      change(*other, {least, least});
    else if (least >= other->state.least)
      change(*other, {least, none});
  }
  return rest;
}

bool Search::solve(Pieces open, Span span) {
  size_t mark = trail.size();
  while (!hasGivenUp() && raiseRefused(open) && fitsInEachSection(open, span)) {
    Piece *piece = choose(open, span);
    if (!piece)
      continue;
    --choicesLeft;
    size_t beforePlacing = trail.size();
    if (solveApart(place(*piece, open)))
      return true;
    undo(beforePlacing);
    int64_t offset = piece->state.least;
    for (Piece *twin : open)
      if (twin == piece ||
          (twin->size == piece->size && twin->state.least == offset &&
           twin->commutesWith(*piece)))
        change(*twin, {offset, offset});
  }
  undo(mark);
  return false;
}

bool Search::solveApart(const Pieces &open) {
  if (open.empty())
    return true;
  Span whole = {UINT_MAX, 0};
  for (const Piece *piece : open)
    whole = {std::min(whole.first, piece->first),
             std::max(whole.last, piece->last)};
  // For each section, how far the pieces that start there reach; and then, its
  // part.
  SmallVector<unsigned, 128> table(whole.last - whole.first + 1);
  for (const Piece *piece : open)
    table[piece->first - whole.first] =
        std::max(table[piece->first - whole.first], piece->last + 1);
  steps -= int64_t(8 * open.size() + table.size());
  struct Part {
    Span span;
    uint64_t overflows = 0;
    Pieces open;
  };
  SmallVector<Part, 2> parts;
  for (unsigned section = whole.first; section <= whole.last; ++section) {
    unsigned &entry = table[section - whole.first];
    if (entry != 0 && (parts.empty() || parts.back().span.last < section))
      parts.push_back({{section, section}, 0, {}});
    if (entry != 0)
      parts.back().span.last = std::max(parts.back().span.last, entry - 1);
    parts.back().overflows += overflows[section];
    entry = parts.size() - 1;
  }
  if (parts.size() == 1)
    return solve(open, whole);
  for (Piece *piece : open)
    parts[table[piece->first - whole.first]].open.push_back(piece);
  llvm::stable_sort(parts, [](const Part &lhs, const Part &rhs) {
    return lhs.overflows > rhs.overflows;
  });
  return llvm::all_of(parts, [&](Part &part) {
    return solve(std::move(part.open), part.span);
  });
}

/// Prefers in turn the pieces that are longest, that cover most, and that are
/// largest. Later rounds blur that order.
void Search::reorder(unsigned attempt) {
  for (Piece &piece : pieces) {
    uint64_t length = piece.last - piece.first + 1;
    uint64_t height = piece.size / ((capacity >> 20) + 1) + 1;
    const uint64_t orders[] = {(length << 20) + height, length * height,
                               (height << 10) + length};
    uint64_t blur = attempt < std::size(orders) ? 0 : random() % 300;
    piece.priority = orders[attempt % std::size(orders)] * (1000 + blur);
  }
  // Now and then all is forgotten, in case it has led the search astray.
  for (uint64_t &count : overflows)
    count = attempt % 32 == 0 ? 0 : count * 9 / 10;
}

/// The terms of 1, 1, 2, 1, 1, 2, 4, ..., which wastes the least on a search of
/// unknown length (Luby, Sinclair and Zuckerman, 1993).
static int64_t lubyTerm(unsigned position) {
  while (!llvm::isPowerOf2_32(position + 1))
    position -= llvm::bit_floor(position) - 1;
  return (position + 1) / 2;
}

bool Search::run() {
  Pieces open;
  for (Piece &piece : pieces)
    open.push_back(&piece);
  for (Piece &piece : pieces)
    if (piece.isAtBottom)
      open = place(piece, open);
  size_t mark = trail.size();
  for (unsigned attempt = 0; steps > 0; ++attempt) {
    reorder(attempt);
    choicesLeft = 4 * int64_t(pieces.size()) * lubyTerm(attempt + 1);
    if (solveApart(open))
      return true;
    // It has tried everything.
    if (!hasGivenUp())
      return false;
    undo(mark);
  }
  return false;
}

bool packing::searchWithin(ArrayRef<Item> items, uint64_t capacity,
                           int64_t &steps, Packing &packing) {
  if (packing.size <= capacity)
    return true;
  std::vector<unsigned> order;
  for (auto [index, item] : llvm::enumerate(items)) {
    if (item.size != 0)
      order.push_back(index);
    else
      packing.offsets[index] = 0;
  }
  llvm::stable_sort(order, [&](unsigned lhs, unsigned rhs) {
    return items[lhs].first < items[rhs].first;
  });
  auto topOf = [&](unsigned index) {
    return packing.offsets[index] + items[index].size;
  };

  bool fits = true;
  for (ArrayRef<unsigned> rest = order; fits && !rest.empty();) {
    size_t count = 0;
    for (unsigned end = items[rest[0]].last;
         count != rest.size() && items[rest[count]].first <= end; ++count)
      end = std::max(end, items[rest[count]].last);
    ArrayRef<unsigned> part = rest.take_front(count);
    rest = rest.drop_front(count);
    if (llvm::all_of(part,
                     [&](unsigned index) { return topOf(index) <= capacity; }))
      continue;
    if (part.size() > maxItemsInPart) {
      fits = false;
      break;
    }
    Search search(items, part, capacity, steps);
    if ((fits = search.run()))
      for (auto [position, index] : llvm::enumerate(part))
        packing.offsets[index] = search.offsetOf(position);
  }
  packing.size = 0;
  for (unsigned index : order)
    packing.size = std::max(packing.size, topOf(index));
  return fits;
}
