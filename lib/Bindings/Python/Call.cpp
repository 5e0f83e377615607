//===- Call.cpp - Calls a function of the C API from Python ---------------===//

#include "Call.h"

#include <algorithm>
#include <exception>

using namespace cairn::python;

/// In the order of `Kind`.
static constexpr const char *kindNames[] = {
    "Context",    "Operation",   "Region",    "Block",
    "Value",      "Type",        "Attribute", "Location",
    "AffineExpr", "PassManager", "Listener",  "DiagnosticHandler"};

// Set as the package is imported, and never released: the interpreter may be
// gone by the time that static objects are destroyed.
static py::handle classes[std::size(kindNames)];
static py::handle factories[std::size(kindNames)];
static py::handle errorFactory;

/// What a callback raised. It cannot unwind through C, so it waits here for the
/// call to return, and until then no other callback runs.
static thread_local std::exception_ptr pendingException;

Kind cairn::python::kindNamed(const std::string &name) {
  const auto *found =
      std::find(std::begin(kindNames), std::end(kindNames), name);
  if (found == std::end(kindNames))
    throw py::value_error("no kind of handle is named " + name);
  return Kind(found - std::begin(kindNames));
}

void cairn::python::registerClass(const std::string &kind, py::object type,
                                  py::object factory) {
  auto index = size_t(kindNamed(kind));
  classes[index] = type.release();
  factories[index] = factory.release();
}

void cairn::python::registerErrorFactory(py::object factory) {
  errorFactory = factory.release();
}

static py::object checked(PyObject *result) {
  if (!result)
    throw py::error_already_set();
  return py::reinterpret_steal<py::object>(result);
}

/// For a conversion whose failure is known only by the error that it sets.
template <typename T>
static T checkedNumber(T value) {
  if (value == T(-1) && PyErr_Occurred())
    throw py::error_already_set();
  return value;
}

//===----------------------------------------------------------------------===//
// The call
//===----------------------------------------------------------------------===//

py::object Call::next() {
  if (position == arguments.size())
    throw py::type_error("too few arguments");
  return arguments[position++];
}

void *Call::allocate(size_t size) {
  kept.push_back(
      checked(PyByteArray_FromStringAndSize(nullptr, Py_ssize_t(size))));
  return PyByteArray_AsString(kept.back().ptr());
}

void Call::begin() {
  if (position != arguments.size())
    throw py::type_error("too many arguments");
  cairnClearError();
}

void Call::end() {
  CairnError error = cairnGetError();
  std::string message = cairnGetErrorMessage();
  cairnClearError();
  if (pendingException)
    std::rethrow_exception(std::exchange(pendingException, nullptr));
  if (error == CairnErrorNone)
    return;
  py::object exception = errorFactory(
      int(error), toPython(CairnString{message.data(), message.size()}));
  PyErr_SetObject(py::type::handle_of(exception).ptr(), exception.ptr());
  throw py::error_already_set();
}

//===----------------------------------------------------------------------===//
// From Python
//===----------------------------------------------------------------------===//

AnyHandle Call::handleOf(Kind kind, py::handle source) {
  if (source.is_none())
    return {};
  auto object = py::reinterpret_borrow<py::object>(source);
  py::handle type = classes[size_t(kind)];
  // A view or a module stands for its op.
  if (kind == Kind::Operation && !py::isinstance(object, type))
    object = py::getattr(object, "operation", object);
  if (!py::isinstance(object, type))
    throw py::type_error(std::string("expected ") + kindNames[size_t(kind)] +
                         ", but got " + Py_TYPE(source.ptr())->tp_name);
  py::object owner = kind == Kind::Context ? object : object.attr("_context");
  if (!context)
    context = owner;
  return {{PyLong_AsVoidPtr(owner.attr("_ptr").ptr())},
          kind == Kind::Context ? 0 : object.attr("_id").cast<uint64_t>()};
}

void Call::convert(py::handle object, CairnContext &handle) {
  handle = handleOf(Kind::Context, object).context;
}

void Call::convert(py::handle object, bool &value) {
  value = checkedNumber(PyObject_IsTrue(object.ptr())) != 0;
}

void Call::convert(py::handle object, int64_t &value) {
  value = checkedNumber(PyLong_AsLongLong(object.ptr()));
}

void Call::convert(py::handle object, uint64_t &value) {
  py::object number = checked(PyNumber_Index(object.ptr()));
  value = checkedNumber(PyLong_AsUnsignedLongLong(number.ptr()));
}

void Call::convert(py::handle object, uint32_t &value) {
  uint64_t wide = 0;
  convert(object, wide);
  if (wide > UINT32_MAX)
    throw std::overflow_error("the number does not fit 32 bits");
  value = wide;
}

void Call::convert(py::handle object, double &value) {
  value = checkedNumber(PyFloat_AsDouble(object.ptr()));
}

void Call::convert(py::handle object, CairnBytes &bytes) {
  char *data = nullptr;
  Py_ssize_t size = 0;
  checkedNumber(PyBytes_AsStringAndSize(object.ptr(), &data, &size));
  kept.push_back(py::reinterpret_borrow<py::object>(object));
  bytes = {data, size_t(size)};
}

/// Text in IR need not be UTF-8, so it travels as file names do.
void Call::convert(py::handle object, CairnString &text) {
  if (!PyUnicode_Check(object.ptr()) && !PyBytes_Check(object.ptr()))
    throw py::type_error(std::string("expected str, but got ") +
                         Py_TYPE(object.ptr())->tp_name);
  CairnBytes bytes;
  if (PyBytes_Check(object.ptr()))
    convert(object, bytes);
  else
    convert(checked(PyUnicode_AsEncodedString(object.ptr(), "utf-8",
                                              "surrogateescape")),
            bytes);
  text = {static_cast<const char *>(bytes.data), bytes.length};
}

