export const PADDING_ID = 0;
export const UNKNOWN_ID = 1;

/** What a `TokenRows` vocabulary calls them. No text has such a token. */
export const RESERVED_WORDS: readonly string[] = ["<pad>", "<unk>"];
