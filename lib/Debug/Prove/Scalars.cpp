//===- Scalars.cpp - Arithmetic as formulas -------------------------------===//
//
// The dialects arith, index, math and llvm spell the same functions
// differently, so each op is first given a common name.
//
//===----------------------------------------------------------------------===//

#include "Analysis/LibraryFunctions.h"
#include "Debug/Prove/Executor.h"
#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/Dialect/LLVM/Ops.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Interfaces/Constants.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace cairn;
using namespace cairn::prove;

/// The first word of each is the common name, and the others are mnemonics for
/// it.
static constexpr StringLiteral spellings[] = {
    "bvadd addi add ",
    "bvsub subi sub ",
    "bvmul muli mul ",
    "bvand andi and ",
    "bvor ori or ",
    "bvxor xori xor ",
    "bvshl shli shl ",
    "bvlshr shrui shru lshr ",
    "bvashr shrsi shrs ashr ",
    "bvsdiv divsi divs sdiv ",
    "bvudiv divui divu udiv ",
    "bvsrem remsi rems srem ",
    "bvurem remui remu urem ",
    "ceildivs ceildivsi ",
    "ceildivu ceildivui ",
    "floordivs floordivsi ",
    "smax maxsi maxs ",
    "smin minsi mins ",
    "umax maxui maxu ",
    "umin minui minu ",
    "icmp cmpi cmp ",
    "abs absi ",
    "sext extsi index_cast casts ",
    "zext extui index_castui castu ptrtoint ",
    "trunc trunci ",
    "fp.add addf fadd ",
    "fp.sub subf fsub ",
    "fp.mul mulf fmul ",
    "fp.div divf fdiv ",
    "fp.sqrt sqrt ",
    "fp.fma fma ",
    "fneg negf ",
    "fabs absf ",
    "fcmp cmpf ",
    "frem remf ",
    "fpcast extf truncf fpext fptrunc ",
    "maximum maximumf ",
    "minimum minimumf ",
    "maxnum maxnumf ",
    "minnum minnumf ",
    "pow powf "};

/// Functions of floats that are only known to give equal results for equal
/// operands.
static constexpr StringLiteral uninterpretedFunctions =
    " acos acosh asin asinh atan atan2 atanh cbrt cos cosh erf erfc exp exp2 "
    "expm1 frem log log10 log1p log2 pow rsqrt sin sinh tan tanh ";

static StringRef commonName(Operation *op) {
  auto [dialect, mnemonic] = op->name().split('.');
  if (!op->isRegistered() ||
      !llvm::is_contained({"arith", "index", "math", "llvm"}, dialect))
    return "";
  // On floats, `trunc` rounds.
  if (mnemonic == "intr.trunc" || op->name() == "math.trunc")
    return "roundtozero";
  mnemonic.consume_front("intr.");
  for (StringRef row : spellings)
    if (row.contains((" " + mnemonic + " ").str()))
      return row.split(' ').first;
  return mnemonic;
}

static uint64_t numberIn(Attribute attr) {
  if (auto named = dyn_cast<EnumAttr>(attr))
    return named.value();
  return isa<IntegerAttr>(attr) ? cast<IntegerAttr>(attr).zext() : bool(attr);
}

static uint64_t numberAttr(Operation *op, StringRef name,
                           StringRef otherName = "") {
  return numberIn(op->attr(
      op->kind().findSlot(name) || otherName.empty() ? name : otherName));
}

//===----------------------------------------------------------------------===//
// Integers
//===----------------------------------------------------------------------===//

