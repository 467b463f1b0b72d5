export { type Cluster, type ClusterOptions, connect } from "./cluster.js";
export { ClusterError } from "./errors.js";
export { type ClusterWorker, type ClusterWorkerOptions, startWorker } from "./worker.js";
