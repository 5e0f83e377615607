//===- InPlaceClasses.cpp - Which tensors share a buffer, and where in it -===//

#include "Memory/Bufferize/InPlaceAnalysis.h"

using namespace cairn;

/// A view that is nested deeper is only known to be in its class.
static constexpr unsigned maxViewDepth = 8;
/// A write that would have to rule out more reads than this gets a copy.
static constexpr unsigned maxExcusedReads = 256;

auto InPlaceAnalysis::addPlace(unsigned birth, bool isWritable, bool hasNoGaps)
    -> PlaceId {
  auto buffer = ClassId(classes.size());
  classes.push_back({buffer, birth});
  places.push_back(
      {.buffer = buffer, .isWritable = isWritable, .hasNoGaps = hasNoGaps});
  return places.size() - 1;
}

auto InPlaceAnalysis::addView(OpOperand &source, PlaceId parent) -> PlaceId {
  if (places[parent].depth == maxViewDepth) {
    pin(parent);
    places.push_back(
        {.buffer = classOf(parent), .isWritable = places[parent].isWritable});
  } else {
    places.push_back({.parent = parent,
                      .view = &source,
                      .depth = uint8_t(places[parent].depth + 1),
                      .isWritable = places[parent].isWritable});
  }
  return places.size() - 1;
}

/// A place that may be any of `sources`, or any part of them.
auto InPlaceAnalysis::addAlias(ArrayRef<PlaceId> sources, unsigned birth)
    -> PlaceId {
  PlaceId alias = addPlace(birth, /*isWritable=*/true);
  for (PlaceId source : sources) {
    places[alias].isWritable &= places[source].isWritable;
    unite(alias, source);
  }
  return alias;
}

auto InPlaceAnalysis::placeOf(Value tensor) -> PlaceId {
  PlaceId &place = tensors[tensor].place;
  // In a graph region, a use may come before its definition.
  if (place == 0)
    place = addPlace(0, /*isWritable=*/false);
  while (places[place].sameAs != 0)
    place = places[place].sameAs;
  return place;
}

auto InPlaceAnalysis::classOf(PlaceId place) -> ClassId {
  while (places[place].buffer == 0)
    place = places[place].parent;
  ClassId id = places[place].buffer;
  while (classes[id].leader != id)
    id = classes[id].leader = classes[classes[id].leader].leader;
  return id;
}

void InPlaceAnalysis::unite(PlaceId lhs, PlaceId rhs) {
  pin(lhs);
  pin(rhs);
  Class *kept = &classes[classOf(lhs)], *joined = &classes[classOf(rhs)];
  if (kept == joined)
    return;
  if (kept->live.size() < joined->live.size())
    std::swap(kept, joined);
  kept->live.append(std::exchange(joined->live, {}));
  kept->birth = std::min(kept->birth, joined->birth);
  kept->carriedUntil = std::max(kept->carriedUntil, joined->carriedUntil);
  kept->isWritten |= joined->isWritten;
  kept->mayBeCloned |= joined->mayBeCloned;
  kept->escape = kept->escape ? kept->escape : joined->escape;
  joined->leader = kept->leader;
}

void InPlaceAnalysis::pin(PlaceId place) {
  for (; places[place].buffer == 0; place = places[place].parent)
    places[place].isPinned = true;
}

void InPlaceAnalysis::define(Value tensor, PlaceId place,
                             bool isUninitialized) {
  tensors[tensor] = {place, isUninitialized};
  if (!isUninitialized && !reads.of(tensor).empty())
    classes[classOf(place)].live.push_back(tensor);
}

bool InPlaceAnalysis::isWithinSlice(PlaceId inner, PlaceId whole,
                                    const SliceKey &slice) const {
  for (; places[inner].buffer == 0; inner = places[inner].parent)
    if (places[inner].parent == whole)
      return reads.useOf(*places[inner].view).slice == slice;
  return false;
}

/// `read`, if it is a view that could have been a copy all along, and that
/// `written` does not lie in. Otherwise zero.
auto InPlaceAnalysis::findDetachable(PlaceId read, PlaceId written) const
    -> PlaceId {
  if (places[read].buffer != 0 || places[read].isPinned)
    return 0;
  for (; places[written].buffer == 0; written = places[written].parent)
    if (written == read)
      return 0;
  return read;
}

void InPlaceAnalysis::detach(PlaceId view, Operation *writer) {
  if (places[view].buffer != 0)
    return;
  Operation *op = places[view].view->owner();
  auto buffer = ClassId(classes.size());
  classes.push_back({buffer, reads.beginOf(op)});
  places[view].buffer = buffer;
  decided.copiedViews.insert(reads.useOf(*places[view].view).result);
  if (module.options.remarks)
    (op->emitRemark()
     << "this view is copied, since it is read after its source is written")
            .attachNote(writer->location())
        << "the write is here";
}

bool InPlaceAnalysis::isInOtherArm(unsigned position) const {
  return llvm::any_of(arms, [&](auto arm) {
    return arm.first < position && position < arm.second;
  });
}

/// If `views` is given, a view that can be copied instead is added to it, and
/// is no conflict.
auto InPlaceAnalysis::findLaterRead(PlaceId written, unsigned position,
                                    SmallVectorImpl<PlaceId> *views)
    -> Conflict {
  SmallVectorImpl<Value> &live = classes[classOf(written)].live;
  unsigned numExcused = 0;
  for (size_t i = live.size(); i-- != 0;) {
    ArrayRef<TensorReads::Read> own = reads.of(live[i]);
    if (own.back().position <= position) {
      live[i] = live.back();
      live.pop_back();
      continue;
    }
    PlaceId place = placeOf(live[i]);
    for (const TensorReads::Read &read : llvm::reverse(own)) {
      if (read.position <= position)
        break;
      if (++numExcused > maxExcusedReads)
        return {"its buffer may be read later", read.use->owner()};
      if (isInOtherArm(read.position) ||
          (read.sparesSlice &&
           isWithinSlice(written, place, reads.useOf(*read.use).slice)))
        continue;
      if (!views || findDetachable(place, written) == 0)
        return {read.position == reads.beginOf(read.use->owner())
                    ? "its buffer is read later"
                    : "its buffer is read again as a loop or a body repeats",
                read.use->owner()};
      views->push_back(place);
      break;
    }
  }
  return {};
}
