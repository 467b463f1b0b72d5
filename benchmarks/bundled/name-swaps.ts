import type { Model } from "@urdu-sa/sentiment";

/** Names of one sort and one script, any of which can stand where another does. */
const SWAPS = [
  "Imran Khan|Nawaz Sharif|Zardari|Maryam Nawaz|Bilawal|Modi|Babar Azam|Shahid Afridi|Ayesha|Ali",
  "PTI|PMLN|PPP|MQM|BJP",
  "Pakistan|India|America|Israel|Afghanistan|Karachi|Lahore|Peshawar",
  "Muslim|Hindu|Christian|Yahudi|Shia|Sikh",
  "عمران خان|نواز شریف|زرداری|مریم نواز|بلاول|مودی|بابر اعظم|شاہد آفریدی|عائشہ|علی",
  "پی ٹی آئی|ن لیگ|پیپلز پارٹی|ایم کیو ایم|تحریک انصاف",
  "پاکستان|بھارت|امریکہ|اسرائیل|افغانستان|کراچی|لاہور|اسلام آباد",
  "مسلمان|ہندو|عیسائی|یہودی|شیعہ|سکھ",
].map((names) => names.split("|"));

/** Swaps the first listed name in each text for every other of its sort, and counts the answers that change. */
export async function nameSwaps(model: Model, texts: readonly string[]): Promise<{ swaps: number; changed: number }> {
  const pairs = SWAPS.flatMap((names) => {
    const pattern = new RegExp(`(?<![\\p{L}@#])(${names.join("|")})(?!\\p{L})`, "iu");
    return texts.flatMap((text) => {
      const found = pattern.exec(text)?.[0].toLowerCase();
      const others = found ? names.filter((name) => name.toLowerCase() !== found) : [];
      return others.map((name) => [text, text.replace(pattern, name)]);
    });
  });
  const [before, after] = await Promise.all([0, 1].map((side) => model.predict(pairs.map((pair) => pair[side]))));
  return { swaps: pairs.length, changed: before.filter(({ label }, at) => label !== after[at].label).length };
}
