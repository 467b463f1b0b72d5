// What goes inside core's model file: the task, its labels and records, and the classifier.
import {
  type Catalog,
  type Classifier,
  InputError,
  ModelFileError,
  type Saved,
  type Texts,
  decodeModelFile,
  encodeModelFile,
} from "@urdu-sa/core";
import { readingModel } from "@urdu-sa/core/internal";
import { SCANNER_VERSION } from "@urdu-sa/urdu-text/internal";

export interface Parts {
  readonly task: string;
  readonly classifier: Classifier<Texts>;
}

export function saveParts(parts: Parts): Uint8Array<ArrayBuffer> {
  return encodeModelFile({ scanner: SCANNER_VERSION, ...parts, classifier: parts.classifier.save() });
}

export function openParts(bytes: Uint8Array | ArrayBuffer, catalog: Catalog): Parts {
  if (!ArrayBuffer.isView(bytes) && !(bytes instanceof ArrayBuffer)) {
    throw new InputError(
      `loadModel takes a model file's bytes, but the type given is ${typeof bytes}. Read the file first.`,
    );
  }
  const content = decodeModelFile(bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes);
  return readingModel(() => {
    const { scanner, ...saved } = content as { scanner: number; task: string; classifier: Saved };
    if (scanner !== SCANNER_VERSION) {
      throw new ModelFileError(
        `The model reads text with scanner ${scanner}, but this release has ${SCANNER_VERSION}.`,
      );
    }
    return { ...saved, classifier: catalog.classifier<Texts>(saved.classifier) };
  });
}
