//===- Module.cpp - The native module of the Python package ---------------===//
//
// The functions of the C API under their own names, and the few things beside
// them that Python cannot do, or not quickly. Private to the package.
//
//===----------------------------------------------------------------------===//

#include "Call.h"

using namespace cairn::python;

/// Binds every function through one instantiation of pybind11's templates.
static void define(py::module_ &module, const char *name,
                   py::object (*call)(const py::args &)) {
  module.def(name, call);
}

#define DEFINE(function)                                                       \
  define(module, #function,                                                    \
         [](const py::args &arguments) { return Call(arguments)(function); })

static CairnOperation
createOperation(CairnString name, CairnLocation location, size_t numResults,
                const CairnType *results, size_t numOperands,
                const CairnValue *operands, size_t numAttributes,
                const CairnNamedAttribute *attributes, size_t numSuccessors,
                const CairnBlock *successors, uint32_t numRegions, bool infer) {
  CairnOperationState state = {name,          location,    numResults,
                               results,       numOperands, operands,
                               numAttributes, attributes,  numSuccessors,
                               successors,    numRegions,  infer};
  return cairnOperationCreate(&state);
}

//===----------------------------------------------------------------------===//
// Ownership
//===----------------------------------------------------------------------===//

/// A capsule that destroys the context. Unlike a finalizer, it does so only
/// after the finalizers of all that was collected with the context have run.
static py::object ownContext(uintptr_t address) {
  return py::capsule(reinterpret_cast<void *>(address),
                     [](void *ptr) { cairnContextDestroy({ptr}); });
}

static CairnWalkResult noteIds(CairnOperation op, void *data) {
  auto &ids = *static_cast<std::vector<uint64_t> *>(data);
  ids.push_back(op.id);
  for (intptr_t i = 0, e = cairnOperationGetNumResults(op); i != e; ++i)
    ids.push_back(cairnOperationGetResult(op, i).id);
  for (intptr_t i = 0, e = cairnOperationGetNumRegions(op); i != e; ++i) {
    CairnRegion region = cairnOperationGetRegion(op, i);
    ids.push_back(region.id);
    for (CairnBlock block = cairnRegionGetFirstBlock(region);
         !CAIRN_IS_NULL(block); block = cairnBlockGetNext(block)) {
      ids.push_back(block.id);
      for (intptr_t j = 0, n = cairnBlockGetNumArguments(block); j != n; ++j)
        ids.push_back(cairnBlockGetArgument(block, j).id);
    }
  }
  return CairnWalkAdvance;
}

/// The ids of an op, and of all that is in it.
static py::object idsInside(const py::object &op) {
  AnyHandle handle = Call(py::tuple()).handleOf(Kind::Operation, op);
  std::vector<uint64_t> ids;
  cairnOperationWalk({handle.context, handle.id}, CairnWalkPreOrder, noteIds,
                     &ids);
  py::list result;
  for (uint64_t id : ids)
    result.append(id);
  return result;
}

//===----------------------------------------------------------------------===//
// Capsules
//===----------------------------------------------------------------------===//

namespace {
struct CapsuleContents {
  /// Comes first, as the capsule points here. It starts with the context.
  AnyHandle handle;
  std::string name;
  py::object owner;
};
} // namespace

static py::object makeCapsule(const std::string &kind, std::string name,
                              const py::object &object) {
  auto *contents =
      new CapsuleContents{Call(py::tuple()).handleOf(kindNamed(kind), object),
                          std::move(name), object};
  return py::capsule(contents, contents->name.c_str(), [](PyObject *capsule) {
    delete static_cast<CapsuleContents *>(
        PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule)));
  });
}

static const void *openCapsule(const py::object &capsule,
                               const std::string &name) {
  if (!PyCapsule_IsValid(capsule.ptr(), name.c_str()))
    throw py::type_error("expected a capsule named " + name);
  return PyCapsule_GetPointer(capsule.ptr(), name.c_str());
}

static uintptr_t capsuleContext(const py::object &capsule,
                                const std::string &name) {
  const auto *context =
      static_cast<const CairnContext *>(openCapsule(capsule, name));
  return reinterpret_cast<uintptr_t>(context->ptr);
}

static py::object capsuleObject(const std::string &kind,
                                const std::string &name,
                                const py::object &capsule,
                                const py::object &context) {
  Call call{py::tuple()};
  call.context = context;
  cairnClearError();
  return call.toPython(kindNamed(kind), *static_cast<const AnyHandle *>(
                                            openCapsule(capsule, name)));
}

//===----------------------------------------------------------------------===//
// The module
//===----------------------------------------------------------------------===//

PYBIND11_MODULE(_native, module) {
  module.def("register_class", registerClass);
  module.def("register_error_factory", registerErrorFactory);
  module.def("create_context", [] {
    return reinterpret_cast<uintptr_t>(cairnContextCreate().ptr);
  });
  module.def("own_context", ownContext);
  module.def("ids_inside", idsInside);
  module.def("make_capsule", makeCapsule);
  module.def("capsule_context", capsuleContext);
  module.def("capsule_object", capsuleObject);
  DEFINE(createOperation);
#include "Functions.inc"
}
