// Steps through each `<figure class="film">`, and remembers the reader's predictions.

(() => {
  const KEPT = "state-over-time prediction ";

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  function inStorage(use) {
    try {
      return use(localStorage);
    } catch {
      return undefined; // storage is forbidden, so answers last until the page is closed
    }
  }

  /**
   * @param {ParentNode} parent
   * @param {string} selector
   */
  const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

  /**
   * @param {HTMLElement[]} buttons
   * @param {number} chosen
   */
  function press(buttons, chosen) {
    buttons.forEach((button, place) => button.setAttribute("aria-pressed", String(place === chosen)));
  }

  /**
   * @param {HTMLElement} figure
   * @param {() => void} onAnswer
   */
  function wire(figure, onAnswer) {
    const [steps, sides, options] = [".steps", ".sides", ".question"].map((it) => all(figure, `${it} button`));
    const [[said], [question]] = [all(figure, ".said"), all(figure, ".question")];
    const labs = /** @type {HTMLAnchorElement[]} */ (all(figure, "a.lab"));
    const firstSide = Math.max(0, sides.findIndex((it) => it.ariaPressed === "true"));
    // The first step on which a game does something would give the answer away.
    const firstNews = steps.findIndex((it) => it.hasAttribute("data-news"));
    // The option's words are kept, so an answer to a question that has since changed is forgotten.
    const kept = inStorage((storage) => storage.getItem(KEPT + figure.id));
    let [step, side, answer] = [0, firstSide, options.findIndex((it) => it.textContent === kept)];

    const isRight = () => options[answer]?.parentElement?.hasAttribute("data-right") ?? false;

    function show() {
      const isOn = (/** @type {HTMLElement} */ it) => it.dataset.step === `${step}` && it.dataset.side === `${side}`;
      for (const shot of all(figure, ".shot")) shot.classList.toggle("off", !isOn(shot));
      all(figure, ".why").forEach((why, place) => (why.hidden = place !== answer && !isRight()));
      figure.classList.toggle("answered", answer >= 0);
      figure.classList.toggle("solved", isRight());
      figure.classList.remove("asking");
      press(steps, step);
      press(sides, side);
      press(options, answer);
      labs.forEach((lab, place) => {
        lab.hidden = place !== side;
        lab.search = lab.search.replace(/&tick=[\d.]+|$/, `&tick=${steps[step].dataset.moment}`);
      });
    }

    /** @param {number} wanted */
    function goTo(wanted) {
      const mustAsk = options.length > 0 && answer < 0 && wanted >= firstNews;
      step = Math.max(0, Math.min(mustAsk ? firstNews - 1 : wanted, steps.length - 1));
      show();
      const facts = all(figure, ".shot:not(.off) .facts")[0].innerText;
      said.textContent = mustAsk ? "First choose your prediction." : `${steps[step].textContent}. ${facts}`;
      figure.classList.toggle("asking", mustAsk);
      if (!mustAsk) return;
      // The focus goes to no option, or the Enter that pressed Next could choose it.
      question.focus({ preventScroll: true });
      question.scrollIntoView({ block: "nearest" });
    }

    /** @param {number} chosen */
    function choose(chosen) {
      if (isRight()) return;
      answer = chosen;
      inStorage((storage) => storage.setItem(KEPT + figure.id, options[chosen].textContent ?? ""));
      show();
      said.textContent = `${options[chosen].nextElementSibling?.textContent}${isRight() ? " Now step through it." : ""}`;
      onAnswer();
    }

    steps.forEach((button, place) => button.addEventListener("click", () => goTo(place)));
    options.forEach((button, place) => button.addEventListener("click", () => choose(place)));
    sides.forEach((button, place) =>
      button.addEventListener("click", () => {
        side = place;
        goTo(step);
      }),
    );
    all(figure, ".back")[0].addEventListener("click", () => goTo(step - 1));
    all(figure, ".next")[0].addEventListener("click", () => goTo(step + 1));
    figure.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
      event.stopPropagation(); // or the book would turn to another page
      event.preventDefault();
      goTo(step + by);
    });
    figure.tabIndex = -1;
    show();

    return {
      isAsked: options.length > 0,
      isAnswered: () => answer >= 0,
      isRight,
      forget() {
        inStorage((storage) => storage.removeItem(KEPT + figure.id));
        [step, side, answer] = [0, firstSide, -1];
        show();
      },
    };
  }

  const [tally, words, reset] = ["p", "span", "button"].map((name) => document.createElement(name));
  const figures = all(document, "figure.film").map((figure) => wire(figure, count));
  const asked = figures.filter((it) => it.isAsked);

  function count() {
    const [answered, right] = [asked.filter((it) => it.isAnswered()), asked.filter((it) => it.isRight())];
    words.textContent = `Your predictions on this page: ${answered.length} of ${asked.length} made, ${right.length} right. `;
  }

  if (asked.length === 0) return;
  reset.textContent = "Forget my answers";
  reset.addEventListener("click", () => {
    asked.forEach((it) => it.forget());
    count();
  });
  tally.className = "predictions";
  tally.append(words, reset);
  document.querySelector("main")?.append(tally);
  count();
})();
