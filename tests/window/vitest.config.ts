import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: "support/screen.ts",
    // There is one screen, with one keyboard.
    fileParallelism: false,
    testTimeout: 180_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
  },
});
