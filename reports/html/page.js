// The address is the only state: a link, a reload and Back all set the filters by reading it.
document.documentElement.className = "scripted";
addEventListener("DOMContentLoaded", () => {
  const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

  // A word that is a whole name somewhere finds only that name. A number is never a prefix.
  function patternOf(word, texts) {
    const whole = new RegExp(`(?<![\\w-])${escaped(word)}(?![\\w-])`);
    if (texts.some((text) => whole.test(text))) return whole;
    return new RegExp(escaped(word) + (/\d$/.test(word) ? "(?!\\d)" : ""));
  }

  function listOf(form) {
    const section = form.parentElement;
    const search = form.querySelector("input");
    const selects = [...form.querySelectorAll("select")];
    const items = [...section.querySelectorAll(".item")];
    const boxes = [...section.querySelectorAll(".box")];
    const folds = boxes.filter((box) => box.matches("details")).map((box) => ({
      box, wasOpen: box.open, count: box.querySelector(".count"), total: box.querySelector(".count").textContent,
    }));
    let texts = null;
    let applied = "";

    const boxesAround = new Map();
    function around(element) {
      if (element === section) return [];
      if (!boxesAround.has(element)) {
        const outer = around(element.parentElement);
        boxesAround.set(element, element.matches(".box") ? [...outer, element] : outer);
      }
      return boxesAround.get(element);
    }

    function valuesOf(item, name) {
      const attribute = `data-${name}`;
      const owner = item.hasAttribute(attribute) ? item
        : around(item.parentElement).find((box) => box.hasAttribute(attribute));
      return (owner?.getAttribute(attribute) ?? "").split("\n");
    }

    function readTexts() {
      const heads = new Map(boxes.map((box) =>
        [box, box.querySelector(":scope > .head, :scope > summary .head")?.textContent ?? ""]));
      return items.map((item) =>
        [item.textContent, item.dataset.also, ...around(item.parentElement).map((box) => heads.get(box))]
          .join(" ").toLowerCase());
    }

    for (const select of selects) {
      const values = new Set(items.flatMap((item) => valuesOf(item, select.name)));
      values.delete("");
      const sorted = ["rule", "input", "control", "plan"].includes(select.name) ? [...values].sort() : values;
      for (const value of sorted) select.add(new Option(value, value));
      select.parentElement.hidden = !values.size;
    }

    function setFields(parameters) {
      for (const field of [search, ...selects]) {
        const value = parameters.get(field.name) ?? "";
        // A link from an earlier report may name what this one lacks. It then matches nothing.
        if (field !== search && ![...field.options].some((option) => option.value === value)) {
          field.add(new Option(value, value));
          field.parentElement.hidden = false;
        }
        if (field.value !== value) field.value = value;
      }
    }

    function apply(parameters) {
      setFields(parameters);
      const active = [search, ...selects].filter((field) => field.value.trim());
      const description = active.map((field) =>
        `${field.parentElement.firstChild.textContent.toLowerCase()} \u201c${field.value}\u201d`).join(", ");
      if (description === applied) return;
      applied = description;

      const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
      if (words.length) texts ??= readTexts();
      const patterns = words.map((word) => patternOf(word, texts));
      const wanted = active.filter((field) => field !== search).map((field) => [field.name, field.value]);
      const counts = new Map();
      let matches = 0;
      items.forEach((item, i) => {
        const shown = wanted.every(([name, value]) => valuesOf(item, name).includes(value)) &&
          patterns.every((pattern) => pattern.test(texts[i]));
        if (item.hidden === shown) item.hidden = !shown;
        if (!shown) return;
        matches++;
        for (const box of around(item.parentElement)) counts.set(box, (counts.get(box) ?? 0) + 1);
      });
      for (const box of boxes) box.hidden = active.length > 0 && !counts.has(box);
      for (const { box, wasOpen, count, total } of folds) {
        box.open = active.length ? counts.has(box) : wasOpen;
        count.textContent = active.length ? `${counts.get(box) ?? 0} of ${total}` : total;
      }
      form.nextElementSibling.textContent = active.length ? `${matches} of ${items.length} match ${description}` : "";
    }

    return { form, section, search, fields: [search, ...selects], apply };
  }

  const lists = [...document.forms].map(listOf);
  const parametersNow = () => new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : "");
  let typingIn = null;

  function applyAll() {
    for (const list of lists) list.apply(parametersNow());
  }

  function reveal(element) {
    for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    element.scrollIntoView();
    element.focus({ preventScroll: true });
  }

  function follow(scrolls) {
    typingIn = null;
    applyAll();
    const names = [...parametersNow().keys()];
    const target = names.length
      ? lists.find((list) => list.fields.some((field) => names.includes(field.name)))?.section
      : document.getElementById(location.hash.slice(1));
    if (target && (scrolls || target.closest("details:not([open])"))) reveal(target);
  }

  // Each choice is a step for Back, and so is each search, but not each letter of one.
  function record(field) {
    const parameters = new URLSearchParams(lists.flatMap((list) => list.fields)
      .filter((each) => each.value).map((each) => [each.name, each.value]));
    history[field && field === typingIn ? "replaceState" : "pushState"](null, "", `#${parameters}`);
    typingIn = field?.type === "search" ? field : null;
    applyAll();
  }

  for (const { form, fields } of lists) {
    form.addEventListener("input", (event) => record(event.target));
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("reset", (event) => {
      event.preventDefault();
      for (const field of fields) field.value = "";
      record(null);
    });
  }
  addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.closest("nav") && location.hash.includes("=")) {
      // Going to a section keeps the filters.
      event.preventDefault();
      reveal(document.getElementById(link.hash.slice(1)));
    } else {
      addEventListener("hashchange", () => follow(true), { once: true });
      if (link.hash === location.hash) follow(true);
    }
  });
  addEventListener("popstate", () => follow(false));
  addEventListener("pageshow", applyAll);

  // For browsers whose style sheets cannot open a fold.
  let closed = [];
  addEventListener("beforeprint", () => {
    closed = [...document.querySelectorAll("details:not([open])")];
    for (const fold of closed) fold.open = true;
  });
  addEventListener("afterprint", () => closed.forEach((fold) => { fold.open = false; }));
  follow(true);
});
