cmake_minimum_required(VERSION 3.20)
project(tile C CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(MLIR REQUIRED CONFIG)
list(APPEND CMAKE_MODULE_PATH "${LLVM_CMAKE_DIR}" "${MLIR_CMAKE_DIR}")
include(TableGen)
include(AddMLIR)
include_directories(SYSTEM ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})

set(LLVM_TARGET_DEFINITIONS TileOps.td)
mlir_tablegen(TileDialect.h.inc -gen-dialect-decls)
mlir_tablegen(TileDialect.cpp.inc -gen-dialect-defs)
mlir_tablegen(TileOps.h.inc -gen-op-decls)
mlir_tablegen(TileOps.cpp.inc -gen-op-defs)

find_package(Stickler 0.1 REQUIRED CONFIG)
stickler_tablegen(TileVerifier.cpp.inc rules/Tile.td --gen-op-verifier)
add_public_tablegen_target(TileIncGen)

add_executable(tile-opt tile-opt.cpp)
add_dependencies(tile-opt TileIncGen)
target_include_directories(tile-opt PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(tile-opt PRIVATE MLIR LLVM)