void Call::convert(py::handle object, CairnNamedAttribute &entry) {
  convert(object[py::int_(0)], entry.name);
  convert(object[py::int_(1)], entry.value);
}

void Call::takeInto(size_t &size) {
  py::object object = next();
  if (!PyTuple_CheckExact(object.ptr()))
    return convert(object, size);
  size = py::len(object);
  --position;
}

//===----------------------------------------------------------------------===//
// To Python
//===----------------------------------------------------------------------===//

template <typename Handle>
static Handle as(AnyHandle handle) {
  return {handle.context, handle.id};
}

static CairnOperation ownerOf(Kind kind, AnyHandle handle) {
  if (kind == Kind::Operation)
    return as<CairnOperation>(handle);
  if (kind == Kind::Region)
    return cairnRegionGetOwner(as<CairnRegion>(handle));
  if (kind == Kind::Block)
    return cairnBlockGetOwner(as<CairnBlock>(handle));
  if (kind != Kind::Value)
    return {};
  CairnOperation op = cairnValueGetDefiningOp(as<CairnValue>(handle));
  return CAIRN_IS_NULL(op)
             ? cairnBlockGetOwner(cairnValueGetBlock(as<CairnValue>(handle)))
             : op;
}

/// What decides the class of an object within its kind of handle.
static int subkindOf(Kind kind, AnyHandle handle) {
  switch (kind) {
  case Kind::Value:
    return CAIRN_IS_NULL(cairnValueGetDefiningOp(as<CairnValue>(handle)));
  case Kind::Type:
    return cairnTypeGetKind(as<CairnType>(handle));
  case Kind::Attribute:
    return cairnAttributeGetKind(as<CairnAttribute>(handle));
  case Kind::AffineExpr:
    return cairnAffineExprGetKind(as<CairnAffineExpr>(handle));
  default:
    return 0;
  }
}

py::object Call::toPython(Kind kind, AnyHandle handle) {
  if (CAIRN_IS_NULL(handle))
    return py::none();
  CairnOperation owner = ownerOf(kind, handle);
  uint64_t root = CAIRN_IS_NULL(owner) ? 0 : cairnOperationGetRoot(owner).id;
  int subkind = subkindOf(kind, handle);
  end();
  return factories[size_t(kind)](context, handle.id, subkind, root);
}

py::object Call::toPython(CairnString text) {
  return checked(PyUnicode_DecodeUTF8(text.data, Py_ssize_t(text.length),
                                      "surrogateescape"));
}

py::object Call::toPython(CairnBytes bytes) {
  return py::bytes(static_cast<const char *>(bytes.data), bytes.length);
}

py::object Call::toPython(CairnUse use) {
  if (CAIRN_IS_NULL(use.owner))
    return py::none();
  return py::make_tuple(toPython(use.owner), toPython(use.index));
}

py::object Call::toPython(CairnNamedAttribute entry) {
  return py::make_tuple(toPython(entry.name), toPython(entry.value));
}

py::object Call::toPython(const CairnDiagnostic &diagnostic) {
  py::list notes;
  for (size_t i = 0; i != diagnostic.numNotes; ++i)
    notes.append(toPython(diagnostic.notes[i]));
  return py::make_tuple(toPython(diagnostic.severity),
                        toPython(diagnostic.location),
                        toPython(diagnostic.message), notes);
}

py::object Call::toPython(const CairnEvent &event) {
  return py::make_tuple(toPython(event.kind), toPython(event.op),
                        toPython(event.block), toPython(event.value),
                        toPython(event.index), toPython(event.name),
                        toPython(event.oldValue), toPython(event.oldAttribute),
                        toPython(event.oldType), toPython(event.oldLocation));
}

//===----------------------------------------------------------------------===//
// Callbacks
//===----------------------------------------------------------------------===//

/// Calls the function in the tuple at `userData`, which returns a number. Gives
/// `fallback` if this callback or an earlier one has raised.
template <typename Argument>
static long callBack(void *userData, const Argument &argument, long fallback) {
  if (pendingException)
    return fallback;
  try {
    auto target =
        py::reinterpret_borrow<py::tuple>(static_cast<PyObject *>(userData));
    Call call{py::tuple()};
    call.context = target[0];
    cairnClearError();
    return checkedNumber(
        PyLong_AsLong(target[1](call.toPython(argument)).ptr()));
  } catch (...) {
    pendingException = std::current_exception();
    return fallback;
  }
}

void Call::takeInto(CairnStringCallback &callback) {
  userData = this;
  printed = py::str();
  callback = [](CairnString piece, void *data) {
    auto *call = static_cast<Call *>(data);
    try {
      call->printed = call->printed + call->toPython(piece);
    } catch (...) {
      pendingException = std::current_exception();
    }
  };
}

void Call::takeInto(CairnWalkCallback &callback) {
  userData = next().ptr();
  callback = [](CairnOperation op, void *data) {
    return CairnWalkResult(callBack(data, op, CairnWalkInterrupt));
  };
}

void Call::takeInto(CairnEventCallback &callback) {
  userData = next().ptr();
  callback = [](const CairnEvent *event, void *data) {
    callBack(data, *event, 0);
  };
}

void Call::takeInto(CairnDiagnosticCallback &callback) {
  userData = next().ptr();
  callback = [](const CairnDiagnostic *diagnostic, void *data) {
    return callBack(data, *diagnostic, 1) != 0;
  };
}
