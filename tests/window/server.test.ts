import { expect, test } from "vitest";
import { App, freePort, scratch } from "./support/app";

test("the app answers other programs only while its switch is on, also after a restart", async () => {
  const [home, port] = [scratch(), await freePort()];
  const body = new URLSearchParams({ language: "ta-IN", text: "அதை கொண்டு வா." });
  const replacement = () =>
    fetch(`http://127.0.0.1:${port}/v2/check`, { method: "POST", body }).then(
      async (answer) => (await answer.json()).matches[0].replacements[0].value,
      () => "no answer",
    );
  const showSwitch = async (app: App) => {
    await app.control(",");
    await app.click("button=Other programs");
  };

  let app = await App.launch({ home });
  await showSwitch(app);
  await app.browser.$('.page input[type="text"]').setValue(port);
  expect(await replacement()).toBe("no answer");
  await app.click('.page input[type="checkbox"]');
  await expect.poll(() => app.read(".callout code")).toEqual([`http://127.0.0.1:${port}/v2`]);
  await app.picture("server");
  await app.quit();

  app = await App.launch({ home });
  await expect.poll(replacement).toBe("அதைக்");
  await showSwitch(app);
  await app.click('.page input[type="checkbox"]');
  await expect.poll(replacement).toBe("no answer");
});
