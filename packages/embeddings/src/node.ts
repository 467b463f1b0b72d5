export { type SaveVectorsOptions, loadVectors, saveVectors } from "./node/vector-files.js";
