import { readFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { DRAWN, drawn } from "../photo/pictures.js";
import { expect, PHONE, test } from "./page.js";

const [photo, halfDone] = [drawn("photo"), drawn("half-done")];
const OTHER = `1${".".repeat(80)}`;

test.use(PHONE);

async function choose(visit, files) {
  const chooser = visit.page.waitForEvent("filechooser");
  await visit.button("Read a photo or screenshot", visit.page.locator("header")).click();
  await (await chooser).setFiles(files);
}

test("a photo is read on first use, checked beside the board, corrected and kept", async ({
  page,
  visit,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await visit.open();
  expect(requests.filter((url) => url.includes("photo"))).toEqual([]);
  await choose(visit, halfDone.path);
  const doubt = visit.button("Confirm your answer 9 in r1c4");
  await expect(doubt).toBeVisible();
  expect(await visit.value()).toMatchObject({ givens: halfDone.clues, entries: halfDone.answers });
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await doubt.click();
  await expect(doubt).toHaveCount(0);

  await visit.press("Solution");
  await expect(page.getByRole("dialog", { name: "The solution on the picture" })).toBeVisible();
  await visit.press("Close", "Done");
  await expect(visit.status).toContainText("r1c4");

  await visit.press("Picture");
  await page.getByLabel("Cell", { exact: true }).selectOption("r1c4");
  await page.getByLabel("Digit", { exact: true }).selectOption("6 answer");
  await visit.press("Done");
  await visit.reload();
  expect((await visit.value()).entries).toBe(halfDone.answers.replace("9", "6"));
});

test("a pasted or dropped picture is read", async ({ page, visit }) => {
  for (const type of ["paste", "drop"]) {
    await visit.open(OTHER);
    const send = ([type, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(bytes)], "image.png", { type: "image/png" }));
      const init = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, init));
    };
    await page.evaluate(send, [type, [...readFileSync(drawn("light").path)]]);
    await expect.poll(async () => (await visit.value()).givens).toBe(photo.clues);
  }
});

test("a picture that gives no puzzle says why, and leaves the board alone", async ({
  page,
  visit,
}) => {
  await visit.open(OTHER);
  const heic = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic", "latin1");
  await choose(visit, { name: "a.heic", mimeType: "image/heic", buffer: heic });
  await expect(visit.toast).toContainText("HEIC");
  await choose(visit, {
    name: "a.jpg",
    mimeType: "image/jpeg",
    buffer: readFileSync(photo.path).subarray(0, 9000),
  });
  await expect(visit.toast).toContainText("damaged");
  await choose(visit, drawn("killer").path);
  await expect(visit.toast).toContainText("killer");
  await choose(visit, join(DRAWN, "crossword.png"));
  await expect(page.getByRole("dialog", { name: "Corners" })).toContainText("No Sudoku");
  await visit.press("Close");
  expect((await visit.value()).givens).toBe(OTHER);
});

test("the corners can be dragged", async ({ page, visit }) => {
  await visit.open();
  await choose(visit, photo.path);
  await visit.press("Corners");
  const { x, y } = await page.getByLabel(/^Corner 1/).boundingBox();
  const drag = async (from, to) => {
    await page.mouse.move(x + 22 + from, y + 22 + from);
    await page.mouse.down();
    await page.mouse.move(x + 22 + to, y + 22 + to);
    await page.mouse.up();
    await visit.press("Read the grid");
  };
  await drag(0, 170);
  await expect(page.getByRole("alert")).toContainText("corners");
  await drag(170, 2);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await visit.value()).givens).toBe(photo.clues);
});

test("scan takes a bitmap and pixels, in a worker", async ({ page, visit }) => {
  await visit.open();
  const worker = page.waitForEvent("worker", (it) => it.url().includes("photo-worker"));
  const read = async (bytes) => {
    const { scan } = await import(new URL("lib/photo.js", location.href));
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]), {
      resizeWidth: 2400,
    });
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    return [
      await scan(bitmap),
      await scan(context.getImageData(0, 0, bitmap.width, bitmap.height)),
    ];
  };
  const [one, other] = await page.evaluate(read, [...readFileSync(photo.path)]);
  await worker;
  expect([one.puzzle.givens, other.puzzle.givens]).toEqual([photo.clues, photo.clues]);
  expect(Math.abs(one.corners[2][0] - other.corners[2][0])).toBeLessThan(10);
});
