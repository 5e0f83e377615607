//===- Wrap.cpp - Between the handles of the C API and the IR -------------===//

#include "CAPI/Wrap.h"

#include "IR/Builtin/Interner.h"
#include "Support/Limits.h"
#include "cairn-c/IR.h"
#include "cairn/IR/Handle.h"

using namespace cairn;
using namespace cairn::capi;

//===----------------------------------------------------------------------===//
// Errors
//===----------------------------------------------------------------------===//

// Of the thread, as `errno` is: a call on a null handle has no context.
static thread_local CairnError firstError = CairnErrorNone;
static thread_local std::string firstMessage;

CairnError cairnGetError() { return firstError; }

const char *cairnGetErrorMessage() { return firstMessage.c_str(); }

void cairnClearError() {
  firstError = CairnErrorNone;
  firstMessage.clear();
}

Failed capi::fail(CairnError error, const Twine &message) {
  if (firstError == CairnErrorNone) {
    firstError = error;
    firstMessage = message.str();
  }
  return {};
}

bool capi::checkIndex(intptr_t index, uint64_t size) {
  if (index >= 0 && uint64_t(index) < size)
    return true;
  return fail(CairnErrorOutOfRange, "index " + Twine(index) +
                                        " is out of range for a size of " +
                                        Twine(size));
}

bool capi::checkLimits(detail::NodeHandle node) {
  if (!node || detail::isWithinLimits(node.node()))
    return true;
  return fail(CairnErrorLimit, "the result would nest deeper than " +
                                   Twine(limits::maxNestingDepth) +
                                   " levels, or have more than " +
                                   Twine(limits::maxExpandedParts) + " parts");
}

bool capi::checkDistinctNames(ArrayRef<NamedAttribute> entries) {
  llvm::SmallDenseSet<StringAttr> names;
  for (NamedAttribute entry : entries)
    if (!names.insert(entry.name).second)
      return invalid("two attributes are named '" + entry.name.value() + "'");
  return true;
}

bool capi::checkSourceSize(CairnString text) {
  if (text.length <= limits::maxInputBytes)
    return true;
  return fail(CairnErrorLimit, "the text is longer than " +
                                   Twine(limits::maxInputBytes) + " bytes");
}

bool capi::deliver(CairnStringCallback callback, void *userData,
                   function_ref<void(raw_ostream &)> write) {
  if (!callback)
    return fail(CairnErrorNullHandle, "the callback is null");
  std::string text;
  llvm::raw_string_ostream os(text);
  write(os);
  callback(wrap(StringRef(text)), userData);
  return true;
}

//===----------------------------------------------------------------------===//
// To handles
//===----------------------------------------------------------------------===//

template <typename Handle>
static Handle makeHandle(Context &context, RawHandle raw) {
  return {{&ApiContext::of(context)},
          uint64_t(raw.generation) << 32 | raw.index};
}

template <typename Handle>
static Handle makeHandle(detail::NodeHandle node) {
  if (!node)
    return {};
  return {{&ApiContext::of(node.context())},
          reinterpret_cast<uintptr_t>(node.node())};
}

CairnOperation capi::wrap(Operation *op) {
  return op ? makeHandle<CairnOperation>(op->context(), track(op))
            : CairnOperation();
}

CairnRegion capi::wrap(Region *region) {
  // A listener may come upon a region whose op a pass has yet to create.
  return region && region->parentOp()
             ? makeHandle<CairnRegion>(region->context(), track(region))
             : CairnRegion();
}

CairnBlock capi::wrap(Block *block) {
  return block ? makeHandle<CairnBlock>(block->context(), track(block))
               : CairnBlock();
}

CairnValue capi::wrap(Value value) {
  return value ? makeHandle<CairnValue>(value.context(), track(value))
               : CairnValue();
}

CairnType capi::wrap(Type type) { return makeHandle<CairnType>(type); }

CairnAttribute capi::wrap(Attribute attr) {
  return makeHandle<CairnAttribute>(attr);
}

CairnAffineExpr capi::wrap(AffineExpr expr) {
  return makeHandle<CairnAffineExpr>(expr);
}

CairnLocation capi::wrap(Context &context, Location location) {
  return makeHandle<CairnLocation>(location.toAttr(context));
}

//===----------------------------------------------------------------------===//
// From handles
//===----------------------------------------------------------------------===//

static void *resolveId(CairnContext context, uint64_t id) {
  if (!context.ptr)
    return nullptr;
  return resolve(*static_cast<ApiContext *>(context.ptr),
                 {uint32_t(id), uint32_t(id >> 32)});
}

bool cairnOperationIsLive(CairnOperation op) {
  return resolveId(op.context, op.id);
}

bool cairnRegionIsLive(CairnRegion region) {
  return resolveId(region.context, region.id);
}

bool cairnBlockIsLive(CairnBlock block) {
  return resolveId(block.context, block.id);
}

bool cairnValueIsLive(CairnValue value) {
  return resolveId(value.context, value.id);
}

void Arguments::reject(CairnError error, const Twine &message) {
  isGood = false;
  fail(error, message);
}

bool Arguments::mayChange() {
  if (isGood && owner->isInCallback)
    reject(CairnErrorInCallback,
           "a listener or a diagnostic handler may only read the IR");
  return isGood;
}

ApiContext *Arguments::get(CairnContext handle) {
  if (!handle.ptr)
    reject(CairnErrorNullHandle, "a handle is null");
  else if (!owner)
    owner = static_cast<ApiContext *>(handle.ptr);
  else if (owner != handle.ptr)
    reject(CairnErrorMixedContexts, "the arguments are of different contexts");
  return isGood ? owner : nullptr;
}

void *Arguments::tracked(CairnContext context, uint64_t id, const char *noun) {
  if (!get(context))
    return nullptr;
  void *object = resolveId(context, id);
  if (!object)
    reject(CairnErrorStaleHandle, Twine("the ") + noun + " has been erased");
  return object;
}

const detail::Node *Arguments::interned(CairnContext context, uint64_t id) {
  return get(context) ? reinterpret_cast<const detail::Node *>(id) : nullptr;
}

Operation *Arguments::get(CairnOperation handle) {
  return static_cast<Operation *>(
      tracked(handle.context, handle.id, "operation"));
}

Region *Arguments::get(CairnRegion handle) {
  return static_cast<Region *>(tracked(handle.context, handle.id, "region"));
}

Block *Arguments::get(CairnBlock handle) {
  return static_cast<Block *>(tracked(handle.context, handle.id, "block"));
}

Value Arguments::get(CairnValue handle) {
  return Value::fromOpaquePointer(tracked(handle.context, handle.id, "value"));
}

Type Arguments::get(CairnType handle) {
  return Type(interned(handle.context, handle.id));
}

Attribute Arguments::get(CairnAttribute handle) {
  return Attribute(interned(handle.context, handle.id));
}

LocationAttr Arguments::get(CairnLocation handle) {
  return LocationAttr(interned(handle.context, handle.id));
}

AffineExpr Arguments::get(CairnAffineExpr handle) {
  return AffineExpr(interned(handle.context, handle.id));
}

NamedAttribute Arguments::get(CairnNamedAttribute entry) {
  Attribute value = get(entry.value);
  if (unwrap(entry.name).empty())
    reject(CairnErrorInvalidArgument, "the name of an attribute is empty");
  if (!isGood)
    return {};
  return {StringAttr::get(*owner, unwrap(entry.name)), value};
}
