// Getting a corpus's published files. Whatever the source, no byte is used or kept until its SHA-256 sum is right.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError, type Progress } from "@urdu-sa/core";
import { readBytes } from "@urdu-sa/core/node";
import type { CorpusFile } from "../corpora/catalog.js";

export interface DownloadOptions {
  readonly mirror?: string;
  readonly timeoutSeconds: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export const sha256 = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

function checked(bytes: Uint8Array, file: CorpusFile, origin: string): Uint8Array {
  if (bytes.length < file.bytes)
    throw new InputError(`${origin} is cut short: it has ${bytes.length} of ${file.bytes} bytes.`);
  if (sha256(bytes) === file.sha256) return bytes;
  throw new InputError(`${origin} is not the pinned file: its SHA-256 sum is ${sha256(bytes)}, not ${file.sha256}.`);
}

/** The folder may be laid out like a folder of corpora, be its `raw` folder, or hold the files side by side. */
export async function readPublished(file: CorpusFile, folder: string): Promise<Uint8Array> {
  const places = [file.path, file.path.replace(/^raw\//, ""), basename(file.path)].map((path) => join(folder, path));
  const path = places.find(existsSync);
  if (!path)
    throw new InputError(`${folder} has neither ${file.path} nor ${basename(file.path)}. It is at ${file.url}`);
  return checked(await readBytes(path), file, path);
}

async function receive(url: string, file: CorpusFile, options: DownloadOptions): Promise<Uint8Array> {
  const stop = new AbortController();
  const silence = new Error(`nothing came for ${options.timeoutSeconds} s`);
  const timer = setTimeout(() => stop.abort(silence), 1000 * options.timeoutSeconds);
  const abort = (): void => stop.abort();
  options.signal?.addEventListener("abort", abort);
  const chunks: Uint8Array[] = [];
  let done = 0;
  try {
    const response = await fetch(url, { signal: stop.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    for await (const chunk of response.body ?? []) {
      timer.refresh();
      chunks.push(chunk);
      if ((done += chunk.length) > file.bytes) throw new Error(`it is longer than the pinned ${file.bytes} bytes`);
      options.onProgress?.({ stage: `Downloading ${basename(file.path)}`, done, total: file.bytes });
    }
    return Buffer.concat(chunks);
  } catch (cause) {
    options.signal?.throwIfAborted();
    const { message } = ((cause as Error).cause ?? cause) as Error;
    const reason =
      done > 0 && done < file.bytes ? `the reply was cut short at ${done} of ${file.bytes} bytes` : message;
    throw new InputError(`Cannot download ${url}: ${reason}. Try again, or get the file yourself and use --from.`, {
      cause,
    });
  } finally {
    clearTimeout(timer);
    options.signal?.removeEventListener("abort", abort);
    abort();
  }
}

export async function download(file: CorpusFile, options: DownloadOptions): Promise<Uint8Array> {
  options.signal?.throwIfAborted();
  const url = options.mirror ? options.mirror.replace(/\/+$/, "") + new URL(file.url).pathname : file.url;
  return checked(await receive(url, file, options), file, url);
}
