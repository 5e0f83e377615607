//===- ConstantPool.cpp - Hoists and merges constants ---------------------===//

#include "Rewrite/ConstantPool.h"
#include "cairn/Interfaces/Constants.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

bool ConstantPool::add(Operation *constant) {
  Value result = constant->result();
  Key key = {&constant->kind(), constantValue(result), result.type()};
  Operation *&pooled = constants[key];
  // A constant that serves other places than its own has no one location.
  if (pooled) {
    NamedRewrite rewrite(constant, "merge-constant");
    if (!rewrite)
      return true;
    pooled->setLocation(Location());
    constant->replaceWith(pooled);
    return false;
  }

  if (constant->block() == &entry && constant->prev() == lastPooled) {
    pooled = lastPooled = constant;
  } else if (NamedRewrite rewrite{constant, "hoist-constant"}) {
    constant->moveTo(entry, entry.frontOrNull());
    constant->setLocation(Location());
    pooled = constant;
    if (!lastPooled)
      lastPooled = constant;
  }
  return true;
}
