const AFTER_THE_OPENING = 'main>:nth-child(n+9)';

/**
 * While a page is being parsed, it shows nothing until its opening blocks are whole, and then only those. That brings
 * the first paint forward, and no half-built table is drawn, to shift as its rows arrive. CSS alone cannot do this:
 * Chromium matches `:last-child` only once the parent is closed, and is late with `:has(+ *)`.
 */
export const PARSING_SCRIPT = `{
let sheet=new CSSStyleSheet,look=()=>sheet.disabled||(document.querySelector("${AFTER_THE_OPENING}")?sheet.deleteRule(0):requestAnimationFrame(look));
sheet.replaceSync("body{display:none}${AFTER_THE_OPENING},.colophon{display:none!important}");
document.adoptedStyleSheets=[sheet];
document.onreadystatechange=()=>sheet.disabled=true;
look()}`;
