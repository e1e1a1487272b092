// Which frame is shown, and when the next one comes. Python hears only of stops and of the end.

/** @import { Send } from "../../frame/host.d.ts" */
/** @import { Scene } from "./scene.d.ts" */

/**
 * @param {{ scene: Scene, send: Send, changed: () => void, isHeld: () => boolean,
 *   restsIn: () => number }} board `isHeld` says that the learner is reading something.
 */
export function createReel({ scene, send, changed, isHeld, restsIn }) {
  let at = scene.shown;
  let isPlaying = scene.playing[1];
  let arrived = performance.now();
  let timer = 0;
  let told = "";
  const last = () => scene.first + scene.frames.length - 1;

  /** @param {number} step */
  function arrive(step) {
    at = step;
    arrived = performance.now();
  }

  /** @type {(action: string) => void} Once for each place, however often it is asked for. */
  function tell(action) {
    const news = `${action} ${scene.cue} ${scene.moment} ${at}`;
    if (news !== told) send(action, String(at), { cue: String(scene.cue) });
    told = news;
  }

  function catchUp() {
    if (at !== scene.shown) tell("seen");
  }

  function next() {
    if (at < last()) {
      arrive(at + 1);
      changed();
    } else if (scene.hasMore && at === scene.shown) tell("next");
  }

  /** @param {number} step */
  function seek(step) {
    isPlaying = false;
    if (step >= scene.first) arrive(step);
    else if (step >= 0) {
      catchUp();
      send("seek", String(step));
    }
    changed();
  }

  const hold = () => scene.holds[at - scene.first];
  const hasMore = () => at < last() || scene.hasMore || scene.isOpponentDue;

  return {
    next,
    seek,
    catchUp,
    hasMore,
    at: () => at,
    /** Python's state and offers hold for this frame. */
    isInStep: () => at === scene.shown,
    isRunning: () => isPlaying && hold() !== null && hasMore(),
    stop: () => clearTimeout(timer),

    /** @param {Scene} fresh */
    take(fresh) {
      const isCued = fresh.cue !== scene.cue;
      if (fresh.playing[0] !== scene.playing[0]) isPlaying = fresh.playing[1];
      scene = fresh;
      if (isCued || at < scene.first || at > last()) arrive(scene.shown);
    },

    /** @param {boolean} plays */
    play(plays) {
      isPlaying = plays;
      if (plays) next();
      changed();
    },

    /** After each painting. */
    goOn() {
      clearTimeout(timer);
      // A verdict or a question must not come before the marker has arrived.
      const rest = at === last() && at !== scene.shown ? restsIn() : 0;
      if (rest > 0) {
        timer = setTimeout(catchUp, rest);
        return;
      }
      if (at === last() || scene.reported.includes(at)) catchUp();
      if (at === scene.shown && scene.isOpponentDue) tell("seen");
      const wait = hold();
      if (!isPlaying || wait === null || isHeld() || !hasMore()) return;
      timer = setTimeout(next, wait - (performance.now() - arrived));
    },
  };
}
