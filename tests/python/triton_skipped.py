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
        "tt.join": "20 21",
        "tt.split": "26 27",
        "ttg.memdesc_trans": "30",
        "#ttg.nvidia_mma": "53 63",
        "tt.dot_scaled": "54 55",
        "tt.atomic_cas": "57 58",
        "tt.map_elementwise": "59 60 61 62",
    },
    "ttg-ops.mlir": {
        "#ttg.amd_wmma": "1@wmma_layout 1@wmma_gen2_layout 1@wmma_gen3_layout",
        "#ttg.dot_op": "1@wmma_dot_op_layout 1@wmma_gen2_dot_op_layout "
                       "1@wmma_gen3_dot_op_layout",
        "ttg.memdesc_subslice": "4@subslice_non_trivial_block_cga_01 "
                                "4@subslice_non_trivial_block_cga_10",
        "#ttg.shared_linear": "4@subview_split_on_cta_dim "
                              "6@memdesc_reshape_equiv 6@memdesc_trans_equiv "
                              "12@round_trip",
        "#ttg.padded_shared": "5@memdesc_padded_same_rank_than_shape "
                              "5@memdesc_padded_with_pipeline_dim",
        "ttg.memdesc_reshape": "6@memdesc_reshape",
        "ttg.warp_specialize": "8@warp_specialize_nothing "
                               "8@warp_specialize_no_partitions "
                               "8@warp_specialize_partitions "
                               "8@warp_specialize_multiple_args_res "
                               "9@function_no_scope",
        "tt.split": "10@split_join_linear_mix",
        "async.token": "11@async_commit_group",
    },
    "ttg-invalid.mlir": {
        "ttg.memdesc_subslice": "5 6 7 8 9 10 11 15 16",
        "ttg.memdesc_index": "12 13 14 17",
        "#ttg.nvidia_mma": "18 19 20 21",
        "ttg.warp_yield": "22 23",
        "ttg.warp_specialize": "24 25 26 27 28 31 32 33 34 35 36",
        "ttg.async_copy_global_to_local": "37 38",
        "#ttng.tensor_memory_scales_encoding": "41",
        "#ttg.padded_shared": "42 43 44 45 46 47",
        "#ttg.shared_linear": "48",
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
