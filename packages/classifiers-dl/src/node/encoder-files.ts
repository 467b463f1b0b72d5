// A pretrained encoder's files, from a folder or from the cache that Hugging Face's clients share. The hub library's
// own cache download writes to standard output and reports no progress, so its parts are joined here.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { dirname, isAbsolute, join } from "node:path";
import { downloadFile, getHFHubCachePath, getRepoFolderName, modelInfo } from "@huggingface/hub";
import { InputError, ModelFileError } from "@urdu-sa/core";
import { writeFileSafely } from "@urdu-sa/core/node";
import type { BaseFiles, BaseRequest, Watch } from "../transformers/files.js";
import { RELATIVE } from "../transformers/options.js";

const SETTINGS = ["config.json", "tokenizer.json", "tokenizer_config.json"];
const COMMIT = /^[0-9a-f]{40}$/;

const hubUrl = (): string => process.env.HF_ENDPOINT || "https://huggingface.co";
const accessToken = (): string | undefined => process.env.HF_TOKEN || undefined;

/** A failure leaves nothing under the file's name, so the cache never holds half a file. */
async function store(file: string, content: string | AsyncIterable<Uint8Array>): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFileSafely(file, content);
}

async function* download(model: string, revision: string, path: string, watch: Watch): AsyncIterable<Uint8Array> {
  const { signal, onProgress } = watch;
  const url = `${hubUrl()}/${model}/resolve/${revision}/${path}`;
  const headers = { "Accept-Encoding": "identity", ...(accessToken() && { Authorization: `Bearer ${accessToken()}` }) };
  const head = await fetch(url, { method: "HEAD", headers, signal });
  if (!head.ok) throw new Error(`the hub answered ${head.status} for ${path}`);
  const total = Number(head.headers.get("Content-Length"));
  const stage = `Downloading ${model}/${path} (${(total / 1e6).toFixed(1)} MB)`;
  console.error(stage);
  const downloadInfo = { url, size: total, etag: "" };
  const blob = (await downloadFile({ repo: model, path, accessToken: accessToken(), downloadInfo })) as Blob;
  let done = 0;
  for await (const chunk of blob.stream() as unknown as AsyncIterable<Uint8Array>) {
    signal?.throwIfAborted();
    yield chunk;
    done += chunk.length;
    onProgress?.({ stage, done, total });
  }
  if (done !== total) throw new Error(`${done} of the ${total} bytes of ${path} came`);
}

/** A branch stays at the commit that the cache has, so that training again needs no network and gives the same model. */
async function commitOf(model: string, revision: string, cache: string): Promise<string> {
  if (COMMIT.test(revision)) return revision;
  const ref = join(cache, "refs", revision);
  if (existsSync(ref)) return (await readFile(ref, "utf8")).trim();
  const hub = { hubUrl: hubUrl(), accessToken: accessToken() };
  const { sha } = await modelInfo({ ...hub, name: model, revision, additionalFields: ["sha"] });
  await store(ref, sha);
  return sha;
}

async function locate(
  { model, revision = "main" }: BaseRequest,
  paths: readonly string[],
  watch: Watch,
): Promise<{ folder: string; revision?: string }> {
  if (model.startsWith(".") || isAbsolute(model)) return { folder: model };
  const cache = join(getHFHubCachePath(), getRepoFolderName({ name: model, type: "model" }));
  try {
    const commit = await commitOf(model, revision, cache);
    const folder = join(cache, "snapshots", commit);
    for (const path of paths.filter((path) => !existsSync(join(folder, path))))
      await store(join(folder, path), download(model, commit, path, watch));
    return { folder, revision: commit };
  } catch (cause) {
    watch.signal?.throwIfAborted();
    throw new InputError(
      `Could not fetch ${model}: ${(cause as Error).message}. Check the name (a folder starts with ./) and the ` +
        `network, or run \`hf download ${model} ${paths.join(" ")} --revision ${revision}\` elsewhere and copy ` +
        `its cache to ${getHFHubCachePath()}.`,
      { cause },
    );
  }
}

export async function openFiles(request: BaseRequest, watch: Watch): Promise<BaseFiles> {
  const { model, weights } = request;
  const paths = [...SETTINGS, weights];
  // These become paths, and a model file may be from anyone.
  const stray = [weights, request.revision ?? "main"].find((path) => !RELATIVE.test(path));
  if (stray !== undefined)
    throw new InputError(`An encoder's weights and revision are plain names, but one is ${stray}.`);
  const { folder, revision } = await locate(request, paths, watch);
  const missing = paths.filter((path) => !existsSync(join(folder, path)));
  if (missing.length > 0) throw new InputError(`The encoder's folder ${folder} lacks ${missing.join(", ")}.`);
  const contents = await Promise.all(paths.map((path) => readFile(join(folder, path))));
  const checksum = contents.reduce((hash, bytes) => hash.update(bytes), createHash("sha256")).digest("hex");
  if ((request.checksum ?? checksum) !== checksum) {
    throw new ModelFileError(
      `The model was trained on ${model} with checksum ${request.checksum}, but the files in ${folder} have ` +
        `${checksum}. Restore the original files.`,
    );
  }
  const [config, tokenizer, tokenizerConfig] = SETTINGS.map((path, at) => {
    try {
      return JSON.parse(contents[at].toString()) as object;
    } catch (cause) {
      throw new InputError(`${join(folder, path)} is not valid JSON: ${(cause as Error).message}`, { cause });
    }
  });
  const reference = { model, weights, checksum, ...(revision && { revision }) };
  return { reference, folder, config, tokenizer, tokenizerConfig, weights: contents[SETTINGS.length] };
}
