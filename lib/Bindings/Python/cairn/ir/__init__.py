"""The IR, under the names that `mlir.ir` has for it. docs/bindings.md lists the differences."""

from ._affine import (
    AffineAddExpr, AffineBinaryExpr, AffineCeilDivExpr, AffineConstantExpr, AffineDimExpr,
    AffineExpr, AffineFloorDivExpr, AffineMap, AffineModExpr, AffineMulExpr, AffineSymbolExpr,
    IntegerSet, IntegerSetConstraint,
)
from ._attributes import (
    AffineMapAttr, ArrayAttr, Attribute, BoolAttr, DialectAttr, DictAttr, EnumAttr,
    FlatSymbolRefAttr, FloatAttr, IntegerAttr, IntegerSetAttr, NamedAttribute, OpaqueAttr,
    StridedLayoutAttr, StringAttr, SymbolRefAttr, TypeAttr, UnitAttr,
)
from ._block import Block, BlockList, InsertionPoint, OperationList, Region
from ._classes import register_operation
from ._context import Context
from ._diagnostics import (
    Diagnostic, DiagnosticHandler, DiagnosticSeverity, MLIRError, StaleHandleError,
)
from ._elements import (
    DenseArrayAttr, DenseBoolArrayAttr, DenseElementsAttr, DenseF32ArrayAttr, DenseF64ArrayAttr,
    DenseFPElementsAttr, DenseI16ArrayAttr, DenseI32ArrayAttr, DenseI64ArrayAttr, DenseI8ArrayAttr,
    DenseIntElementsAttr, DenseResourceElementsAttr,
)
from ._listener import Listener
from ._location import Location
from ._operation import (
    Module, OpAttributeMap, OpOperandList, OpSuccessors, OpView, Operation, WalkOrder, WalkResult,
)
from ._symbols import SymbolTable
from ._types import (
    BF16Type, ComplexType, DialectType, F128Type, F16Type, F32Type, F64Type, F80Type,
    Float4E2M1FNType, Float6E2M3FNType, Float6E3M2FNType, Float8E3M4Type, Float8E4M3B11FNUZType,
    Float8E4M3FNType, Float8E4M3FNUZType, Float8E4M3Type, Float8E5M2FNUZType, Float8E5M2Type,
    Float8E8M0FNUType, FloatTF32Type, FloatType, FunctionType, IndexType, IntegerType, MemRefType,
    NoneType, OpaqueType, RankedTensorType, ShapedType, TupleType, Type, UnrankedMemRefType,
    UnrankedTensorType, VectorType,
)
from ._value import Backedge, BlockArgument, OpOperand, OpResult, Value, ValueLike, ValuesLike

__all__ = [
    "AffineAddExpr", "AffineBinaryExpr", "AffineCeilDivExpr", "AffineConstantExpr", "AffineDimExpr",
    "AffineExpr", "AffineFloorDivExpr", "AffineMap", "AffineMapAttr", "AffineModExpr",
    "AffineMulExpr", "AffineSymbolExpr", "ArrayAttr", "Attribute", "BF16Type", "Backedge", "Block",
    "BlockArgument", "BlockList", "BoolAttr", "ComplexType", "Context", "DenseArrayAttr",
    "DenseBoolArrayAttr", "DenseElementsAttr", "DenseF32ArrayAttr", "DenseF64ArrayAttr",
    "DenseFPElementsAttr", "DenseI16ArrayAttr", "DenseI32ArrayAttr", "DenseI64ArrayAttr",
    "DenseI8ArrayAttr", "DenseIntElementsAttr", "DenseResourceElementsAttr", "Diagnostic",
    "DiagnosticHandler", "DiagnosticSeverity", "DialectAttr", "DialectType", "DictAttr", "EnumAttr",
    "F128Type", "F16Type", "F32Type", "F64Type", "F80Type", "FlatSymbolRefAttr", "Float4E2M1FNType",
    "Float6E2M3FNType", "Float6E3M2FNType", "Float8E3M4Type", "Float8E4M3B11FNUZType",
    "Float8E4M3FNType", "Float8E4M3FNUZType", "Float8E4M3Type", "Float8E5M2FNUZType",
    "Float8E5M2Type", "Float8E8M0FNUType", "FloatAttr", "FloatTF32Type", "FloatType",
    "FunctionType", "IndexType", "InsertionPoint", "IntegerAttr", "IntegerSet", "IntegerSetAttr",
    "IntegerSetConstraint", "IntegerType", "Listener", "Location", "MLIRError", "MemRefType",
    "Module", "NamedAttribute", "NoneType", "OpAttributeMap", "OpOperand", "OpOperandList",
    "OpResult", "OpSuccessors", "OpView", "OpaqueAttr", "OpaqueType", "Operation", "OperationList",
    "RankedTensorType", "Region", "ShapedType", "StaleHandleError", "StridedLayoutAttr",
    "StringAttr", "SymbolRefAttr", "SymbolTable", "TupleType", "Type", "TypeAttr", "UnitAttr",
    "UnrankedMemRefType", "UnrankedTensorType", "Value", "ValueLike", "ValuesLike", "VectorType",
    "WalkOrder", "WalkResult", "register_operation",
]
