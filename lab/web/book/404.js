// A host shows the 404 page at any address, and the site may be in any folder. So this looks for the
// site's top in each folder above the address.

const parts = location.pathname.split("/").slice(0, -1);
for (; parts.length > 0; parts.pop()) {
  const folder = `${location.origin}${parts.join("/")}/`;
  if ((await fetch(`${folder}lab/page.js`, { method: "HEAD" })).ok) {
    document.getElementById("home")?.setAttribute("href", folder);
    break;
  }
}

export {};
