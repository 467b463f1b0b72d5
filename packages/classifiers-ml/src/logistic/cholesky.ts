// Solves symmetric positive definite systems by the Cholesky factor, A = L Lᵀ.

/** Single-precision sums leave nearly equal columns with a pivot that is only noise, so it gets a floor. */
const LEAST_PIVOT = 1e-6;

/** Factors the lower triangle of a row-major matrix in place, and returns a function that solves A x = b in place. */
export function choleskySolver(matrix: Float64Array, size: number): (vector: Float64Array) => void {
  for (let i = 0; i < size; i++) {
    const row = i * size;
    for (let j = 0; j <= i; j++) {
      const given = matrix[row + j];
      let sum = given;
      for (let k = 0; k < j; k++) sum -= matrix[row + k] * matrix[j * size + k];
      matrix[row + j] = j < i ? sum / matrix[j * size + j] : Math.sqrt(Math.max(sum, 0) + LEAST_PIVOT * given + 1e-12);
    }
  }
  return (vector) => {
    for (let i = 0; i < size; i++) {
      let sum = vector[i];
      for (let k = 0; k < i; k++) sum -= matrix[i * size + k] * vector[k];
      vector[i] = sum / matrix[i * size + i];
    }
    for (let i = size - 1; i >= 0; i--) {
      const value = (vector[i] /= matrix[i * size + i]);
      for (let k = 0; k < i; k++) vector[k] -= matrix[i * size + k] * value;
    }
  };
}
