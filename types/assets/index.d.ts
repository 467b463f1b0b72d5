/** A package's `assets/NAME.*` file, or its compiled `assembly/NAME.ts`, as base64. */
declare module "#assets/*" {
  const base64: string;
  export default base64;
}

/** A text file, such as a word list, inlined by the build. */
declare module "*?raw" {
  const text: string;
  export default text;
}
