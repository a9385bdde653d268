export function reportStorage(failure: unknown): void {
  document.querySelector('.storage-alert')?.remove();
  if (!failure) return;
  const textContent = 'This browser is not saving your changes.';
  document.body.append(
    Object.assign(document.createElement('p'), { className: 'storage-alert', role: 'alert', textContent }),
  );
}
