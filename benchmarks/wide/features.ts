import type { Feature } from "./feature.js";
import { CORPUS_TOOLS, TABLE_FILES } from "./files.js";
import { LEARNERS } from "./learners.js";
import { MODELS } from "./models.js";
import { SCORES } from "./scores.js";
import { TEXT_TOOLS, VECTORS } from "./text.js";

export const FEATURES: readonly Feature[] = [
  MODELS,
  LEARNERS,
  TEXT_TOOLS,
  VECTORS,
  TABLE_FILES,
  CORPUS_TOOLS,
  SCORES,
].flat();
