// The triggers for definition cards and for sorting long tables. Their code loads when it is first needed.

const card = (event: Event): void => {
  const term = (event.target as Element).closest?.<HTMLAnchorElement>('a.term');
  if (!term) return;
  const { type, detail, pointerType, ctrlKey, metaKey, shiftKey } = event as PointerEvent;
  if (type === 'click') {
    // Enter, and a click that asks for a new tab, follow the link as usual. Firefox counts Enter as one click.
    if (!detail || pointerType === '' || ctrlKey || metaKey || shiftKey) return;
    event.preventDefault();
  }
  import('./terms/term-card.ts')
    .then((module) => module.offerCard(term, event))
    .catch(() => type === 'click' && location.assign(term.href));
};
for (const type of ['pointerover', 'focusin', 'click']) document.addEventListener(type, card);

const nearing = new IntersectionObserver((seen) => {
  for (const { target, isIntersecting } of seen) {
    if (!isIntersecting) continue;
    nearing.unobserve(target);
    void import('../ui/long-table/sort-and-filter.ts').then((module) => module.sortAndFilter(target));
  }
});
for (const frame of document.querySelectorAll('main > .long')) nearing.observe(frame);
