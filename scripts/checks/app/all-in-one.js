export * as core from "urdu-sa/core";
export * as datasets from "urdu-sa/datasets";
export * as embeddings from "urdu-sa/embeddings";
export * as learners from "urdu-sa/classifiers-ml";
export * as metrics from "urdu-sa/metrics";
export * as networks from "urdu-sa/classifiers-dl";
export * as report from "urdu-sa/report";
export * as sentiment from "urdu-sa";
