// RUN: stickler-opt --allow-unregistered-dialect %s | FileCheck %s
// RUN: stickler-opt --verify-diagnostics %s

// CHECK: info = #iree_codegen.translation_info<pipeline = None>
// expected-error @+1 {{the attributes of iree_codegen are not supported}}
func.func @f() attributes {info = #iree_codegen.translation_info<pipeline = None>} {
  // CHECK: "iree_codegen.null_pointer"() : () -> !iree_codegen.null_pointer
  %0 = "iree_codegen.null_pointer"() : () -> !iree_codegen.null_pointer
  return
}
