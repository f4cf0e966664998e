// Sends forms and files to ciur, and shows the regions that it renders. It has no words of its own.

const BUSY_MS = 150;
const IDLE_MS = 800;

/** @type {Map<string, string>} */
const shownRegions = new Map();
let version = "";
let isEditing = false;
/** @type {Promise<unknown>} */
let lastRequest = Promise.resolve();
/** @type {FileSystemFileHandle | undefined} */
let watched;
let watchedAt = 0;
let draftTimer = 0;

/** @param {string} id */
const element = (id) => document.getElementById(id);
const editor = /** @type {HTMLTextAreaElement | null} */ (element("text"));

/** @param {string} id @param {boolean} isShown */
function show(id, isShown) {
  element(id)?.toggleAttribute("hidden", !isShown);
}

/**
 * Requests go one at a time, so that a draft cannot overtake the check after it.
 * @param {string} action @param {BodyInit} [body]
 */
function send(action, body) {
  const request = lastRequest.then(async () => {
    const response = await fetch(action, { method: "POST", body }).catch(() => undefined);
    element("refused")?.replaceChildren(response && !response.ok ? await response.text() : "");
    element("refused")?.normalize();
    return response?.ok;
  });
  lastRequest = request;
  return request;
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} [button] */
function fields(form, button) {
  return new URLSearchParams([...new FormData(form, button)].map(([name, value]) => [name, String(value)]));
}

async function refresh() {
  const response = await fetch(`${document.body.dataset.view}?since=${version}`).catch(() => undefined);
  show("closed", !response?.ok);
  if (response?.status !== 200) return;
  /** @type {{version: string, shell: string, regions: [string, string][]}} */
  const view = await response.json();
  if (view.shell !== document.body.dataset.shell) return location.reload();
  version = view.version;
  for (const [id, html] of view.regions) {
    if (shownRegions.get(id) !== html) replaceRegion(id, html);
  }
  show("stop", Boolean(shownRegions.get("status")));
}

/** @param {string} id @param {string} html */
function replaceRegion(id, html) {
  const region = element(id);
  if (!region) return;
  const wasOpen = [...region.querySelectorAll("details")].map((it) => it.open);
  region.innerHTML = html;
  region.querySelectorAll("details").forEach((it, place) => (it.open = wasOpen[place] ?? false));
  shownRegions.set(id, html);
  if (id === "source") showProgram();
  if (id === "source" || id === "trace") showStep();
  if (id === "explanation") region.scrollIntoView({ block: "nearest" });
  if (id === "trace") region.querySelector("input")?.focus();
  if (id === "result" && !isEditing) {
    /** @type {HTMLElement | null} */ (region.querySelector(".question [name=text], .question button"))?.focus();
  }
}

function showProgram() {
  const source = /** @type {HTMLElement | null} */ (document.querySelector(".source"));
  const isSourceShown = Boolean(source) && !isEditing;
  if (editor && source && isSourceShown) {
    editor.value = source.dataset.text ?? "";
    const language = [...document.querySelectorAll("option")].find((it) => source.dataset.name?.toLowerCase().endsWith(`.${it.value}`));
    if (language) language.selected = true;
  }
  show("text", !isSourceShown);
  show("source", isSourceShown);
  show("edit", isSourceShown);
  source?.querySelector(".suspect")?.scrollIntoView({ block: "nearest" });
}

function showStep() {
  const slider = /** @type {HTMLInputElement | null} */ (element("step"));
  const steps = /** @type {HTMLElement[]} */ ([...(element("steps")?.children ?? [])]);
  const taken = steps.slice(0, slider?.valueAsNumber);
  const current = taken.at(-1);
  steps.forEach((step) => (step.hidden = step !== current));
  document.querySelectorAll(".source li").forEach((line, place) => {
    if (line.classList.toggle("current", String(place + 1) === current?.dataset.line)) line.scrollIntoView({ block: "nearest" });
  });
  /** @type {(step: HTMLElement) => [string, string][]} */
  const changes = (step) => JSON.parse(step.dataset.changed ?? "[]");
  const changed = new Map(current ? changes(current) : []);
  const cells = [...new Map(taken.flatMap(changes))].map(([name, value]) => {
    const cell = document.createElement("div");
    cell.classList.toggle("changed", changed.has(name));
    cell.appendChild(document.createElement("dt")).append(name);
    cell.appendChild(document.createElement("dd")).append(value);
    return cell;
  });
  element("variables")?.replaceChildren(...cells);
  element("printed")?.replaceChildren(taken.map((step) => step.dataset.printed).join(""));
}

