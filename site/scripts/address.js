// Hosts take "a//b" for "a/b", but the history, the offline copy and Pyodide do not. So a page
// moves to its one true address before it does anything else. The build puts this inside each page.
if (location.pathname.includes("//")) {
  location.replace(Object.assign(new URL(location), { pathname: location.pathname.replace(/\/+/g, "/") }));
}
