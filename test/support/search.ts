export const results = (page) => page.locator('[data-search-result]');

/** Opens the search dialog, on another page if one is given, and gives its field. */
export async function openSearch(page, address) {
  if (address) await page.goto(address);
  await page.locator('[data-search-open]').first().click();
  const field = page.getByRole('combobox', { name: 'Search the book' });
  await field.waitFor();
  return field;
}
