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

def Im2ColType : RuleSet<DescriptorBlock, [
  ElementIsNoTensor, PixelsByChannels, ElementFitsTensor
]> {
  let doc = "The types `!ttng.tensordesc_im2col`.";
}

def : DescriptorTypeVerifier<Im2ColType,
                             "::mlir::triton::nvidia_gpu::TensorDescIm2ColType">;

#define TRITON_HAS_IM2COL
include "triton/Retired.td"

#endif // TRITON_IM2COL_TD