std::optional<Lane> Executor::computeDivision(Operation *op, StringRef name,
                                              Lane lhs, Lane rhs) {
  bool isSigned =
      llvm::is_contained({"bvsdiv", "bvsrem", "ceildivs", "floordivs"}, name);
  if (!isSigned && !llvm::is_contained({"bvudiv", "bvurem", "ceildivu"}, name))
    return std::nullopt;
  unsigned width = lhs.bits->width;
  Term a = lhs.bits, b = require(rhs), zero = t.number(width, 0);
  undefinedIf(t.isZero(b));
  if (isSigned)
    undefinedIf(
        t.both(t.either(lhs.isPoison,
                        t.equal(a, t.number(APInt::getSignedMinValue(width)))),
               t.equal(b, t.number(width, -1))));
  Term quotient = t.binary(isSigned ? "bvsdiv" : "bvudiv", a, b),
       rest = t.binary(isSigned ? "bvsrem" : "bvurem", a, b);
  Term isInexact = t.negate(t.isZero(rest));
  if (name.starts_with("bv"))
    return Lane{
        name.ends_with("rem") ? rest : quotient,
        t.either(lhs.isPoison,
                 t.both(t.truth(numberAttr(op, "isExact") != 0), isInexact))};
  Term isNegative = isSigned ? t.compare("bvslt", t.binary("bvxor", a, b), zero)
                             : t.truth(false);
  bool roundsUp = name.starts_with("ceil");
  return Lane{
      t.add(quotient, t.choose(t.both(isInexact, roundsUp ? t.negate(isNegative)
                                                          : isNegative),
                               t.number(width, roundsUp ? 1 : -1), zero)),
      lhs.isPoison};
}

/// Gives only the poison that the op itself makes. `width` is that of the
/// result.
std::optional<Lane> Executor::computeInteger(Operation *op, StringRef name,
                                             ArrayRef<Lane> in,
                                             unsigned width) {
  Term a = in.front().bits, b = in.back().bits, isPoison = t.truth(false);
  // In both dialects, the low bit is `nsw` and the next is `nuw`.
  auto checkWrap = [&](function_ref<Term(bool isSigned)> wraps) {
    for (bool isSigned : {true, false})
      if (numberAttr(op, "overflowFlags") & (isSigned ? 1 : 2))
        isPoison = t.either(isPoison, wraps(isSigned));
  };
  if (name == "bvadd" || name == "bvsub" || name == "bvmul") {
    Term result = t.binary(name, a, b);
    unsigned wide = name == "bvmul" ? 2 * width : width + 1;
    checkWrap([&](bool isSigned) {
      return t.differ(t.resize(result, wide, isSigned),
                      t.binary(name, t.resize(a, wide, isSigned),
                               t.resize(b, wide, isSigned)));
    });
    return Lane{result, isPoison};
  }
  if (name == "bvand" || name == "bvor" || name == "bvxor")
    return Lane{t.binary(name, a, b),
                numberAttr(op, "isDisjoint")
                    ? t.negate(t.isZero(t.binary("bvand", a, b)))
                    : isPoison};
  if (name == "bvshl" || name == "bvlshr" || name == "bvashr") {
    Term result = t.binary(name, a, b);
    isPoison = t.compare("bvult", t.number(width, width - 1), b);
    checkWrap([&](bool isSigned) {
      return t.differ(a, t.binary(isSigned ? "bvashr" : "bvlshr", result, b));
    });
    return Lane{
        result,
        numberAttr(op, "isExact")
            ? t.either(isPoison, t.differ(a, t.binary("bvshl", result, b)))
            : isPoison};
  }
  if (name == "smax" || name == "smin" || name == "umax" || name == "umin") {
    Term isLess = t.compare(name[0] == 's' ? "bvslt" : "bvult", a, b);
    return defined(name.ends_with("min") ? t.choose(isLess, a, b)
                                         : t.choose(isLess, b, a));
  }
  if (name == "icmp") {
    auto predicate = arith::CmpIPredicate(numberAttr(op, "predicate", "pred"));
    using enum arith::CmpIPredicate;
    if (predicate == eq || predicate == ne)
      return defined(t.asBit(predicate == eq ? t.equal(a, b) : t.differ(a, b)));
    if (llvm::is_contained({sgt, sge, ugt, uge}, predicate))
      std::swap(a, b);
    bool isStrict = llvm::is_contained({slt, sgt, ult, ugt}, predicate);
    return defined(t.asBit(t.compare(
        std::string(predicate < ult ? "bvs" : "bvu") + (isStrict ? "lt" : "le"),
        a, b)));
  }
  if (name == "abs")
    return Lane{t.choose(t.compare("bvslt", a, t.number(width, 0)),
                         t.binary("bvsub", t.number(width, 0), a), a),
                t.both(t.truth(numberAttr(op, "is_int_min_poison") != 0),
                       t.equal(a, t.number(APInt::getSignedMinValue(width))))};
  if (name == "ctpop")
    return defined(countOnes(t, a));
  if (name == "ctlz" || name == "cttz")
    return Lane{
        countZeros(t, a, /*isLeading=*/name == "ctlz"),
        t.both(t.truth(numberAttr(op, "is_zero_poison") != 0), t.isZero(a))};
  if (name != "sext" && name != "zext" && name != "trunc" &&
      !(name == "bitcast" && width == a->width))
    return std::nullopt;
  Term result = t.resize(a, width, name == "sext");
  checkWrap([&](bool isSigned) {
    return t.differ(a, t.resize(result, a->width, isSigned));
  });
  return Lane{result, numberAttr(op, "nonNeg")
                          ? t.compare("bvslt", a, t.number(a->width, 0))
                          : isPoison};
}

