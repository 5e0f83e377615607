//===- RewriteCounter.cpp - Numbers rewrites ------------------------------===//

#include "Rewrite/RewriteCounter.h"

using namespace cairn;

RewriteCounter::RewriteCounter(Operation *root, uint64_t limit)
    : context(root->context()), outer(context.rewriteTracker()), limit(limit) {
  attach(root);
  context.setRewriteTracker(this);
}

RewriteCounter::~RewriteCounter() { context.setRewriteTracker(outer); }

bool RewriteCounter::beginRewrite(Operation *op, StringRef name,
                                  bool isOptional) {
  if (depth == 0) {
    if (isOptional && count() >= limit)
      return false;
    rewriteBegan(op);
    current = {pass, name, op->location(), isOptional ? count() + 1 : 0};
    changed = false;
  }
  ++depth;
  return true;
}

void RewriteCounter::endRewrite() {
  if (--depth != 0 || !changed)
    return;
  if (current.number != 0)
    latest = current;
  rewriteApplied(current);
}
