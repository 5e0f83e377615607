//===- NamedRewrite.h - One unit of transformation ------------------------===//
//
// Every change that a pass makes belongs to a named rewrite, which is what
// bisection, history and traces count:
//
//   if (NamedRewrite rewrite{alloc, "promote-buffer"})
//     promote(alloc);
//
// An optional rewrite may be refused, and the IR must be valid without it, and
// after it. With no tracker this costs one test of a pointer.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_REWRITE_NAMEDREWRITE_H
#define CAIRN_REWRITE_NAMEDREWRITE_H

#include "cairn/IR/Operation.h"

namespace cairn {

/// Is told where passes and rewrites begin and end, and learns what they do by
/// listening. See `Context::setRewriteTracker`.
class RewriteTracker {
public:
  virtual ~RewriteTracker();

  virtual void beginPass(StringRef name) {}
  virtual void endPass() {}
  /// Returns whether the rewrite may go ahead, which is ignored unless it is
  /// optional. If it goes ahead, `endRewrite` follows. Rewrites may nest: an
  /// inner one is part of the outermost, and must not be refused.
  virtual bool beginRewrite(Operation *op, StringRef name, bool isOptional) = 0;
  virtual void endRewrite() = 0;
};

class NamedRewrite {
public:
  /// A step of a lowering is required.
  enum Need : uint8_t { Optional, Required };

  /// `op` is what the rewrite is about; it may be erased by it.
  NamedRewrite(Operation *op, StringRef name, Need need = Optional)
      : tracker(op->context().rewriteTracker()) {
    if (tracker)
      allowed =
          tracker->beginRewrite(op, name, need == Optional) || need == Required;
  }
  NamedRewrite(const NamedRewrite &) = delete;
  NamedRewrite &operator=(const NamedRewrite &) = delete;
  ~NamedRewrite() {
    if (tracker && allowed)
      tracker->endRewrite();
  }

  explicit operator bool() const { return allowed; }

private:
  RewriteTracker *tracker;
  bool allowed = true;
};

} // namespace cairn

#endif // CAIRN_REWRITE_NAMEDREWRITE_H
