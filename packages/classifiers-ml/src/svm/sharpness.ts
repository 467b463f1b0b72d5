// Temperature scaling (Guo et al. 2017): the one factor on margins whose softmax best predicts rows not yet learnt from.

const [LEAST, USUAL, MOST] = [0.1, 2, 20];
/** How firmly a handful of rows is held near the usual factor. */
const PRIOR = 0.5;

/** `margins` holds `classes` numbers for each of the rows that `labels` and `weights` describe. */
export function fitSharpness(
  margins: Float32Array,
  labels: Int32Array,
  weights: Float64Array,
  classes: number,
): number {
  const meanWeight = weights.reduce((sum, weight) => sum + weight, 0) / weights.length;
  let factor = USUAL;
  for (let step = 0; step < 20; step++) {
    let slope = PRIOR * (factor - USUAL);
    let curvature = PRIOR;
    for (let row = 0; row < labels.length; row++) {
      const start = row * classes;
      let top = margins[start];
      for (let k = 1; k < classes; k++) top = Math.max(top, margins[start + k]);
      let total = 0;
      let mean = 0;
      let square = 0;
      for (let k = 0; k < classes; k++) {
        const gap = margins[start + k] - top;
        const odds = Math.exp(factor * gap);
        total += odds;
        mean += odds * gap;
        square += odds * gap * gap;
      }
      const weight = weights[row] / meanWeight;
      slope += weight * (mean / total - (margins[start + labels[row]] - top));
      curvature += weight * (square / total - (mean / total) ** 2);
    }
    const next = Math.min(MOST, 2 * factor, Math.max(LEAST, factor / 2, factor - slope / curvature));
    if (Math.abs(next - factor) < 0.02 * factor) return next;
    factor = next;
  }
  return factor;
}
