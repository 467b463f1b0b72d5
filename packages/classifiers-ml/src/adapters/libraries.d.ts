// The parts that the adapters use of libraries that ship no types.

declare module "libsvm-js/asm.js" {
  export default class Svm {
    constructor(options: Record<string, unknown>);
    train(rows: readonly ArrayLike<number>[], labels: ArrayLike<number>): void;
    getLabels(): number[];
    getSVIndices(): number[];
    serializeModel(): string;
    free(): void;
  }
}

declare module "ml-logistic-regression" {
  import type { Matrix } from "ml-matrix";

  export default class LogisticRegression {
    constructor(options: { numSteps: number; learningRate: number });
    readonly classifiers: readonly { readonly weights: Matrix }[];
    train(rows: Matrix, labels: Matrix): void;
  }
}
