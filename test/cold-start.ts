import { clearCaches } from '@shared/base/cache';

// Runs before each test file, so that none depends on what an earlier one left cached.
clearCaches();
