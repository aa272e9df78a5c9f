// Mounts the SVG that Python drew, and reports the width, taps, drags and keys. It knows no game.

const TARGET = "[data-key]";
const DRAG_AFTER = 8; // pixels
const SCREEN = [960, 540]; // what a widget that fills the window is laid out in, before it is enlarged
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The target that an arrow key leads to: the nearest in that direction, favouring a straight line. */
function neighbour(from, targets, [across, down]) {
  const start = from.getBoundingClientRect();
  let best = null;
  let least = Infinity;
  for (const target of targets) {
    const box = target.getBoundingClientRect();
    const [x, y] = [box.x - start.x, box.y - start.y];
    const ahead = x * across + y * down;
    const distance = ahead + 3 * Math.abs(x * down + y * across);
    if (ahead > 9 && distance < least) [best, least] = [target, distance];
  }
  return best;
}

function download({ name, base64 }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Gives the revision that a click is meant for. The second of a double click is meant for the first one's. */
function clickRevisions() {
  let first;
  return (event, shown) => {
    if (event.detail !== 2) first = shown;
    return first;
  };
}

/** Reports a tap, or a drag from one target onto another. */
function watchPointer(el, report, shown) {
  const revisionOf = clickRevisions();
  let drag = null;
  let dragged = false;
  el.addEventListener("pointerdown", (event) => {
    const source = event.target.closest("[data-drag]");
    drag = source && { source, x: event.clientX, y: event.clientY };
    dragged = false;
  });
  el.addEventListener("pointermove", (event) => {
    if (!drag) return;
    const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!dragged && Math.hypot(x, y) < DRAG_AFTER) return;
    dragged = true;
    el.setPointerCapture(event.pointerId);
    const scale = drag.source.parentNode.getScreenCTM().a;
    drag.source.style.cssText = `translate: ${x / scale}px ${y / scale}px; pointer-events: none`;
  });
  const drop = (event) => {
    if (drag && dragged) {
      const onto = document.elementFromPoint(event.clientX, event.clientY)?.closest(TARGET);
      drag.source.style.cssText = "";
      if (onto && event.type === "pointerup") {
        report({ do: "drag", key: drag.source.dataset.key, onto: onto.dataset.key });
      }
    }
    drag = null;
  };
  el.addEventListener("pointerup", drop);
  el.addEventListener("pointercancel", drop);
  el.addEventListener("click", (event) => {
    const target = event.target.closest(TARGET);
    const revision = revisionOf(event, shown());
    const isIdle = revision !== undefined && !el.querySelector(TARGET); // the table may have a word to say
    if (!dragged && (target || isIdle)) report({ do: "tap", key: target?.dataset.key ?? "", revision });
    dragged = false;
  });
}

/** Says which revision of the picture each press of a table's button was meant for, just before the press. */
function watchPresses(el, send, signal) {
  const revisionOf = clickRevisions();
  const pressed = (event) => {
    const widget = el.closest(".cardkit-widget");
    if (!event.target.closest?.(".cardkit-press") || !widget?.contains(event.target)) return;
    const shown = widget.querySelector("[data-revision]");
    if (shown) send({ seen: revisionOf(event, Number(shown.dataset.revision)) });
  };
  addEventListener("click", pressed, { signal, capture: true });
}

/** Lifts a widget over the whole page, enlarged to fit. Returns a function that puts it back. */
function fillWindow(widget, send) {
  const holder = widget.parentElement;
  const listening = new AbortController();
  const fit = () => {
    widget.style.zoom = Math.min(innerWidth / SCREEN[0], innerHeight / SCREEN[1]);
  };
  const pressed = (event) => {
    const message = { Escape: "message", PageDown: "enter" }[event.key];
    if (!message) return;
    event.preventDefault();
    event.stopPropagation();
    send(message);
  };
  holder.style.minHeight = `${holder.offsetHeight}px`; // or the notebook would scroll, and drop the cell
  widget.popover = "manual";
  widget.showPopover();
  fit();
  addEventListener("resize", fit, { signal: listening.signal });
  addEventListener("keydown", pressed, { signal: listening.signal, capture: true });
  return () => {
    listening.abort();
    widget.popover = null;
    widget.style.zoom = holder.style.minHeight = "";
  };
}

function render({ model, el }) {
  el.classList.add("cardkit-picture");
  // The picture is one stop for Tab, and arrow keys move a cursor in it. The focus stays on this
  // element, so a redraw cannot lose it and JupyterLab's shortcuts can be kept out.
  el.dataset.lmSuppressShortcuts = "true";
  el.setAttribute("role", "application");
  const cursorId = `cardkit-cursor-${Math.random().toString(36).slice(2)}`;
  let cursorKey = null;
  let waiting = null;
  let width = 0;
  let putBack = null;

  const targets = () => [...el.querySelectorAll(TARGET)];
  const cursor = () => targets().find((target) => target.dataset.key === cursorKey) ?? targets()[0];
  const moveCursor = (target) => {
    el.querySelector(`#${cursorId}`)?.removeAttribute("id");
    if (!target) return;
    target.id = cursorId;
    el.setAttribute("aria-activedescendant", cursorId);
  };
  const report = (message) => {
    cursorKey = message.key ?? cursorKey;
    model.send({ revision: model.get("view").revision, ...message });
  };

  const paint = () => {
    const { svg, timer, screen, revision } = model.get("view");
    if (revision !== undefined) el.dataset.revision = revision;
    el.replaceChildren(
      ...(svg ? [new DOMParser().parseFromString(svg, "image/svg+xml").documentElement] : []),
    );
    el.tabIndex = svg ? 0 : -1;
    moveCursor(cursor());
    clearTimeout(waiting);
    if (timer) waiting = setTimeout(() => model.send(timer.message), timer.milliseconds);
    if (screen && el.isConnected) {
      putBack ??= fillWindow(el.closest(".cardkit-widget"), (name) => {
        const message = model.get("view").screen[name];
        if (message) model.send(message);
      });
    } else {
      putBack?.();
      putBack = null;
    }
  };

  const listening = new AbortController();
  if (model.get("view").agent) watchPresses(el, (message) => model.send(message), listening.signal);
  watchPointer(el, report, () => model.get("view").revision);
  el.addEventListener("keydown", (event) => {
    const from = cursor();
    if (!from) return;
    if (event.key in DIRECTIONS) {
      const next = neighbour(from, targets(), DIRECTIONS[event.key]) ?? from;
      cursorKey = next.dataset.key;
      moveCursor(next);
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) report({ do: "tap", key: from.dataset.key });
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  });

  const sizes = new ResizeObserver(() => {
    const now = el.firstChild ? el.clientWidth : 0;
    if (now === 0 || Math.abs(now - width) < 20) return; // less may be only a scroll bar
    width = now;
    model.send({ do: "resize", width });
  });
  sizes.observe(el);
  model.on("change:view", paint);
  model.on("msg:custom", download);
  paint();

  return () => {
    clearTimeout(waiting);
    listening.abort();
    putBack?.();
    sizes.disconnect();
    model.off("change:view", paint);
    model.off("msg:custom", download);
  };
}

export default { render };
