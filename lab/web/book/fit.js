// Gives book.css what it needs to fit diagrams and tables to a narrow screen.

(() => {
  // Wider text would be too small to read on a phone, so it wraps instead.
  const WIDEST_DIAGRAM = 60;
  const LONGEST_PLAIN_ROW = 44;
  const LONGEST_UNBROKEN_CODE = 14;

  for (const block of document.querySelectorAll("pre > code.language-text")) {
    const columns = Math.max(...(block.textContent ?? "").split("\n").map((line) => line.length));
    if (columns > WIDEST_DIAGRAM) continue;
    block.classList.add("diagram");
    block.setAttribute("style", `--columns: ${columns}`);
  }

  for (const code of document.querySelectorAll("td code")) {
    code.classList.toggle("long", (code.textContent ?? "").length > LONGEST_UNBROKEN_CODE);
  }

  for (const table of document.querySelectorAll("table")) {
    const [head, ...rows] = table.rows;
    const isLong = rows.some((row) => row.innerText.length > LONGEST_PLAIN_ROW);
    table.classList.toggle("stacks", isLong && head.cells.length > 2);
    for (const cell of rows.flatMap((row) => [...row.cells])) {
      cell.dataset.heading = head.cells[cell.cellIndex].innerText;
    }
  }
})();
