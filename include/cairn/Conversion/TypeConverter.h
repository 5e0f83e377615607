//===- TypeConverter.h - Which type takes the place of which --------------===//
//
// A conversion is given one of these. A subclass says how to convert a type,
// and this class remembers the answers.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_CONVERSION_TYPECONVERTER_H
#define CAIRN_CONVERSION_TYPECONVERTER_H

#include "cairn/IR/Types.h"
#include "llvm/ADT/DenseMap.h"

namespace cairn {

/// For one thread at a time.
class TypeConverter {
public:
  virtual ~TypeConverter();

  /// Null if `type` has no counterpart. A type of the target is its own.
  Type convert(Type type) {
    auto found = known.find(type);
    return found == known.end() ? computeAndRemember(type) : found->second;
  }

protected:
  /// Called once for each type. It may `convert` the types inside that one.
  virtual Type compute(Type type) = 0;

private:
  Type computeAndRemember(Type type);

  DenseMap<Type, Type> known;
};

} // namespace cairn

#endif // CAIRN_CONVERSION_TYPECONVERTER_H
