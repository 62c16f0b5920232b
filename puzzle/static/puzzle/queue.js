// Sends moves one at a time and in order: parallel requests would overwrite each other's cookie.
// Without htmx this stands aside, and the form plays the game.
if (window.htmx) {
  const main = document.getElementById("main"); // never swapped, so htmx never drops its request
  const form = document.getElementById("game");
  const trouble = document.getElementById("trouble");
  const REDRAW = "redraw";
  let queue = [];
  let isBusy = false;
  let succeeded, retry;

  const dropQueued = () => (queue = queue.filter((move) => move === "restart"));

  const request = (move) => {
    const options = { source: main, target: main, swap: "morph" };
    const address = form.getAttribute("action");
    if (move === REDRAW) return htmx.ajax("GET", address, { ...options, select: "#game" });
    // The revision is read now, not when the key was pressed.
    const values = { ...Object.fromEntries(new FormData(form)), move };
    return htmx.ajax("POST", address, { ...options, values });
  };

  // Focus follows the cursor, unless the player has gone somewhere else on the page. Only a page
  // too tall for the screen scrolls: to a moved cursor, a check's help, or a new card's target.
  const refocus = (move) => {
    const focused = document.activeElement;
    if (!form.contains(focused) && !focused.contains(form)) return;
    form.querySelector("[autofocus]").focus({ preventScroll: !/left|right|up|down/.test(move) });
    const news = form.querySelector("#help h2, .wrong .message") || form.querySelector(".target");
    if (/check|next|restart/.test(move)) news.scrollIntoView({ block: "nearest" });
  };

  const send = async (move) => {
    const revision = form.elements.revision.value;
    succeeded = false;
    clearTimeout(retry);
    await request(move).catch(() => {}); // it resolves on a 403 or a 500 too, hence `succeeded`
    if (!succeeded) {
      queue = [];
      if (trouble.textContent !== trouble.dataset.down) trouble.textContent = trouble.dataset.down;
      retry = setTimeout(() => play(REDRAW), move === REDRAW ? 1500 : 0);
      return;
    }
    if (move === REDRAW && form.elements.revision.value !== revision) dropQueued();
    trouble.textContent = move === REDRAW && trouble.textContent ? trouble.dataset.back : "";
    refocus(move);
  };

  const play = async (move) => {
    queue.push(move);
    if (isBusy) return;
    isBusy = true;
    form.classList.add("busy");
    while (queue.length) await send(queue.shift());
    form.classList.remove("busy");
    isBusy = false;
  };

  main.setAttribute("hx-ext", "morph");
  main.addEventListener("new-board", dropQueued);
  main.addEventListener("htmx:afterRequest", (event) => {
    if (event.target === main) succeeded = event.detail.successful;
  });
  form.addEventListener("click", (event) => {
    const button = event.target.closest("button[name=move]");
    if (!button) return;
    event.preventDefault();
    play(button.value);
  });
  form.addEventListener("touchstart", () => {}, { passive: true }); // iOS needs it for :active
  addEventListener("pageshow", (event) => event.persisted && play(REDRAW));

  window.moves = { play, isBusy: () => isBusy };
}
