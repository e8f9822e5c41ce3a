import { defineConfig } from "vitest/config";

export default defineConfig({
  // The app's content security policy allows no data: URLs, and its script comes over no network.
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
  test: { environment: "happy-dom" },
});
