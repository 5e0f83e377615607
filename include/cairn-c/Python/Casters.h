//===- Casters.h - pybind11 casters for the C API's handles ---------------===//
//
// With this header, a module of one's own can bind `f(CairnOperation)`. It
// links the C library, if it calls that, and nothing else of ours.
//
// A null handle is returned as None. A context or a detached op that is
// returned belongs to Python from then on.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_C_PYTHON_CASTERS_H
#define CAIRN_C_PYTHON_CASTERS_H

#include "cairn-c/Python/Capsules.h"

#include <pybind11/pybind11.h>

namespace cairn::python {

/// Leaves `handle` alone, and returns false, if `source` is of another class.
template <typename Handle>
bool loadHandle(pybind11::handle source, const char *capsuleName,
                Handle &handle) {
  auto capsule = pybind11::reinterpret_borrow<pybind11::object>(source);
  // Asking a stale handle for its capsule raises, and that must not be lost.
  if (pybind11::hasattr(pybind11::type::handle_of(source), "_CAPIPtr"))
    capsule = source.attr("_CAPIPtr");
  if (!PyCapsule_IsValid(capsule.ptr(), capsuleName))
    return false;
  handle =
      *static_cast<Handle *>(PyCapsule_GetPointer(capsule.ptr(), capsuleName));
  return true;
}

inline bool isNull(CairnContext context) { return !context.ptr; }

template <typename Handle>
bool isNull(Handle handle) {
  return CAIRN_IS_NULL(handle);
}

template <typename Handle>
pybind11::handle castHandle(Handle handle, const char *module,
                            const char *className, const char *capsuleName) {
  if (isNull(handle))
    return pybind11::none().release();
  return pybind11::module_::import(module)
      .attr(className)
      .attr("_CAPICreate")(pybind11::capsule(&handle, capsuleName))
      .release();
}

} // namespace cairn::python

#define CAIRN_DEFINE_CASTER(Class, module)                                     \
  template <>                                                                  \
  struct type_caster<Cairn##Class> {                                           \
    PYBIND11_TYPE_CASTER(Cairn##Class, const_name(CAIRN_PYTHON_PACKAGE         \
                                                  "." module "." #Class));     \
    bool load(handle source, bool) {                                           \
      return cairn::python::loadHandle(                                        \
          source, CAIRN_CAPSULE_NAME(module "." #Class), value);               \
    }                                                                          \
    static handle cast(Cairn##Class source, return_value_policy, handle) {     \
      return cairn::python::castHandle(                                        \
          source, CAIRN_PYTHON_PACKAGE "." module, #Class,                     \
          CAIRN_CAPSULE_NAME(module "." #Class));                              \
    }                                                                          \
  }

namespace pybind11::detail {
CAIRN_DEFINE_CASTER(AffineExpr, "ir");
CAIRN_DEFINE_CASTER(Attribute, "ir");
CAIRN_DEFINE_CASTER(Block, "ir");
CAIRN_DEFINE_CASTER(Context, "ir");
CAIRN_DEFINE_CASTER(Location, "ir");
CAIRN_DEFINE_CASTER(Operation, "ir");
CAIRN_DEFINE_CASTER(PassManager, "passmanager");
CAIRN_DEFINE_CASTER(Region, "ir");
CAIRN_DEFINE_CASTER(Type, "ir");
CAIRN_DEFINE_CASTER(Value, "ir");
} // namespace pybind11::detail

#undef CAIRN_DEFINE_CASTER

#endif // CAIRN_C_PYTHON_CASTERS_H
