import { ACCENT, FONTS, INK, MUTED, RULE } from "../palette.js";

export const STYLE = `
* { box-sizing: border-box; print-color-adjust: exact; }
body { margin: 0; background: #f4f5f7; color: ${INK}; font: 16px/1.5 ${FONTS}; overflow-wrap: anywhere; }
main { max-width: 1000px; margin: 0 auto; padding: 36px 20px; }
h1 { margin: 0; font-size: 30px; line-height: 1.3; }
h2 { margin: 0 0 4px; font-size: 20px; }
h3 { margin: 20px 0 8px; font-size: 16px; }
p { margin: 0 0 12px; }
header p, footer, .note, small { color: ${MUTED}; }
footer, .note { font-size: 14px; }
small { font-size: 13px; font-weight: 400; }
footer { margin-top: 20px; }
footer + footer { margin-top: 4px; }
section, .tile { background: #fff; border: 1px solid ${RULE}; border-radius: 10px; }
section { margin-top: 16px; padding: 22px 24px; min-width: 0; }
section > :last-child { margin-bottom: 0; }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 12px; margin-top: 20px; }
.tile { padding: 14px 16px; }
.tile > * { display: block; }
.tile strong { font-size: 28px; line-height: 1.3; }
.findings { margin: 8px 0 0; padding-left: 20px; }
.findings li + li { margin-top: 6px; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr)); gap: 0 28px; }
.columns > * { min-width: 0; }
figure { margin: 12px 0; }
figure svg { display: block; max-width: 100%; height: auto; }
.narrow { display: none; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 15px; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: 7px 0 7px 14px; border-bottom: 1px solid ${RULE}; text-align: right; vertical-align: baseline; }
tr > :first-child { padding-left: 0; text-align: left; }
thead th { color: ${MUTED}; font-size: 13px; font-weight: 600; }
tbody th { font-weight: 400; overflow-wrap: anywhere; min-width: 84px; }
td small { white-space: nowrap; }
summary { color: ${ACCENT}; font-size: 14px; cursor: pointer; }
.dot { display: inline-block; width: 11px; height: 11px; margin-right: 7px; border-radius: 3px; }
.phrases { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; margin: 0 0 10px; padding: 0; list-style: none; }
.phrases li { padding: 3px 11px; border-radius: 16px; background: #eef1f5; }
blockquote { margin: 0; padding: 10px 0; border-top: 1px solid ${RULE}; break-inside: avoid; }
blockquote p { margin: 0 0 2px; }
[lang="ur"] { line-height: 2.2; font-synthesis: none; }
p[lang="ur"] { font-size: 17px; line-height: 2.4; }
mark { border-radius: 3px; background: rgb(240 180 20 / var(--push, 0.5)); color: inherit; }
mark.against { background: rgb(70 150 230 / var(--push, 0.35)); text-decoration: underline dotted; text-underline-offset: 0.4em; }
@media screen and (max-width: 720px) {
  main { padding: 20px 10px; }
  h1 { font-size: 24px; }
  section { padding: 16px 14px; }
  table { font-size: 13px; }
  thead th { font-size: 12px; }
  th, td { padding-left: 6px; }
  tbody th { min-width: 76px; }
  .dot { margin-right: 4px; }
  .tile { padding: 12px; }
  .tile small { font-size: 11px; }
  td small { display: block; font-size: 10px; }
  .wide { display: none; }
  .narrow { display: block; }
}
@media print {
  body { background: none; }
  main { padding: 0; }
  figure, tr, .tile { break-inside: avoid; }
  h2, h3, .note { break-after: avoid; }
}
`;
