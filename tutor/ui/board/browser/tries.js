// A try shows at once, from what the scene says of it. Python's answer then has the last word.

/** @import { Send } from "../../frame/host.d.ts" */
/** @import { Dock, Layer, Offers, Scene, Supply } from "./scene.d.ts" */

/** A move waits this long for its answer, and then its card flies home. */
const PATIENCE_MS = 5000;

/**
 * @param {{ root: HTMLElement, scene: Scene, send: Send, supply: Supply, layer: Layer,
 *   refuse: Dock["refuse"], gaveUp: () => void }} board
 */
export function createTries({ root, scene, send, supply, layer, refuse, gaveUp }) {
  /** What `scene.tries` is once Python has heard of all. */
  let made = scene.tries;
  let timer = 0;

  /** @type {Send} */
  function tell(action, value, fields) {
    made += 1;
    send(action, value, fields);
  }

  function stop() {
    clearTimeout(timer);
    timer = 0;
  }

  function giveUp() {
    stop();
    made = scene.tries;
    layer.recall([]);
    gaveUp();
  }

  return {
    stop,
    isWaiting: () => timer !== 0,
    /** The question comes back in place of the last refusal. */
    forget: () => refuse(null, false),

    /** @type {(offers: Offers, number: number, fields?: Record<string, string>) => void} */
    act(offers, number, fields) {
      const { refusal, way } = offers.actions[number];
      tell("act", String(number), fields);
      if (refusal !== null) return refuse(offers.refusals[refusal], true);
      root.querySelector(`[data-act="${number}"]`)?.setAttribute("data-sent", "");
      if (way) layer.sendAhead(...way);
      timer = setTimeout(giveUp, PATIENCE_MS);
    },

    /** @type {(offers: Offers, key: string, onto: string) => void} No action leads there. */
    stray(offers, key, onto) {
      tell("drop", key, { onto });
      refuse(offers.refusals[offers.strays[key]?.[onto] ?? 0], true);
    },

    /** @type {(fresh: Scene) => boolean} Whether it ends the wait for a move. */
    take(fresh) {
      const isAnswer = fresh.tries >= made || fresh.moment !== scene.moment;
      const endsWait = isAnswer && timer !== 0;
      scene = fresh;
      if (!isAnswer) return false;
      made = scene.tries;
      refuse(scene.refusal, endsWait);
      if (!endsWait) return false;
      stop();
      const ahead = scene.frames.slice(scene.shown - scene.first);
      layer.recall(ahead.map((id) => supply.data(id)));
      return true;
    },
  };
}
