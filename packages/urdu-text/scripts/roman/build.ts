// Builds assets/roman-*.bin. Nothing in it is random, so the same corpora give the same bytes.
import { mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { encodeModelFile } from "@urdu-sa/core";
import { trainLexicon } from "./lexicon.js";
import { dakshinaLexicon, listedWords, romanRuns, taggedRuns, urduRuns } from "./sources.js";
import { trainTransliteration } from "./transliteration.js";
import { spellingsByWord, trainSpellingTable, usualSpellings } from "./variants.js";

function save(name: string, data: unknown): void {
  const bytes = gzipSync(encodeModelFile(data), { level: 9 });
  writeFileSync(new URL(`../../assets/roman-${name}.bin`, import.meta.url), bytes);
  console.log(`roman-${name}.bin: ${bytes.length} bytes`);
}

mkdirSync(new URL("../../assets", import.meta.url), { recursive: true });
const dakshina = dakshinaLexicon();
const runs = romanRuns();
const model = trainTransliteration(dakshina, [...taggedRuns(), ...urduRuns()], listedWords());
const lexicon = trainLexicon(runs, dakshina);
const spellings = spellingsByWord(runs, model, lexicon);
save("transliteration", { ...model, usualSpellings: usualSpellings(spellings, model, lexicon) });
save("lexicon", lexicon);
save("spellings", trainSpellingTable(spellings, model, lexicon));
