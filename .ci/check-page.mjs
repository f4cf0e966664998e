// Takes the pupil's and the teacher's whole paths through `ciur ui`, in Chromium.
// usage: node check-page.mjs TOOLS CIUR [FOLDER_FOR_SCREENSHOTS], where install-tools has filled TOOLS
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";

const [tools, ciur, pictures] = process.argv.slice(2);
const { chromium } = createRequire(path.resolve(tools, "web/package.json"))("playwright-core");
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "ciur-page-"));
const example = (name) => fs.readFileSync(new URL(`../docs/example/${name}`, import.meta.url), "utf8");

const TREE = `<h1>Frunze</h1><h2>Cerința</h2><p>Se dă un arbore cu n noduri. Câte frunze are? &lt;img src=x&gt;</p>
<h2>Date de intrare</h2><p>Programul citește de la tastatură numărul n, apoi n-1 perechi x y, reprezentând muchiile arborelui.</p>
<h2>Date de ieșire</h2><p>Programul va afișa pe ecran numărul cerut.</p>
<h2>Restricții și precizări</h2><ul><li>2 ≤ n ≤ 10<sup>3</sup></li></ul>
<h2>Exemplu</h2><p>Intrare</p><pre>4\n1 2\n1 3\n3 4</pre><p>Ieșire</p><pre>2</pre>`;
const POSTA = (type) => `#include <cstdio>
int main() {
    FILE *in = fopen("posta.in", "r"), *out = fopen("posta.out", "w");
    long long n, house;
    ${type} x = 0;
    fscanf(in, "%lld", &n);
    while (n--) {
        fscanf(in, "%lld", &house);
        for (long long d = house - 1, rest; d; x = d, d = rest) rest = x % d;
    }
    fprintf(out, "%lld\\n", (long long)x);
}`;

let server;
async function serve() {
  const env = { ...process.env, CIUR_HOME: path.join(scratch, "home"), CIUR_LANG: "en" };
  server = spawn(ciur, ["ui", "--no-open"], { env, stdio: ["ignore", "pipe", "ignore"] });
  const [address] = await once(readline.createInterface({ input: server.stdout }), "line");
  await page.goto(address);
}

const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
page.setDefaultTimeout(60_000);
const complaints = [];
page.on("pageerror", (error) => complaints.push(error.message));
page.on("console", (message) => message.text().includes("Content Security Policy") && complaints.push(message.text()));

const press = (name) => page.getByRole("button", { name, exact: true }).first().click();
const sees = (text) => page.getByText(text).first().waitFor();
const picture = (name) => pictures && page.screenshot({ path: path.join(pictures, `${name}.png`) });

async function pupil() {
  await picture("start");
  await page.locator("#statement-text").fill(example("enunt.txt"));
  await press("Read the statement");
  await page.locator("#text").fill(example("main.cpp"));
  await press("Check");
  await page.locator(".question").waitFor();
  await picture("question");
  for (let replies = 0; !(await page.locator(".cause").count()); replies++) {
    assert(replies < 8, "eight replies show the mistake");
    const id = await page.locator(".question [name=id]").inputValue();
    const digits = [...(await page.locator(".question pre").innerText()).trim()];
    await page.keyboard.type(String(digits.reduce((sum, digit) => sum + Number(digit), 0)));
    await page.keyboard.press("Enter");
    await page.locator(`.cause, .question [name=id]:not([value="${id}"])`).first().waitFor({ state: "attached" });
  }
  assert.match(await page.locator(".source .suspect").first().innerText(), /while \(n > 10\)/);
  await press("Watch it run, step by step");
  await press("Next ▶");
  assert.match(await page.locator(".source .current").innerText(), /cin >> n/);
  assert.equal(await page.locator("#variables .changed dt").innerText(), "n");
  await picture("cause");
  await press("◀ Back");
  assert.match(await page.locator(".source .current").innerText(), /s = 0/);

  await press("Română");
  await sees("Programul tău greșește");
  await press("Luminos / întunecat");
  await picture("dark-romanian");
  await press("Luminos / întunecat");
  await press("English");
  await press("Edit");
  await page.locator("#text").fill(example("main.cpp").replace("n > 10", "n >= 10"));
  await press("Check");
  await sees("Mended");

  server.kill();
  await sees("ciur has been closed");
  await serve();
  assert.match(await page.locator("#text").inputValue(), /n >= 10/);
  await sees("Your answers");
}