//===----------------------------------------------------------------------===//
// Floats
//===----------------------------------------------------------------------===//

static std::string formatOf(FloatType type) {
  return llvm::formatv("{0} {1}", type.width() - type.mantissaWidth(),
                       type.mantissaWidth());
}

static std::string sortOf(FloatType type) {
  return "(_ FloatingPoint " + formatOf(type) + ")";
}

Term World::toFloat(Term bits, FloatType type) {
  Term known = floatsByBits.lookup(bits);
  return known && known->sort == sortOf(type)
             ? known
             : terms.call(sortOf(type), "(_ to_fp " + formatOf(type) + ")",
                          bits);
}

/// SMT-LIB has no function for this, since it has only one NaN.
Term World::toBits(Term value, FloatType type) {
  if (Term known = bitsByFloat.lookup(value))
    return known;
  Term bits = terms.bitsVariable(type.width());
  terms.assume(terms.choose(
      terms.call("Bool", "fp.isNaN", value),
      terms.equal(
          bits,
          terms.number(APFloat::getQNaN(type.semantics()).bitcastToAPInt())),
      terms.equal(toFloat(bits, type), value)));
  floatsByBits[bits] = value;
  return bitsByFloat[value] = bits;
}

Term Executor::compareFloats(StringRef predicate, Term lhs, Term rhs) {
  Term isUnordered = t.either(t.call("Bool", "fp.isNaN", lhs),
                              t.call("Bool", "fp.isNaN", rhs));
  if (predicate == "false" || predicate == "true")
    return t.truth(predicate == "true");
  if (predicate == "ord" || predicate == "uno")
    return predicate == "uno" ? isUnordered : t.negate(isUnordered);
  StringRef relation = predicate.drop_front();
  Term holds =
      relation == "ne"
          ? t.either(t.call("Bool", "fp.lt", {lhs, rhs}),
                     t.call("Bool", "fp.gt", {lhs, rhs}))
          : t.call("Bool",
                   "fp." + relation +
                       (relation == "le" || relation == "ge" ? "q" : ""),
                   {lhs, rhs});
  return predicate[0] == 'u' ? t.either(isUnordered, holds) : holds;
}

/// Empty unless `op` tests the class of a float, and treats all NaNs alike.
static std::optional<llvm::FPClassTest> testedClasses(Operation *op,
                                                      StringRef name) {
  if (name != "is.fpclass")
    return llvm::StringSwitch<std::optional<llvm::FPClassTest>>(name)
        .Case("isnan", llvm::fcNan)
        .Case("isinf", llvm::fcInf)
        .Case("isfinite", llvm::fcFinite)
        .Case("isnormal", llvm::fcNormal)
        .Default(std::nullopt);
  auto classes =
      llvm::FPClassTest(numberAttr(op, "bit") & uint64_t(llvm::fcAllFlags));
  if (bool(classes & llvm::fcSNan) != bool(classes & llvm::fcQNan))
    return std::nullopt;
  return classes;
}

