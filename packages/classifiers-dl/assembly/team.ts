// asc: --importMemory --noExportMemory --sharedMemory --maximumMemory 8192 --enable threads --disableWarning 112
// One product at a time, in chunks of rows that any thread may claim. The thread that posts it claims what is left
// once its own work is done, so it never waits for a thread that has not started or has no core.
import { multiply } from "./kernels/product";

export { scratchFloats } from "./kernels/product";

const UNCLAIMED: usize = 0;
const UNFINISHED: usize = 64;
const JOB: usize = 128;

const MAX_CHUNK: usize = 48;
/** A few tens of microseconds, which is about what sleeping and waking would cost. */
const SPINS = 50_000;

export function post(
  a: usize,
  packed: usize,
  c: usize,
  rows: usize,
  depth: usize,
  columns: usize,
  helpers: usize,
): void {
  const chunk = min(MAX_CHUNK, ((rows + helpers - 1) / helpers + 3) & ~3);
  store<usize>(JOB, a);
  store<usize>(JOB, packed, 4);
  store<usize>(JOB, c, 8);
  store<usize>(JOB, rows, 12);
  store<usize>(JOB, depth, 16);
  store<usize>(JOB, columns, 20);
  store<usize>(JOB, chunk, 24);
  const chunks = i32((rows + chunk - 1) / chunk);
  atomic.store<i32>(UNFINISHED, chunks);
  atomic.store<i32>(UNCLAIMED, chunks);
  atomic.notify(UNCLAIMED, i32(helpers));
}

/** The job is read only after a claim, since it cannot change until that chunk is finished. */
function claimChunks(scratch: usize): void {
  for (let left = atomic.load<i32>(UNCLAIMED); left > 0; left = atomic.load<i32>(UNCLAIMED)) {
    if (atomic.cmpxchg<i32>(UNCLAIMED, left, left - 1) !== left) continue;
    const rows = load<usize>(JOB, 12),
      depth = load<usize>(JOB, 16),
      columns = load<usize>(JOB, 20),
      chunk = load<usize>(JOB, 24);
    const first = usize(left - 1) * chunk;
    const a = load<usize>(JOB) + first * depth * 4,
      c = load<usize>(JOB, 8) + first * columns * 4;
    multiply(a, load<usize>(JOB, 4), c, min(chunk, rows - first), depth, columns, scratch);
    if (atomic.sub<i32>(UNFINISHED, 1) === 1) atomic.notify(UNFINISHED, 1);
  }
}

function awaitChange(address: usize, value: i32): void {
  for (let spin = 0; spin < SPINS; spin++) if (atomic.load<i32>(address) !== value) return;
  atomic.wait<i32>(address, value, -1);
}

export function finish(scratch: usize): void {
  claimChunks(scratch);
  for (let left = atomic.load<i32>(UNFINISHED); left > 0; left = atomic.load<i32>(UNFINISHED))
    awaitChange(UNFINISHED, left);
}

export function serve(scratch: usize): void {
  for (;;) {
    awaitChange(UNCLAIMED, 0);
    claimChunks(scratch);
  }
}
