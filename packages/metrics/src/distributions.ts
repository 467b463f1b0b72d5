interface Distributions {
  /** The binomial, normal and Student's t distribution functions, and the inverse of the last. */
  bdtr(successes: number, trials: number, chance: number): number;
  ndtr(z: number): number;
  stdtr(degreesOfFreedom: number, t: number): number;
  stdtri(degreesOfFreedom: number, share: number): number;
}

/** Cephes is WebAssembly, so it loads when a test first needs it. */
export async function loadDistributions(): Promise<Distributions> {
  // @ts-expect-error Its export map does not lead to its types.
  const cephes: Distributions & { compiled: Promise<void> } = await import("cephes");
  await cephes.compiled;
  return cephes;
}
