"""The cases of Triton's test files that need what Stickler does not have.

Each file maps a missing op, type or attribute to its cases. A case is a chunk,
counted from 1, and in an `ops` file also a function.
"""

SKIPPED = {
    "tt-ops.mlir": {
        "tt.int_to_ptr": "1@cast_ops",
        "tt.print": "1@print_no_arg",
        "tt.elementwise_inline_asm": "1@inline_asm 1@inline_asm_scalar",
        "tt.histogram": "1@histogram 1@masked_histogram",
    },
    "tt-invalid.mlir": {
        "tt.elementwise_inline_asm": "5 6",
        "tt.dot_scaled": "54 55",
        "tt.atomic_cas": "57 58",
        "tt.map_elementwise": "59 60 61 62",
    },
    "ttg-ops.mlir": {
        "ttg.warp_specialize": "8@warp_specialize_nothing "
                               "8@warp_specialize_no_partitions "
                               "8@warp_specialize_partitions "
                               "8@warp_specialize_multiple_args_res "
                               "9@function_no_scope",
        "async.token": "11@async_commit_group",
    },
    "ttg-invalid.mlir": {
        "ttg.warp_yield": "22 23",
        "ttg.warp_specialize": "24 25 26 27 28 31 32 33 34 35 36",
        "ttg.async_copy_global_to_local": "37 38",
        "#ttng.tensor_memory_scales_encoding": "41",
    },
    "ttng-ops.mlir": {
        "#ttng.tensor_memory_encoding": "1@tcgen5 1@tcgen5_int8",
        "ttng.async_tma_gather": "1@async_tma_gather",
        "ttng.async_tma_scatter": "1@async_tma_scatter",
        "ttng.wait_barrier": "1@wait_barrier 1@wait_barrier_deps",
        "ttng.arrive_barrier": "1@arrive_barrier",
        "#ttng.tensor_memory_scales_encoding": "1@scale_encoding",
        "ttng.init_barrier": "1@tma_load_im2col_3d 1@tma_load_im2col_4d "
                             "1@tma_load_im2col_5d 1@tma_load_tiled_mode",
    },
}
