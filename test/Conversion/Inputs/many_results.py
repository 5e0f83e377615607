"""Prints a program that sums the N results of one call, which are 0 to N - 1."""

import sys

count = int(sys.argv[1])
types = [("i16", "i64", "i32", "i32", "i24")[i % 5] for i in range(count)]
type_list = ", ".join(types)

print(f"func.func @many() -> ({type_list}) {{")
for i, type in enumerate(types):
    print(f"  %c{i} = arith.constant {i} : {type}")
print("  return", ", ".join(f"%c{i}" for i in range(count)), ":", type_list)
print("}")

print("func.func @main() {")
print(f"  %r:{count} = call @many() : () -> ({type_list})")
print("  %sum0 = arith.constant 0 : index")
for i, type in enumerate(types):
    print(f"  %x{i} = arith.index_cast %r#{i} : {type} to index")
    print(f"  %sum{i + 1} = arith.addi %sum{i}, %x{i} : index")
print(f"  vector.print %sum{count} : index")
print("  return")
print("}")
