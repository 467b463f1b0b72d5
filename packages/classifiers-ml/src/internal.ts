// For the other urdu-sa packages only. Any release may change it.
export { quantize, quantized } from "./compact/quantized.js";
