// 404.html: mends the address if it can. The build puts this script inside the page.
(() => {
  if (location.pathname.includes("//")) return; // address.js mends that first

  // Some mail filters write %23 for #, and a link in a sentence may take its full stop with it.
  const address = location.href.split("#")[0];
  const mended = address.replace("%23", "#").replace(/^([^#]*\.html)[),.!]+$/, "$1");
  if (mended !== address) return location.replace(mended + (mended.includes("#") ? "" : location.hash));

  // In a folder that doesn't exist, this page's own links and styles would be lost too.
  addEventListener("load", async () => {
    const isHome = await fetch("manifest.webmanifest").then(({ ok }) => ok, () => false);
    if (!isHome && location.pathname.lastIndexOf("/") > 0) location.replace("../404.html");
  });
})();
