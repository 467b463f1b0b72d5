export { type SaveOptions, formatOfPath, loadVectors, saveVectors, vectorFileBytes } from "./node/vector-files.js";
