// A workbook is a zip archive of XML parts. Each part streams through a SAX parser, so none is ever held whole.
import { InputError, UrduSaError } from "@urdu-sa/core";
import { BlobReader, ZipReader } from "@zip.js/zip.js";
import { SaxesParser } from "saxes";
import { LIMITS, withCommas } from "../../tables/limits.js";

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Element names come without their namespace prefix. `close` gets the text since the last opening tag. */
export interface PartHandlers {
  readonly open?: (element: string, attributes: Attributes) => void;
  readonly close?: (element: string, text: string) => void;
}

export interface Archive {
  readonly has: (path: string) => boolean;
  readonly scan: (path: string, handlers: PartHandlers) => Promise<void>;
}

// An escaped character takes up to ten.
const LONGEST_TEXT = 10 * LIMITS.rowCharacters;
const DEEPEST = 100;

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

function partWriter(name: string, { open, close }: PartHandlers): WritableStream<Uint8Array> {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let sinceTag = 0;
  let depth = 0;
  parser.on("text", (more) => (text += more));
  parser.on("cdata", (more) => (text += more));
  parser.on("opentag", (tag) => {
    if (++depth > DEEPEST) parser.fail("its XML nests too deeply");
    text = "";
    sinceTag = 0;
    open?.(localName(tag.name), tag.attributes);
  });
  parser.on("closetag", (tag) => {
    depth--;
    close?.(localName(tag.name), text);
  });
  return new WritableStream({
    write(chunk) {
      sinceTag += chunk.length;
      parser.write(decoder.decode(chunk, { stream: true }));
      if (sinceTag <= LONGEST_TEXT) return;
      throw new InputError(
        `${name} has a cell longer than the limit of ${withCommas(LIMITS.rowCharacters)} characters.`,
      );
    },
    close: () => void parser.close(),
  });
}

export async function openArchive(name: string, bytes: AsyncIterable<Uint8Array>): Promise<Archive> {
  const checkSize = (size: number): void => {
    if (size <= LIMITS.workbookBytes) return;
    throw new InputError(
      `${name} unpacks to more than the limit of ${LIMITS.workbookBytes / 1e6} MB. Save it as CSV UTF-8, which has no limit.`,
    );
  };
  const damaged = (cause: Error): never => {
    if (cause instanceof UrduSaError) throw cause;
    throw new InputError(`${name} is damaged, cut short or not an .xlsx workbook (${cause.message}).`, { cause });
  };
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  // The reader refuses a part that unpacks to more than it declares.
  const reader = new ZipReader(new BlobReader(new Blob(chunks as BlobPart[])), {
    useWebWorkers: false,
    checkSignature: true,
  });
  const entries = await reader.getEntries().catch(damaged);
  checkSize(entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0));
  const parts = new Map(entries.map((entry) => [entry.filename.toLowerCase(), entry]));
  let unpacked = 0;
  return {
    has: (path) => parts.has(path.toLowerCase()),
    async scan(path, handlers) {
      const entry = parts.get(path.toLowerCase());
      if (!entry || entry.directory) return damaged(new Error(`it has no ${path}`));
      // Many sheets could name one part.
      checkSize((unpacked += entry.uncompressedSize));
      await entry.getData(partWriter(name, handlers)).catch(damaged);
    },
  };
}
