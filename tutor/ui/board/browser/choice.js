// What is selected and picked, and which action a tap or a drop stands for. It knows no rules.

/** @import { Offers, Tries } from "./scene.d.ts" */

/** @param {Tries} tries */
export function createChoice(tries) {
  /** @type {Offers | null} */
  let offers = null;
  let selected = "";
  /** @type {number[] | null} The few that a drop could mean. */
  let narrowed = null;
  /** @type {number[]} The folds that are open, the outermost first. */
  let opened = [];
  /** The thing whose action started the picking. */
  let source = "";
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

  /** @type {(number: number) => number[]} The actions that a button stands for. */
  const within = (number) => offers?.actions[number].members?.flatMap(within) ?? [number];
  const unfolded = () => (opened.length ? offers?.actions[opened.at(-1) ?? 0].members : null);

  /** @param {string} key */
  function select(key) {
    [selected, narrowed, opened] = [key, null, []];
  }

  function clear() {
    select("");
    [source, picked] = ["", []];
    picking = offers?.isPick ? 0 : null;
  }

  /** @param {number} number */
  function act(number) {
    const [action, from] = [offers?.actions[number], selected];
    if (action?.members) {
      opened = action.members.length ? [...opened, number] : opened.slice(0, -1);
      return;
    }
    clear();
    if (action?.pick) {
      [picking, source] = [number, from];
      tries.forget();
    } else if (offers) tries.act(offers, number);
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
    tries.forget();
  }

  const remaining = () => narrowed ?? unfolded()?.flatMap(within);
  const own = () => (pick() ? undefined : (remaining() ?? offers?.byKey[selected]));

  function buttons() {
    if (pick()) return offers?.isPick ? offers.answers : [];
    return narrowed ?? unfolded() ?? offers?.folded[selected] ?? own() ?? offers?.answers ?? [];
  }

  return {
    act,
    clear,
    select,
    buttons,
    pick,
    aimedAt,
    offers: () => offers,
    selected: () => selected,
    picked: () => picked,
    source: () => source,
    isUnfolded: () => !narrowed && opened.length > 0,
    /** Those of the selected thing, if it has any. */
    own,
    targets: () => (own() ?? []).filter(isLegal).flatMap((n) => offers?.actions[n].onto ?? []),
    /** @param {string} key */
    canDrag: (key) => !pick() && !!offers?.byKey[key]?.some((n) => offers?.actions[n].onto.length),

    /** @param {Offers | null} fresh */
    offer(fresh) {
      offers = fresh;
    },

    /** @param {string} key */
    tap(key) {
      if (pick()?.candidates.some((one) => one.key === key)) return toggle(key);
      const aimed = pick() || key === selected ? [] : aimedAt(selected, key);
      // Each target narrows further, as the second partner of a DNA digivolution does.
      const further = aimed.filter((number) => isLegal(number) && remaining()?.includes(number));
      if (further.length) actOn(further);
      // A tap on a card that can act itself is a change of mind, rather than a forbidden move.
      else if (aimed.some(isLegal) || (aimed.length && !offers?.ready.includes(key))) actOn(aimed);
      else select(key === selected ? "" : key);
    },

    /** @type {(key: string, under: string[]) => void} What lies under it, topmost first. */
    drop(key, under) {
      const aimed = under.map((onto) => aimedAt(key, onto)).find((numbers) => numbers.length);
      if (aimed) return actOn(aimed);
      clear();
      if (offers && under.length) tries.stray(offers, key, under[0]);
    },

    /** What is picked stays so until the next question, so that a refused pick can be mended. */
    finish() {
      const keys = pick()?.candidates.map(({ key }) => key) ?? [];
      const places = picked.map((key) => keys.indexOf(key)).join(" ");
      if (offers && picking !== null) tries.act(offers, picking, { picked: places });
      select("");
    },
  };
}
