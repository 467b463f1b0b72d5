// Imported only for a page that has Urdu in it.
// @ts-expect-error The build turns the file into a data URL.
import font from "@fontsource/noto-nastaliq-urdu/files/noto-nastaliq-urdu-arabic-400-normal.woff2?inline";

// The font reserves room for its tallest ligature on every line; the overrides keep a highlight close to its word.
export const FONT_FACE = `
/* Noto Nastaliq Urdu. Copyright 2022 The Noto Project Authors. SIL Open Font License 1.1: https://openfontlicense.org */
@font-face {
  font-family: "Report Urdu";
  src: url(${font}) format("woff2");
  unicode-range: U+0600-06FF, U+0750-077F, U+200C-200D, U+FB50-FDFF, U+FE70-FEFC;
  ascent-override: 125%;
  descent-override: 55%;
}`;
