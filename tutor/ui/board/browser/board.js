// Plays Python's scene, and turns taps, drags and keys into moves. It knows no rules.

/** @import { Script, Send } from "../../frame/host.d.ts" */
/** @import { BoardModules, Find, Frame, Scene } from "./scene.d.ts" */

const SETTLING_MS = 500;

/** @type {Script} */
export default ({ el, send, signal, surface, modules: given }) => {
  const modules = /** @type {BoardModules} */ (/** @type {unknown} */ (given));
  const supply = modules.supply.createSupply();
  /** @type {ReturnType<typeof start> | undefined} */
  let board;
  return {
    after() {
      const holder = el.querySelector(":scope > * > [data-scene]");
      const scene = holder && supply.take(holder);
      if (!scene) {
        board?.stop();
        return send("lacks-parts");
      }
      board ??= start({ el, send, signal, modules, supply, scene, ownsPage: surface.ownsPage });
      board.take(scene, holder.dataset.scene ?? "");
    },
  };
};

/**
 * @param {{ el: HTMLElement, send: Send, signal: AbortSignal, modules: BoardModules,
 *   supply: import("./scene.d.ts").Supply, scene: Scene, ownsPage: boolean }} panel
 */
function start({ el, send: sendPlain, signal, modules, supply, scene, ownsPage }) {
  /** @type {Map<string, Element | null>} The board's parts stay, and searching it is slow. */
  const found = new Map();
  /** @type {Find} */
  function find(selector) {
    if (!found.get(selector)?.isConnected) found.set(selector, el.querySelector(selector));
    return /** @type {HTMLElement} */ (found.get(selector));
  }
  /** @type {Listen} */
  const on = (type, listener) =>
    el.addEventListener(type, /** @type {EventListener} */ (listener), { signal });
  let sceneName = "";
  /** @type {Send} */
  const send = (action, value, fields) =>
    sendPlain(action, value, { ...fields, has: sceneName, for: String(scene.moment) });

  const [root, mat] = [find(".dt-board"), find(".dt-board-mat")];
  // Setting `scrollTop` lays the page out, so only what has been scrolled gets it.
  /** @type {WeakSet<EventTarget>} */
  const scrolled = new WeakSet();
  el.addEventListener("scroll", ({ target }) => target && scrolled.add(target), {
    signal,
    capture: true,
  });
  /** @type {import("./scene.d.ts").Rewind} */
  const rewind = (node) => scrolled.delete(node) && node.scrollTo(0, 0);
  const layer = modules.layer.createLayer({ find, supply, modules });
  /** @type {import("./scene.d.ts").Dock["refuse"]} */
  const refuse = (refusal, isAgain) => dock.refuse(refusal, isAgain);
  const tries = modules.tries.createTries({
    root,
    scene,
    send,
    supply,
    layer,
    refuse,
    gaveUp: returnHome,
  });
  const choice = modules.choice.createChoice(tries);
  const isHeld = () => !!choice.selected() || !!el.querySelector("dialog[open]");
  const reel = modules.reel.createReel({
    scene,
    send,
    changed: paint,
    isHeld,
    restsIn: layer.restsIn,
  });
  const dock = modules.dock.createDock({ find, supply, choice, rewind });
  const details = modules.details.createDetails({ find, supply, choice, rewind });
  const keys = modules.keys.createKeys({ el, find, signal, ownsPage, run });

  /** @type {Record<string, string | boolean>} */
  let looks = {};
  let painted = { frame: "", at: -1, question: "", state: "" };
  /** @type {{ keys: string[], actions: number[] }} What the pointer or the focus is on. */
  let aimed = { keys: [], actions: [] };
  let [isReading, isDragging, hasStepped] = [false, false, false];
  /** @type {() => Frame} */
  const frame = () => supply.data(scene.frames[reel.at() - scene.first]);
  const lightGraph = () => modules.marks.lightGraph(root, frame().flow);

  function paint() {
    if (tries.isWaiting()) return wear(root, { ...looks, sent: true });
    const at = reel.at();
    const state = reel.isInStep() ? scene.state : "steps";
    const offers = state === "asking" ? scene.offers : null;
    const question = `${at} ${offers && scene.moment}`;
    const now = { frame: scene.frames[at - scene.first], at, question, state };
    const focused = el.contains(document.activeElement) ? document.activeElement : null;
    // First, since it measures the table: whatever changed before would be laid out twice.
    if (now.frame !== painted.frame || at !== painted.at) {
      layer.show(frame(), painted.at < 0 ? "still" : at === painted.at + 1 ? "onward" : "jump");
    }
    choice.offer(offers ? supply.data(offers) : null);
    // A hint or another language brings new offers for the same question, and the choice stays.
    if (question !== painted.question) {
      choice.clear();
      aimed = { keys: [], actions: [] };
    }
    isReading &&= !!choice.selected();
    const isLookingBack = at < scene.seen && at >= (scene.branchFrom ?? Infinity);
    const isNewState = state !== painted.state;
    looks = {
      ...dock.looks(),
      state,
      mode: choice.pick() ? "picking" : choice.own() ? "choosing" : "",
      running: reel.isRunning(),
      branches: isLookingBack && !reel.isRunning(),
      reading: !!choice.selected(),
      sent: false,
    };
    wear(root, looks);
    const usable = {
      back: at > 0,
      next: reel.hasMore(),
      last: reel.hasMore(),
      play: reel.hasMore(),
    };
    for (const [name, is] of Object.entries(usable)) {
      find(`.dt-board-${name}`).ariaDisabled = is ? null : "true";
    }
    dock.say(frame(), state === "asking");
    hasStepped ||= painted.at >= 0 && at !== painted.at;
    painted = now;
    dock.offer(frame(), aimed.actions);
    // The glow of a step that nobody has seen happen would look like a hint.
    const lit = choice.offers()?.lit ?? (hasStepped ? frame().lit : []);
    modules.marks.mark(find, { choice, lit, hinted: scene.hinted, aimed: aimed.keys });
    details.show(frame(), isReading, isDragging);
    dock.showMore();
    if (focused) keys.keepFocus(focused, isNewState ? state : "");
    reel.goOn();
    requestAnimationFrame(() => setTimeout(paintTheSide));
  }

  /** A frame later, so that the table and the sentence don't wait for it. */
  function paintTheSide() {
    dock.list(scene, reel.at());
    lightGraph();
  }

  function returnHome() {
    layer.show(frame(), "jump");
    dock.forgetButtons();
    paint();
  }

  /** @param {string} command */
  function run(command) {
    if (!tries.isWaiting()) commands[command]();
    paint();
  }

  /** @type {Record<string, () => void>} */
  const commands = {
    next: () => reel.next(),
    back: () => reel.seek(reel.at() - 1),
    play: () => reel.play(true),
    pause: () => reel.play(false),
    last: () => reel.hasMore() && send("last"),
    list() {
      reel.catchUp();
      send("open", "timeline");
    },
    done: () => choice.finish(),
    cancel() {
      if (keys.isUsed()) mat.querySelector("[data-selected]:not([inert])")?.focus();
      choice.clear();
    },
    read() {
      isReading = !isReading;
    },
    shut() {
      if (!isReading) choice.select("");
      isReading = false;
    },
  };

  // One tap too many would answer the question that appears under the finger.
  function settle() {
    const choices = find(".dt-board-choices");
    choices.animate({ pointerEvents: ["none", "none"] }, SETTLING_MS);
  }

  /** @param {string} key */
  function tap(key) {
    if (scene.reportsTaps) return send("tap", key);
    isReading = false;
    choice.tap(key);
  }

  // Python's own buttons act on the step that is shown, so it hears of that first.
  el.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("[data-action]") && reel.catchUp(),
    { signal, capture: true },
  );
  on("click", ({ target, detail }) => {
    if (target.closest(".dt-panel") !== el || target.closest("[data-action], dialog")) return;
    if (tries.isWaiting()) return;
    const pressed = target.closest("[data-tap], [data-act], [data-do], [data-step]");
    const { tap: key, act, do: command, step } = pressed?.dataset ?? {};
    if (detail && (act || command === "next" || command === "last")) settle();
    aimed = { keys: [], actions: [] };
    if (key) tap(key);
    else if (act) choice.act(Number(act));
    else if (command) commands[command]();
    else if (step) reel.seek(Number(step));
    else if (mat.contains(target)) choice.select("");
    paint();
    if (detail || !(key || act)) return;
    // The keyboard goes on where the choice does: in the buttons, or among the materials.
    if (choice.own()) el.querySelector(".dt-board-action")?.focus({ preventScroll: true });
    else if (act && choice.source())
      el.querySelector("button[data-ready]:not([inert])")?.focus({ preventScroll: true });
  });
  /** @type {(keys: string[], actions: number[]) => void} */
  function aim(targets, actions) {
    if (`${targets} ${actions}` === `${aimed.keys} ${aimed.actions}`) return;
    aimed = { keys: targets, actions };
    paint();
  }
  /** @param {{ target: HTMLElement }} event */
  function preview({ target }) {
    if (isDragging) return;
    const number = Number(target.closest("[data-act]:not([data-refused])")?.dataset.act);
    const action = choice.offers()?.actions[number];
    aim(action?.onto ?? [], action ? [number] : []);
  }
  on("pointerover", (event) => event.pointerType === "mouse" && preview(event));
  on("keyup", preview);
  on("dt-drawn", ({ target }) => target !== el && lightGraph());

  modules.drag.listen({
    mat,
    signal,
    canDrag: (key) => !scene.reportsTaps && !tries.isWaiting() && choice.canDrag(key),
    lifted(key) {
      isDragging = true;
      choice.select(key);
      paint();
    },
    moved(key, under) {
      const onto = under.find((one) => choice.aimedAt(key, one).length) ?? "";
      aim(choice.targets().includes(onto) ? [onto] : [], choice.aimedAt(key, onto));
    },
    dropped(key, under, nodes) {
      isDragging = false;
      aimed = { keys: [], actions: [] };
      nodes.forEach(layer.putDown);
      choice.drop(key, under);
      if (!tries.isWaiting()) layer.show(frame(), "jump");
      paint();
    },
  });

  let size = "";
  const resizing = new ResizeObserver(([{ contentRect }]) => {
    const now = `${contentRect.width} ${contentRect.height}`;
    if (now === size && layer.isLaidOutFor(contentRect)) return;
    size = now;
    layer.show(frame(), "still");
    details.measure();
    dock.forget();
    paint();
  });
  signal.addEventListener("abort", () => {
    resizing.disconnect();
    reel.stop();
    tries.stop();
  });

  return {
    stop: reel.stop,
    /** @type {(fresh: Scene, name: string) => void} */
    take(fresh, name) {
      [scene, sceneName] = [fresh, name];
      // The new HTML has none of the looks, and without them the console squeezes the table.
      wear(root, looks);
      // Observing anew also reports a size that has changed only while the table was measured.
      resizing.unobserve(mat);
      resizing.observe(mat);
      reel.take(scene);
      const isAnswer = tries.take(scene);
      if (isAnswer && reel.at() === painted.at) returnHome();
      else paint();
    },
  };
}

/** @type {(node: HTMLElement, looks: Record<string, string | boolean>) => void} */
function wear(node, looks) {
  for (const [name, look] of Object.entries(looks)) {
    if (typeof look === "boolean") node.toggleAttribute(`data-${name}`, look);
    else if (node.dataset[name] !== look) node.dataset[name] = look;
  }
}
