// Where the pages are. Every address is relative, so that they work from any folder of any host.

/** Whether these pages are the site with no server, which its build marks. */
export const isSite = document.documentElement.hasAttribute("data-site");

/** The name of the page that is open: "cockpit" for the front page. */
export const currentPage = location.pathname.replace(/^.*\/|(index)?\.html$/g, "") || "cockpit";

/**
 * Another page of the same seat. A plain file server needs the name of the file.
 * @param {string} page "cockpit", "coolant", "hangar" and so on.
 * @param {string} query With its "?".
 */
export function pageAddress(page, query = "") {
  const file = page === "cockpit" ? "./" : isSite ? `${page}.html` : page;
  return file + query + location.hash;
}
