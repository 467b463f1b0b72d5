export { fileError, readBytes } from "./node/files.js";
export { type FileContent, type WriteOptions, checkWritable, writeFileSafely } from "./node/safe-write.js";
