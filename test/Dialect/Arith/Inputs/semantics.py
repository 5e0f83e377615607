"""What arith, math and index ops mean, in Python's own numbers.

An integer is its unsigned bit pattern and a float is a Python float. Poison is None, and
undefined behaviour raises Undefined. Nothing here is shared with the folds that it checks.
"""

import math
import operator
import struct
from fractions import Fraction

PACKING = {"f16": ("<e", "<H"), "f32": ("<f", "<I"), "f64": ("<d", "<Q")}
INT_PREDICATES = "eq ne slt sle sgt sge ult ule ugt uge".split()
FLOAT_PREDICATES = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split()
# The arith op that each index op is.
INDEX_OPS = {name: name + "i" for name in (
    "add sub mul divs divu ceildivs ceildivu floordivs rems remu maxs maxu mins minu shl shrs shru "
    "and or xor cmp").split()} | {"casts": "index_cast", "castu": "index_castui"}

index_width = 64


class Undefined(Exception):
    pass


def width(type):
    return index_width if type == "index" else int(type[1:])


def signed(value, bits):
    return value - (value >> (bits - 1) << bits)


def to_bits(value, type):
    real, whole = PACKING[type]
    return struct.unpack(whole, struct.pack(real, value))[0]


def from_bits(bits, type):
    real, whole = PACKING[type]
    return struct.unpack(real, struct.pack(whole, bits))[0]


def rounded(value, type):
    try:
        return from_bits(to_bits(value, type), type)
    except OverflowError:
        return math.copysign(math.inf, value)


def int_to_float(value, type):
    spare = max(0, abs(value).bit_length() - {"f16": 11, "f32": 24, "f64": 53}[type])
    return rounded(float(round(Fraction(value, 1 << spare)) << spare), type)


def wrapping(exact_signed, exact_unsigned, bits, flags):
    if "nsw" in flags and not -(1 << bits - 1) <= exact_signed < 1 << bits - 1:
        return None
    if "nuw" in flags and not 0 <= exact_unsigned < 1 << bits:
        return None
    return exact_unsigned


def divide(name, a, b, bits, flags):
    if name.endswith("si"):
        a, b = signed(a, bits), signed(b, bits)
    if b == 0:
        raise Undefined
    quotient = Fraction(a, b)
    if name.startswith("rem"):
        return a - b * math.trunc(quotient)
    if name.endswith("si") and quotient == 1 << bits - 1:
        raise Undefined
    if "isExact" in flags and a % b:
        return None
    return {"div": math.trunc, "ceildiv": math.ceil, "floordiv": math.floor}[name[:-2]](quotient)


def power(base, exponent, bits):
    if exponent >= 0:
        return pow(base, exponent, 1 << bits)
    if base == 0:
        raise Undefined
    return base ** -exponent if abs(base) == 1 else 0


def integer_op(name, a, b, bits, flags):
    sa, sb = signed(a, bits), signed(b, bits)
    if name in ("addi", "subi", "muli"):
        function = getattr(operator, name[:-1])
        return wrapping(function(sa, sb), function(a, b), bits, flags)
    if "div" in name or "rem" in name:
        return divide(name, a, b, bits, flags)
    if name.startswith("sh"):
        if b >= bits or "isExact" in flags and a % (1 << b):
            return None
        if name == "shli":
            return wrapping(sa << b, a << b, bits, flags)
        return (sa if name == "shrsi" else a) >> b
    if name == "ipowi":
        return power(sa, sb, bits)
    return {"andi": a & b, "ori": a | b, "xori": a ^ b, "maxsi": max(sa, sb), "maxui": max(a, b),
            "minsi": min(sa, sb), "minui": min(a, b), "addui_extended": (a + b, (a + b) >> bits),
            "mulsi_extended": (sa * sb, sa * sb >> bits),
            "mului_extended": (a * b, a * b >> bits)}[name]


def float_op(name, a, b):
    if name in ("addf", "subf", "mulf"):
        return getattr(operator, name[:-1])(a, b)
    if name == "divf":
        return a / b if b != 0 else a * math.copysign(math.inf, b)
    if name == "remf":
        return math.nan if b == 0 or math.isinf(a) else math.fmod(a, b)
    if name in ("copysign", "atan2"):
        return getattr(math, name)(a, b)
    if name == "powf":
        return math.copysign(math.inf, a if b % 2 == 1 else 1) if a == 0 > b else math.pow(a, b)
    if math.isnan(a) or math.isnan(b):
        return math.nan if name.endswith("imumf") else b if math.isnan(a) else a
    return (max if name.startswith("max") else min)(a, b, key=lambda x: (x, math.copysign(1, x)))


