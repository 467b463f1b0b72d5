export { type Cluster, type ClusterOptions, connect } from "./cluster.js";
export { ClusterError } from "./errors.js";
export { type ClusterWorker, type WorkerOptions, startWorker } from "./worker.js";
