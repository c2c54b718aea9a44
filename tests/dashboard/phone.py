"""Someone using the recorder. The page's clock stands still, and moves on between their taps."""

from itertools import count

from playwright.sync_api import expect

from schemas import Clue, Discard, Play

SENDING = "**/_api/recording/**"
RED = Clue(player="Ann", clue="red", to="Bo", slots=(1,))
PLAY = Play(player="Bo", play="R1", slot=1)
DISCARD = Discard(player="Ann", discard="G3", slot=5)
TEXTS = (
    "1 Ann clued Bo red at slot 1",
    "2 Bo played R1 from slot 1",
    "3 Ann discarded G3 from slot 5",
)


class Phone:
    def __init__(self, page):
        self.page, self._seconds = page, count(1_800_000_000)

    def tap(self, target, times=1):
        """Further taps are at the same spot and the same moment, whatever is there by then."""
        if times > 1:  # or the answer might redraw the page between finding the spot and tapping it
            expect(self.page.locator(".connection")).not_to_contain_text("Sending")
        target.evaluate("node => node.scrollIntoView({block: 'center'})")
        self.page.clock.set_fixed_time(next(self._seconds))
        if times == 1:
            target.tap()
            return
        box = target.bounding_box()
        for _ in range(times):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def press(self, label, within="#recorder", times=1):
        self.tap(self.page.locator(within).locator("button").get_by_text(label, exact=True), times)

    def choose(self, label, times=1):
        self.press(label, ".sheet", times)

    def card(self, player, slot, times=1):
        self.tap(self.page.locator(f"button[aria-label^='{player}, slot {slot}:']"), times)

    def begin(self, *names):
        for seat, name in enumerate(names, 1):
            self.page.get_by_label(f"Player {seat}").fill(name)
        self.page.get_by_role("button", name="Start recording").tap()
        self.expect_heading(f"Turn 1: {names[0]}")

    def enter(self, action, times=1):
        if isinstance(action, Clue):
            for slot in action.slots:
                self.card(action.to, slot, times)
            self.choose(str(action.clue), times)
        else:
            verb = type(action).__name__
            self.card(action.player, action.slot, times)
            self.choose(verb, times)
            self.choose(getattr(action, verb.lower()), times)

    def open_entry(self, turn):
        self.tap(self.page.locator(f".entries .entry:has(.number:text-is('{turn}'))"))

    def answer(self, **answers):
        for question, label in answers.items():
            self.press(str(label), f".question[aria-label='{question.capitalize()}']")

    def expect_heading(self, text):
        expect(self.page.locator("h1")).to_have_text(text)

    def expect_entries(self, *texts):
        expect(self.page.locator(".entries .entry")).to_have_text(list(reversed(texts)))

    def expect_refused(self, *texts):
        expect(self.page.locator(".refusal .change")).to_have_count(len(texts))
        expect(self.page.locator(".refusal .change")).to_contain_text(list(texts))

    def expect_status(self, text="✓ Saved"):
        expect(self.page.locator(".connection")).to_contain_text(text)
