// A memory manager that the passes know only by its effects and views.

include "Base.td"

def PoolDialect : Dialect<"pool">;

def Pool_TakeOp : Op<PoolDialect, "take", [AllocatesOnHeap<"buffer">]> {
  let results = (outs AnyType:$buffer);
}

def Pool_GiveOp : Op<PoolDialect, "give", [Frees<"buffer">]> {
  let operands = (ins AnyType:$buffer);
}

def Pool_HalfOp : Op<PoolDialect, "half", [Pure, View<"half", "whole">]> {
  let operands = (ins AnyType:$whole);
  let results = (outs AnyType:$half);
}

def Pool_MoveOp : Op<PoolDialect, "move", [Reads<"from">, Writes<"to">]> {
  let operands = (ins AnyType:$from, AnyType:$to);
}

def Pool_StampOp
    : Op<PoolDialect, "stamp", [AllocatesOnHeap<"buffer">, Writes<"log">]> {
  let operands = (ins AnyType:$log);
  let results = (outs AnyType:$buffer);
}
