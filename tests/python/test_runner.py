"""Checks stickler-run against NumPy, and what it refuses."""

import subprocess
import unittest

import numpy as np

import support
from ktir import Body, SPLAT, SPLIT, binary, copy, gather, scatter, window

DTYPES = {"f16": np.float16, "f32": np.float32, "f64": np.float64,
          "i8": np.int8, "i16": np.int16, "i32": np.int32, "i64": np.int64}


def ramp(*shape, dtype=np.float32):
    return np.arange(1, np.prod(shape) + 1).astype(dtype).reshape(shape)


def zeros(*shape, dtype=np.float32):
    return np.zeros(shape, dtype)


class RunnerTest(support.TestCase):
    def invoke(self, kernel, *arguments):
        words = []
        for number, argument in enumerate(arguments):
            if isinstance(argument, np.ndarray):
                np.save(self.folder / f"in{number}.npy", argument)
                argument = f"in{number}.npy"
            words.append(str(argument))
        self.write("kernel.mlir", str(kernel))
        return subprocess.run(
            ["stickler-run", "kernel.mlir", "--out-dir=out", *words],
            cwd=self.folder, text=True, capture_output=True, timeout=120)

    def accept(self, kernel, *arguments):
        result = self.invoke(kernel, *arguments)
        self.assertEqual((result.returncode, result.stderr), (0, ""),
                         result.stdout)
        return result.stdout

    def refuse(self, pattern, kernel, *arguments):
        result = self.invoke(kernel, *arguments)
        self.assertEqual(result.returncode, 2, result.stderr)
        self.assertRegex(result.stderr, pattern)
        self.assertFalse((self.folder / "out").exists())

    def output(self, name):
        return np.load(self.folder / "out" / f"arg{name}.npy")

    def assertOutput(self, name, expected):
        np.testing.assert_array_equal(self.output(name), expected, strict=True)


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


