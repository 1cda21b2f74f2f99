// mdBook's button for the contents is a bare label, which a keyboard and a screen reader cannot use.

(() => {
  const label = document.getElementById("mdbook-sidebar-toggle");
  document.getElementById("mdbook-menu-bar")?.setAttribute("role", "banner");
  if (!label) return;
  const button = document.createElement("button");
  for (const name of ["class", "title", "aria-label", "aria-controls"]) {
    button.setAttribute(name, label.getAttribute(name) ?? "");
  }
  button.append(...label.children);
  button.addEventListener("click", () => label.click());
  label.before(button);
  label.style.display = "none";
})();
