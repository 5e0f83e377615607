//===- HostFloats.h - Float functions that the host computes --------------===//

#ifndef CAIRN_LIB_EXECUTION_VALUES_HOSTFLOATS_H
#define CAIRN_LIB_EXECUTION_VALUES_HOSTFLOATS_H

#include "cairn/Execution/Arithmetic.h"

#include <cmath>

namespace cairn::exec {

template <typename T>
T extremumOnHost(T a, T b, bool wantsLess) {
  if (std::isnan(a) || std::isnan(b))
    return std::isnan(a) ? a : b;
  bool isLess = a == b ? std::signbit(a) : a < b;
  return isLess == wantsLess ? a : b;
}

/// For the four basic operations, `FRem`, `Minimum`, `Maximum`, `Sqrt`, and the
/// functions of the C library other than `PowI`.
template <typename T>
T onHost(Fn fn, T a, T b) {
  // clang-format off
  switch (fn) {
  case Fn::FAdd: return a + b;
  case Fn::FSub: return a - b;
  case Fn::FMul: return a * b;
  case Fn::FDiv: return a / b;
  case Fn::FRem: return std::fmod(a, b);
  case Fn::Minimum: return extremumOnHost(a, b, /*wantsLess=*/true);
  case Fn::Maximum: return extremumOnHost(a, b, /*wantsLess=*/false);
  case Fn::Sqrt: return std::sqrt(a);
  case Fn::Acos: return std::acos(a);
  case Fn::Acosh: return std::acosh(a);
  case Fn::Asin: return std::asin(a);
  case Fn::Asinh: return std::asinh(a);
  case Fn::Atan: return std::atan(a);
  case Fn::Atan2: return std::atan2(a, b);
  case Fn::Atanh: return std::atanh(a);
  case Fn::Cbrt: return std::cbrt(a);
  case Fn::Cos: return std::cos(a);
  case Fn::Cosh: return std::cosh(a);
  case Fn::Erf: return std::erf(a);
  case Fn::Erfc: return std::erfc(a);
  case Fn::Exp: return std::exp(a);
  case Fn::Exp2: return std::exp2(a);
  case Fn::ExpM1: return std::expm1(a);
  case Fn::Log: return std::log(a);
  case Fn::Log10: return std::log10(a);
  case Fn::Log1p: return std::log1p(a);
  case Fn::Log2: return std::log2(a);
  case Fn::Pow: return std::pow(a, b);
  case Fn::Sin: return std::sin(a);
  case Fn::Sinh: return std::sinh(a);
  case Fn::Tan: return std::tan(a);
  case Fn::Tanh: return std::tanh(a);
  default: llvm_unreachable("not a function of the host");
  }
  // clang-format on
}

} // namespace cairn::exec

#endif // CAIRN_LIB_EXECUTION_VALUES_HOSTFLOATS_H
