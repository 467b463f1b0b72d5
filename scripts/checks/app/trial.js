// What an app does with the libraries, touching each part that loads code or bytes late.
const VERDICTS = { positive: ["zabardast hai", "بہت عمدہ ہے"], negative: ["bekar hai", "بہت خراب ہے"] };
const word = (number) => number.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26)));

// Enough text for training to go to threads, where there are any.
const rows = Array.from({ length: 1200 }, (_, row) => {
  const label = row % 2 ? "positive" : "negative";
  const filler = Array.from({ length: 14 }, (_, at) => word(20_000 + ((row * (7919 + at * at * 31) + at) % 1499) * 97));
  return { text: `${filler.join(" ")} ${VERDICTS[label][(row >> 1) % 2]}`, label };
});
const few = rows.slice(0, 40).map(({ text, label }) => ({ text: text.split(" ").slice(13).join(" "), label }));
const labelsOf = async (model) => (await model.predict(["zabardast hai", "بہت خراب ہے"])).map(({ label }) => label);

export async function trial({ sentiment, core, datasets, embeddings, learners, metrics, networks, report }) {
  const { analyze, loadModel, train } = sentiment;
  const model = await train(rows, { threads: 2, pretrained: false });
  const plugins = [networks.plugin];
  const recipe = networks.onText(networks.cnn({ dimensions: 16, epochs: 15, batchSize: 8, learningRate: 0.01 }));
  const network = await train(few, { recipe, plugins });
  const kernel = await train(few, { recipe: core.pipeline(embeddings.ngrams(), learners.kernelSvm()) });
  const texts = rows.map(({ text }) => text);
  const vectors = await embeddings.trainWordVectors(texts, { dimensions: 8, epochs: 1, threads: 2 });
  const pieces = [];
  for await (const piece of datasets.writeTable([{ columns: ["text"], rows: [["اچھا"]] }], { format: "xlsx" }))
    pieces.push(piece);
  return {
    bundled: [(await analyze("yeh phone bohat acha hai")).label, (await analyze("یہ فون بہت خراب ہے")).label],
    trained: await labelsOf(await loadModel(await model.save())),
    network: await labelsOf(await loadModel(await network.save(), { plugins })),
    kernel: await labelsOf(kernel),
    dimensions: embeddings.vectorOf(vectors, "zabardast").length,
    workbook: await datasets.readRecords(new Uint8Array(await new Blob(pieces).arrayBuffer())),
    significant: (await metrics.pairedTTest([1, 2, 3, 4], [5.1, 6, 7.1, 8])).pValue < 0.01,
    chart: (await report.sharesChart([{ name: "positive", share: 1 }])).slice(0, 4),
  };
}
