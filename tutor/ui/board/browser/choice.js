// What is selected and picked, and which action a tap or a drop stands for. It knows no rules.

/** @import { Offers, Tries } from "./scene.d.ts" */

/** @param {Tries} tries */
export function createChoice(tries) {
  /** @type {Offers | null} */
  let offers = null;
  let selected = "";
  /** @type {number[] | null} The few that a drop could mean. */
  let narrowed = null;
  /** @type {number | null} The action whose things are being picked. */
  let picking = null;
  /** @type {string[]} */
  let picked = [];

  const pick = () => (picking === null ? null : (offers?.actions[picking].pick ?? null));
  /** @param {number} number */
  const isLegal = (number) => offers?.actions[number].refusal === null;
  /** @type {(key: string, onto: string) => number[]} */
  const aimedAt = (key, onto) =>
    (offers?.byKey[key] ?? []).filter((number) => offers?.actions[number].onto.includes(onto));

  function clear() {
    [selected, narrowed, picked] = ["", null, []];
    picking = offers?.isPick ? 0 : null;
  }

  /** @param {number} number */
  function act(number) {
    clear();
    if (offers?.actions[number].pick) picking = number;
    else if (offers) tries.act(offers, number);
  }

  /** @param {number[]} numbers All for one target. */
  function actOn(numbers) {
    const legal = numbers.filter(isLegal);
    if (legal.length > 1) narrowed = legal;
    else act(legal[0] ?? numbers[0]);
  }

  /** @param {string} key */
  function toggle(key) {
    const others = picked.filter((one) => one !== key);
    picked = others.length < picked.length ? others : pick()?.most === 1 ? [key] : [...others, key];
    selected = picked.includes(key) ? key : "";
  }

  const own = () => (pick() ? undefined : (narrowed ?? offers?.byKey[selected]));

  return {
    act,
    clear,
    pick,
    aimedAt,
    offers: () => offers,
    selected: () => selected,
    picked: () => picked,
    /** Those of the selected thing, if it has any. */
    own,
    buttons: () => own() ?? (pick() && !offers?.isPick ? [] : (offers?.answers ?? [])),
    targets: () => (own() ?? []).filter(isLegal).flatMap((n) => offers?.actions[n].onto ?? []),
    /** @param {string} key */
    canDrag: (key) => !pick() && !!offers?.byKey[key]?.some((n) => offers?.actions[n].onto.length),

    /** @param {Offers | null} fresh */
    offer(fresh) {
      offers = fresh;
    },

    /** @param {string} key */
    select(key) {
      [selected, narrowed] = [key, null];
    },

    /** @param {string} key */
    tap(key) {
      if (pick()?.candidates.some((one) => one.key === key)) return toggle(key);
      const aimed = pick() || key === selected ? [] : aimedAt(selected, key);
      // A tap on a card that can act itself is a change of mind, rather than a forbidden move.
      if (aimed.some(isLegal) || (aimed.length && !offers?.ready.includes(key))) actOn(aimed);
      else [selected, narrowed] = [key === selected ? "" : key, null];
    },

    /** @type {(key: string, under: string[]) => void} What lies under it, topmost first. */
    drop(key, under) {
      const aimed = under.map((onto) => aimedAt(key, onto)).find((numbers) => numbers.length);
      if (aimed) return actOn(aimed);
      clear();
      if (offers && under.length) tries.stray(offers, key, under[0]);
    },

    finish() {
      const keys = pick()?.candidates.map(({ key }) => key) ?? [];
      const places = picked.map((key) => keys.indexOf(key)).join(" ");
      if (offers && picking !== null) tries.act(offers, picking, { picked: places });
      clear();
    },
  };
}
