import { defineConfig } from "vitest/config";

export default defineConfig({
  // The app's content security policy allows no data: URLs.
  build: { assetsInlineLimit: 0 },
  test: { environment: "happy-dom" },
});
