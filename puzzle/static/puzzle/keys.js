// Turns key presses into moves. What a move does is for the server to say.
if (window.moves) {
  const ARROWS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };
  const main = document.getElementById("main");
  const form = document.getElementById("game");
  let newBoardAt = 0;
  main.addEventListener("new-board", () => (newBoardAt = performance.now()));

  // The typed letter where it is Latin; on other layouts, the key in C's place.
  const isC = ({ key, code }) =>
    /^c$/i.test(key) || (code === "KeyC" && /^[^\0-\u024f]+$/.test(key));

  const moveFor = (event) => {
    const { key, target } = event;
    const isCell = target.matches("#grid button");
    if (key in ARROWS) return target.closest("details[open]") ? null : ARROWS[key];
    if (isC(event)) return main.contains(target) && "check"; // WCAG 2.1.4: only in the game
    if (key !== " " && key !== "Enter") return null;
    // A screen reader can put focus on a cell without moving the cursor there.
    if (isCell) return moves.isBusy() || "cursor" in target.dataset ? "toggle" : target.value;
    return key === " " && target.contains(form) && "toggle";
  };

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!document.getElementById("cover").hidden) return;
    if (event.target.matches("input, textarea, select")) return;
    const move = moveFor(event);
    // A key that is still held must not press the button that focus has just moved to.
    const isHeld =
      event.repeat && [" ", "Enter"].includes(event.key) && form.contains(event.target);
    // Nor may a Space meant for a cell restart the run before its deadlock has been seen.
    const isJustLocked =
      event.target.closest(".deadlocked") && performance.now() < newBoardAt + 600;
    if (move || isHeld || (isJustLocked && event.key === " ")) event.preventDefault();
    if (!move || (event.repeat && (moves.isBusy() || !(event.key in ARROWS)))) return;
    if (!form.contains(event.target)) form.querySelector("[autofocus]").focus();
    moves.play(move);
  });

  // Clicking on empty page, or raising a hand, leaves the keys with the game.
  document.addEventListener("mousedown", (event) => {
    if (event.target.matches("[name=help], html, body, #page, .top, .bottom"))
      event.preventDefault();
  });

  // Firefox clicks a button when Space comes up, even if the press was cancelled.
  document.addEventListener("keyup", (event) => {
    if (event.key === " " && event.target.matches("#grid button")) event.preventDefault();
  });
}