std::optional<Lane> Executor::computeFloat(Operation *op, StringRef name,
                                           ArrayRef<Lane> in) {
  auto from = dyn_cast<FloatType>(elementTypeOrSelf(op->operand(0).type()));
  auto to = dyn_cast<FloatType>(elementTypeOrSelf(op->result().type()));
  auto rounded = [&](const Twine &head, ArrayRef<Term> operands) {
    return defined(world.toBits(t.call(sortOf(to), head, operands), to));
  };
  Term a = in.front().bits, b = in.back().bits;
  // One result is enough to show what the original may do, but not all that the
  // other may.
  if ((isTarget && numberAttr(op, "fastmath", "fastmathFlags") != 0) ||
      op->attr("roundingmode") || numberAttr(op, "nonNeg") != 0)
    return std::nullopt;
  if (name == "sitofp" || name == "uitofp")
    return rounded(Twine(name[0] == 's' ? "(_ to_fp " : "(_ to_fp_unsigned ") +
                       formatOf(to) + ") RNE",
                   a);
  if (!from || !llvm::all_equal(op->operandTypes()))
    return std::nullopt;
  SmallVector<Term, 3> floats;
  for (Lane lane : in)
    floats.push_back(world.toFloat(lane.bits, from));
  Term signBit = t.number(APInt::getSignMask(from.width())),
       otherBits = t.number(~APInt::getSignMask(from.width()));

  if (name.starts_with("fp."))
    return rounded(name + " RNE", floats);
  if (name == "fpcast")
    return rounded("(_ to_fp " + formatOf(to) + ") RNE", floats);
  if (StringRef mode = llvm::StringSwitch<StringRef>(name)
                           .Case("floor", "RTN")
                           .Case("ceil", "RTP")
                           .Case("round", "RNA")
                           .Case("roundeven", "RNE")
                           .Case("roundtozero", "RTZ")
                           .Default("");
      !mode.empty())
    return rounded("fp.roundToIntegral " + mode, floats);
  if (name == "fneg" || name == "fabs")
    return defined(name == "fneg" ? t.binary("bvxor", a, signBit)
                                  : t.binary("bvand", a, otherBits));
  if (name == "copysign")
    return defined(t.binary("bvor", t.binary("bvand", a, otherBits),
                            t.binary("bvand", b, signBit)));
  if (std::optional<llvm::FPClassTest> classes = testedClasses(op, name))
    return defined(t.asBit(isOfClass(t, floats[0], *classes)));
  if (name == "fcmp") {
    static constexpr StringLiteral predicates[] = {
        "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord",
        "ueq",   "ugt", "uge", "ult", "ule", "une", "uno", "true"};
    return defined(t.asBit(compareFloats(
        predicates[numberAttr(op, "predicate")], floats[0], floats[1])));
  }
  if (llvm::is_contained({"maximum", "minimum", "maxnum", "minnum"}, name)) {
    bool isMaximum = name.starts_with("max"), skipsNaN = name.ends_with("num");
    Term tie = t.binary(isMaximum ? "bvand" : "bvor", a, b);
    if (skipsNaN && isTarget)
      tie = t.choose(t.variable("Bool"), a, b);
    Term result = t.choose(
        compareFloats("oeq", floats[0], floats[1]), tie,
        t.choose(compareFloats(isMaximum ? "ogt" : "olt", floats[0], floats[1]),
                 a, b));
    return defined(t.choose(t.call("Bool", "fp.isNaN", floats[0]),
                            skipsNaN ? b : a,
                            t.choose(t.call("Bool", "fp.isNaN", floats[1]),
                                     skipsNaN ? a : b, result)));
  }
  if (name == "fptosi" || name == "fptoui") {
    bool isSigned = name == "fptosi";
    unsigned width = widthOf(elementTypeOrSelf(op->result().type()));
    Term whole = t.call(sortOf(from), "fp.roundToIntegral RTZ", floats);
    auto limit = [&](const APInt &value) {
      return t.call(
          sortOf(from), "(_ to_fp " + formatOf(from) + ") RTZ",
          t.number(isSigned ? value.sext(width + 1) : value.zext(width + 1)));
    };
    Term fits =
        t.both(compareFloats("oge", whole,
                             limit(isSigned ? APInt::getSignedMinValue(width)
                                            : APInt::getZero(width))),
               compareFloats("ole", whole,
                             limit(isSigned ? APInt::getSignedMaxValue(width)
                                            : APInt::getMaxValue(width))));
    return Lane{t.call(Terms::bitsSort(width),
                       llvm::formatv("(_ fp.to_{0}bv {1}) RTZ",
                                     isSigned ? 's' : 'u', width),
                       floats, width),
                t.negate(fits)};
  }
  if (!uninterpretedFunctions.contains((" " + name + " ").str()))
    return std::nullopt;
  return defined(t.callUnknown(name, ArrayRef({a, b}).take_front(in.size()),
                               from.width()));
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

/// Empty if the attribute is not covered.
Lanes Executor::constantOf(Attribute value, Type type) {
  SmallVector<Type> types = *laneTypesOf(type);
  auto dense = dyn_cast<DenseElementsAttr>(value);
  if (dense && (!dense.elementType().isIntOrIndexOrFloat() ||
                size_t(dense.numElements()) != types.size()))
    return {};
  Lanes lanes;
  for (auto [position, lane] : llvm::enumerate(types)) {
    Attribute element = dense ? dense.element(position) : value;
    if (auto integer = dyn_cast<IntegerAttr>(element))
      lanes.push_back(
          defined(t.number(integer.value().sextOrTrunc(widthOf(lane)))));
    else if (auto real = dyn_cast<FloatAttr>(element);
             real && real.type() == lane)
      lanes.push_back(defined(t.number(real.bits())));
    else
      return {};
  }
  return lanes;
}

/// A call of the C library is the same function as the op that it is lowered
/// from.
bool Executor::runLibmCall(Operation *op) {
  auto call = dyn_cast<CallLike>(op);
  auto callee =
      dyn_cast_if_present<FunctionLike>(call ? call.resolveCallee() : nullptr);
  if (!callee || !callee.isDeclaration() || op->numResults() != 1)
    return false;
  Type type = op->result().type();
  StringRef name = symbolName(callee).value();
  if (!isSelfContainedLibraryFunction(name) ||
      !(type.isF32() ? name.consume_back("f") : type.isF64()) ||
      !uninterpretedFunctions.contains((" " + name + " ").str()) ||
      op->numOperands() != (name == "atan2" || name == "pow" ? 2U : 1U) ||
      !llvm::all_of(op->operandTypes(), [&](Type own) { return own == type; }))
    return false;
  SmallVector<Term, 2> arguments;
  Term isPoison = t.truth(false);
  for (Lane lane : lanesOf(op->operands())) {
    arguments.push_back(lane.bits);
    isPoison = t.either(isPoison, lane.isPoison);
  }
  values[op->result()] = {
      {t.callUnknown(name, arguments, type.bitWidth()), isPoison}};
  return true;
}

bool Executor::runElementwise(Operation *op) {
  if (op->numResults() != 1 || op->numRegions() != 0)
    return false;
  Type type = op->result().type();
  if (op->name() == "ub.poison" ||
      isa<LLVM::PoisonOp, LLVM::UndefOp, LLVM::ZeroOp>(op)) {
    Lanes lanes = poisonOf(type);
    for (Lane &lane : lanes)
      lane.isPoison = t.truth(!isa<LLVM::ZeroOp>(op));
    values[op->result()] = lanes;
    return true;
  }
  if (op->numOperands() == 0)
    return constantValue(op->result()) &&
           !(values[op->result()] =
                 constantOf(constantValue(op->result()), type))
                .empty();

  StringRef name = commonName(op);
  SmallVector<Type> types = *laneTypesOf(type);
  bool isSelect = name == "select";
  Lanes results;
  for (auto [position, lane] : llvm::enumerate(types)) {
    SmallVector<Lane, 3> in;
    Term isPoison = t.truth(false);
    for (Value operand : op->operands()) {
      const Lanes &own = values[operand];
      if (own.size() != types.size() && !(isSelect && in.empty()))
        return false;
      in.push_back(own[own.size() == 1 ? 0 : position]);
      isPoison = t.either(isPoison, in.back().isPoison);
    }
    if (isSelect) {
      Lane chosen = choose(t.isZero(in[0].bits), in[2], in[1]).front();
      results.push_back(
          {chosen.bits, t.either(in[0].isPoison, chosen.isPoison)});
      continue;
    }
    std::optional<Lane> result =
        computeDivision(op, name, in.front(), in.back());
    if (!result)
      result = computeInteger(op, name, in, widthOf(lane));
    if (!result)
      result = computeFloat(op, name, in);
    if (!result)
      return false;
    results.push_back({result->bits, t.either(isPoison, result->isPoison)});
  }
  values[op->result()] = results;
  return true;
}
