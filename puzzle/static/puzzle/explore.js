// The fraction wall: sends presses in order, each until it is answered, and gives cells arrow keys.
if (window.htmx) {
  const form = document.getElementById("wall");
  let queue = Promise.resolve();
  const send = async (values) => {
    await htmx.ajax("GET", form.action, { source: form, swap: "morph", values }).catch(() => {});
    if (form.querySelector("#offline:empty")) return;
    await new Promise((resume) => setTimeout(resume, 1500)).then(() => send(values));
  };
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("click", ({ target }) => {
    if (target.name !== "move") return;
    target.dataset.waiting = "";
    queue = queue.then(send.bind(null, { move: target.value }));
  });
  form.addEventListener("htmx:afterRequest", () => {
    document.querySelector("[name=next]").value = form.dataset.address; // for a change of language
    history.replaceState(null, "", form.dataset.address);
  });
  form.addEventListener("keydown", (event) => {
    const figure = !event.altKey && !event.metaKey && event.target.closest(".figure");
    const across = figure && Number(figure.dataset.layers);
    const step = { ArrowLeft: -across, ArrowRight: across, ArrowUp: -1, ArrowDown: 1 }[event.key];
    if ((figure && step) || (event.repeat && event.key === "Enter")) event.preventDefault();
    const cells = figure && step ? [...figure.querySelectorAll("button")] : [];
    const next = cells[event.target === figure ? 0 : cells.indexOf(event.target) + step];
    if (next) next.focus();
  });
  for (const cell of form.querySelectorAll(".figure button")) cell.tabIndex = -1;
}
