//===- Im2Col.td - The rules of the ttng dialect -----------*- tablegen -*-===//

#ifndef TRITON_IM2COL_TD
#define TRITON_IM2COL_TD

include "triton/DescriptorTypes.td"

def PixelsByChannels : Rule {
  let why     = "The block is a matrix of pixels by channels.";
  let require = "len(shape) == 2";
  let message = "TensorDescIm2ColType requires rank-2 shape, got rank "
                "{len(shape)}";
}

def Im2ColDescriptor : RuleSet<Descriptor, [
  NoWrappedTensor, PixelsByChannels, ValidElement
]> {
  let doc = "The types `!ttng.tensordesc_im2col`.";
}

def : DescriptorVerifier<Im2ColDescriptor,
                         "::mlir::triton::nvidia_gpu::TensorDescIm2ColType">;

#endif // TRITON_IM2COL_TD
