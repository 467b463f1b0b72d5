import type { Progress } from "@urdu-sa/core";
import type { ExampleOptions } from "@urdu-sa/datasets";
import { proxy, wrap } from "comlink";
import { bar, byId, showAnalysis, showFailure } from "./view.js";
import type { Engine, Outcome } from "./worker.js";

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const engine = wrap<Engine>(worker);
const [text, model] = [byId<HTMLTextAreaElement>("text"), byId<HTMLSelectElement>("model")];
const [picker, download] = [byId<HTMLInputElement>("file"), byId<HTMLAnchorElement>("download")];
let file: File | undefined;
let busy = false;

async function refresh(): Promise<void> {
  const asked = [text.value, model.value] as const;
  try {
    const analysis = await engine.analyze(...asked);
    if (asked[0] === text.value && asked[1] === model.value) showAnalysis(asked[0], analysis);
  } catch (error) {
    showFailure((error as Error).message);
  }
}

function showControls(): void {
  for (const id of ["label", "train"]) byId<HTMLButtonElement>(id).disabled = busy || !file;
  byId("stop").hidden = byId("working").hidden = !busy;
}

function clearOutcome(): void {
  URL.revokeObjectURL(download.href);
  download.hidden = true;
  byId("outcome").className = "";
  for (const id of ["outcome", "counts"]) byId(id).replaceChildren();
}

function showOutcome({ download: made, notes, counts }: Outcome): void {
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  byId("outcome").textContent = notes.join("\n");
  byId("counts").replaceChildren(...counts.map(([label, count]) => bar(label, count / total, String(count))));
  Object.assign(download, { href: URL.createObjectURL(made), download: made.name, hidden: false });
  download.textContent = `Download .${made.name.split(".").at(-1)}`;
}

function showProgress({ stage, done, total }: Progress): void {
  byId("stage").textContent = stage;
  byId<HTMLProgressElement>("progress").value = total > 0 ? done / total : 0;
}

function readOptions(): ExampleOptions {
  const filled = [...new FormData(byId<HTMLFormElement>("options"))].filter(([, value]) => value !== "");
  const { labelMap, ...options } = Object.fromEntries(filled) as Record<string, string>;
  return { ...options, labelMap: labelMap?.split(",").map((pair) => pair.split("=") as [string, string]) };
}

async function work(task: "labelFile" | "trainOnFile", button: HTMLElement): Promise<void> {
  if (!file) return;
  busy = true;
  clearOutcome();
  showControls();
  showProgress({ stage: "Reading", done: 0, total: 1 });
  byId("stop").focus();
  try {
    showOutcome(await engine[task]({ file, options: readOptions(), model: model.value }, proxy(showProgress)));
    if (task === "trainOnFile") {
      byId<HTMLOptionElement>("trained").disabled = false;
      model.value = "trained";
      void refresh();
    }
  } catch (error) {
    Object.assign(byId("outcome"), { textContent: (error as Error).message, className: "failed" });
  }
  const waited = document.activeElement === byId("stop");
  busy = false;
  showControls();
  if (waited) (download.hidden ? button : download).focus();
}

function choose(chosen: File | undefined): void {
  if (!chosen) return;
  file = chosen;
  byId("file-name").textContent = chosen.name;
  // So that the same file can be chosen again once it is mended.
  picker.value = "";
  clearOutcome();
  showControls();
}

worker.onerror = () => showFailure("The model could not be loaded. Reload the page to try again.");
text.oninput = model.onchange = refresh;
for (const sample of byId("samples").querySelectorAll("button")) {
  sample.onclick = () => {
    text.value = sample.innerText;
    void refresh();
  };
}
picker.onchange = () => choose(picker.files?.[0]);
// On the whole page, since a browser leaves it to open a file that just misses the box.
document.ondragover =
  document.ondragleave =
  document.ondrop =
    (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      byId("drop").classList.toggle("over", event.type === "dragover");
      if (event.type === "drop") choose(event.dataTransfer.files[0]);
    };
byId("label").onclick = () => work("labelFile", byId("label"));
byId("train").onclick = () => work("trainOnFile", byId("train"));
byId("stop").onclick = () => engine.stop();
void refresh();
