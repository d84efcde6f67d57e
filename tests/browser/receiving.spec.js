import { expect, test } from "./page.js";
import { EASY, EMPTY, LIST, rows, SOLVED, TWO_WAYS } from "./puzzles.js";

const withoutSimd = () => {
  const { validate } = WebAssembly;
  WebAssembly.validate = (bytes) => !new Uint8Array(bytes).includes(0xfd) && validate(bytes);
};

for (const build of ["simd", "scalar"]) {
  test(`a pasted puzzle and a dropped list are solved by the ${build} build`, async ({
    page,
    visit,
  }) => {
    if (build === "scalar") await page.addInitScript(withoutSimd);
    const modules = [];
    page.on("request", (request) =>
      modules.push(...(request.url().match(/\w+-\w+(?=-\w+\.wasm)/) ?? [])),
    );
    await visit.open();
    await visit.paste(rows(EASY).join("\n"));
    await visit.shows(SOLVED);
    await expect(visit.status).toContainText("exactly one solution");
    await expect(visit.cell(1, 1)).toHaveAccessibleName("Row 1, column 1, given");
    await expect(visit.cell(1, 3)).toHaveAccessibleName("Row 1, column 3, solved");
    expect(modules).toEqual([`first-${build}`]);

    await visit.drop({ "week.txt": LIST });
    await expect(visit.button("One solution: 2")).toBeVisible();
  });
}

test("a bad paste is explained and kept for mending, and so is the board", async ({
  page,
  visit,
}) => {
  await visit.open(TWO_WAYS);
  await page.locator("h1").click();
  const box = page.getByLabel("The puzzle as text");
  await visit.paste(EASY.slice(0, 80));
  await expect(visit.status).toContainText("80");
  await expect(box).toHaveValue(EASY.slice(0, 80));
  await visit.shows(TWO_WAYS);

  await box.press("End");
  await box.press("9");
  await visit.press("Read it");
  await visit.shows(SOLVED);
  await expect(box).toBeHidden();
});

test("a spreadsheet's cells, an HTML table and files are read", async ({ page, visit }) => {
  const table = rows(EASY).map((row) => [...row].map((cell) => cell.replace(".", "")));
  const readsAsEasy = async () => {
    await visit.shows(SOLVED);
    await visit.press("Clear");
    await visit.shows(EMPTY);
  };
  await visit.open();
  await visit.paste(table.map((row) => row.join("\t")).join("\r\n"));
  await readsAsEasy();

  const html = `<table>${table.map((row) => `<tr><td>${row.join("</td><td>")}</td></tr>`).join("")}</table>`;
  await page.evaluate((html) => {
    const forms = { "text/html": html, "text/plain": html.replace(/\D/g, "") };
    return navigator.clipboard.write([new ClipboardItem(forms)]);
  }, html);
  await page.keyboard.press("ControlOrMeta+v");
  await readsAsEasy();

  await visit.drop({ "puzzle.csv": table.map((row) => row.join(",")).join("\n") });
  await readsAsEasy();

  const choosing = page.waitForEvent("filechooser");
  await visit.menu("Open a file…");
  const buffer = Buffer.from(`\ufeff${EASY}`, "utf16le");
  await (await choosing).setFiles({ name: "puzzle.txt", mimeType: "text/plain", buffer });
  await readsAsEasy();

  await visit.drop({ "photo.bin": "\0\x01\x02\xff".repeat(50) });
  await expect(page.locator("[data-tone=bad]")).toBeVisible();
  await visit.shows(EMPTY);
});
