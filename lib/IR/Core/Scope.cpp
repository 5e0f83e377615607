//===- Scope.cpp - Scopes, and attaching listeners to them ----------------===//

#include "IR/Core/Mutator.h"

using namespace cairn;
using namespace cairn::detail;

Scope *Scope::parent() const {
  return owner ? Mutator::enclosingScope(owner) : nullptr;
}

bool Scope::encloses(const Scope *other) const {
  while (other && other != this)
    other = other->parent();
  return other != nullptr;
}

static void forEachScopeIn(const Operation &parent,
                           function_ref<void(Scope &)> visit) {
  for (Region &region : parent.regions())
    for (Block &block : region)
      for (Operation &op : block) {
        if (Scope *scope = Mutator::ownScope(&op))
          visit(*scope);
        else
          forEachScopeIn(op, visit);
      }
}

void Scope::forEachChild(function_ref<void(Scope &)> visit) const {
  if (mayHaveChildren)
    forEachScopeIn(*owner, visit);
}

void Scope::updateHeard() {
  Scope *outer = parent();
  bool heard = listeners || (outer && outer->isHeard);
  if (heard == isHeard)
    return;
  isHeard = heard;
  forEachChild([](Scope &child) { child.updateHeard(); });
}

void Scope::addListener(Listener &listener) {
  Listener **link = &listeners;
  while (*link)
    link = &(*link)->nextListener;
  *link = &listener;
  listener.scope = this;
  updateHeard();
}

void Scope::removeListener(Listener &listener) {
  Listener **link = &listeners;
  while (*link != &listener)
    link = &(*link)->nextListener;
  *link = std::exchange(listener.nextListener, nullptr);
  listener.scope = nullptr;
  updateHeard();
}

Listener::~Listener() { detach(); }

void Listener::attach(Operation *op) {
  detach();
  Scope *target = Mutator::ownScope(op);
  assert(target && "only an isolated op with a region can be listened to");
  target->addListener(*this);
}

void Listener::detach() {
  if (scope)
    scope->removeListener(*this);
}

Operation *Listener::root() const { return scope ? scope->owner : nullptr; }

static uint64_t deepRevision(const Scope &scope) {
  uint64_t result = scope.revision();
  scope.forEachChild([&](Scope &child) {
    result = llvm::hash_combine(result, deepRevision(child));
  });
  return result;
}

uint64_t Operation::revision() const {
  const Scope *scope = Mutator::ownScope(this);
  return scope ? deepRevision(*scope) : 0;
}