async function pastedPage() {
  await press("Another problem");
  await page.locator("#statement-text").evaluate((area, html) => {
    const clipboardData = new globalThis.DataTransfer();
    clipboardData.setData("text/html", html);
    area.dispatchEvent(new globalThis.ClipboardEvent("paste", { clipboardData }));
  }, TREE);
  await page.locator("#understood svg").waitFor();
  assert.equal(await page.locator(".statement sup").innerText(), "3");
  assert.equal(await page.locator("img").count(), 0);
  await page.getByText("Statement", { exact: false }).first().click();
  await page.locator("#text").fill("int main() {\n    int n\n    return n;\n}");
  await press("Check");
  await sees("A ; is missing");
  await picture("tree");
}

async function builtIn() {
  await press("Another problem");
  await press("posta");
  await page.getByText("How is an answer reached?").click();
  await press("Explain");
  await page.locator("#explanation svg").waitFor();
  await picture("explanation");
  await page.locator("#text").fill("int main() { for (volatile int k = 0;;) k = 1; }");
  await press("Check");
  await press("Stop");
  await page.locator("#stop").waitFor({ state: "hidden" });
  await page.locator("#picked").setInputFiles({ name: "main.cpp", mimeType: "text/plain", buffer: Buffer.from(POSTA("int")) });
  await page.locator(".cause").waitFor();
  await picture("posta");
}

async function presumedAndSlow() {
  await press("Another problem");
  await page.locator("#statement-text").fill(example("enunt.txt").replace("suma-cifrelor", "unbounded").replace(/0 ≤ n.*/, ""));
  await press("Read the statement");
  await page.locator("[name=most]").fill("10^12");
  await picture("presumed");
  await press("Keep");
  await page.locator("#understood sup", { hasText: "12" }).waitFor();
  await page.locator("#text").fill(`#include <cstdio>
int main() { long long n; scanf("%lld", &n); for (volatile long long k = 0; k < n;) k = k + 1; puts("14"); }`);
  await press("Check");
  await page.locator("#result svg .over").waitFor();
  await page.locator("#result svg").scrollIntoViewIfNeeded();
  await picture("slow");
}

async function teacher() {
  const folder = path.join(scratch, "9A");
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, "right.cpp"), POSTA("long long"));
  fs.writeFileSync(path.join(folder, "<b>narrow.cpp"), POSTA("int"));
  await page.getByRole("link", { name: "A class" }).click();
  await page.locator("[webkitdirectory]").setInputFiles(folder);
  await sees("2 files");
  await page.getByLabel("posta").check();
  await press("Grade");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save the CSV").click()]);
  assert.match(fs.readFileSync(await download.path(), "utf8"), /"right";100/);
  assert.deepEqual(await page.locator(".grades tbody th").allInnerTexts(), ["<b>narrow", "right"]);
  await page.locator(".grades summary").first().click();
  await sees("The answer is");
  await picture("class");
}

try {
  await serve();
  for (const journey of [pupil, pastedPage, builtIn, presumedAndSlow, teacher]) await journey();
  assert.deepEqual(complaints, []);
  console.log("The pupil's and the teacher's paths work in Chromium");
} catch (error) {
  await picture("failure");
  console.error(complaints, await page.locator("body").innerText());
  throw error;
} finally {
  server?.kill();
  await browser.close();
  fs.rmSync(scratch, { recursive: true, force: true });
}
