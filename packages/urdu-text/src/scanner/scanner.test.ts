import { describe, expect, it } from "vitest";
import { Scanner, TokenCode } from "./scanner.js";

const KINDS = Object.keys(TokenCode);
const scanner = new Scanner();

function scan(text) {
  return Array.from({ length: scanner.scan(text) }, (_, at) => ({
    kind: KINDS[scanner.kinds[at]],
    typed: text.slice(scanner.starts[at], scanner.ends[at]),
    form: String.fromCharCode(...scanner.codes.subarray(scanner.codeOffsets[at], scanner.codeOffsets[at + 1])),
    key: scanner.keys[at],
  }));
}
const forms = (text) =>
  scan(text)
    .map(({ form }) => form)
    .join(" ");

describe("matching forms", () => {
  it.each([
    ["ٹھيك هے اچها", "ٹہیک ہے اچہا"],
    ["ﻗﻴﻤﺖ ﻻ ﷲ", "قیمت لا اللہ"],
    ["بُرا زبـــردست خوب\u200cصورت \u202bخراب\u200f", "برا زبردست خوبصورت خراب"],
    ["ا\u0653م گۓ گے\u0654 گٸی ہو\u0654", "آم گئے گئے گئی ہؤ"],
    ["Achaaaa BOHOTTT واااااہ", "achaa bohott وااہ"],
    ["café cafe\u0301 𝐠𝐨𝐨𝐝 ｇｏｏｄ ɢᴏᴏᴅ", "cafe cafe good good good"],
    ["۱۲۳ ١٢٣ 1000", "123 123 1000"],
    ["؟ ، ۔ ؛ !!!!", "? , . ; !!"],
    ["👍🏽 ❤️", "👍 ❤"],
    ["Don't don’t don&#39;t don&amp;#39;t", "don't don't don't don't"],
    ["<p class=x>a</p><br/>b<script>if (a<b) c()</script><!-- d -->&lt;i&gt;e", "a b e"],
    ["<bakwas> a<b", "< bakwas > a < b"],
    ["#PakistanZindabad #عمران_خان #PTI2018", "pakistan zindabad عمران خان pti 2018"],
  ])("%s", (text, expected) => expect(forms(text)).toBe(expected));

  it("hashes the form with FNV-1a", () => {
    // The first two are the algorithm's published test vectors.
    expect(scan("a FOOBAR").map(({ key }) => key >>> 0)).toEqual([0xe40c292c, 0xbf9cf968]);
    for (const { form, key } of scan("بُرا گۓ don't achaaaa 👍🏽 Rs.۵۰ :))) ا\u0653م")) {
      expect(key).toBe(
        form.split("").reduce((hash, unit) => Math.imul(hash ^ unit.charCodeAt(0), 16777619), 0x811c9dc5),
      );
    }
  });

  it("reads a character the same the first time and later", () => {
    const text = "ŵŷỹ ڇڏڦ жук";
    expect(scan(text)).toEqual(scan(text));
  });
});

describe("kinds", () => {
  it.each([
    ["url", "https://t.co/ab?x=1 www.daraz.pk daraz.pk/x bit.ly/a1 my-shop.com.pk"],
    ["email", "a.b_1@gmail.com"],
    ["mention", "@ali_1 @ali.khan"],
    ["phone", "0300-1234567 03001234567 +923001234567 ۰۳۰۰۱۲۳۴۵۶۷ 021-34567890"],
    ["amount", "Rs.500 500/- ₨500 rs500 1,500rs $9.99 PKR2,000/="],
    ["number", "1,250.50 10/10 12:30 1,00,000 ۱،۲۵۰ 007"],
    ["emoticon", ":) :-( :D ;) <3 ^_^ -_- :'("],
    ["emoji", "👍🏽 ❤️ 🇵🇰 👨‍👩‍👧 1️⃣"],
    ["other", "नमस्ते 你好"],
  ])("%s", (kind, text) => {
    expect(scan(text).map((token) => [token.typed, token.kind])).toEqual(text.split(" ").map((typed) => [typed, kind]));
  });

  it.each([
    ["hai.ye acha.me theek.net", "hai . ye acha . me theek . net"],
    ["dekho: https://a.pk/b. ok", "dekho : https://a.pk/b . ok"],
    ["price:Please (5) rating:*****", "price : please ( 5 ) rating : **"],
    ["1,2,3 cars 500", "1 , 2 , 3 cars 500"],
  ])("does not see one in %s", (text, expected) => expect(forms(text)).toBe(expected));

  it("keeps the spaces inside a phone number or an amount", () => {
    expect(scan("+92 300 1234567 Rs 500").map(({ typed }) => typed)).toEqual(["+92 300 1234567", "Rs 500"]);
  });
});

it("grows its buffers", () => {
  expect(scanner.scan("ۓ!".repeat(5000))).toBe(10_000);
  expect(scanner.codeOffsets[10_000]).toBe(15_000);
});
