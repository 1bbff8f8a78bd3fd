// The files that a deck is started from: choosing them, and showing what they would make.

import { $, $$, capital, counted, fill, fillIfNew, h } from "./dom.js";

const [form, report, options] = [$("#start-form"), $("#import-report"), $("#import-options")];
// An option of `deckkit import` in a message, and the word after it, which may be its value.
const FLAG = /--([a-z-]+)(?:[ =]('[^']*'|(?!--)\S+?)(?= {2}|[.,;)]?(?: (?! )|$)))?/g;
let batches = []; // The files of each choice or drop.
let limits = null;
let suggestTitle = null;
let reading = Promise.resolve();
let asked = 0;

const pathOf = (file) => file.webkitRelativePath || file.name;

export function offerUploads(offered, onTitle) {
  [limits, suggestTitle] = [offered.limits, onTitle];
  fill($("#card-sizes"), Object.entries(offered.sizes).map(([name, size]) => h("option", { value: name }, size)));
}

/** Return the control that stands for a flag, and the value to give it if `word` is one. */
function settingFor(flag, word = "") {
  let [name, value] = [flag, word.replace(/^'(.*)'$/, "$1")];
  if (flag === "column" && value.includes("=")) [, name, value] = `column:${value}`.match(/(.*?)=(.*)/s);
  const control = $(`[name="${CSS.escape(name)}"]`, options);
  if (!control) return null;
  if (control.type === "checkbox") return { control, value: true };
  if (/^(HEADING|COLUMNSxROWS)$/.test(value)) return { control, takesWord: true };
  const isListed = [...((control.list ?? control).options ?? [])].some((each) => each.value === value);
  const takesWord = isListed || /\d/.test(value) || control.closest("[data-kinds=cards]");
  return takesWord ? { control, value, takesWord } : { control };
}

function settingButton(settings) {
  const words = settings.map(({ control, value }) => {
    const shown = [...(control.options ?? [])].find((each) => value && each.value === value)?.text ?? value;
    return $("span", control.labels[0]).textContent + (shown && shown !== true ? `: ${shown}` : "");
  });
  const onclick = () => {
    for (const { control, value } of settings) if (value) control[value === true ? "checked" : "value"] = value;
    options.open = true;
    settings[0].control.focus();
    if (settings.some(({ value }) => value)) read();
  };
  return h("button.setting", { type: "button", onclick }, words.join(", "));
}

/** Turn the flags that a message names into buttons, which set their controls. */
function withControls(message) {
  const parts = [];
  let end = 0;
  for (const { 0: whole, 1: flag, 2: word, index } of message.matchAll(FLAG)) {
    const setting = settingFor(flag, word);
    if (!setting) continue;
    const between = message.slice(end, index);
    if (between === " " && parts.length) parts.at(-1).push(setting);
    else parts.push(between, [setting]);
    end = index + (setting.takesWord ? whole.length : flag.length + 2);
  }
  return [...parts.map((part) => (Array.isArray(part) ? settingButton(part) : part)), message.slice(end)];
}

function showAnswer({ kind, summary, report: lines, proof, packs, message, problems }) {
  options.hidden = !kind;
  for (const group of $$("[data-kinds]")) group.hidden = group.disabled = !group.dataset.kinds.split(" ").includes(kind);
  const names = batches.flat().map(pathOf).join("\n");
  $("#finished-choice").hidden = !(/\.(csv|tsv|xlsx|ods)$/im.test(names) && /\.(png|jpe?g|webp|tiff?|gif|bmp|svg|pdf)$/im.test(names));
  if (packs) {
    const { pack } = form.elements;
    fillIfNew(pack, packs, () => packs.map((name) => h("option", { value: name }, name)));
    $("#pack-choice").hidden = packs.length < 2;
  }
  const refusal = ({ place, message, hint }) =>
    h("p.notice", {}, withControls((place ? `${place}: ${message}` : capital(message)).replace(/(?<![.?])$/, ".") + (hint ? ` ${hint}` : "")));
  fill(report,
    message && (problems ?? [{ message }]).slice(0, 10).map(refusal),
    summary && [h("h3", {}, capital(summary)), h("ul", {}, lines.map((line) => h("li", {}, withControls(line))))],
    proof && h("figure", { tabindex: 0 }, h("img", { src: proof, alt: "The pages, with each cut marked" })));
  if (message && $(".setting", report)) options.open = true;
}

/** Send the files with the controls' values. With a title, the deck is made. */
async function upload(title) {
  const files = batches.flat();
  if (!files.length) return { message: "Choose a table, some pictures or a PDF." };
  if (files.length > limits.files || files.reduce((sum, { size }) => sum + size, 0) > limits.bytes) return limits;
  const body = new FormData(form);
  if (title !== undefined) body.set("title", title);
  for (const file of files) body.append("files", file, pathOf(file));
  const failure = { message: "The files could not be sent. If one has changed, choose it again. Is the studio still running?" };
  return fetch("/api/uploads", { method: "POST", body }).then((response) => response.json()).catch(() => failure);
}

/** Show what the files would make. One upload runs at a time, and only the latest is shown. */
function read() {
  const turn = ++asked;
  report.ariaBusy = "true";
  if (!report.firstChild && batches.length) fill(report, h("p.quiet", {}, "Reading…"));
  reading = reading.then(async () => {
    const answer = turn === asked && batches.length ? await upload() : {};
    if (turn !== asked) return;
    showAnswer(answer);
    report.ariaBusy = "false";
    const first = batches.length ? pathOf(batches[0][0]) : "";
    const stem = answer.kind === "pictures" && !first.includes("/") ? "my cards" : first.split("/")[0].replace(/\.\w+$/, "");
    suggestTitle(answer.title ?? capital(stem.replace(/[-_]+/g, " ")));
  });
}

function showFiles() {
  fill($("#chosen-files"), batches.map((batch) => {
    const folder = batch[0].webkitRelativePath.split("/")[0];
    const words = folder ? `${folder}: ${counted(batch.length, "file")}` : batch[0].name + (batch.length > 1 ? ` and ${batch.length - 1} more` : "");
    const onclick = () => {
      batches = batches.filter((each) => each !== batch);
      showFiles();
      $("#choose-files").focus();
    };
    return h("li", {}, h("bdi", {}, words), h("button", { type: "button", "aria-label": `Leave out ${words}`, onclick }, "×"));
  }));
  form.elements.pack.selectedIndex = -1;
  // The settings were for files that have gone.
  if (!batches.length) for (const control of $$("[name]", $("#from-files"))) control[control.type === "checkbox" ? "checked" : "value"] = "";
  read();
}

function add(files) {
  const identity = (file) => `${pathOf(file)} ${file.size} ${file.lastModified}`;
  const known = new Set(batches.flat().map(identity));
  const batch = [...files].filter((file) => !known.has(identity(file)) && !/(^|\/)\.[^./]/.test(pathOf(file)));
  if (batch.length) batches.push(batch);
  showFiles();
}

export function clearFiles() {
  batches = [];
  options.open = false;
  showFiles();
}

/** Make the deck, and resolve to its name. If the files are refused, show why. */
export async function importFiles(title) {
  asked++;
  const answer = await upload(title);
  showAnswer(answer);
  report.ariaBusy = "false";
  if (!answer.deck) report.scrollIntoView({ block: "nearest" });
  return answer.deck;
}

for (const input of $$("#drop input")) {
  input.onchange = () => {
    add(input.files);
    input.value = "";
  };
}
$("#start").ondragover = (event) => event.preventDefault();
$("#start").ondrop = (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  $("[name=source][value=files]", form).click();
  const hasFolder = [...event.dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory);
  if (hasFolder) showAnswer({ message: "To use a folder, press “Choose a folder”." });
  else add(event.dataTransfer.files);
};
options.onchange = $("#finished-choice").onchange = read;
// Enter in one of these tries the new value. It does not start the deck.
options.onkeydown = (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  read();
};
