export { loadVectors } from "@urdu-sa/embeddings/node";
