// For the other urdu-sa packages only. Any release may change it.
export { BUILT_IN, catalogWith, pluginsOption } from "./built-in.js";
export { type Bundle, bundle } from "./bundled.js";
export { mapDescriptions, withOptions } from "./recipes/descriptions.js";
