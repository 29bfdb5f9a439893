//===- Device.td - What the device expects of a buffer -----*- tablegen -*-===//
//
// A part of Spyre.td. Only --spyre-check-device-layouts runs these rules, since
// the fork's own tests break them.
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
