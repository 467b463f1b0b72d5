// The shapes of the rarer tokens. The scanner tries one only at a character that can begin it. Every repeat is bounded
// or stops where the next try would start, so time stays linear.
import { EMOJI, classOfCodePoint } from "./characters.js";

/** Where a match that starts at a position ends, or 0. */
export function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

const D = "[0-9٠-٩۰-۹०-९]";
const ZERO = "[0٠۰]";
const COUNTRY = "[9٩۹][2٢۲]";
const sticky = (source: string): RegExp => new RegExp(source, "iy");

/** What follows a number's first digits: thousands or lakhs, then decimals, a time, a date or a score. */
export const NUMBER_TAIL = /* @__PURE__ */ sticky(
  `(?:(?:[,،٬]${D}{2}){0,6}[,،٬]${D}{3}(?!${D})){0,12}(?:[.٫:/]${D}+){0,3}`,
);
export const PHONE = /* @__PURE__ */ sticky(
  `(?:(?:(?:\\+|${ZERO}{2})?${COUNTRY}[ -]?|${ZERO})[3٣۳]${D}{2}[ -]?${D}{3}[ -]?${D}{4}` +
    `|${ZERO}${D}{2,3}[ -]?${D}{7,8}|${ZERO}${D}{2,3}(?:-${D}{3}){2,3}|${ZERO}800[ -]?${D}{5}` +
    `|\\+${D}(?:[ -]?${D}){9,13})(?!${D})`,
);
export const KEYCAP = /[\d#*]\ufe0f?\u20e3/y;
export const CURRENCY_BEFORE = /(?:(?:rs|pkr|inr|usd)[.:]?|[₨₹$£€﷼]\.?) ?/iy;
export const CURRENCY_AFTER =
  / ?\/[-=]|(?: (?![a-z]{0,3}[^a-z\d]{1,2}\d))?(?:(?:rs|pkr|inr|usd)(?![a-z])|[₨₹$£€﷼])(?![.:]?\d)/iy;

const PATH = "[!#-&(-;=?-~]*[\\w/=#&%+~-]";
export const WEB_ADDRESS = /* @__PURE__ */ sticky(`(?:(?:https?|ftp)://|www\\.(?=[a-z\\d]))${PATH}`);
/** Endings that are also words (in, me, net) make a link only before a path: people leave out spaces after stops. */
export const DOMAIN_ENDING = /* @__PURE__ */ sticky(
  `(?:\\.(?:com|org|edu|gov|pk|io|co\\.uk|co\\.in|net\\.pk)(?![a-z\\d])){1,2}(?:/(?:${PATH})?)?` +
    `|\\.(?:net|info|ly|be|co|me|tv|in|gl|gg|watch|app)/${PATH}`,
);
export const MAIL_DOMAIN = /@(?:[a-z\d-]{1,63}\.){1,4}[a-z]{2,12}(?![a-z])/iy;
export const MENTION = /@(?=\d*[a-z_])\w+(?:\.\w+){0,3}/iy;
export const HASHTAG = /#(?=[a-z\u0621-\u06d3])[\w\u0621-\u0669\u066e-\u06d3\u06f0-\u06f9\u200c]+/iy;

export const EMOTICON =
  /[:;=]['’]?[-^]?(?:\)+|\(+(?![\w\u0621-\u06d3])|(?:D+|[Pp]+|[OoSv|\]]|\*(?!\*)|\/(?!\/))(?![\w\u0621-\u06d3]))|<\/?3+(?![\d]|[.,]\d)|\^[_.-]{0,9}\^|-_{1,9}-|>[_.]</y;

// Only HTML's own names count, so that <bakwas> and a<b stay text.
const ELEMENTS =
  "a|abbr|article|aside|b|big|blockquote|body|br|button|center|cite|code|dd|del|div|dl|dt|em|figcaption|figure|font|" +
  "footer|form|h[1-6]|head|header|hr|html|i|iframe|img|input|ins|label|li|link|main|mark|meta|nav|ol|p|pre|q|s|script|" +
  "section|small|span|strike|strong|style|sub|sup|table|tbody|td|tfoot|th|thead|title|tr|u|ul|video|wbr";
export const HTML_TAG = /* @__PURE__ */ sticky(
  "<(script|style)\\b[^<>]*>[^<]*(?:<(?!/?(?:script|style))[^<]*){0,999}</\\1>|<!--[^<]*-->|<!doctype[^<>]*>" +
    `|</?(?:${ELEMENTS})(?:\\s[^<>=]*=[^<>]*|\\s*/?)>`,
);

const isFlagLetter = (point = 0): boolean => point >= 0x1f1e6 && point <= 0x1f1ff;
export const isSkinTone = (point = 0): boolean => point >= 0x1f3fb && point <= 0x1f3ff;
const isModifier = (point = 0): boolean =>
  point === 0xfe0f || point === 0xfe0e || isSkinTone(point) || (point >= 0xe0020 && point <= 0xe007f);

/** The end of the emoji at a position, with its modifiers and all that is joined to it. */
export function emojiEnd(text: string, at: number): number {
  if (isFlagLetter(text.codePointAt(at)) && isFlagLetter(text.codePointAt(at + 2))) return at + 4;
  for (;;) {
    do at += (text.codePointAt(at) as number) > 0xffff ? 2 : 1;
    while (at < text.length && isModifier(text.codePointAt(at)));
    const joined = at + 1 < text.length && text.charCodeAt(at) === 0x200d;
    if (!joined || classOfCodePoint(text.codePointAt(at + 1) as number) !== EMOJI) return at;
    at++;
  }
}
