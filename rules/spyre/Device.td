//===- Device.td - What the device expects of a buffer -----*- tablegen -*-===//
//
// A part of Spyre.td. The op's verifier does not run these rules, since the
// fork's own tests break them.
//
//===----------------------------------------------------------------------===//

#ifndef SPYRE_DEVICE_TD
#define SPYRE_DEVICE_TD

include "spyre/Buffers.td"

def : Define<"stick_bytes", "128">;

def OpHasARole : Rule {
  let why     = "The runtime copies whole dims, sticks, lanes and copies. A new "
                "op must not be taken for one of them.";
  let forEach = "k, op in enumerate(phys_op)";
  let when    = "op in CoordOp";
  let require = "CoordOp(op).role is not None";
  let message = "the runtime cannot pack phys dim {k}, whose op has no role";
  let mayNeverFire = true;
}

def HasStickDim : Rule {
  let why     = "The runtime sizes a buffer as a number of sticks.";
  let require = "stick_dims() > 0";
  let message = "the device needs a stick dim (a mod or splat entry), and this "
                "layout has none";
}

def StickIsFull : Rule {
  let why     = "The runtime takes the last dim to be one stick.";
  let require = "phys_arg[-1] == stick_bytes * 8 // element_bits";
  let message = "a stick is {stick_bytes} bytes, which is "
                "{stick_bytes * 8 // element_bits} elements of {element_bits} "
                "bits, but the width is {phys_arg[-1]}";
}

def Device : RuleSet<SpyreBuffer, [OpHasARole, HasStickDim, StickIsFull]> {
  let given = VerifiedBuffer;
  let doc   = "Buffers that the runtime allocates as the kernel addresses them.";
}

//===----------------------------------------------------------------------===//
// What one core can reach
//===----------------------------------------------------------------------===//

def CoreUse : Schema<["extents: list[size]", "certain: list[size]",
                      "possible: list[size]", "element_bits: int"]> {
  let doc = "The physical extents of a tensor, and those of the part that one "
            "core is certain to access and of the part that it may.";
}

def : Define<"span_mib", "256">;

def : Define<"span(part: list[size])", [{
  next((n * prod(extents[k + 1:]) for k, n in enumerate(part) if n > 1), 1) *
  ceildiv(element_bits, 8)
}]> {
  let doc = "The bytes from a part's first step of its outermost dim to its last.";
}

def : Define<"is_known(part: list[size])",
             "not any(is_dynamic(n) for n in part + extents[1:])">;

def HasElements : Rule {
  let why     = "Public reports say that the runtime cannot take such a tensor.";
  let require = "all(is_dynamic(n) or n != 0 for n in extents)";
  let message = "an extent of this tensor is 0, which the runtime may refuse; "
                "do not launch the kernel on it";
  let warns   = true;
}

def SpanFits : Rule {
  let why     = "A core addresses a tensor through an offset of limited width.";
  let when    = "is_known(certain)";
  let require = "span(certain) <= span_mib << 20";
  let message = "one core's accesses span {span(certain)} bytes of this tensor, "
                "and the limit is {span_mib} MiB; divide its outermost physical "
                "dim among more cores";
}

def SpanMayFit : Rule {
  let why     = "The same, where offsets are known only when the kernel runs.";
  let when    = "is_known(possible)";
  let require = "span(possible) <= span_mib << 20";
  let message = "one core's accesses may span {span(possible)} bytes of this "
                "tensor, and the limit is {span_mib} MiB";
  let warns   = true;
}

def SpansAreCounted : Rule {
  let forEach = "part in [certain, possible]";
  let when    = "is_known(part)";
  let require = "span(part) >= 0";
  let message = "a span is negative";
}

def Reachable : RuleSet<CoreUse, [HasElements, SpanFits, SpanMayFit]> {
  let given = [SpansAreCounted];
  let doc   = "Tensors whose accessed part each core can address.";
}

def : PassChecker<Reachable, "verifyReach">;

//===----------------------------------------------------------------------===//
// How torch-spyre describes a buffer
//===----------------------------------------------------------------------===//

def : Define<"host_step(k: int, strides: list[size]) -> size", [{
  -1 if plays_role(phys_op[k], CopyRole) or sizes[phys_src[k]] == 1
  else s if is_dynamic(s) else stride(s, CoordOp(phys_op[k]), phys_arg[k])
}]> {
  let where   = ["s = strides[phys_src[k]]"];
  let doc     = "The host stride of physical dim k, or -1 if it has none.";
  let require = "len(strides) == len(sizes)";
}

def : Define<"counts_sticks(k: int, strides: list[size])", [{
  host_step(k, strides) == -1 or physical_shape(sizes)[k] == 1 or
  (plays_role(phys_op[k], StickRole) and plays_role(phys_op[-1], LaneRole) and
   phys_src[k] == phys_src[-1])
}]> {
  let doc = "Whether the runtime may take physical dim k for the stick count.";
}

def : Define<"with_unit_axis(values: list[size], unit: int, "
             "strides: list[size])", [{
  values if len(values) < 2 or counts_sticks(max(len(values) - 3, 0), strides)
  else values[:-2] + [unit] + values[-2:]
}]> {
  let doc = "The runtime's copies take the third axis from the end for the "
            "stick count, and silently shrink if it is not. A unit axis is.";
}

def DeviceSize : Define<"device_size(strides: list[size])",
                        "with_unit_axis(physical_shape(sizes), 1, strides)"> {
  let doc = "The device_size of a host tensor with these strides.";
}

def StrideMap : Define<"stride_map(strides: list[size])", [{
  with_unit_axis([host_step(k, strides) for k in range(len(phys_src))], -1,
                 strides)
}]> {
  let doc = "The stride_map of a host tensor with these strides.";
}

def DeviceBytes : Define<"device_bytes(extents: list[int])",
                         "stick_bytes * prod(extents[:-1])"> {
  let doc = "How many bytes the runtime allocates for this device_size.";
}

def DeviceTensor : RecordType<["device_size: list[size]",
                               "stride_map: list[size]", "bytes: int"]>;

def OnDevice : Define<"device_tensor(strides: list[size])", [{
  DeviceTensor(device_size(strides), stride_map(strides),
               device_bytes([int(n) for n in device_size(strides)]))
}]>;

def : PassChecker<Device, "verifyDeviceLayout"> {
  let exports = [Export<OnDevice, "getDeviceTensor">,
                 Export<DeviceSize, "getDeviceSize">,
                 Export<StrideMap, "getStrideMap">,
                 Export<DeviceBytes, "getDeviceBytes">];
}

// For users' exports. Those above infer it.
defvar BufferFields = ["phys_src", "phys_op", "phys_arg", "sizes"];

#endif // SPYRE_DEVICE_TD
