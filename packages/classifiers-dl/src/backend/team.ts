// Shares the rows of a large product with other threads. The back end's memory cannot be shared, so their rows are
// copied to one that can. Each row is summed in the same order wherever it runs, so threads change no result.
import { loadAsset } from "@urdu-sa/core/internal";
import { MAX_THREADS, threadCount } from "./thread-count.js";

export const CACHE_LINE = 64;
export const onCacheLine = (address: number): number => Math.ceil(address / CACHE_LINE) * CACHE_LINE;

/** The right-hand matrix. */
export interface Operand {
  readonly depth: number;
  readonly width: number;
  packed(): Uint8Array;
}

export interface Team {
  /** How many of the rows the caller should compute itself. */
  ownShare(rows: number, b: Operand): number;
  /** Starts on C += A B. The returned function helps to finish it, and writes the result to `c`. */
  start(a: Uint8Array, b: Operand, c: Uint8Array): () => void;
}

type Loops = Record<"post" | "finish" | "scratchFloats", (...values: number[]) => number>;

const PAGE = 65_536;
/** As declared in assembly/team.ts. */
const MAX_PAGES = 8192;
const CONTROL_BYTES = 256;
/** Multiplications below which waking a thread costs more than it saves. */
const LEAST_WORK = 2_000_000;
const LEAST_ROWS = 8;

export async function createTeam(): Promise<Team | undefined> {
  const { threads } = (await import("#host")).host;
  if (!threads) return undefined;
  const module = await WebAssembly.compile(await loadAsset(import("#assets/team")));
  const memory = new WebAssembly.Memory({ initial: 1, maximum: MAX_PAGES, shared: true });
  const loops = (await WebAssembly.instantiate(module, { env: { memory } })).exports as Loops;
  const scratchOf = (thread: number): number => CONTROL_BYTES + thread * onCacheLine(4 * loops.scratchFloats());
  const packedAt = scratchOf(MAX_THREADS);
  let running = 1;
  let resident: Operand | undefined;

  return {
    ownShare(rows, { depth, width, packed }) {
      const count = threadCount(threads.available);
      if (count === 1 || rows < LEAST_ROWS || rows * depth * width < LEAST_WORK) return rows;
      const fits = packedAt + packed().length + 4 * rows * (depth + width) < (MAX_PAGES - 1) * PAGE;
      return fits ? 4 * Math.round(rows / count / 4) : rows;
    },
    start(a, b, c) {
      const packed = b.packed();
      const aAt = onCacheLine(packedAt + packed.length);
      const cAt = onCacheLine(aAt + a.length);
      const missing = cAt + c.length + CACHE_LINE - memory.buffer.byteLength;
      if (missing > 0) memory.grow(Math.ceil(missing / PAGE));
      const count = threadCount(threads.available);
      for (; running < count; running++) threads.start(module, memory, scratchOf(running));
      const shared = new Uint8Array(memory.buffer);
      if (resident !== b) shared.set(packed, packedAt);
      resident = b;
      shared.set(a, aAt);
      shared.set(c, cAt);
      loops.post(aAt, packedAt, cAt, a.length / 4 / b.depth, b.depth, b.width, count - 1);
      return () => {
        loops.finish(scratchOf(0));
        c.set(shared.subarray(cAt, cAt + c.length));
      };
    },
  };
}
