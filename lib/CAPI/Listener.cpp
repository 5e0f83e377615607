//===- Listener.cpp - Hears changes to the IR -----------------------------===//

#include "cairn-c/Listener.h"

#include "CAPI/Wrap.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace cairn;
using namespace cairn::capi;

namespace {

class CallbackListener : public Listener {
public:
  CallbackListener(ApiContext &context, CairnEventCallback callback,
                   void *userData)
      : context(context), callback(callback), userData(userData) {}

  void opErased(Operation *op) override {
    send({.kind = CairnEventOpErased, .op = wrap(op)});
  }
  void opRemoved(Operation *op) override {
    send({.kind = CairnEventOpRemoved, .op = wrap(op)});
  }
  void blockErased(Block *block) override {
    send({.kind = CairnEventBlockErased, .block = wrap(block)});
  }
  void blockRemoved(Block *block) override {
    send({.kind = CairnEventBlockRemoved, .block = wrap(block)});
  }
  void argumentErased(BlockArgument argument) override {
    send({.kind = CairnEventArgumentErased, .value = wrap(argument)});
  }
  void valueReplaced(Value value, Value replacement) override {
    send({.kind = CairnEventValueReplaced,
          .value = wrap(replacement),
          .oldValue = wrap(value)});
  }

  void opInserted(Operation *op) override {
    send({.kind = CairnEventOpInserted, .op = wrap(op)});
  }
  void opMoved(Operation *op, Block *oldBlock, Operation *) override {
    send({.kind = CairnEventOpMoved, .op = wrap(op), .block = wrap(oldBlock)});
  }
  void blockInserted(Block *block) override {
    send({.kind = CairnEventBlockInserted, .block = wrap(block)});
  }
  void blockMoved(Block *block, Region *, Block *) override {
    send({.kind = CairnEventBlockMoved, .block = wrap(block)});
  }
  void argumentInserted(BlockArgument argument) override {
    send({.kind = CairnEventArgumentInserted, .value = wrap(argument)});
  }

  // A use loses its target while the IR around that is half destroyed, which a
  // callback must not get to see.
  void operandChanged(OpOperand &operand, Value oldValue) override {
    if (operand.get())
      send({.kind = CairnEventOperandChanged,
            .op = wrap(operand.owner()),
            .index = operand.index(),
            .oldValue = wrap(oldValue)});
  }
  void successorChanged(BlockOperand &edge, Block *oldBlock) override {
    if (edge.get())
      send({.kind = CairnEventSuccessorChanged,
            .op = wrap(edge.owner()),
            .block = wrap(oldBlock),
            .index = edge.index()});
  }

  void operandsSpliced(Operation *op, Span span, ValueRange) override {
    send({.kind = CairnEventOperandsResized,
          .op = wrap(op),
          .index = span.start});
  }
  void slotChanged(Operation *op, unsigned slot, Attribute oldValue) override {
    const OpDef *def = op->definition();
    sendAttribute(op, def ? def->attributes[slot].name : "", oldValue);
  }
  void discardableAttrsChanged(Operation *op, DictionaryAttr old) override {
    DictionaryAttr current = op->discardableDict();
    if (old)
      for (NamedAttribute entry : old)
        if (!current || current.lookup(entry.name.value()) != entry.value)
          sendAttribute(op, entry.name.value(), entry.value);
    for (NamedAttribute entry : op->discardableAttrs())
      if (!old || !old.contains(entry.name.value()))
        sendAttribute(op, entry.name.value(), Attribute());
  }
  void typeChanged(Value value, Type oldType) override {
    send({.kind = CairnEventTypeChanged,
          .value = wrap(value),
          .oldType = wrap(oldType)});
  }
  void locationChanged(Operation *op, Location old) override {
    send({.kind = CairnEventLocationChanged,
          .op = wrap(op),
          .oldLocation = wrap(context, old)});
  }
  void argumentLocationChanged(BlockArgument argument, Location old) override {
    send({.kind = CairnEventArgumentLocationChanged,
          .value = wrap(argument),
          .oldLocation = wrap(context, old)});
  }

private:
  void sendAttribute(Operation *op, StringRef name, Attribute oldValue) {
    send({.kind = CairnEventAttributeChanged,
          .op = wrap(op),
          .name = wrap(name),
          .oldAttribute = wrap(oldValue)});
  }

  void send(const CairnEvent &event) {
    llvm::SaveAndRestore inCallback(context.isInCallback, true);
    callback(&event, userData);
  }

  ApiContext &context;
  CairnEventCallback callback;
  void *userData;
};

} // namespace

CairnListener cairnListenerAttach(CairnOperation handle,
                                  CairnEventCallback callback, void *userData) {
  Arguments args;
  Operation *op = args.get(handle);
  if (!args.mayChange())
    return {};
  if (!callback)
    return fail(CairnErrorNullHandle, "the callback is null");
  if (!op->hasTrait(Trait::IsolatedFromAbove) || op->numRegions() == 0)
    return invalid("'" + op->name() + "' is not isolated from above");
  ApiContext &context = args.context();
  std::unique_ptr<Listener> &listener = context.listeners[++context.lastId];
  listener = std::make_unique<CallbackListener>(context, callback, userData);
  listener->attach(op);
  context.updateThreadLimit();
  return {handle.context, context.lastId};
}

bool cairnListenerDetach(CairnListener listener) {
  Arguments args;
  args.find(listener, &ApiContext::listeners);
  if (!args.mayChange())
    return false;
  args.context().listeners.erase(listener.id);
  args.context().updateThreadLimit();
  return true;
}
