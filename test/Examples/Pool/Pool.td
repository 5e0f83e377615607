// A memory manager of one's own, with no C++. docs/dialects.md walks through it.
//
// RUN: cairn-tblgen --gen-json -I %root/td %s -o %t.json
// RUN: cairn-opt --load-dialect=%t.json --show-dialects | FileCheck %s
// CHECK: pool

include "Base.td"

def PoolDialect : Dialect<"pool"> {
  let summary = "Buffers that come from arenas";
}

def Pool_ArenaType : DialectType<PoolDialect, "arena"> {
  let description = "An arena of so many bytes.";
  let parameters = (attrs IntegerAttrAtLeast<I64, 1>:$bytes);
}

def Pool_Fill : Enum<PoolDialect, [Case<"none", 0>, Case<"zeros", 1>]>;
def Pool_FillAttr : EnumAttr<Pool_Fill, "fill">;

def Pool_TagAttr : DialectAttr<PoolDialect, "tag"> {
  let description = "Who a buffer is charged to, and its rank.";
  let parameters = (attrs StringAttr:$owner, I64Attr:$rank);
}

def Pool_AllocOp : Op<PoolDialect, "alloc", [AllocatesOnHeap<"buffer">]> {
  let summary = "Takes a buffer from an arena";
  let operands = (ins Pool_ArenaType:$arena);
  let attributes = (attrs Default<Pool_FillAttr, "none">:$fill,
                          Optional<Pool_TagAttr>:$tag);
  let results = (outs Hinted<StaticMemRef, "buffer">:$buffer);
  let format = [{
    $arena (`fill` keyword($fill)^)? attr-dict `:` type($arena) `->` type($buffer)
  }];
}

def Pool_FreeOp : Op<PoolDialect, "free", [Frees<"buffer">]> {
  let summary = "Gives a buffer back";
  let operands = (ins RankedMemRef:$buffer);
  let format = "$buffer attr-dict `:` type($buffer)";
}

def Pool_ViewOp : Op<PoolDialect, "view", [
    Pure, View<"view", "buffer">, SameElementType<["buffer", "view"]>]> {
  let summary = "Shows a buffer in another shape";
  let operands = (ins RankedMemRef:$buffer);
  let results = (outs Hinted<RankedMemRef, "view">:$view);
  let format = "$buffer attr-dict `:` type($buffer) `to` type($view)";
}

def Pool_PeekOp : Op<PoolDialect, "peek", [
    Reads<"buffer">, ElementOf<"value", "buffer">]> {
  let summary = "Reads the first element of a buffer";
  let operands = (ins RankedMemRef:$buffer);
  let results = (outs AnyType:$value);
  let format = "$buffer attr-dict `:` type($buffer)";
}

def Pool_ScopeOp : Op<PoolDialect, "scope", [
    AutomaticAllocationScope, RecursiveEffects, RegionsRunOnce,
    NoRegionArguments, ImplicitTerminator<"pool.end">]> {
  let summary = "Runs its body, whose stack allocations then end";
  let regions = (bodies OneBlockRegion:$body);
  let format = "$body attr-dict";
}

def Pool_EndOp : Op<PoolDialect, "end", [
    ReturnLike, Pure, Parent<["pool.scope"]>]> {
  let summary = "Ends a scope";
  let format = "attr-dict";
}
