// The clipboard, and files going out and coming in.

import * as wasm from '../build/wasm/stairwell_web.js';

/** A download that has begun needs its address no longer than this. */
const DOWNLOAD_MS = 60_000;
const MEBIBYTE = 1 << 20;

/** The old command comes first, as it works on plain HTTP and in frames too. Failing both, the card shows the text. */
export function copyText(text: string): void {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  if (!isCopied) navigator.clipboard?.writeText(text).catch(() => undefined);
}

export function download(name: string, bytes: Uint8Array): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/octet-stream' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

export function pickFile(): void {
  document.getElementById('file')?.click();
}

/** Those that are picked, and those that are dropped anywhere on the page. */
export function acceptFiles(): void {
  const picker = document.querySelector<HTMLInputElement>('#file');
  picker?.addEventListener('change', () => {
    void readFile(picker.files?.[0]);
    // Or picking the same file again would be no change.
    picker.value = '';
  });
  for (const name of ['dragover', 'drop'] as const) {
    window.addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (name === 'drop') void readFile(event.dataTransfer.files[0]);
    });
  }
}

async function readFile(file?: File): Promise<void> {
  if (!file) return;
  const largest = wasm.largestFile();
  if (file.size > largest) {
    return wasm.showProblem(`${file.name} is larger than a save, a backup or a replay can be (${largest / MEBIBYTE} MiB).`);
  }
  const bytes = await file.arrayBuffer().catch(() => wasm.showProblem(`${file.name} is not a file that the browser can read.`));
  if (bytes) wasm.takeFile(new Uint8Array(bytes));
}
