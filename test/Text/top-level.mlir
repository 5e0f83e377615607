// RUN: split-file %s %t
// RUN: cairn-opt %t/empty | FileCheck %s --check-prefix=EMPTY
// RUN: cairn-opt %t/one-module | FileCheck %s --check-prefix=ONE
// RUN: cairn-opt %t/two-modules | FileCheck %s --check-prefix=TWO
// RUN: cairn-opt %t/function --no-implicit-module | FileCheck %s --check-prefix=BARE
// RUN: not cairn-opt %t/two-modules --no-implicit-module 2>&1 | FileCheck %s --check-prefix=COUNT -DN=2
// RUN: not cairn-opt %t/empty --no-implicit-module 2>&1 | FileCheck %s --check-prefix=COUNT -DN=0
// RUN: cairn-opt %t/one-module --mlir-print-skip-regions | FileCheck %s --check-prefix=SKIP

// EMPTY:      module {
// EMPTY-NEXT: }
// ONE:        {{^}}module @only {
// TWO:        {{^}}module {
// TWO-NEXT:     module @a {
// TWO:          module @b {
// BARE:       {{^}}func.func private @f()
// COUNT:      error: with no implicit module, there must be exactly one top-level op, but there are [[N]]
// SKIP:       module @only {...}

//--- empty
//--- one-module
module @only {}
//--- two-modules
module @a {}
module @b {}
//--- function
func.func private @f()
