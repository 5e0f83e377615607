#include "Dialect/Arith/Hooks.h"
#include "Dialect/Linalg/Hooks.h"
using namespace cairn;
void linalg::addRewrites(PatternSet &) {}
Operation *linalg::materializeConstant(Builder &b, Attribute v, Type t) {
  return arith::materializeConstant(b, v, t);
}
