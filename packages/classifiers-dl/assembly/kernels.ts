// asc: --importMemory --noExportMemory --disableWarning 112
// Inner loops that run inside the memory of TensorFlow.js's WebAssembly back end. That memory is not ours, so this
// module holds no static data and allocates nothing. Matrices are row-major float32.
export { adam, coast, sumOfSquares } from "./kernels/adam";
export { gruBackward, gruForward, lstmBackward, lstmForward, rnnBackward, rnnForward } from "./kernels/cells";
export { maxOfNarrowSums, narrow, narrowFloats } from "./kernels/narrow";
export { multiply, pack, packedFloats, scratchFloats, transpose } from "./kernels/product";
export { activate, activateBackward, maxOfSums, spreadRows, spreadWinners, sumRows } from "./kernels/rows";
export { multiplyStacks } from "./kernels/stacks";
