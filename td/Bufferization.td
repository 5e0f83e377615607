//===- Bufferization.td - Where tensors meet buffers ----------------------===//
//
// The memory passes know these ops only by their effects and views, so those
// are stated exactly.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_BUFFERIZATION_TD
#define CAIRN_BUFFERIZATION_TD

include "Base.td"

def BufferizationDialect : Dialect<"bufferization"> {
  let summary = "Where tensors meet buffers";
  let description = [{
    A function's argument may have these attributes:
    `bufferization.writable`, a boolean, says whether its buffer may be updated
    in place; `bufferization.buffer_layout` gives that buffer's layout; and
    `bufferization.access`, which is `"none"`, `"read"`, `"write"` or
    `"read-write"`, says what an external function does to it.

    An op that allocates or frees may have `bufferization.manual_deallocation`,
    which says that the program manages that buffer itself.
  }];
  let hasRewrites = true;
  let hasAttributeVerifier = true;
}

class Bufferization_Op<string keyword, list<Property> facts = []>
    : Op<BufferizationDialect, keyword, facts>;

class Bufferization_ComputesEffects<string object>
    : Implements<"ComputedEffects", object, "cairn/Interfaces/Effects.h">;

// The result has the sizes of the operand.
def Bufferization_KeepsSizes : Implements<"ResultSizes", "operandSizes">;

//===----------------------------------------------------------------------===//
// Tensors with storage of their own
//===----------------------------------------------------------------------===//

// The allocation names no result, since there is no buffer to follow yet. It
// keeps two of these ops apart.
def Bufferization_AllocTensorOp : Bufferization_Op<"alloc_tensor", [
    AllocatesOnHeap<>, Implements<"ResultSizes", "allocatedSizes">]> {
  let summary = "A tensor that will get a new buffer";
  let description = [{
    It is a copy of `copy`, or else is uninitialised and takes a size for each
    `?` of the shape. `size_hint` estimates how many elements of a sparse tensor
    will not be zero.
  }];
  let operands = (ins Variadic<Index>:$dynamicSizes, Optional<AnyTensor>:$copy,
                      Optional<Index>:$sizeHint);
  let attributes = (attrs Optional<AnyAttr>:$memory_space);
  let results = (outs AnyTensor:$result);
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

def Bufferization_DeallocTensorOp
    : Bufferization_Op<"dealloc_tensor", [Frees<"tensor">]> {
  let summary = "Frees the buffer that a tensor will get";
  let operands = (ins AnyTensor:$tensor);
  let format = "$tensor attr-dict `:` type($tensor)";
}

//===----------------------------------------------------------------------===//
// Between tensors and buffers
//===----------------------------------------------------------------------===//

// The tensor counts as a view, since it becomes one when it is bufferized: the
// buffer has to outlive it.
def Bufferization_ToTensorOp : Bufferization_Op<"to_tensor", [
    Reads<"buffer">, View<"result", "buffer">, Bufferization_KeepsSizes,
    SameElementType<["buffer", "result"]>]> {
  let summary = "The contents of a buffer, as a tensor";
  let description = [{
    The tensor may keep using the buffer as its storage, so the buffer must not
    change or be freed while the tensor is in use. `restrict` promises that no
    other tensor is made from that memory. `writable` allows updates of the
    tensor to be made in the buffer.
  }];
  let operands = (ins RankedOrUnrankedMemRef:$buffer);
  let attributes = (attrs UnitAttr:$restrict, UnitAttr:$writable);
  let results = (outs AnyTensor:$result);
  let format = [{
    $buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict
    `:` type($buffer) `to` type($result)
  }];
  let hasVerifier = true;
}

// A buffer that may be written must not be merged with another one, nor shared
// between iterations of a loop, so it counts as an allocation.
def Bufferization_ToBufferOp : Bufferization_Op<"to_buffer", [
    AllocatesOnHeap<>, Bufferization_ComputesEffects<"toBufferEffects">,
    Speculatable, Bufferization_KeepsSizes,
    SameElementType<["tensor", "result"]>]> {
  let summary = "A buffer that holds the elements of a tensor";
  let description = [{
    It may be the tensor's own storage, and is not the program's to free.
    `read_only` promises that nothing writes to it.
  }];
  let operands = (ins AnyTensor:$tensor);
  let attributes = (attrs UnitAttr:$read_only);
  let results = (outs RankedOrUnrankedMemRef:$result);
  let format = [{
    $tensor (`read_only` $read_only^)? attr-dict
    `:` type($tensor) `to` type($result)
  }];
  let hasVerifier = true;
}

def Bufferization_MaterializeInDestinationOp
    : Bufferization_Op<"materialize_in_destination", [
        Writes<"dest">, WritesSecondGroup,
        Bufferization_ComputesEffects<"cairn::effectsOnMemRefsOnly">,
        SameElementType<["source", "dest"]>, SameShape<["source", "dest"]>]> {
  let summary = "Puts a tensor's elements in a given buffer";
  let description = [{
    `dest` has the shape of `source`. If it is a memref, the op writes to it and
    must be marked `writable`; `restrict` then promises that no tensor is made
    from that memory. If it is a tensor, the result equals `source`, and will be
    in the buffer that `dest` gets.
  }];
  let operands = (ins AnyTensor:$source,
                      AnyTypeOf<[AnyTensor, RankedOrUnrankedMemRef]>:$dest);
  let attributes = (attrs UnitAttr:$restrict, UnitAttr:$writable);
  let results = (outs Optional<AnyTensor>:$result);
  let format = [{
    $source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest
    attr-dict `:` functional-type(operands, results)
  }];
  let hasVerifier = true;
}

//===----------------------------------------------------------------------===//
// Owning buffers
//===----------------------------------------------------------------------===//

def Bufferization_CloneOp : Bufferization_Op<"clone", [
    Reads<"input">, AllocatesOnHeap<"result">, Bufferization_KeepsSizes,
    SameElementType<["input", "result"]>, SameShape<["input", "result"]>]> {
  let summary = "A copy of a buffer on the heap, to be freed on its own";
  let operands = (ins RankedOrUnrankedMemRef:$input);
  let results = (outs RankedOrUnrankedMemRef:$result);
  let format = "$input attr-dict `:` type($input) `to` type($result)";
}

def Bufferization_DeallocOp : Bufferization_Op<"dealloc", [Frees<"memrefs">]> {
  let summary = "Frees the buffers that are owned, and that nothing retains";
  let description = [{
    Each of `memrefs` is a whole allocation, and has a condition that says
    whether it is owned. An allocation is freed, once, if it is listed with a
    true condition and none of `retained` is a view of it. Each of `retained`
    has a result, which says whether its allocation is listed with a true
    condition, and so is now owned through it.
  }];
  let operands = (ins Variadic<RankedOrUnrankedMemRef>:$memrefs,
                      Variadic<I1>:$conditions,
                      Variadic<RankedOrUnrankedMemRef>:$retained);
  let results = (outs Variadic<I1>:$updatedConditions);
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

#endif // CAIRN_BUFFERIZATION_TD
