"""Three ways to make moves on a board, and an eager player who uses one of them."""

CARDS = ".dt-board-mat"
LEGAL = ".dt-board-action:not([data-refused])"
# Steps follow each other twenty times as fast. Longer timers are not the board's pace.
HURRY = """const wait = setTimeout;
globalThis.setTimeout = (then, ms, ...more) => wait(then, ms <= 1000 ? ms / 20 : ms, ...more);"""
AWAITS_THE_PLAYER = """() => document.querySelector("[data-action=anyway]") ? "warned"
  : !document.querySelector(".dt-board:is([data-played], [data-sent]), body[data-busy]")
  && document.querySelector(".dt-board:is([data-state=asking], [data-state=over], \\
     [data-state=hand-over])")?.dataset.state"""
# The board waits for Next where a rule is met for the first time.
AWAITS_OR_STOPS = f"""() => ({AWAITS_THE_PLAYER})() || document.querySelector(
  "[data-state=steps]:not([data-running]) .dt-board-next:not([aria-disabled])") && "stop" """
# Python's next HTML has no such mark, so it goes when a move has been answered. It also goes
# with an earlier answer that was still owed: then the board has `data-sent`, or the site is busy.
MARK = "document.querySelector('.dt-board').dataset.played = ''"
WAY_TO = """(node) => node === document.activeElement ? null
  : node.compareDocumentPosition(document.activeElement) & 4 ? "Shift+Tab" : "Tab" """


def load(page, text, action="load"):
    file = {"name": "game.yaml", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator(f"input[type=file][data-action={action}]").set_input_files(file)
    page.locator(".dt-card").first.wait_for()


def switch_language(page, lang):
    page.locator(".dt-board-menu").click()
    page.locator(f"dialog [data-action=language][data-value={lang}]").click()


def middle(node):
    box = node.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Taps:
    def __init__(self, page):
        self.page, self.aimed = page, 0

    def press(self, node):
        node.tap()

    def lift(self, card):
        self.press(card)
        # A busy browser makes the tap a click late, and until then no target is lit.
        self.page.locator(f"{CARDS} [data-selected]").first.wait_for(state="attached")

    def put(self, target):
        self.press(target)
        self.aimed += 1

    def keep(self):
        """The lifted card has no target, and stays selected."""


class Keys(Taps):
    def press(self, node):
        for _ in range(80):
            if not (key := node.evaluate(WAY_TO)):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press(key)
        raise AssertionError(f"the keyboard doesn't reach {node}")

    def put(self, target):
        """A whole area takes no focus. The button for it has the focus already."""
        is_button = target.evaluate("node => node.matches('button')")
        super().put(target if is_button else self.page.locator(LEGAL).first)


class Drags(Taps):
    """With a finger, so that a drag which scrolled the page instead would fail."""

    def __init__(self, page):
        super().__init__(page)
        self._device = page.context.new_cdp_session(page)

    def lift(self, card):
        if card.get_attribute("data-drags") is None:
            return super().lift(card)
        at = middle(card)
        self._touch("touchStart", at)
        self._touch("touchMove", {**at, "y": at["y"] - 20})
        return self.page.locator(".dt-board-carried").wait_for()

    def put(self, target):
        spot, box = middle(target), target.bounding_box()
        if target.get_attribute("data-tap") == "0.battle":
            spot["x"] = box["x"] + box["width"] - 2  # On a Digimon, the card would digivolve.
        self._touch("touchMove", spot)
        self._touch("touchEnd")
        self.aimed += 1

    def keep(self):
        if self.page.locator(".dt-board-carried").count():
            key = self.page.locator("[data-selected]").last.get_attribute("data-tap")
            self._touch("touchCancel")
            self.press(self.page.locator(f'{CARDS} [data-tap="{key}"]').last)

    def _touch(self, kind, *points):
        self._device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})


def first_of(page, *selectors):
    found = (page.locator(one).locator("visible=true").first for one in selectors)
    return next((one for one in found if one.count()), None)


def play_to_the_end(hand):
    page = hand.page
    for _ in range(200):
        state = page.wait_for_function(AWAITS_OR_STOPS).json_value()
        if state == "over":
            return
        if state == "stop":
            hand.press(page.locator(".dt-board-next"))
        else:
            _decide(hand)
    raise AssertionError("the game doesn't end")


def _decide(hand):
    page = hand.page

    def finish(use, node):
        page.evaluate(MARK)
        use(node)

    if warning := first_of(page, "[data-action=anyway]"):
        finish(hand.press, warning)
        return warning.wait_for(state="detached")
    if button := first_of(page, "[data-action=take-over]"):
        same = page.locator("[data-action=take-over]", has_text=button.text_content())
        finish(hand.press, button)
        return same.wait_for(state="detached")
    if done := first_of(page, ".dt-board-done"):
        while done.get_attribute("data-early") is not None:
            hand.press(page.locator(f"{CARDS} [data-ready]:not([data-picked], [inert])").first)
        return finish(hand.press, done)
    ready = (f".dt-card[data-ready][data-in$={area}]" for area in ("battle", "hand"))
    if card := first_of(page, *ready, ".dt-dcg-eggs[data-ready]"):
        hand.lift(card)
        wanted = ("[data-target][data-tap$=security]", "[data-target][data-tap$=battle]")
        empty_box = ".dt-ub-box[data-target]:not([inert])"
        if target := first_of(page, *wanted, empty_box, "[data-target]:not([inert])"):
            is_area = (target.get_attribute("data-tap") or "").endswith(("0.battle", ".slots"))
            if is_area and type(hand) is Taps:
                target = page.locator(LEGAL).first  # Cards may cover the area's middle.
            page.evaluate(MARK)
            hand.put(target)
            if not first_of(page, ".dt-board[data-mode=choosing]:not([data-sent])"):
                return None
        hand.keep()
        return finish(hand.press, page.locator(LEGAL).first)
    answers = (f"{LEGAL}.dt-primary", f"{LEGAL}:is([data-verb=done], [data-verb=decline])", LEGAL)
    return finish(hand.press, first_of(page, *answers))
