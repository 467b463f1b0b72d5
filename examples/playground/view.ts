// Builds the page's parts. Users' text goes in as text nodes, never as markup.
import type { Reason } from "@urdu-sa/sentiment";
import type { Analysis } from "./worker.js";

const REASONS: Record<Reason, string> = {
  empty: "Type something to see its answer.",
  "no-words": "There are no words here to judge.",
  "unknown-script": "This model has never seen that script.",
  "low-confidence": "The model is not sure enough to say.",
};
const TIERS = ["Members", "Committees", "Final vote"];

export const byId = <E extends HTMLElement = HTMLElement>(id: string): E => document.getElementById(id) as E;
const percent = (share: number): string => `${Math.round(100 * share)}%`;

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

export function bar(label: string, share: number, figure = percent(share), voter?: string): HTMLElement {
  const names = voter === undefined ? [element("bdi", label)] : [element("span", voter), element("b", label)];
  const row = element("div", ...names, element("i"), element("span", figure));
  row.className = "bar";
  row.dataset.label = label;
  row.style.setProperty("--share", percent(share));
  return row;
}

function markedWords(text: string, words: Analysis["words"]): (Node | string)[] {
  // Against at least 1 in log-odds, so that a text of weak words looks weak.
  const strongest = Math.max(1, ...words.map(({ push }) => Math.abs(push)));
  const parts = words.flatMap(({ text: word, start, push }, at) => {
    const mark = element("mark", word);
    mark.classList.toggle("against", push < 0);
    mark.style.setProperty("--strength", String(Math.abs(push) / strongest));
    mark.title = `${push < 0 ? "Against" : "For"}: ${Math.abs(push).toFixed(2)}`;
    return [text.slice(words[at - 1]?.end ?? 0, start), mark];
  });
  return [...parts, text.slice(words.at(-1)?.end ?? 0)];
}

function voteRows(votes: Analysis["votes"]): HTMLElement[] {
  const tiers = [...new Set(votes.map(({ tier }) => tier))].sort();
  const rows = tiers.flatMap((tier) => [
    element("h4", TIERS[tier]),
    ...votes
      .filter((vote) => vote.tier === tier)
      .map(({ name, label, confidence }) => bar(label ?? "", confidence, undefined, name.replaceAll("/", " / "))),
  ]);
  return rows.length > 0 ? [element("h3", "How each committee voted"), ...rows] : [];
}

export function showAnalysis(text: string, { prediction, words, votes }: Analysis): void {
  const { label, confidence, probabilities, reason = "empty" } = prediction;
  const answer = label === null ? [REASONS[reason]] : [element("strong", label), ` ${percent(confidence)} sure`];
  const ranked = label === null ? [] : Object.entries(probabilities).sort((a, b) => b[1] - a[1]);
  byId("answer").dataset.label = byId("words-part").dataset.label = label ?? "";
  byId("answer").replaceChildren(...answer);
  byId("probabilities").replaceChildren(...ranked.map(([name, share]) => bar(name, share)));
  byId("words-part").hidden = words.length === 0;
  byId("words").replaceChildren(...markedWords(text, words));
  byId("votes").replaceChildren(...voteRows(votes));
}

export function showFailure(message: string): void {
  byId("answer").textContent = message;
  byId("words-part").hidden = true;
  for (const id of ["probabilities", "votes"]) byId(id).replaceChildren();
}
