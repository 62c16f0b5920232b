// A second press of a button within half a second is the same press, whatever has taken the
// button's place. Cells are exempt. ES5, so that the oldest tablets have it.
window.presses = (function () {
  var PAUSE = 500;
  var BUTTONS = "a, button:not([aria-pressed]):not([data-repeats])";
  var last = null; // the key or the place of the latest press, if it was of a button

  function buttonOf(event) {
    return event.target.closest && event.target.closest(BUTTONS);
  }

  function judge(event, isSame, press) {
    isSame = isSame && (event.repeat || performance.now() - last.time < PAUSE);
    if (isSame) {
      event.preventDefault();
      event.stopPropagation();
      var about = { bubbles: true, detail: event.type };
      event.target.dispatchEvent(new CustomEvent("press-ignored", about));
    }
    last = isSame ? last : press;
    renew();
  }

  function renew() {
    if (last) last.time = performance.now();
  }

  function onClick(event) {
    if (!event.detail) return; // made by a key
    var box = last && last.box;
    var isAcross = box && box.left <= event.clientX && event.clientX <= box.right;
    var isSame = isAcross && box.top <= event.clientY && event.clientY <= box.bottom;
    var button = buttonOf(event);
    judge(event, isSame, button && { box: button.getBoundingClientRect() });
  }

  function onKey(event) {
    var isButton = buttonOf(event) && (event.keyCode === 13 || event.keyCode === 32);
    judge(event, last && last.key === event.keyCode, isButton && { key: event.keyCode });
  }

  // For a key that stands for a button, such as C for Check.
  function noteShortcut(event) {
    last = { key: event.keyCode, time: performance.now() };
  }

  document.addEventListener("click", onClick, true);
  document.addEventListener("keydown", onKey, true);
  return { PAUSE: PAUSE, renew: renew, noteShortcut: noteShortcut };
})();
