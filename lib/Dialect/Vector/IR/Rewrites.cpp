#include "Dialect/Arith/Hooks.h"
#include "Dialect/Vector/Hooks.h"
using namespace cairn;
void vector::addRewrites(PatternSet &) {}
Operation *vector::materializeConstant(Builder &b, Attribute v, Type t) {
  return arith::materializeConstant(b, v, t);
}
