// What `#host` is in a server's bundle, which has Node's threads but not the back end's binary beside it.
import { type Host, host as browser } from "../backend/host.js";
import { host as node } from "./host.js";

export const host: Host = { ...node, backendBinary: browser.backendBinary };
