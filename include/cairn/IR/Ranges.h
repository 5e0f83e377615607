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

/// The bytes from one element to the next. The lowest bit, which a stride never
/// has, says that the elements are types themselves, rather than values.
struct Stride {
  static constexpr Stride ofValues(size_t bytes) { return Stride(bytes); }
  static constexpr Stride ofTypes() { return Stride(sizeof(Type) | 1); }
  explicit constexpr Stride(uint64_t bits) : bits(bits) {}

  ptrdiff_t bytes() const { return ptrdiff_t(bits & ~uint64_t(1)); }
  bool operator==(const Stride &) const = default;

  uint64_t bits;
};

/// What the two ranges have in common, given `Range::operator[]`.
template <typename Range, typename T>
class StridedRange {
public:
  class Iterator
      : public llvm::iterator_facade_base<
            Iterator, std::random_access_iterator_tag, T, ptrdiff_t, T *, T> {
  public:
    Iterator() = default;
    Iterator(const char *position, Stride stride)
        : position(position), stride(stride) {}

    T operator*() const { return Range::load(position, stride); }
    T operator[](ptrdiff_t offset) const { return *(*this + offset); }
    bool operator==(const Iterator &other) const {
      return position == other.position;
    }
    bool operator<(const Iterator &other) const {
      return position < other.position;
    }
    using Iterator::iterator_facade_base::operator-;
    ptrdiff_t operator-(const Iterator &other) const {
      return (position - other.position) / stride.bytes();
    }
    Iterator &operator+=(ptrdiff_t offset) {
      position += offset * stride.bytes();
      return *this;
    }
    Iterator &operator-=(ptrdiff_t offset) { return *this += -offset; }

  private:
    const char *position = nullptr;
    Stride stride = Stride::ofValues(sizeof(Value));
  };

  size_t size() const { return uint32_t(extent); }
  bool empty() const { return size() == 0; }
  Iterator begin() const { return {base, stride()}; }
  Iterator end() const { return {address(size()), stride()}; }
  std::reverse_iterator<Iterator> rbegin() const {
    return std::reverse_iterator(end());
  }
  std::reverse_iterator<Iterator> rend() const {
    return std::reverse_iterator(begin());
  }

  T operator[](size_t index) const {
    assert(index < size() && "index out of range");
    return Range::load(address(index), stride());
  }
  T front() const { return (*this)[0]; }
  T back() const { return (*this)[size() - 1]; }

  Range slice(size_t start, size_t length) const {
    assert(start + length <= size() && "slice out of range");
    Range result = static_cast<const Range &>(*this);
    result.base = address(start);
    result.extent = extentOf(length, stride());
    return result;
  }
  // NOLINTBEGIN(readability-identifier-naming): as in ArrayRef.
  Range drop_front(size_t n = 1) const { return slice(n, size() - n); }
  Range drop_back(size_t n = 1) const { return slice(0, size() - n); }
  Range take_front(size_t n = 1) const { return slice(0, n); }
  Range take_back(size_t n = 1) const { return slice(size() - n, n); }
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
  StridedRange(const void *base, size_t count, Stride stride)
      : base(static_cast<const char *>(base)), extent(extentOf(count, stride)) {
  }

  static uint64_t extentOf(size_t count, Stride stride) {
    return stride.bits << 32 | uint32_t(count);
  }
  Stride stride() const { return Stride(extent >> 32); }
  const char *address(size_t index) const {
    return base + index * stride().bytes();
  }

  const char *base = nullptr;
  /// The stride and the size. As separate fields, GCC joins them through memory
  /// whenever a range is passed or returned, which stalls.
  uint64_t extent = extentOf(0, Stride::ofValues(sizeof(Value)));
};

} // namespace detail

class ValueRange : public detail::StridedRange<ValueRange, Value> {
public:
  ValueRange() = default;
  ValueRange(const Value &value)
      : StridedRange(&value, 1, detail::Stride::ofValues(sizeof(Value))) {}
  ValueRange(const std::initializer_list<Value> &values)
      : StridedRange(values.begin(), values.size(),
                     detail::Stride::ofValues(sizeof(Value))) {}
  /// From an `ArrayRef`, a `SmallVector` or the like.
  template <typename Array>
    requires std::is_convertible_v<decltype(std::data(std::declval<Array &>())),
                                   const Value *>
  ValueRange(const Array &values)
      : StridedRange(std::data(values), std::size(values),
                     detail::Stride::ofValues(sizeof(Value))) {}

  static ValueRange ofOperands(const OpOperand *first, size_t count) {
    return {first, count, detail::Stride::ofValues(sizeof(OpOperand))};
  }
  static ValueRange ofResults(const detail::ValueStorage *first, size_t count) {
    return {first, count,
            detail::Stride::ofValues(sizeof(detail::ValueStorage))};
  }

  inline TypeRange types() const;

private:
  friend StridedRange;
  friend class TypeRange;
  using StridedRange::StridedRange;

  static Value load(const char *position, detail::Stride stride) {
    if (stride == detail::Stride::ofValues(sizeof(detail::ValueStorage)))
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
  TypeRange(const Type &type)
      : StridedRange(&type, 1, detail::Stride::ofTypes()) {}
  TypeRange(const std::initializer_list<Type> &types)
      : StridedRange(types.begin(), types.size(), detail::Stride::ofTypes()) {}
  /// From an `ArrayRef`, a `SmallVector` or the like.
  template <typename Array>
    requires std::is_convertible_v<decltype(std::data(std::declval<Array &>())),
                                   const Type *>
  TypeRange(const Array &types)
      : StridedRange(std::data(types), std::size(types),
                     detail::Stride::ofTypes()) {}
  explicit TypeRange(ValueRange values)
      : StridedRange(values.base, values.size(), values.stride()) {}

private:
  friend StridedRange;

  static Type load(const char *position, detail::Stride stride) {
    return stride == detail::Stride::ofTypes()
               ? *reinterpret_cast<const Type *>(position)
               : ValueRange::load(position, stride).type();
  }
};

TypeRange ValueRange::types() const { return TypeRange(*this); }

/// Prints the types with commas between them.
raw_ostream &operator<<(raw_ostream &os, TypeRange types);

} // namespace cairn

#endif // CAIRN_IR_RANGES_H
