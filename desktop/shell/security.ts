import { createHash } from 'node:crypto';
import { isGamePage } from './address.ts';

const PERMISSIONS = ['fullscreen', 'persistent-storage', 'clipboard-sanitized-write', 'screen-wake-lock'];

export function isPermitted(permission: string): boolean {
  return PERMISSIONS.includes(permission);
}

/** Whether a message came from the game's own page. Its frame is null once that has gone. */
export function isFromGame({ senderFrame }: { senderFrame: { url: string; parent: unknown } | null }): boolean {
  return senderFrame !== null && senderFrame.parent === null && isGamePage(senderFrame.url);
}

/**
 * The Content-Security-Policy of a page: its own files and its own inline scripts, and nothing from elsewhere.
 * Sounds are decoded from blobs, a script that failed once is run from one, and views set `style` attributes.
 */
export function policyFor(html: string): string {
  // A browser hashes a script after turning its line ends into LF.
  const scripts = html.replace(/\r\n?/g, '\n').matchAll(/<script>(.*?)<\/script>/gs);
  const hashes = [...scripts].map(([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`);
  return [
    "default-src 'self' blob: data:",
    `script-src 'self' blob: ${hashes.join(' ')}`,
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "frame-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
