export { type ExecutorOptions, type ThreadExecutor, createExecutor, threadsOption } from "./executor.js";
