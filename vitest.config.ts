import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Vitest would keep one core for itself, which on two cores doubles the time.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "unit",
          include: ["{plugins/*,shared,scripts}/**/*.test.{ts,tsx}", "test/{integration,rig}/**/*.test.{ts,tsx}"],
          testTimeout: 30_000,
        },
      },
      {
        test: {
          name: "e2e",
          include: ["test/e2e/**/*.test.ts"],
          globalSetup: ["test/rig/global-setup.ts"],
          fileParallelism: false,
          // After the unit tests, so that Hermes and Chromium have the processor to themselves.
          sequence: { groupOrder: 1 },
          testTimeout: 240_000,
          hookTimeout: 240_000,
          expect: { poll: { timeout: 30_000, interval: 100 } },
        },
      },
    ],
  },
});
