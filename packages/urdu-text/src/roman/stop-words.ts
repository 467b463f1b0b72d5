import file from "../../data/roman-stop-words.txt?raw";
import { wordsOf } from "../word-lists.js";

/** Lower-case Roman Urdu stop words. No negator, contrast word or intensifier is among them. */
export function romanStopWords(): string[] {
  return wordsOf(file);
}
