// What the trainer passes in as imports; src/word2vec/layout.ts explains each one.
export declare const cbow: i32;
export declare const window: i32;
export declare const negatives: i32;
export declare const noiseDraws: i32;
export declare const words: i32;
export declare const lines: i32;
export declare const slices: i32;
export declare const threads: i32;
export declare const batch: i32;
export declare const maxTargets: i32;
export declare const exampleBytes: i32;
export declare const taskBytes: i32;
export declare const tasks: usize;
export declare const inputs: usize;
export declare const outputs: usize;
export declare const partOffsets: usize;
export declare const parts: usize;
export declare const noise: usize;
export declare const tokens: usize;
export declare const examples: usize;
export declare const scores: usize;
export declare const claims: usize;

/** A cache line: 16 numbers. Rows and slices are whole lines. */
export const LINE = 64;
