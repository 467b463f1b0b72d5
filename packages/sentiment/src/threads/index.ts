export { type ExecutorOptions, type ThreadExecutor, createExecutor, needsThreads, threadsOption } from "./executor.js";