/** @param {string} kind @param {[string, File][]} files */
async function upload(kind, files) {
  if (!files.length) return;
  if (kind === "class") await send("new-class");
  if (kind === "file") isEditing = false;
  for (const [name, file] of kind === "class" ? files : files.slice(0, 1)) {
    if (!(await send(`${kind}?${new URLSearchParams({ name, modified: String(file.lastModified) })}`, file))) break;
  }
  await refresh();
}

/** @param {FileSystemEntry} entry @returns {Promise<[string, File][]>} */
async function filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A folder is read in batches, and an empty one ends it.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return files;
    files.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
}

/** Only some browsers can read a chosen file again. */
async function pickProgram() {
  const { showOpenFilePicker } = /** @type {{showOpenFilePicker?: () => Promise<FileSystemFileHandle[]>}} */ (window);
  if (!showOpenFilePicker) return element("picked")?.click();
  [watched] = await showOpenFilePicker.call(window).catch(() => [watched]);
  watchedAt = 0;
}

async function checkIfSaved() {
  const file = await watched?.getFile().catch(() => undefined);
  show("watching", Boolean(watched));
  if (file?.size && file.lastModified !== watchedAt) {
    watchedAt = file.lastModified;
    await upload("file", [[file.name, file]]);
  }
}

/** @param {string} theme */
function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const action = event.submitter?.dataset.action ?? form.dataset.action ?? "";
  if (action === "check" || action === "trace") {
    clearTimeout(draftTimer);
    if (isEditing && editor?.form) void send("draft", fields(editor.form));
    isEditing = false;
  }
  await send(action, fields(form, event.submitter));
  await refresh();
  showProgram();
});

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  const slider = /** @type {HTMLInputElement | null} */ (element("step"));
  if (button?.id === "pick") void pickProgram();
  if (button?.id === "edit") {
    isEditing = true;
    showProgram();
    editor?.focus();
  }
  if (button?.id === "theme") {
    const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
    localStorage.setItem("theme", theme);
    setTheme(theme);
  }
  if (button?.dataset.step && slider) {
    slider.valueAsNumber += Number(button.dataset.step);
    showStep();
  }
});

document.addEventListener("input", (event) => {
  const target = /** @type {HTMLInputElement} */ (event.target);
  const form = target.form;
  if (target.id === "step") showStep();
  if (target.dataset.upload) {
    const files = [...(target.files ?? [])];
    void upload(target.dataset.upload, files.map((file) => [file.webkitRelativePath || file.name, file])).then(() => (target.value = ""));
  } else if (form?.id === "program") {
    isEditing = true;
    clearTimeout(draftTimer);
    draftTimer = setTimeout(() => void send("draft", fields(form)), 300);
  }
});

// The clipboard's HTML keeps powers and indices, which its plain text loses.
element("statement-text")?.addEventListener("paste", (event) => {
  const html = event.clipboardData?.getData("text/html");
  if (html) void upload("statement", [["statement.html", new File([html], "")]]);
});

for (const zone of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-drop]"))) {
  const area = zone.closest("details, section") ?? zone;
  area.addEventListener("dragover", () => area.classList.add("dragged"));
  area.addEventListener("dragleave", () => area.classList.remove("dragged"));
  area.addEventListener("drop", async (event) => {
    area.classList.remove("dragged");
    const entries = [...(/** @type {DragEvent} */ (event).dataTransfer?.items ?? [])].flatMap((it) => it.webkitGetAsEntry() ?? []);
    if (!entries.length) return;
    event.preventDefault();
    event.stopPropagation();
    await upload(zone.dataset.drop ?? "", (await Promise.all(entries.map(filesUnder))).flat());
  });
}
document.addEventListener("dragover", (event) => event.preventDefault());
window.addEventListener("pagehide", () => {
  if (isEditing && editor?.form) void fetch("draft", { method: "POST", body: fields(editor.form), keepalive: true });
});

setTheme(localStorage.getItem("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"));
for (;;) {
  await refresh();
  await checkIfSaved();
  await new Promise((resolve) => setTimeout(resolve, shownRegions.get("status") ? BUSY_MS : IDLE_MS));
}
