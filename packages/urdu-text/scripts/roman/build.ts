// Builds assets/roman-*.bin. Nothing in it is random, so the same corpora give the same bytes.
import { writeAsset } from "../trained-part.js";
import { trainLexicon } from "./lexicon.js";
import { dakshinaLexicon, listedWords, romanRuns, taggedRuns, urduRuns } from "./sources.js";
import { trainTransliteration } from "./transliteration.js";
import { spellingsByWord, trainSpellingTable, usualSpellings } from "./variants.js";

const dakshina = dakshinaLexicon();
const runs = romanRuns();
const model = trainTransliteration(dakshina, [...taggedRuns(), ...urduRuns()], listedWords());
const lexicon = trainLexicon(runs, dakshina);
const spellings = spellingsByWord(runs, model, lexicon);
writeAsset("roman-transliteration", { ...model, usualSpellings: usualSpellings(spellings, model, lexicon) });
writeAsset("roman-lexicon", lexicon);
writeAsset("roman-spellings", trainSpellingTable(spellings, model, lexicon));
