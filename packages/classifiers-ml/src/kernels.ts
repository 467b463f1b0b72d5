import { InputError } from "@urdu-sa/core";
import { loadAsset, once } from "@urdu-sa/core/internal";

const PAGE = 2 ** 16;
const MAX_BYTES = 2 ** 31 - PAGE;

export interface Kernel {
  readonly memory: WebAssembly.Memory;
}

export interface Loaded<K extends Kernel, Part extends string> {
  readonly kernel: K;
  /** Each part's address. */
  readonly at: Record<Part, number>;
  /** Offers the instance, uncleared, to the next call. For a short fit, new memory costs more than the arithmetic. */
  readonly release: () => void;
}

/**
 * Compiles a WebAssembly asset on first use. Each call gives an instance of its own, whose memory holds the named
 * parts, of so many bytes each, and is freed with it.
 */
export function kernelLoader<K extends Kernel>(
  asset: () => Promise<{ default: string }>,
): <Part extends string>(sizes: Record<Part, number>) => Promise<Loaded<K, Part>> {
  const compiled = once(async () => WebAssembly.compile(await loadAsset(asset())));
  const released: WeakRef<K>[] = [];
  return async <Part extends string>(sizes: Record<Part, number>) => {
    const at = { ...sizes };
    let bytes = 0;
    for (const part of Object.keys(sizes) as Part[]) {
      at[part] = bytes;
      bytes += Math.ceil(sizes[part] / 64) * 64;
    }
    if (bytes > MAX_BYTES) {
      const needed = (bytes / 2 ** 30).toFixed(1);
      throw new InputError(`Training needs ${needed} GB, but the limit is 2 GB. Use fewer rows or features.`);
    }
    const kernel =
      released.pop()?.deref() ?? ((await WebAssembly.instantiate(await compiled())).exports as unknown as K);
    const missing = bytes - kernel.memory.buffer.byteLength;
    if (missing > 0) kernel.memory.grow(Math.ceil(missing / PAGE));
    return { kernel, at, release: () => void released.push(new WeakRef(kernel)) };
  };
}
