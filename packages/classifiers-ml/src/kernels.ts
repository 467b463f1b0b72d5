import { InputError } from "@urdu-sa/core";
import { loadAsset, once } from "@urdu-sa/core/internal";

const PAGE = 2 ** 16;
const MAX_BYTES = 2 ** 31 - PAGE;

export interface Kernel {
  readonly memory: WebAssembly.Memory;
}

/**
 * Compiles a WebAssembly asset on first use. Each call gives an instance of its own, whose memory holds the named
 * parts, of so many bytes each, and is freed with it.
 */
export function kernelLoader<K extends Kernel>(
  asset: () => Promise<{ default: string }>,
): <Part extends string>(sizes: Record<Part, number>) => Promise<{ kernel: K; at: Record<Part, number> }> {
  const compiled = once(async () => WebAssembly.compile(await loadAsset(asset())));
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
    const kernel = (await WebAssembly.instantiate(await compiled())).exports as unknown as K;
    kernel.memory.grow(Math.ceil(bytes / PAGE));
    return { kernel, at };
  };
}
