// What differs between Node and a browser. This is the browser's side; `#host` picks src/node/host.ts in Node.
import { loadAsset } from "@urdu-sa/core/internal";

export interface Host {
  /** The URL of the back end's binary, where it cannot find the file itself. */
  backendBinary?(): Promise<string>;
  /** Starts the back end, and undoes what that does to the app. */
  guard<T>(start: () => Promise<T>): Promise<T>;
  readonly threads?: {
    /** How many to use when the app has not said. */
    readonly available: number;
    /** Starts a thread that calls the module's `serve` and does not keep the process alive. */
    start(module: WebAssembly.Module, memory: WebAssembly.Memory, scratch: number): void;
  };
}

export const host: Host = {
  async backendBinary() {
    return URL.createObjectURL(new Blob([await loadAsset(import("#assets/backend"))], { type: "application/wasm" }));
  },
  guard: (start) => start(),
};
