// Keeps the search ready for the next card, and what is chosen in sight.

export default ({ el, signal }) => {
  const search = () => el.querySelector("[type=search]");
  const on = (type, selector, handle) =>
    el.addEventListener(type, (event) => event.target.closest(selector) && handle(event), { signal });

  // The keyboard of a phone stays open, and a desk needs no click to go on typing.
  on("mousedown", "[data-action=put], [data-action=spot]", (event) => {
    if (document.activeElement === search()) event.preventDefault();
  });
  on("click", "[data-action=put], [data-action=undo]", () => (search().value = ""));

  let memory;
  let chosen;
  function showChosen() {
    if (signal.aborted) return;
    if (!el.isConnected) return void requestAnimationFrame(showChosen);
    const marker = el.querySelector(".dt-sandbox-gauge [aria-pressed=true]");
    if (marker && marker !== memory) {
      const track = marker.parentElement;
      track.scrollLeft = marker.offsetLeft - (track.clientWidth - marker.offsetWidth) / 2;
    }
    const spot = el.querySelector("[data-action=spot][aria-pressed=true]");
    if (spot && spot !== chosen) spot.scrollIntoView({ block: "nearest" });
    [memory, chosen] = [marker, spot];
  }
  // A phone that is turned upright has less room for the gauge.
  addEventListener("resize", () => ((memory = null), showChosen()), { signal });
  return { after: showChosen, retype: ({ text }) => (search().value ||= text) };
};
