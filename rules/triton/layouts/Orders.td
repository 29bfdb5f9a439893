//===- Orders.td - Which dims vary fastest -----------------*- tablegen -*-===//
//
// An order lists the dims, fastest first.
//
//===----------------------------------------------------------------------===//

#ifndef TRITON_LAYOUTS_ORDERS_TD
#define TRITON_LAYOUTS_ORDERS_TD

include "triton/layouts/Algebra.td"

def RowMajor : Define<"row_major(dims: int)", "list(reversed(range(dims)))"> {
  let doc = "The order whose last dim is the fastest.";
}

def : Define<"moved_dim(basis: list[int])",
             "next((d for d, x in enumerate(basis) if x != 0), -1)"> {
  let doc = "The first dim that a basis moves along, or -1 if it is zero.";
}

def : Define<"first_mentions(dims: list[int])",
             "[d for k, d in enumerate(dims) if d >= 0 and d not in dims[:k]]">;

def OrderOf : Define<"order_of(vectors: list[list[int]], fallback: list[int])",
                     [{
  first_mentions([moved_dim(v) for v in vectors] + fallback)
}]> {
  let doc = "The dims in the order in which the bits of an input reach them, "
            "and then the others as in the fallback.";
}

def MemoryOrder : Define<[{
  memory_order(registers: list[list[int]], element_order: list[int],
               thread_order: list[int])
}], [{
  thread_order
  if all(basis[d] == 0 for basis in registers for d in thread_order[:1])
  else element_order
}]> {
  let doc = "The order of the threads if each holds one element along their "
            "fastest dim, and otherwise that of a thread's elements.";
}

def SliceOrder : Define<"slice_order(parent_order: list[int], removed: int)", [{
  [d - 1 if d > removed else d for d in parent_order if d != removed]
}]> {
  let doc = "The declared order of a slice, given that of its parent.";
}

def NVMMAOrder : Define<"nvmma_order(dims: int, swapped: bool)", [{
  [dims - 2, dims - 1] + row_major(dims - 2) if swapped and dims > 1
  else row_major(dims)
}]> {
  let doc = "The order of an nvmma buffer. As upstream, a transposed one swaps "
            "the last two dims, although its memory runs along dim 0.";
}

defvar OrderExports = [Export<RowMajor, "computeRowMajor">,
                       Export<OrderOf, "computeOrder">,
                       Export<MemoryOrder, "computeMemoryOrder">,
                       Export<SliceOrder, "computeSliceOrder">,
                       Export<NVMMAOrder, "computeNVMMAOrder">];

#endif // TRITON_LAYOUTS_ORDERS_TD
