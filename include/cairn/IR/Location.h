//===- Location.h - Where IR came from ------------------------------------===//
//
// Nearly every location is a place in a source buffer, which costs nothing to
// make: its line and column are worked out only when someone asks. The others
// are attributes. A `Location` holds either in eight bytes.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_LOCATION_H
#define CAIRN_IR_LOCATION_H

#include "cairn/IR/Attributes.h"

namespace cairn {

/// A location as an attribute: `loc(...)`.
class LocationAttr : public detail::NodeView<Attribute, NodeKind::UnknownLoc,
                                             NodeKind::FusedLoc> {
public:
  using NodeView::NodeView;
};

class UnknownLoc : public detail::NodeView<LocationAttr, NodeKind::UnknownLoc> {
public:
  using NodeView::NodeView;
  static UnknownLoc get(Context &context);
};

/// `"file":line:column`, or a range that starts there.
class FileLoc : public detail::NodeView<LocationAttr, NodeKind::FileLoc> {
public:
  using NodeView::NodeView;
  static FileLoc get(StringAttr file, unsigned line, unsigned column) {
    return get(file, line, column, line, column);
  }
  static FileLoc get(StringAttr file, unsigned line, unsigned column,
                     unsigned endLine, unsigned endColumn);

  StringAttr file() const { return ref<StringAttr>(0); }
  unsigned line() const { return uint32_t(storage->word >> 32); }
  unsigned column() const { return uint32_t(storage->word); }
  unsigned endLine() const {
    return isRange() ? bytesAs<uint32_t>(2)[0] : line();
  }
  unsigned endColumn() const {
    return isRange() ? bytesAs<uint32_t>(2)[1] : column();
  }
  bool isRange() const { return storage->numBytes != 0; }
};

/// `"name"(child)`
class NameLoc : public detail::NodeView<LocationAttr, NodeKind::NameLoc> {
public:
  using NodeView::NodeView;
  /// With no child, it is unknown.
  static NameLoc get(StringAttr name, LocationAttr child = {});

  StringAttr name() const { return ref<StringAttr>(0); }
  LocationAttr child() const { return ref<LocationAttr>(1); }
};

/// `callsite(callee at caller)`
class CallSiteLoc
    : public detail::NodeView<LocationAttr, NodeKind::CallSiteLoc> {
public:
  using NodeView::NodeView;
  static CallSiteLoc get(LocationAttr callee, LocationAttr caller);

  LocationAttr callee() const { return ref<LocationAttr>(0); }
  LocationAttr caller() const { return ref<LocationAttr>(1); }
};

/// `fused<metadata>[locations]`
class FusedLoc : public detail::NodeView<LocationAttr, NodeKind::FusedLoc> {
public:
  using NodeView::NodeView;
  /// Flattens, and drops duplicates and unknowns; what is left may be a
  /// location of another kind.
  static LocationAttr get(Context &context, ArrayRef<LocationAttr> locations,
                          Attribute metadata = {});

  /// May be null.
  Attribute metadata() const { return ref<Attribute>(0); }
  ArrayRef<LocationAttr> locations() const { return refs<LocationAttr>(1); }
};

class Location {
public:
  /// The unknown location.
  constexpr Location() = default;
  Location(LocationAttr attr)
      : bits(!attr || attr.kind() == NodeKind::UnknownLoc
                 ? 0
                 : reinterpret_cast<uintptr_t>(attr.node())) {}

  /// A byte of one of the context's source buffers.
  static Location inBuffer(unsigned buffer, uint32_t offset) {
    Location location;
    location.bits = uint64_t(offset) << 32 | uint64_t(buffer) << 1 | 1;
    return location;
  }
  /// These two keep within the limits on depth and size: past them, the result
  /// is the first location alone.
  static Location fused(Context &context, ArrayRef<Location> locations,
                        Attribute metadata = {});
  static Location callSite(Context &context, Location callee, Location caller);

  bool isUnknown() const { return bits == 0; }
  bool isInBuffer() const { return (bits & 1) != 0; }
  unsigned buffer() const { return uint32_t(bits) >> 1; }
  uint32_t offset() const { return uint32_t(bits >> 32); }
  /// The attribute that it holds; null if it is unknown or in a buffer.
  LocationAttr attr() const {
    return LocationAttr(
        isInBuffer() ? nullptr : reinterpret_cast<const detail::Node *>(bits));
  }

  /// Never null. A place in a buffer becomes a `FileLoc`.
  LocationAttr toAttr(Context &context) const;
  /// The first file position inside it, a callee before its caller; or null.
  FileLoc findFileLoc(Context &context) const;
  /// Prints `loc(...)`.
  void print(Context &context, raw_ostream &os) const;

  /// A place in a buffer does not equal the `FileLoc` for it.
  bool operator==(const Location &) const = default;

private:
  uint64_t bits = 0;
};

} // namespace cairn

#endif // CAIRN_IR_LOCATION_H
