/** Replaces the page with a message. Only the first cause is shown, as the rest follow from it. */
export function showFailure(cause: unknown): void {
  const failure = document.getElementById('failure');
  const detail = document.getElementById('failure-cause');
  if (!failure?.hidden || !detail) return;
  detail.textContent = cause instanceof Error ? cause.message : String(cause);
  document.getElementById('game')?.remove();
  failure.hidden = false;
  // The module can no longer answer the Back button.
  window.addEventListener('popstate', () => location.reload());
}