def to_whole(function):
    return lambda x: math.copysign(function(x), x) if math.isfinite(x) else x


def from_library(name):
    """Python raises where C gives an infinity or NaN."""
    def function(x):
        if x == 0 and name in ("log", "log2", "log10"):
            return -math.inf
        try:
            return 2.0 ** x if name == "exp2" else getattr(math, name)(x)
        except ValueError:
            return math.nan
    return function


LIBRARY = ("acos acosh asin asinh atan atanh cos cosh erf erfc exp exp2 expm1 log log10 log1p log2 "
           "sin sinh sqrt tan tanh").split()
UNARY_FLOAT = {name: from_library(name) for name in LIBRARY} | {
    "negf": operator.neg, "absf": abs, "ceil": to_whole(math.ceil), "floor": to_whole(math.floor),
    "trunc": to_whole(math.trunc), "roundeven": to_whole(round),
    "round": to_whole(lambda x: math.floor(abs(Fraction(x)) + Fraction(1, 2))),
    "extf": float, "truncf": float,
}
CLASSIFY = {"isnan": math.isnan, "isinf": math.isinf, "isfinite": math.isfinite}
UNARY_INT = {
    "absi": lambda x, bits: abs(signed(x, bits)),
    "ctlz": lambda x, bits: bits - x.bit_length(),
    "cttz": lambda x, bits: (x & -x).bit_length() - 1 if x else bits,
    "ctpop": lambda x, bits: bin(x).count("1"),
    "extsi": signed, "index_cast": signed,
    "extui": lambda x, bits: x, "index_castui": lambda x, bits: x,
}


def compare_floats(predicate, a, b):
    if predicate in ("true", "false"):
        return predicate == "true"
    if math.isnan(a) or math.isnan(b):
        return predicate[0] == "u"
    if predicate in ("ord", "uno"):
        return predicate == "ord"
    return getattr(operator, predicate[1:])(a, b)


def unary_op(name, x, source, target, flags):
    if name in UNARY_FLOAT:
        return UNARY_FLOAT[name](x)
    if name in CLASSIFY:
        return CLASSIFY[name](x)
    if name in UNARY_INT:
        return UNARY_INT[name](x, width(source))
    if name == "trunci":
        return wrapping(signed(x, width(source)), x, width(target), flags)
    if name in ("sitofp", "uitofp"):
        return int_to_float(signed(x, width(source)) if name[0] == "s" else x, target)
    if name in ("fptosi", "fptoui"):
        if not math.isfinite(x):
            return None
        return wrapping(int(x), int(x), width(target), "nsw" if name == "fptosi" else "nuw")
    assert name == "bitcast", name
    bits = to_bits(x, source) if source in PACKING else x
    return from_bits(bits, target) if target in PACKING else bits


def apply(name, operands, source, targets, flags, predicate):
    """The results of the op, whose last operand has the type `source`."""
    name = INDEX_OPS.get(name, name)
    if name == "select":
        return [None if operands[0] is None else operands[1 if operands[0] else 2]]
    if None in operands:
        if operands[-1] in (None, 0) and name.endswith("i") and ("div" in name or "rem" in name):
            raise Undefined
        return [None] * len(targets)
    if len(operands) == 1:
        result = unary_op(name, operands[0], source, targets[0], flags)
    elif name == "cmpf":
        result = compare_floats(FLOAT_PREDICATES[predicate], *operands)
    elif name == "cmpi":
        relation = INT_PREDICATES[predicate]
        if relation[0] == "s":
            operands = [signed(x, width(source)) for x in operands]
        result = getattr(operator, relation[-2:])(*operands)
    elif source in PACKING:
        result = float_op(name, *operands)
    else:
        result = integer_op(name, *operands, width(source), flags)
    return [x if x is None else rounded(x, type) if type in PACKING else x % (1 << width(type))
            for x, type in zip(result if isinstance(result, tuple) else [result], targets)]
