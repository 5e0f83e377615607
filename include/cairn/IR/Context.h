//===- Context.h - The owner of all IR ------------------------------------===//
//
// A context owns the arenas that IR lives in, interned types and attributes,
// source buffers, dialects and the diagnostic handler. Destroying it frees all
// of them, attached or not. Two contexts share nothing.
//
// A context is used from one thread at a time, except while a pass runs on
// sibling ops at once.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_CONTEXT_H
#define CAIRN_IR_CONTEXT_H

#include "cairn/Support/LLVM.h"

#include <atomic>
#include <memory>

namespace cairn {

class DiagnosticEngine;
class InterfaceTable;
class OpKind;
class RewriteTracker;
class SourceManager;
struct DialectDef;
struct OpDef;

namespace detail {
struct ContextImpl;
class Interner;
} // namespace detail

/// Attaches interfaces to ops and types; see InterfaceTable.h.
using InterfaceProvider = void (*)(InterfaceTable &);

class Context {
public:
  /// Starts with no dialect.
  Context();
  Context(const Context &) = delete;
  Context &operator=(const Context &) = delete;
  ~Context();

  /// Makes a dialect known by name. The definition must outlive the context.
  /// Fails if another dialect has that name.
  LogicalResult addDialect(const DialectDef &dialect);
  const DialectDef *findDialect(StringRef name) const;
  /// In the order that they were added.
  ArrayRef<const DialectDef *> dialects() const;
  /// Has `provider` attach its interfaces. It runs when one is first looked
  /// for, so a run that only parses and prints does not pay for it.
  void addInterfaces(InterfaceProvider provider);
  /// What all providers have attached.
  const InterfaceTable &interfaces();
  /// Destroys `object` after all IR, as a loaded dialect's storage needs.
  void keepAlive(std::shared_ptr<void> object);

  bool allowsUnregisteredDialects() const { return allowUnregistered; }
  void allowUnregisteredDialects(bool allow = true) {
    allowUnregistered = allow;
  }

  /// The kind of op that `def` describes.
  const OpKind &opKind(const OpDef &def);
  /// The kind with this full name: unregistered, if no dialect defines it.
  const OpKind &opKind(StringRef name);
  /// The definition with this full name, or null.
  const OpDef *findOp(StringRef name) const;

  /// False if no tensor type has been made, which saves a walk to look for one.
  bool hasTensorTypes() const { return hasMadeTensorType; }

  SourceManager &sources();
  DiagnosticEngine &diagnostics();

  /// Memory that lasts as long as the context, from this thread's arena,
  /// aligned to eight bytes.
  void *allocate(size_t size);

  /// The most threads that may work at once. 0 means one for each core.
  void setThreadLimit(unsigned limit);
  unsigned threadLimit() const;
  /// Whether several threads are at work now, so that shared state needs locks.
  bool isParallel() const { return parallel; }

  /// What numbers and records named rewrites, or null if nothing does.
  RewriteTracker *rewriteTracker() const { return tracker; }
  void setRewriteTracker(RewriteTracker *newTracker) { tracker = newTracker; }

  detail::Interner &interner() { return *internerState; }
  detail::ContextImpl &impl() { return *state; }

private:
  friend struct detail::ContextImpl;
  friend class RankedTensorType;
  friend class UnrankedTensorType;

  std::unique_ptr<detail::ContextImpl> state;
  std::unique_ptr<detail::Interner> internerState;
  RewriteTracker *tracker = nullptr;
  std::atomic<bool> hasMadeTensorType = false;
  bool allowUnregistered = false;
  bool parallel = false;
};

} // namespace cairn

#endif // CAIRN_IR_CONTEXT_H
