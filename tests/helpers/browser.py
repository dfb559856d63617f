"""The devices of a room, in a real browser."""

import os
import re
import shutil
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.helpers.visitors import projector_url, stored
from workshop.store.models import Workshop

ON_PATH = [
    "chromium-headless-shell",  # the same engine with no window, for less than half the work
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
]
INSTALLED = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    *(
        str(Path(os.environ[folder], program))
        for folder in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
        for program in (
            "Google/Chrome/Application/chrome.exe",
            "Microsoft/Edge/Application/msedge.exe",
        )
        if folder in os.environ
    ),
]
LAPTOP, PHONE, PROJECTOR, OLD_PROJECTOR = (1366, 768), (360, 740), (1920, 1080), (1024, 768)

# Text that is off the screen, cut by a box, or smaller than 24 px would be at 1920×1080.
MISFITS = """() => {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const found = [];
  const screen = document.querySelector(".projector-screen");
  const texts = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement, words = text.data.trim();
    if (!words || !parent.checkVisibility() || parent.closest(".unseen, title, desc")) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize) * (parent.getScreenCTM?.().a ?? 1);
    if (size < 1.49 * rem) found.push(`small: ${words}`);
    const range = document.createRange();
    range.selectNode(text);
    let ink = range.getBoundingClientRect();
    for (let box = parent; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box), edge = box.getBoundingClientRect(), slack = size / 3;
      // An ellipsis shortens a name on purpose, and shows it.
      if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none") ink = edge;
      const bounds = style.overflow !== "visible"
        || box.matches(".scene, .projector-screen, .tile, [data-box]");
      if (bounds && (ink.left < edge.left - 1 || ink.right > edge.right + 1
          || ink.top < edge.top - slack || ink.bottom > edge.bottom + slack)) {
        found.push(`clipped: ${words}`);
        break;
      }
    }
  }
  return found;
}"""

# What can be pressed or typed in without scrolling, but for the buttons of a card picker.
IN_VIEW = """() => Array
  .from(document.querySelectorAll("a[href], button, input, select, textarea, summary"))
  .filter((control) => {
    const { top, bottom, width } = control.getBoundingClientRect();
    const bar = document.querySelector(".console-bar");
    const foot = bar && !bar.contains(control) ? bar.getBoundingClientRect().top : innerHeight;
    const shown = control.checkVisibility({ visibilityProperty: true }) && width > 0;
    return shown && top < foot && bottom > 0 && !control.matches("[data-picker]");
  })
  .map((control) => control.ariaLabel || control.textContent.trim() || control.name)"""

# Only these come back: Playwright is slow to carry axe's whole report.
VIOLATIONS = "axe.run({resultTypes: ['violations']}).then(report => report.violations)"


def find_browser():
    return next(filter(None, map(shutil.which, ON_PATH + INSTALLED)), None)


class Room:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.contexts, self.faults = [], []

    def device(self, url, size=PHONE, language="en"):
        """A browser with cookies of its own, at that address."""
        context = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            base_url=self.server.url,
            reduced_motion="reduce",
        )
        self.contexts.append(context)
        context.on("page", self._watch)
        page = context.new_page()
        page.goto(url)
        return page

    def _watch(self, page):
        page.on("dialog", lambda dialog: dialog.accept())
        page.on("pageerror", lambda error: self.faults.append(error.message))
        page.on("console", self._check_message)
        page.on("request", self._check_request)

    def _check_message(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _check_request(self, request):
        if not request.url.startswith((self.server.url, "blob:")):
            self.faults.append(f"asked another host for {request.url}")

    def coach(self, language="en"):
        return self.device(self.server.coach_link, LAPTOP, language)

    def projector(self, app, workshop_id, size=PROJECTOR):
        return connected(self.device(projector_url(app, workshop_id), size))

    def phone(self, app, workshop_id, name):
        page = self.device(f"/j/{stored(app, Workshop, workshop_id).join_code}")
        page.locator("input[name=name]").fill(name)
        page.keyboard.press("Enter")
        page.wait_for_url("**/me/**")
        return connected(page)

    def close(self):
        for context in self.contexts:
            context.close()


def connected(page):
    expect(page.locator("body[data-connected]")).to_be_attached()
    return page


def misfits(projector):
    projector.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    return projector.evaluate(MISFITS)


def controls_in_view(page):
    return page.evaluate(IN_VIEW)


def open_page(console, name):
    """From the console's More menu."""
    console.get_by_role("button", name=re.compile("^(More|Plus)$")).click()
    with console.expect_navigation():
        console.get_by_role("dialog").get_by_role("link", name=name).click()
    return connected(console)


def next_button(page):
    return page.locator("#day-next button")


def press_next(page, label, key=None):
    """Once it says that. Returns when the bar has moved on, on this page or on another."""
    expect(next_button(page)).to_contain_text(label)
    prompt = connected(page).locator("#day-back [name=prompt]").get_attribute("value")
    with page.expect_response("**/day/next") as answer:
        page.keyboard.press(key) if key else next_button(page).click()
    assert answer.value.status == 204
    if url := answer.value.headers.get("hx-redirect"):
        page.wait_for_url(f"**{url}")
    expect(connected(page).locator("#day-back [name=prompt]")).not_to_have_value(prompt)


def inaccessible(page):
    """What axe-core finds, and whether the page is wider than the screen."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = [
        f"{violation['id']}: {node['html'][:160]}"
        for violation in page.evaluate(VIOLATIONS)
        for node in violation["nodes"]
    ]
    too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return found + ["wider than the screen"] * too_wide


def from_another_tab(page, url, **fields):
    token = page.locator("meta[name=csrf]").get_attribute("content")
    assert page.request.post(url, form=fields, headers={"X-CSRFToken": token}).ok
