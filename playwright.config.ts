import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // Apps on one display share its clipboard and its focus, so two run at once only where each can have its own.
  workers: process.env.CRITMAP_TEST_XVFB ? 2 : 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
