export {
  type ExecutorOptions,
  type ThreadExecutor,
  createExecutor,
  fitWhole,
  needsThreads,
  threadsOption,
} from "./executor.js";
