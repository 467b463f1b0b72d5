import { decodeModelFile } from "@urdu-sa/core";
import { loadAsset } from "@urdu-sa/core/internal";

/** Opens one of the package's assets, each of which is a gzipped model file. */
export async function unpack<T>(asset: Promise<{ default: string }>): Promise<T> {
  const stream = new Blob([await loadAsset(asset)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return decodeModelFile(new Uint8Array(await new Response(stream).arrayBuffer())) as T;
}