class Traps(RunnerTest):
    def test_outside_the_view(self):
        for i, j, where in [(0, 4, "0, 6"), (3, 0, "4, 0"), (-1, 0, "-1, 0"),
                            (2**63 - 1, 0, f"{2**63 - 1}, 0")]:
            self.refuse(rf"kernel.mlir:4:\d+: error: out of bounds: "
                        rf"coordinate \[{where}\] is outside the view",
                        window(), ramp(40), zeros(6), i, j)

    def test_outside_the_buffer(self):
        self.refuse("element 5, outside the buffer of argument 1",
                    copy([2, 3]), ramp(6), zeros(5))
        self.refuse("which has 0 elements", copy([2]), zeros(0), zeros(2))

    def test_bad_index(self):
        for index in [5, -1]:
            self.refuse(rf"coordinate \[{index}, 0\] is outside the view",
                        gather(), ramp(20), np.int32([0, index, 1]), zeros(12))

    def test_division(self):
        a = np.int32([7, -7, -2**31, 0])
        for op in ["divsi", "remsi", "divui", "ceildivsi", "floordivsi"]:
            self.refuse("kernel.mlir:8:.*integer division by zero",
                        binary(f"arith.{op}", "i32"), a,
                        np.int32([1, 0, 1, 1]), a)
        self.refuse("integer division overflows",
                    binary("arith.divsi", "i32"), a, np.int32([-1] * 4), a)
        b = np.int32([-1, 2, 2, 5])
        self.accept(binary("arith.floordivsi", "i32"), a, b, a)
        self.assertOutput(2, a // b)

    def test_loop_step(self):
        body = Body("%a: index, %n: index, %step: index")
        body.add("%c0 = arith.constant 0 : index")
        body.add("scf.for %i = %c0 to %n step %step {")
        body.read("%a", [1])
        body.add("}")
        self.refuse("step of this loop is not positive", body, ramp(1), 4, 0)

    def test_tensor_extract(self):
        body = Body("%a: index, %i: index")
        x = body.let(f"tensor.extract {body.read('%a', [4])}[%i] "
                     ": tensor<4xf32>")
        body.write(body.let(f"tensor.splat {x} : tensor<4xf32>"), "%a", [4])
        self.refuse("'tensor.extract': out-of-bounds", body, ramp(4), 10**12)
        self.accept(body, ramp(4), 3)
        self.assertOutput(0, np.float32([4] * 4))

    def test_dynamic_shapes_that_disagree(self):
        body = Body("%a: index, %m: index, %n: index")
        x, y = body.read("%a", ["%m"]), body.read("%a", ["%n"])
        total = body.let(f"arith.addf {x}, {y} : tensor<?xf32>")
        body.write(total, "%a", ["%m"])
        self.refuse("incompatible", body, ramp(4), 4, 1)
        self.refuse("negative", body, ramp(4), -1, -1)
        self.accept(body, ramp(4), 2, 2)
        self.assertOutput(0, np.float32([2, 4, 3, 4]))

    def test_dynamic_expansion(self):
        body = Body("%a: index, %b: index, %m: index, %n: index")
        x = body.let(f"tensor.expand_shape {body.read('%a', ['%m'])} [[0, 1]] "
                     "output_shape [%n, 2] : tensor<?xf32> "
                     "into tensor<?x2xf32>")
        body.write(x, "%b", ["%n", 2])
        self.refuse(r"has 4 elements, but the tile's shape is \[4, 2\]",
                    body, ramp(4), zeros(8), 4, 4)
        self.accept(body, ramp(4), zeros(2, 2), 4, 2)
        self.assertOutput(1, ramp(2, 2))

    def test_negative_padding(self):
        body = Body("%a: index, %b: index, %low: index, %n: index")
        body.add(f"""
          %z = arith.constant 0.0 : f32
          %p = tensor.pad {body.read("%a", [4])} low[%low] high[0] {{
          ^bb0(%i: index):
            tensor.yield %z : f32
          }} : tensor<4xf32> to tensor<?xf32>""")
        body.write("%p", "%b", ["%n"])
        self.refuse("out-of-bounds", body, ramp(4), zeros(1), -3, 1)
        self.refuse("negative or too large", body, ramp(4), zeros(1), -30, 1)
        self.accept(body, ramp(4), zeros(6), 2, 6)
        self.assertOutput(1, np.pad(ramp(4), (2, 0)))

    def test_huge_tensor(self):
        self.refuse("out of memory", copy([2**20, 2**20]), ramp(1), ramp(1))

    def test_base_from_no_argument(self):
        body = Body("")
        body.read(body.let("arith.constant 64 : index"), [1])
        self.refuse("does not come from a buffer argument", body)

    def test_grid_point_is_named(self):
        body = Body("%a: index")
        x = body.let("ktdp.get_compute_tile_id : index")
        body.load(body.tile(body.view("%a", [2]), [1], [x]))
        self.refuse(r"at grid point \[2\]", body, ramp(2), "--grid=3")


class BadInput(RunnerTest):
    def test_files(self):
        for array, pattern in [
            (ramp(6, dtype=np.float16), "dtype float16.*needs dtype float32"),
            (ramp(6, dtype=np.int32), "dtype int32.*needs dtype float32"),
            (ramp(6, dtype=">f4"), "big-endian"),
            (np.asfortranarray(ramp(2, 3)), "Fortran-order"),
            (ramp(6, dtype=np.complex64), "dtype '<c8' is not supported"),
            (zeros(6, dtype=[("x", "f4")]), "not describe a plain array"),
            ("absent.npy", "cannot read 'absent.npy'"),
            ("kernel.mlir", "not a .npy file"),
        ]:
            self.refuse(pattern, copy([2, 3]), array, zeros(6))

    def test_truncated_file(self):
        np.save(self.folder / "whole.npy", ramp(6))
        whole = (self.folder / "whole.npy").read_bytes()
        for length in [0, 3, 6, 7, 9, 40, 128, len(whole) - 1]:
            (self.folder / "cut.npy").write_bytes(whole[:length])
            self.refuse("truncated", copy([6]), "cut.npy", zeros(6))

    def test_later_file_versions_are_read(self):
        for version in [2, 3]:
            with open(self.folder / "new.npy", "wb") as file:
                np.lib.format.write_array(file, ramp(6), (version, 0))
            self.accept(copy([6]), "new.npy", zeros(6))
            self.assertOutput(1, ramp(6))

    def test_command_line(self):
        a, b = ramp(24), zeros(6)
        for pattern, *arguments in [
            (r"missing arguments.*\(buffer, buffer, 'index', 'index'\)", a, b),
            ("too many arguments", a, b, 0, 0, 0),
            ("argument 0 is a base address", 1, b, 0, 0),
            ("argument 3 needs a number", a, b, 0, 1.5),
            ("argument 3 needs a number", a, b, 0, 2**64),
            ("only --compare takes '_'", "_", b, 0, 0),
            ("argument 2 is a scalar", "--compare", a, b, "_", 0),
            ("or 2 for its scalars alone", "--compare", 0),
            ("unknown option '--gird=2'", "--gird=2"),
            ("--grid takes positive", "--grid=2,0"),
            ("--seed needs --compare", "--seed=1"),
            ("not negative", "--compare", "--atol=-1"),
            ("no function is named 'other'.*has kernel", "--entry=other"),
        ]:
            self.refuse(pattern, window(), *arguments)

    def test_unwritable_output(self):
        self.write("out", "")
        result = self.invoke(copy([2]), ramp(2), zeros(2))
        self.assertEqual(result.returncode, 2)
        self.assertIn("cannot write 'out/arg0.npy'", result.stderr)

    def test_kernels(self):
        swapped = Body("%a: index")
        swapped.tile(swapped.view("%a", [2, 2]), [2, 2], dims=[1, 0])
        self.refuse("order is not the identity", swapped, ramp(4))
        for pattern, text in [
            ("no function to run", ""),
            ("kernel.mlir:1:.*error", "func.func"),
            ("choose a function with --entry; the file has f, g",
             "func.func @f() { return } func.func @g() { return }"),
            ("recursive call",
             "func.func @f() { call @f() : () -> () return }"),
            ("without a body", "func.func private @g() "
             "func.func @f() { call @g() : () -> () return }"),
            ("cannot run 'memref.alloc'",
             "func.func @f() { memref.alloc() : memref<f32> return }"),
            ("'grid' must be",
             "func.func @f() attributes {grid = [0]} { return }"),
        ]:
            self.refuse(pattern, text)


class Comparing(RunnerTest):
    def against(self, logical, physical, *arguments):
        self.write("physical.mlir", str(physical))
        return self.invoke(logical, "--compare", "--physical=physical.mlir",
                           *arguments)

    def assertDiffers(self, result, pattern):
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertRegex(result.stdout, pattern)

    def test_packing(self):
        for element, poison in [("f16", np.nan), ("i32", 0x5b5b5b5b)]:
            report = self.accept(copy([3, 6], element, layout=SPLIT),
                                 "--compare")
            self.assertEqual(report, "match: 36 elements agree\n")
            data = self.output(0).reshape(3, 6)
            self.assertTrue(data.all())
            padded = np.pad(data, [(0, 0), (0, 2)], constant_values=poison)
            self.assertOutput(
                "0.physical", padded.reshape(3, 2, 4).swapaxes(0, 1).ravel())

    def test_splat_lanes_hold_copies(self):
        self.accept(copy([3], layout=SPLAT), "--compare", ramp(3), "_")
        self.assertOutput("0.physical", ramp(3).repeat(4))

    def test_seed(self):
        def generate(*options):
            self.accept(copy([32]), "--compare", *options)
            return self.output(0).tolist()
        self.assertEqual(generate(), generate("--seed=0"))
        self.assertNotEqual(generate(), generate("--seed=1"))

    def test_dynamic_sizes(self):
        body = Body("%a: index, %m: index, %b: index")
        source, target = (body.tile(body.view(base, ["%m", 8], layout=SPLIT),
                                    [2, 8], [1, 0]) for base in ["%a", "%b"])
        body.store(body.load(source), target)
        self.assertIn("match: 80 ", self.accept(body, "--compare", 5))
        self.assertIn("match: 48 ",
                      self.accept(body, "--compare", "_", 3, "_"))

    def test_indices_are_chosen(self):
        self.accept(gather(40, layout=SPLIT), "--compare")
        self.assertEqual(set(self.output(1)), set(range(5)))
        self.accept(scatter(5), "--compare")
        self.assertEqual(sorted(self.output(1)), list(range(5)))

    def test_too_few_distinct_indices(self):
        self.refuse("only 5 distinct", scatter(6), "--compare")

    def test_right_physical_kernel(self):
        result = self.against(copy([3, 6], layout=SPLIT), copy([2, 3, 4]))
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_lost_stick(self):
        result = self.against(copy([3, 6], layout=SPLIT), copy([1, 3, 4]),
                              ramp(18), zeros(18))
        self.assertDiffers(result, "argument 1 differs in 6 of 18 elements")
        self.assertIn("logical [0, 4] (element 4): 5\n", result.stdout)
        self.assertIn("physical [1, 0, 0] (element 12): 0\n", result.stdout)

    def test_padding_that_leaks(self):
        physical = Body("%a: index, %b: index")
        tile = physical.tile(physical.view("%a", [4]), [3], [1])
        physical.write(physical.load(tile), "%b", [3])
        result = self.against(copy([3], layout=([0, 0], [1, 2], [4, 4])),
                              physical, np.ones(3, np.float32), "_")
        self.assertDiffers(result, r"physical \[0, 2\] \(element 2\): nan")

    def test_unfilled_splat_lane(self):
        result = self.against(copy([3], layout=SPLAT),
                              copy([3], strides=[4]), ramp(3), zeros(3))
        self.assertDiffers(result, r"physical \[0, 1\]")

    def test_unannotated_buffer_is_compared_whole(self):
        self.assertDiffers(
            self.against(copy([2, 3]), copy([5]), ramp(8), zeros(8)),
            r"logical \[1, 2\]")
        self.assertDiffers(
            self.against(copy([2, 3]), copy([7]), ramp(8), zeros(8)),
            r"\(element 6\): 7")

    def test_tolerance(self):
        def verdict(element, a, b, *options):
            a, b = (np.full(4, x, DTYPES[element]) for x in [a, b])
            add, sub = (binary(f"arith.{op}{element[0]}", element)
                        for op in ["add", "sub"])
            return self.against(add, sub, a, b, "_", *options).returncode
        self.assertEqual(verdict("f32", 1, 1e-5), 0)
        self.assertEqual(verdict("f32", 1, 1e-3), 1)
        self.assertEqual(verdict("f16", 1, 1e-3), 0)
        self.assertEqual(verdict("f32", 1, 1e-3, "--atol=1e-2"), 0)
        self.assertEqual(verdict("f32", 100, 0.1, "--rtol=1e-2"), 0)
        self.assertEqual(verdict("f32", 1, 1e-5, "--atol=0", "--rtol=0"), 1)
        self.assertEqual(verdict("f32", np.nan, 1), 0)
        self.assertEqual(verdict("f32", 1, np.inf), 1)
        self.assertEqual(verdict("i32", 1000, 1, "--atol=9"), 1)

    def test_trap_in_the_physical_run(self):
        self.write("physical.mlir", str(copy([7])))
        self.refuse("(?s)physical.mlir:.*out of bounds.*in the physical run",
                    copy([6]), "--compare", "--physical=physical.mlir")

    def test_two_layouts_are_declined(self):
        for other in [None, ([0, 1, 0], [1, 0, 2], [4, 0, 4]),
                      ([1, 0, 1], [1, 0, 2], [2, 0, 2])]:
            body = Body("%a: index")
            value = body.read("%a", [4, 8], layout=SPLIT)
            body.write(value, "%a", [4, 8], layout=other)
            self.refuse("argument 0 is viewed under two different layouts",
                        body, "--compare")

    def test_one_layout_twice_is_accepted(self):
        body = Body("%a: index")
        value = body.read("%a", [4, 8], layout=SPLIT)
        body.write(value, "%a", [4, 8], layout=SPLIT)
        self.assertIn("match: 32 ", self.accept(body, "--compare"))

    def test_aliased_stores_are_declined(self):
        self.refuse("argument 1 is written.*two logical coordinates",
                    copy([2, 4], strides=[2, 1], layout=SPLIT), "--compare")


if __name__ == "__main__":
    unittest.main()
