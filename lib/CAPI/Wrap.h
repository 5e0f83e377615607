//===- Wrap.h - Between the handles of the C API and the IR ---------------===//
//
// Every entry point takes its arguments through `Arguments`, or through `query`
// if it has one handle, so that none can forget a check. What follows a passed
// check must hold for the core, whose assertions are about our own bugs.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CAPI_WRAP_H
#define CAIRN_LIB_CAPI_WRAP_H

#include "cairn-c/Attributes.h"
#include "cairn/IR/AffineExpr.h"
#include "cairn/IR/Listener.h"
#include "cairn/Pass/Pipeline.h"
#include "llvm/ADT/DenseSet.h"

#include <map>

namespace cairn::capi {

struct PassManagerState {
  Pipeline pipeline;
  bool verifyEach = true;
  bool printBeforeAll = false;
  bool printAfterAll = false;
};

/// What a `CairnContext` points at. All IR that the API sees is in one of
/// these.
struct ApiContext : Context {
  static ApiContext &of(Context &context) {
    return static_cast<ApiContext &>(context);
  }

  /// Listeners and handlers hear of changes on the calling thread only.
  void updateThreadLimit() {
    setThreadLimit(listeners.empty() ? wantedThreads : 1);
  }

  PassRegistry passes;
  // By the ids of their handles, which are never reused.
  std::map<uint64_t, PassManagerState> passManagers;
  std::map<uint64_t, std::unique_ptr<Listener>> listeners;
  std::map<uint64_t, ScopedDiagnosticHandler> handlers;
  uint64_t lastId = 0;

  /// Dialects' types and attributes that their parse hooks have accepted.
  llvm::DenseSet<const detail::Node *> acceptedNodes;
  unsigned wantedThreads = 0;
  /// Set while a listener or a handler runs, in the middle of the core's work.
  bool isInCallback = false;
  /// The number of walks whose callbacks are running.
  unsigned numWalks = 0;
};

/// Converts to whatever a function returns on failure.
struct Failed {
  template <typename T>
  operator T() const {
    return {};
  }
};

/// Records an error, unless there is one already.
Failed fail(CairnError error, const Twine &message);
inline Failed invalid(const Twine &message) {
  return fail(CairnErrorInvalidArgument, message);
}
/// Fails unless `index` is in [0, size).
bool checkIndex(intptr_t index, uint64_t size);
/// Fails if a new type, attribute, location or expression is too deep or large.
bool checkLimits(detail::NodeHandle node);

/// Fails if two entries have one name.
bool checkDistinctNames(ArrayRef<NamedAttribute> entries);

/// The element at `index`; or zero, and an error.
template <typename Range>
auto at(const Range &range, intptr_t index) {
  using Element = std::decay_t<decltype(range[0])>;
  return checkIndex(index, range.size()) ? range[index] : Element();
}

// Null gives a null handle.
CairnOperation wrap(Operation *op);
CairnRegion wrap(Region *region);
CairnBlock wrap(Block *block);
CairnValue wrap(Value value);
CairnType wrap(Type type);
CairnAttribute wrap(Attribute attr);
CairnAffineExpr wrap(AffineExpr expr);
CairnLocation wrap(Context &context, Location location);
inline CairnString wrap(StringRef text) { return {text.data(), text.size()}; }
template <typename T>
  requires std::is_aggregate_v<T> || std::is_scalar_v<T>
T wrap(T plain) {
  return plain;
}

/// For a node that was just built from a caller's parts.
template <typename Node>
auto wrapNew(Node node) {
  return wrap(checkLimits(node) ? node : Node());
}

inline StringRef unwrap(CairnString text) {
  return text.data ? StringRef(text.data, text.length) : "";
}

/// Unwraps the arguments of one call. After a fault, it has recorded an error,
/// converts to false, and what it has returned must not be used.
class Arguments {
public:
  explicit operator bool() const { return isGood; }
  /// The same, and also fails inside a listener or a handler.
  bool mayChange();

  ApiContext *get(CairnContext handle);
  Operation *get(CairnOperation handle);
  Region *get(CairnRegion handle);
  Block *get(CairnBlock handle);
  Value get(CairnValue handle);
  Type get(CairnType handle);
  Attribute get(CairnAttribute handle);
  LocationAttr get(CairnLocation handle);
  AffineExpr get(CairnAffineExpr handle);
  NamedAttribute get(CairnNamedAttribute entry);

  /// Accepts a null handle.
  template <typename Handle>
  auto optional(Handle handle) {
    return CAIRN_IS_NULL(handle) ? decltype(get(handle))() : get(handle);
  }

  /// Demands one class of type, attribute, location or expression.
  template <typename T, typename Handle>
  T getAs(Handle handle) {
    auto node = get(handle);
    if (node && !isa<T>(node))
      reject(CairnErrorInvalidArgument,
             "the argument is not of the kind that this function takes");
    return isGood ? T(node.node()) : T();
  }

  template <typename T>
  ArrayRef<T> array(size_t size, const T *items) {
    if (size == 0 || items)
      return ArrayRef<T>(items, size);
    reject(CairnErrorNullHandle, "a list that is not empty is null");
    return {};
  }

  template <typename Handle>
  auto list(size_t size, const Handle *items) {
    SmallVector<decltype(get(*items)), 4> result;
    for (Handle item : array(size, items))
      result.push_back(get(item));
    return result;
  }

  /// The entry that a handle names in one of the context's maps, or null.
  template <typename Handle, typename T>
  T *find(Handle handle, std::map<uint64_t, T> ApiContext::*map) {
    if (!get(handle.context))
      return nullptr;
    auto found = (owner->*map).find(handle.id);
    if (found != (owner->*map).end())
      return &found->second;
    reject(CairnErrorStaleHandle, "the object was destroyed or detached");
    return nullptr;
  }

  /// The one context of all the arguments.
  ApiContext &context() const { return *owner; }

private:
  void *tracked(CairnContext context, uint64_t id, const char *noun);
  const detail::Node *interned(CairnContext context, uint64_t id);
  void reject(CairnError error, const Twine &message);

  ApiContext *owner = nullptr;
  bool isGood = true;
};

/// Wraps what `read` gives for the object of `handle`, as a `T` if one is
/// named.
template <typename T = void, typename Handle, typename Read>
auto query(Handle handle, Read read) {
  Arguments args;
  auto object = [&] {
    if constexpr (std::is_void_v<T>)
      return args.get(handle);
    else
      return args.getAs<T>(handle);
  }();
  return args ? wrap(read(object)) : decltype(wrap(read(object)))();
}

/// Hands over text once it is complete, so that the callback may do anything.
bool deliver(CairnStringCallback callback, void *userData,
             function_ref<void(raw_ostream &)> write);

template <typename Handle>
bool printNode(Handle handle, CairnStringCallback callback, void *userData) {
  return query(handle, [&](auto node) {
    return deliver(callback, userData, [&](raw_ostream &os) { os << node; });
  });
}

/// Fails if `text` is too long to be parsed.
bool checkSourceSize(CairnString text);

} // namespace cairn::capi

#endif // CAIRN_LIB_CAPI_WRAP_H
