import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

/** Starts the Chromium that CHROMIUM names, else the one on PATH. */
export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--disable-quic'],
  });
}
