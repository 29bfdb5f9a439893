"""Checks stickler-run on KTIR against NumPy."""

import unittest

import numpy as np

from ktir import Body, SPLIT, binary, copy, gather, scatter, window
from runner import DTYPES, RunnerTest, ramp, zeros


class Running(RunnerTest):
    def test_buffers_keep_their_dtype_and_shape(self):
        for element, dtype in DTYPES.items():
            with self.subTest(element):
                self.accept(copy([2, 3], element), ramp(6, dtype=dtype),
                            zeros(3, 1, 2, dtype=dtype))
                self.assertOutput(0, ramp(6, dtype=dtype))
                self.assertOutput(1, ramp(3, 1, 2, dtype=dtype))
        self.assertFalse(np.load(self.folder / "in1.npy").any())

    def test_rank_zero(self):
        self.accept(copy([]), np.array(7, np.float32), zeros())
        self.assertOutput(1, np.array(7, np.float32))

    def test_window(self):
        self.accept(window(), ramp(4, 6), zeros(2, 3), 2, 3)
        self.assertOutput(1, ramp(4, 6)[2:, 3:])

    def test_annotated_view_is_read_by_its_logical_strides(self):
        body = Body("%a: index, %b: index")
        value = body.read("%a", [3, 2], strides=[1, 3], layout=SPLIT)
        body.write(value, "%b", [3, 2])
        self.accept(body, ramp(2, 3), zeros(3, 2))
        self.assertOutput(1, ramp(2, 3).T)

    def test_math(self):
        functions = {"exp": np.exp, "sqrt": np.sqrt, "log": np.log,
                     "rsqrt": lambda x: x ** -0.5, "tanh": np.tanh,
                     "cbrt": np.cbrt}
        for element in ["f16", "f32"]:
            body = Body("%a: index, %b: index")
            x = body.read("%a", [1, 4], element)
            out = body.view("%b", [len(functions), 4], element)
            for row, name in enumerate(functions):
                y = body.let(f"math.{name} {x} : tensor<1x4x{element}>")
                body.store(y, body.tile(out, [1, 4], [row, 0]), element)
            data = ramp(4, dtype=DTYPES[element])
            self.accept(body, data, zeros(len(functions), 4, dtype=data.dtype))
            np.testing.assert_allclose(
                self.output(1), [f(data) for f in functions.values()],
                rtol=2 * np.finfo(data.dtype).eps)

    def test_bf16_is_held_as_uint16(self):
        def bits(values):
            return (values.view(np.uint32) >> 16).astype(np.uint16)
        self.accept(binary("arith.mulf", "bf16"), bits(ramp(4)),
                    bits(ramp(4) / -2), zeros(4, dtype=np.uint16))
        self.assertOutput(2, bits(ramp(4) ** 2 / -2))

    def test_f64_narrows_to_f16(self):
        body = Body("%a: index, %b: index")
        x = body.read("%a", [4], "f64")
        y = body.let(f"arith.truncf {x} : tensor<4xf64> to tensor<4xf16>")
        body.write(y, "%b", [4], "f16")
        data = np.array([0.1, -1 / 3, 2049.0001, 1e-7])
        self.accept(body, data, zeros(4, dtype=np.float16))
        self.assertOutput(1, data.astype(np.float16))

    def test_scalars(self):
        for element, word in [("f16", "-0.1"), ("f32", "-1e-3"), ("f32", "2"),
                              ("f64", "-inf"), ("i8", "-128"),
                              ("i64", str(-2**63))]:
            with self.subTest(word):
                body = Body(f"%s: {element}, %b: index")
                value = body.let(f"tensor.splat %s : tensor<2x{element}>")
                body.write(value, "%b", [2], element)
                dtype = DTYPES[element]
                self.accept(body, word, zeros(2, dtype=dtype))
                self.assertOutput(1, np.full(2, dtype(word)))

    def test_grid(self):
        body = Body("%b: index", "attributes {grid = [2, 3]}")
        body.add("%x, %y = ktdp.get_compute_tile_id : index, index")
        body.add("%p = tt.get_program_id y : i32")
        body.add("%n = tt.get_num_programs x : i32")
        body.add("%s = arith.addi %p, %n : i32")
        value = body.let("tensor.splat %s : tensor<1x1xi32>")
        view = body.view("%b", [2, 3], "i32")
        body.store(value, body.tile(view, [1, 1], ["%x", "%y"]), "i32")
        self.accept(body, zeros(2, 3, dtype=np.int32))
        self.assertOutput(0, np.int32([[2, 3, 4], [2, 3, 4]]))
        self.accept(body, zeros(2, 3, dtype=np.int32), "--grid=1,2")
        self.assertOutput(0, np.int32([[1, 2, 0], [0, 0, 0]]))
        self.assertIn("warning: --grid is larger than this function's grid",
                      self.invoke(body, zeros(2, 3, dtype=np.int32),
                                  "--grid=2,3,2").stderr)

    def test_grid_past_what_the_layout_pass_assumes(self):
        body = Body("%b: index")
        body.view("%b", [2], "i32")
        buffer = zeros(2, dtype=np.int32)
        self.accept(body, buffer, "--grid=65536")
        self.assertIn("warning: --grid has more than 65536 programs",
                      self.invoke(body, buffer, "--grid=65537").stderr)

    def test_gather_and_scatter(self):
        rows = np.int32([4, 0, 2])
        self.accept(gather(), ramp(5, 4), rows, zeros(3, 4))
        self.assertOutput(2, ramp(5, 4)[rows])
        self.accept(gather(dims=(1, 0)), ramp(5, 4), rows, zeros(4, 3))
        self.assertOutput(2, ramp(5, 4)[rows].T)
        self.accept(scatter(3), ramp(3, 4), rows, zeros(5, 4))
        expected = zeros(5, 4)
        expected[rows] = ramp(3, 4)
        self.assertOutput(2, expected)

    def test_dynamic_tile(self):
        body = Body("%a: index, %b: index, %n: index")
        body.write(body.read("%a", ["%n", 2]), "%b", ["%n", 2])
        self.accept(body, ramp(4, 2), zeros(3, 2), 3)
        self.assertOutput(1, ramp(3, 2))

    def test_address_arithmetic_through_a_call(self):
        callee = Body("%p: index, %q: index")
        callee.write(callee.read("%p", [2]), "%q", [2])
        caller = Body("%a: index, %skip: index, %b: index")
        caller.add("%p = arith.addi %a, %skip : index")
        caller.add("call @free(%p, %b) : (index, index) -> ()")
        text = str(callee).replace("@kernel", "@free") + str(caller)
        self.accept(text, ramp(5), 3, zeros(2))
        self.assertOutput(2, ramp(5)[3:])
        self.accept(text, "--compare", 3)
        self.assertOutput(2, self.output(0)[3:])
        self.accept(text, "--entry=free", ramp(2), zeros(2))
        self.assertOutput(1, ramp(2))

    def test_offset_before_the_base(self):
        body = Body("%skip: index, %a: index, %b: index")
        base = body.let("arith.addi %skip, %a : index")
        body.write(body.read(base, [2]), "%b", [2])
        self.accept(body, "--compare", 3, "_", "_")
        self.assertOutput(2, self.output(1)[3:])

    def test_long_chain_before_the_base(self):
        body = Body("%a: index, %skip: index, %b: index")
        base = "%a"
        for _ in range(30000):
            base = body.let(f"arith.addi {base}, %skip : index")
        body.write(body.read(base, [2]), "%b", [2])
        self.refuse(r"takes 3 \(buffer, 'index', buffer\)", body)

    def test_long_chain_of_calls(self):
        text = "".join(f"func.func @f{n}() {{ call @f{n + 1}() : () -> () "
                       "return }\n" for n in range(20000))
        self.refuse("kernel.mlir:20000:.*without a body",
                    text + "func.func private @f20000()")

    def test_long_block(self):
        body = Body("%a: index, %b: index")
        x = total = body.read("%a", [4])
        for _ in range(60):
            total = body.let(f"arith.addf {total}, {x} : tensor<4xf32>")
        body.write(total, "%b", [4])
        self.accept(body, ramp(4), zeros(4))
        self.assertOutput(1, ramp(4) * 61)

    def test_tile_outlives_its_iteration(self):
        body = Body("%a: index, %b: index, %n: index")
        kind = "!ktdp.access_tile<1xindex>"
        first = body.tile(body.view("%a", [1]), [1])
        body.add(f"""
          %c0 = arith.constant 0 : index
          %c1 = arith.constant 1 : index
          scf.for %i = %c0 to %n step %c1 iter_args(%last = {first[0]})
              -> {kind} {{
            %p = arith.addi %a, %i : index""")
        tile = body.tile(body.view("%p", [1]), [1])
        body.store(body.load(("%last", [1])),
                   body.tile(body.view("%b", [4]), [1], ["%i"]))
        body.add(f"scf.yield {tile[0]} : {kind} }}")
        self.accept(body, ramp(4), zeros(4), 4)
        self.assertOutput(1, np.float32([1, 1, 2, 3]))

    def test_control_flow_carries_tensors_and_tiles(self):
        body = Body("%a: index, %b: index, %n: i32, %first: i1")
        view = body.view("%a", [8])
        low, high = body.tile(view, [4]), body.tile(view, [4], [4])
        tile = body.let(f"arith.select %first, {low[0]}, {high[0]} "
                        ": !ktdp.access_tile<4xindex>")
        x = body.load((tile, [4]))
        body.add(f"""
          %zero = arith.constant 0 : i32
          %one = arith.constant 1 : i32
          %r:2 = scf.while (%t = {x}, %k = %n)
              : (tensor<4xf32>, i32) -> (tensor<4xf32>, i32) {{
            %more = arith.cmpi sgt, %k, %zero : i32
            scf.condition(%more) %t, %k : tensor<4xf32>, i32
          }} do {{
          ^bb0(%t: tensor<4xf32>, %k: i32):
            %next = arith.subi %k, %one : i32
            %odd = arith.trunci %k : i32 to i1
            %u = scf.if %odd -> tensor<4xf32> {{
              %sum = arith.addf %t, {x} : tensor<4xf32>
              scf.yield %sum : tensor<4xf32>
            }} else {{
              scf.yield %t : tensor<4xf32>
            }}
            scf.yield %u, %next : tensor<4xf32>, i32
          }}
          %s = arith.select %first, %r#0, {x} : tensor<4xf32>""")
        body.write("%s", "%b", [4])
        self.accept(body, ramp(8), zeros(4), 5, 1)
        self.assertOutput(1, ramp(4) * 4)
        self.accept(body, ramp(8), zeros(4), 5, 0)
        self.assertOutput(1, ramp(8)[4:])

    def test_masks(self):
        body = Body("%a: index, %b: index")
        x = body.read("%a", [4], "f16")
        body.add(f"""
          %two = arith.constant dense<2.0> : tensor<4xf16>
          %keep = arith.constant dense<[true, true, false, true]>
              : tensor<4xi1>
          %big = arith.cmpf oge, {x}, %two : tensor<4xf16>
          %both = arith.andi %big, %keep : tensor<4xi1>""")
        body.write("%both", "%b", [4], "i1")
        self.accept(body, ramp(4, dtype=np.float16), zeros(4, dtype=bool))
        self.assertOutput(1, np.array([False, True, False, True]))

    def test_offsets_have_64_bits(self):
        body = Body("%a: index")
        body.load(body.tile(body.view("%a", [320, 2560, 3072]), [1, 1, 1],
                            [319, 0, 0]))
        self.refuse("is element 2508718080, outside the buffer", body, ramp(4))

    def test_loop_frees_its_tensors(self):
        # The tensors add up to more than the limit of 4 GiB.
        body = Body("%b: index, %n: index")
        body.add("""
          %c0 = arith.constant 0 : index
          %c1 = arith.constant 1 : index
          %zero = arith.constant dense<0> : tensor<1xindex>
          %sum = scf.for %i = %c0 to %n step %c1 iter_args(%s = %zero)
              -> tensor<1xindex> {
            %big = tensor.empty() : tensor<131072xindex>
            %set = tensor.insert %i into %big[%i] : tensor<131072xindex>
            %one = tensor.extract_slice %set[%i] [1] [1]
                : tensor<131072xindex> to tensor<1xindex>
            %next = arith.addi %s, %one : tensor<1xindex>
            scf.yield %next : tensor<1xindex>
          }""")
        body.write("%sum", "%b", [1], "index")
        self.accept(body, zeros(1, dtype=np.int64), 5000)
        self.assertOutput(0, np.int64([sum(range(5000))]))

    def test_strided_tensor_ops(self):
        body = Body("%a: index, %b: index")
        body.add(f"""
          %z = arith.constant 0.0 : f32
          %s = tensor.extract_slice {body.read("%a", [4, 6])}[1, 1] [2, 2]
              [2, 3] : tensor<4x6xf32> to tensor<2x2xf32>
          %p = tensor.pad %s low[0, 0] high[0, 1] {{
          ^bb0(%i: index, %j: index):
            tensor.yield %z : f32
          }} : tensor<2x2xf32> to tensor<2x3xf32>
          %c = tensor.collapse_shape %p [[0, 1]]
              : tensor<2x3xf32> into tensor<6xf32>""")
        body.write("%c", "%b", [6])
        self.accept(body, ramp(4, 6), zeros(2, 3))
        self.assertOutput(1, np.pad(ramp(4, 6)[1::2, 1::3], [(0, 0), (0, 1)]))


if __name__ == "__main__":
    unittest.main()
