import { readFile } from "node:fs/promises";
import { InputError } from "../errors.js";

const CAUSES = new Map([
  ["ENOENT", "there is no such file or folder"],
  ["ENOTDIR", "a part of that path is not a folder"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission is denied"],
  ["EPERM", "permission is denied, or another program has it open"],
  ["EBUSY", "another program has it open"],
  ["EROFS", "the disk is read-only"],
  ["ENOSPC", "the disk is full"],
  ["EDQUOT", "the disk quota is used up"],
  ["EFBIG", "the file would pass the system's size limit"],
  ["ENAMETOOLONG", "the name is too long"],
  ["ELOOP", "its links form a loop"],
  ["ERR_FS_FILE_TOO_LARGE", "it is larger than the limit of 2 GB"],
]);

/** Puts a file system's refusal in plain words. Any other error comes back as it is. */
export function fileError(action: "read" | "write", path: string, cause: unknown): unknown {
  const reason = CAUSES.get((cause as NodeJS.ErrnoException)?.code ?? "");
  return reason ? new InputError(`Cannot ${action} ${path}: ${reason}.`, { cause }) : cause;
}

/** A file's bytes, or an `InputError` that says in plain words why it cannot be read. */
export function readBytes(path: string): Promise<Uint8Array> {
  return readFile(path).catch((cause: unknown) => Promise.reject(fileError("read", path, cause)));
}
