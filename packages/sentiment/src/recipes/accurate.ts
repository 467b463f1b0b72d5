// The committees of `fast`, and a third of a pretrained encoder and two networks. Those live in an optional package, so
// they are named by description. The tiers weigh every member by its answers in cross-validation on the user's rows.
import { logisticRegression } from "@urdu-sa/classifiers-ml";
import { type Catalog, type Description, type Learner, type Texts } from "@urdu-sa/core";
import { tokenIds } from "@urdu-sa/embeddings";
import { threeTier } from "@urdu-sa/ensemble-mle";
import { type Text, checkText } from "../texts.js";
import { linearCommittees } from "./linear.js";
import { singleJob } from "./single-job.js";

const network = (kind: string): Description => ({
  kind: "pipeline",
  options: { features: tokenIds({ open: true }).description, learner: { kind } },
});

const encoder = (): Description => ({
  kind: singleJob.kind,
  options: { features: { kind: "dl/frozen-encoder" }, learner: logisticRegression({ c: 4 }).description },
});

export function accurate(catalog: Catalog, headStart?: Learner<Texts>): Learner<Texts> {
  const members = Object.entries({ encoder: encoder(), cnn: network("dl/cnn"), bigru: network("dl/bigru") }).map(
    ([name, description]) => ({ name, learner: catalog.learner<Texts>(description) }),
  );
  const linear = linearCommittees(headStart);
  // The encoder is the longest job and the one that needs a download, so it starts first.
  return threeTier({ committees: [{ name: "neural", members, combiner: linear[0].combiner }, ...linear] });
}

/** What training `accurate` will take. */
export interface AccurateCost {
  /** Fetched once, into Hugging Face's cache. */
  readonly downloadMegabytes: number;
  /** A rough figure for one core of a recent machine, for one label a text. */
  readonly coreMinutes: number;
}

const DOWNLOAD_MEGABYTES = 480;
const CHARACTERS_A_MINUTE = 50_000;

/** What `accurate` will take to train on these rows. */
export function accurateCost(rows: readonly { readonly text: Text }[]): AccurateCost {
  const characters = rows.reduce((sum, { text }, at) => sum + checkText(text, at).length, 0);
  return { downloadMegabytes: DOWNLOAD_MEGABYTES, coreMinutes: Math.ceil(characters / CHARACTERS_A_MINUTE) };
}
