/// <reference lib="dom" />

/** Handles each button with `data-copy`, which copies the link or the curl command of its row. */
export function installCopyButtons(): void {
  const feedbackMs = 1500;
  document.addEventListener('click', async ({ target }) => {
    const button = (target as Element).closest<HTMLElement>('[data-copy]');
    const row = button?.closest('.row');
    if (!button || !row) return;
    const text =
      button.dataset.copy === 'link'
        ? new URL(`#${row.id}`, location.href).href
        : row.querySelector('.curl code')?.textContent;
    try {
      await navigator.clipboard.writeText(text ?? '');
    } catch {
      // The Clipboard API is unavailable on an insecure origin, such as a CI server on plain HTTP.
      return void prompt('Copy this text:', text);
    }
    button.classList.add('copied');
    setTimeout(() => button.classList.remove('copied'), feedbackMs);
  });
}
