/** An address of this site, such as "/rules/dice/", under whatever base path the site was built for. */
export const href = (address: string): string => import.meta.env.BASE_URL + address.slice(1);
