//===- Call.h - Calls a function of the C API from Python -----------------===//
//
// The classes are written in Python. An object for a handle has `_context`,
// whose
// `_ptr` is the C context, and `_id`. This file turns such objects into handles
// and back, by the C types alone:
//
//   a length and a pointer       a tuple
//   a string callback, its data  nothing; the text is the result
//   any other callback, its data the tuple (context, function)
//   a null handle                None
//   an error                     an exception
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_BINDINGS_PYTHON_CALL_H
#define CAIRN_LIB_BINDINGS_PYTHON_CALL_H

#include "cairn-c/Affine.h"
#include "cairn-c/Context.h"
#include "cairn-c/IR.h"
#include "cairn-c/Listener.h"
#include "cairn-c/Location.h"
#include "cairn-c/Pass.h"

#include <pybind11/pybind11.h>

#include <tuple>

namespace cairn::python {

namespace py = pybind11;

/// The kinds of handle, which Python knows by the names in Call.cpp.
enum class Kind {
  Context,
  Operation,
  Region,
  Block,
  Value,
  Type,
  Attribute,
  Location,
  AffineExpr,
  PassManager,
  Listener,
  DiagnosticHandler,
};

constexpr Kind kindOf(CairnOperation) { return Kind::Operation; }
constexpr Kind kindOf(CairnRegion) { return Kind::Region; }
constexpr Kind kindOf(CairnBlock) { return Kind::Block; }
constexpr Kind kindOf(CairnValue) { return Kind::Value; }
constexpr Kind kindOf(CairnType) { return Kind::Type; }
constexpr Kind kindOf(CairnAttribute) { return Kind::Attribute; }
constexpr Kind kindOf(CairnLocation) { return Kind::Location; }
constexpr Kind kindOf(CairnAffineExpr) { return Kind::AffineExpr; }
constexpr Kind kindOf(CairnPassManager) { return Kind::PassManager; }
constexpr Kind kindOf(CairnListener) { return Kind::Listener; }
constexpr Kind kindOf(CairnDiagnosticHandler) {
  return Kind::DiagnosticHandler;
}

template <typename T>
concept IsHandle = requires(T handle) { kindOf(handle); };

/// The layout of every handle.
struct AnyHandle {
  CairnContext context;
  uint64_t id;
};

Kind kindNamed(const std::string &name);
/// Says which class stands for a kind, and what makes its objects, from
/// (context, id, the C kind of the object, the id of its root op).
void registerClass(const std::string &kind, py::object type,
                   py::object factory);
/// Says what makes an exception, from (CairnError, message).
void registerErrorFactory(py::object factory);

/// One call: the arguments still to be taken, and what must outlive it.
class Call {
public:
  explicit Call(py::tuple arguments) : arguments(std::move(arguments)) {}

  template <typename Result, typename... Parameters>
  py::object operator()(Result (*function)(Parameters...)) {
    // Braces evaluate from left to right.
    std::tuple<Parameters...> values{take<Parameters>()...};
    begin();
    Result result = std::apply(function, values);
    end();
    return printed ? printed : toPython(result);
  }

  py::object toPython(Kind kind, AnyHandle handle);
  template <IsHandle Handle>
  py::object toPython(Handle handle) {
    return toPython(kindOf(handle), {handle.context, handle.id});
  }
  template <typename Number>
    requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
  py::object toPython(Number number) {
    if constexpr (std::is_enum_v<Number>)
      return py::int_(int(number));
    else
      return py::cast(number);
  }
  py::object toPython(CairnString text);
  py::object toPython(CairnBytes bytes);
  py::object toPython(CairnUse use);
  py::object toPython(CairnNamedAttribute entry);
  py::object toPython(const CairnDiagnostic &diagnostic);
  py::object toPython(const CairnEvent &event);

  AnyHandle handleOf(Kind kind, py::handle object);
  /// That of the first argument, and so of every result.
  py::object context;

private:
  template <typename T>
  T take() {
    T value{};
    takeInto(value);
    return value;
  }

  template <typename T>
  void takeInto(T &value) {
    convert(next(), value);
  }
  /// The length of the tuple that comes next, or else a number of that type.
  void takeInto(size_t &size);
  template <typename T>
  void takeInto(const T *&array) {
    py::tuple items(next());
    auto *values = static_cast<T *>(allocate(items.size() * sizeof(T)));
    array = values;
    for (py::handle item : items)
      convert(item, *values++);
    kept.push_back(items);
  }
  void takeInto(CairnStringCallback &callback);
  void takeInto(CairnWalkCallback &callback);
  void takeInto(CairnEventCallback &callback);
  void takeInto(CairnDiagnosticCallback &callback);
  void takeInto(void *&data) { data = userData; }

  template <IsHandle Handle>
  void convert(py::handle object, Handle &handle) {
    AnyHandle any = handleOf(kindOf(handle), object);
    handle = {any.context, any.id};
  }
  template <typename Enum>
    requires std::is_enum_v<Enum>
  void convert(py::handle object, Enum &value) {
    uint32_t number = 0;
    convert(object, number);
    value = Enum(number);
  }
  void convert(py::handle object, CairnContext &handle);
  void convert(py::handle object, bool &value);
  void convert(py::handle object, uint32_t &value);
  void convert(py::handle object, int64_t &value);
  void convert(py::handle object, uint64_t &value);
  void convert(py::handle object, double &value);
  void convert(py::handle object, CairnString &text);
  void convert(py::handle object, CairnBytes &bytes);
  void convert(py::handle object, CairnNamedAttribute &entry);

  py::object next();
  void *allocate(size_t size);
  void begin();
  /// Raises what a callback raised, or else what the C API recorded.
  void end();

  py::tuple arguments;
  size_t position = 0;
  std::vector<py::object> kept;
  void *userData = nullptr;
  py::object printed;
};

} // namespace cairn::python

#endif // CAIRN_LIB_BINDINGS_PYTHON_CALL_H
