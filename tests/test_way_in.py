"""A phone on another host comes in by the projector's QR code, over a link that comes and goes."""

import io
from contextlib import ExitStack

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import Error, expect

from tests.helpers.browser import PROJECTOR, Room, connected, find_browser
from tests.helpers.hosts import two_hosts
from tests.helpers.servers import Server
from tests.helpers.visitors import projector_url

LAPTOP, MOVED, PHONE = "192.0.2.10", "192.0.2.11", "192.0.2.20"


@pytest.fixture
def venue(browser, data, workshop_id, tmp_path):
    with two_hosts(LAPTOP, PHONE) as hosts, ExitStack() as stack:
        server = Server(data, prefix=hosts[0].prefix).start()
        stack.callback(server.kill)
        rooms = []
        for host in hosts:
            program = host.program(tmp_path, find_browser())
            own = browser.browser_type.launch(executable_path=program, args=["--no-proxy-server"])
            stack.callback(own.close)
            rooms.append(Room(own, server))
        yield hosts[0], *rooms


def scan(projector, address):
    expect(projector.locator(".ticket")).to_contain_text(address)
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(projector.screenshot())))
    return code.text


def test_a_phone_scans_joins_loses_the_link_and_gets_it_back(venue, app, workshop_id):
    laptop, at_laptop, in_the_room = venue
    console = at_laptop.coach()
    console.goto(f"/w/{workshop_id}/phones")
    projector = connected(at_laptop.device(projector_url(app, workshop_id), PROJECTOR))
    phone = in_the_room.device("about:blank")
    with pytest.raises(Error, match="CONNECTION_REFUSED"):
        phone.goto(f"http://{LAPTOP}:{at_laptop.server.port}/j")

    connected(console).get_by_role("button", name="Let phones in").click()
    expect(console.get_by_text("No phone has got through yet")).to_be_visible()
    phone = in_the_room.device(scan(projector, LAPTOP))
    expect(console.get_by_text("A phone has got through")).to_be_visible()
    phone.locator("input[name=name]").fill("Ana")
    phone.keyboard.press("Enter")
    expect(phone.get_by_text("You are in")).to_be_visible()
    connected(phone)

    # What happens while the link is down is on the phone once it is back.
    laptop.ip("link set wlan0 down")
    expect(phone.locator("#offline")).to_be_visible()
    expect(console.get_by_role("alert").filter(has_text="on no network")).to_be_visible()
    console.goto(f"/w/{workshop_id}/ratings")
    connected(console).get_by_role("button", name="Return on time invested").click()
    expect(projector.locator("#scene-rating")).to_be_visible()
    laptop.ip("link set wlan0 up")
    expect(phone.get_by_text("worth your time")).to_be_visible()
    expect(phone.locator("#offline")).to_be_hidden()

    # A new address is followed by the projector, and the phone takes its name back there.
    laptop.ip(f"address del {LAPTOP}/24 dev wlan0")
    laptop.ip(f"address add {MOVED}/24 dev wlan0")
    expect(console.get_by_text("address has changed")).to_be_visible()
    console.locator(".on-show").click()
    console.get_by_role("button", name="Welcome").click()
    phone.goto(scan(projector, MOVED))
    phone.locator("#taken-names summary").click()
    phone.get_by_role("button", name="Ana").click()
    console.get_by_role("button", name="Let in").click()
    expect(phone.get_by_text("worth your time")).to_be_visible()
    expect(console.get_by_text("address has changed")).to_be_hidden()

    console.goto(f"/w/{workshop_id}/phones")
    connected(console).get_by_role("button", name="Shut phones out").click()
    expect(phone.locator("#offline")).to_be_visible()
    expect(projector.locator(".ticket")).to_be_hidden()
    assert at_laptop.faults == []
