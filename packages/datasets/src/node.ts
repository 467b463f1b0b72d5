export { type Content, type WriteOptions, checkWritable, writeFileSafely } from "./node/safe-write.js";
export { fileError, readBytes } from "./node/files.js";
