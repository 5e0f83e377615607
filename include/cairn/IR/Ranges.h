//===- Ranges.h - Views of values and of types ----------------------------===//
//
// Operands, results and arrays all hold values at a fixed stride, so one small
// class can view any of them. Like `ArrayRef`, a range owns nothing; one over
// an op's operands ends its life when their number changes.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_RANGES_H
#define CAIRN_IR_RANGES_H

#include "cairn/IR/Value.h"

namespace cairn {

class TypeRange;

namespace detail {

/// What the two ranges have in common, given `Range::operator[]`.
template <typename Range, typename T>
class StridedRange {
public:
  class Iterator
      : public llvm::iterator_facade_base<
            Iterator, std::random_access_iterator_tag, T, ptrdiff_t, T *, T> {
  public:
    Iterator() = default;
    Iterator(const char *position, uint16_t stride, bool holdsTypes)
        : position(position), stride(stride), holdsTypes(holdsTypes) {}

    T operator*() const { return Range::load(position, stride, holdsTypes); }
    T operator[](ptrdiff_t offset) const { return *(*this + offset); }
    bool operator==(const Iterator &other) const {
      return position == other.position;
    }
    bool operator<(const Iterator &other) const {
      return position < other.position;
    }
    using Iterator::iterator_facade_base::operator-;
    ptrdiff_t operator-(const Iterator &other) const {
      return (position - other.position) / stride;
    }
    Iterator &operator+=(ptrdiff_t offset) {
      position += offset * stride;
      return *this;
    }
    Iterator &operator-=(ptrdiff_t offset) { return *this += -offset; }

  private:
    const char *position = nullptr;
    uint16_t stride = sizeof(void *);
    bool holdsTypes = false;
  };

  size_t size() const { return count; }
  bool empty() const { return count == 0; }
  Iterator begin() const { return {base, stride, holdsTypes}; }
  Iterator end() const { return {address(count), stride, holdsTypes}; }
  std::reverse_iterator<Iterator> rbegin() const {
    return std::reverse_iterator(end());
  }
  std::reverse_iterator<Iterator> rend() const {
    return std::reverse_iterator(begin());
  }

  T operator[](size_t index) const {
    assert(index < count && "index out of range");
    return Range::load(address(index), stride, holdsTypes);
  }
  T front() const { return (*this)[0]; }
  T back() const { return (*this)[count - 1]; }

  Range slice(size_t start, size_t length) const {
    assert(start + length <= count && "slice out of range");
    Range result = static_cast<const Range &>(*this);
    result.base = address(start);
    result.count = length;
    return result;
  }
  // NOLINTBEGIN(readability-identifier-naming): as in ArrayRef.
  Range drop_front(size_t n = 1) const { return slice(n, count - n); }
  Range drop_back(size_t n = 1) const { return slice(0, count - n); }
  Range take_front(size_t n = 1) const { return slice(0, n); }
  Range take_back(size_t n = 1) const { return slice(count - n, n); }
  // NOLINTEND(readability-identifier-naming)

  /// A copy, which outlives changes to the IR.
  SmallVector<T, 6> vec() const { return SmallVector<T, 6>(begin(), end()); }

  friend bool operator==(const Range &lhs, const Range &rhs) {
    if (lhs.size() != rhs.size())
      return false;
    for (size_t i = 0, e = lhs.size(); i != e; ++i)
      if (lhs[i] != rhs[i])
        return false;
    return true;
  }

protected:
  StridedRange() = default;
  StridedRange(const void *base, size_t count, size_t stride,
               bool holdsTypes = false)
      : base(static_cast<const char *>(base)), count(count), stride(stride),
        holdsTypes(holdsTypes) {}

  const char *address(size_t index) const { return base + index * stride; }

  const char *base = nullptr;
  uint32_t count = 0;
  uint16_t stride = sizeof(void *);
  /// Whether the elements are types themselves, rather than values.
  bool holdsTypes = false;
};

} // namespace detail

class ValueRange : public detail::StridedRange<ValueRange, Value> {
public:
  ValueRange() = default;
  ValueRange(const Value &value) : StridedRange(&value, 1, sizeof(Value)) {}
  ValueRange(const std::initializer_list<Value> &values)
      : StridedRange(values.begin(), values.size(), sizeof(Value)) {}
  /// From an `ArrayRef`, a `SmallVector` or the like.
  template <typename Array>
    requires std::is_convertible_v<decltype(std::data(std::declval<Array &>())),
                                   const Value *>
  ValueRange(const Array &values)
      : StridedRange(std::data(values), std::size(values), sizeof(Value)) {}

  static ValueRange ofOperands(const OpOperand *first, size_t count) {
    return {first, count, sizeof(OpOperand)};
  }
  static ValueRange ofResults(const detail::ValueStorage *first, size_t count) {
    return {first, count, sizeof(detail::ValueStorage)};
  }

  inline TypeRange types() const;

private:
  friend StridedRange;
  friend class TypeRange;
  using StridedRange::StridedRange;

  static Value load(const char *position, uint16_t stride, bool = false) {
    if (stride == sizeof(detail::ValueStorage))
      return Value::fromOpaquePointer(position);
    // An operand, too, begins with the pointer to its value.
    const void *pointer;
    std::memcpy(&pointer, position, sizeof(pointer));
    return Value::fromOpaquePointer(pointer);
  }
};

class TypeRange : public detail::StridedRange<TypeRange, Type> {
public:
  TypeRange() = default;
  TypeRange(const Type &type) : StridedRange(&type, 1, sizeof(Type), true) {}
  TypeRange(const std::initializer_list<Type> &types)
      : StridedRange(types.begin(), types.size(), sizeof(Type), true) {}
  /// From an `ArrayRef`, a `SmallVector` or the like.
  template <typename Array>
    requires std::is_convertible_v<decltype(std::data(std::declval<Array &>())),
                                   const Type *>
  TypeRange(const Array &types)
      : StridedRange(std::data(types), std::size(types), sizeof(Type), true) {}
  explicit TypeRange(ValueRange values)
      : StridedRange(values.base, values.count, values.stride) {}

private:
  friend StridedRange;

  static Type load(const char *position, uint16_t stride, bool holdsTypes) {
    return holdsTypes ? *reinterpret_cast<const Type *>(position)
                      : ValueRange::load(position, stride).type();
  }
};

TypeRange ValueRange::types() const { return TypeRange(*this); }

/// Prints the types with commas between them.
raw_ostream &operator<<(raw_ostream &os, TypeRange types);

} // namespace cairn

#endif // CAIRN_IR_RANGES_H
