export { fileError, readBytes } from "./node/files.js";
export { type Content, type WriteOptions, checkWritable, writeFileSafely } from "./node/safe-write.js";
