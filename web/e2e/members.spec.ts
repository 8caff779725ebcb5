import { ask, enrol } from "./club";
import { expectAccessible } from "./looks";
import { button, cell, expect, test } from "./parlor";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function takeName(page, name, verb = "Join the club") {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByRole("radio", { name: "Owl" }).check();
  await button(page, verb).click();
}

test.describe("on a shared server", () => {
  test.use({ flags: ["--share"] });

  test("a member moves from a second device, and puts the first out", async ({ page, parlor, stranger }) => {
    await page.goto("/boop");
    await button(page, "Play").click();
    await page.waitForURL(/\/g\//);
    const game = page.url();
    const id = game.split("/").at(-1);
    const plies = async () => (await parlor.call("GET", `/games/${id}`)).history;
    await cell(page, "c3").click();
    await expect.poll(plies).toHaveLength(2);

    await page.goto("/club/me");
    await takeName(page, "<i>Ada</i>");
    await button(page, "Add a device").click();
    const code = await page.locator(".ticket").textContent();
    await expect(page.getByAltText("The link as a QR code")).toBeVisible();

    const phone = await stranger(`${parlor.url}/club/device`);
    await phone.getByLabel("Code").fill("0000-0000-0000-0000");
    await button(phone, "Use this device").click();
    await expect(phone.getByRole("alert").filter({ hasText: "That code is wrong" })).toBeVisible();
    await phone.getByLabel("Code").fill(code.toLowerCase());
    await button(phone, "Use this device").dblclick();
    await expect(phone.getByText("Welcome, <i>Ada</i>.")).toBeVisible();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.getByRole("button", { name: /^Remove/ })).toHaveCount(2);
    await expectAccessible(page);

    await page.goto(game);
    await phone.getByRole("region", { name: "Unfinished games" }).getByRole("link").click();
    const playOn = async (device, length) => {
      await expect(async () => {
        await device.getByRole("gridcell", { name: /empty/ }).first().click();
        expect((await plies()).length).toBeGreaterThanOrEqual(length - 1);
      }).toPass();
      await expect.poll(plies).toHaveLength(length);
    };
    await playOn(phone, 4);

    // The phone's own token is voided too, and its page takes the seat again by itself.
    const [first] = (await ask(phone, "GET", "/me/devices")).devices;
    const reloads = [page, phone].map((device) => device.waitForEvent("load"));
    await ask(phone, "DELETE", `/me/devices/${first.id}`);
    await Promise.all(reloads);
    await expect(page.getByRole("heading", { name: "<i>Ada</i>" })).toBeVisible();
    expect((await ask(page, "GET", "/me/standing")).me).toBeUndefined();
    await playOn(phone, 6);
  });

  test("a recovery key lets a member back in, who can then erase it all", async ({
    page,
    parlor,
    stranger,
  }) => {
    await enrol(page, parlor, "Ada", "/club/me");
    await button(page, "Make one").click();
    const key = await page.getByRole("textbox", { name: "Recovery key" }).inputValue();

    const later = await stranger(`${parlor.url}/club/me`);
    await takeName(later, "ＡＤＡ");
    await expect(later.locator(".refusal")).toContainText("looks just like it");
    await later.goto(`${parlor.url}/club/device#code=${key}`);
    await button(later, "Use this device").click();
    await later.waitForURL(`${parlor.url}/`);
    await later.goto(`${parlor.url}/club/me`);
    const download = later.waitForEvent("download");
    await button(later, "Download").click();
    expect((await download).suggestedFilename()).toBe("parlor-everything.json");
    await button(later, "Erase").click();
    await button(later, "Erase everything").click();
    await later.waitForURL(`${parlor.url}/`);
    await page.reload();
    await expect(page.getByRole("heading", { name: "Take a name" })).toBeVisible();
  });
});

test("a household has profiles, and when it shares its server, a host", async ({
  page,
  parlor,
  stranger,
}) => {
  await parlor.call("POST", "/games", { game: "boop", seats: ["human", "human"] });
  const unfinished = page.getByRole("region", { name: "Unfinished games" });
  const who = page.getByRole("navigation", { name: "Who is playing" });
  await page.goto("/");
  await expect(unfinished).toBeVisible();
  await expect(who).toBeHidden();

  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByRole("link", { name: "Profiles for this household" }).click();
  await takeName(page, "Mum", "That’s me");
  await button(page, "Add someone").click();
  await takeName(page, "Bo", "Add");
  await button(page, "Bo").click();
  await expect(who.getByRole("link")).toHaveText("Bo");
  await expect(unfinished).toBeHidden();
  await who.getByRole("button", { name: "Mum" }).click();
  await expect(unfinished).toBeVisible();

  parlor.flags = ["--share"];
  await parlor.restart();
  await page.goto("/club/host");
  await page.getByRole("radio", { name: "By invitation" }).click();
  await button(page, "Invite").click();
  const invitation = await page.locator(".ticket").textContent();
  const guest = await stranger(`${parlor.url}/club/join`);
  await takeName(guest, "Cy");
  await expect(guest.locator(".refusal")).toContainText("closed");
  await guest.goto(`${parlor.url}/club/join#invitation=${invitation}`);
  await button(guest, "Join the club").click();
  await guest.waitForURL(`${parlor.url}/club`);

  await page.reload();
  await expect(button(page, "Look after Cy")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Look after Cy").click();
  await button(page, "Suspend").click();
  await expect(page.getByText("Suspended", { exact: true })).toBeVisible();
  await guest.goto(`${parlor.url}/club/me`);
  await expect(guest.getByText("The host has suspended you")).toBeVisible();
  await button(page, "Look after Cy").click();
  await button(page, "Remove").click();
  await button(page, "Remove for good").click();
  await expect(button(page, "Look after Cy")).toBeHidden();
});
