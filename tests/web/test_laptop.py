"""Letting phones in, and what the laptop's clock, folders and adapters may do."""

import re
import socket
import time
from pathlib import PurePosixPath, PureWindowsPath
from types import SimpleNamespace

import psutil
import pytest

from tests.helpers.entreprise.paper import open_cards
from tests.helpers.visitors import PHONE_ADDRESS, Visitor, join, projected, stored
from workshop.store.models import Workshop
from workshop.web.home import synced_by
from workshop.web.network import lan_addresses

DAY = 24 * 3600


def test_phones_are_shut_out_until_the_laptop_lets_them_in(app, coach, workshop_id):
    network, door = app.config["NETWORK"], f"/w/{workshop_id}/phones/door"
    network.addresses, phone = ("192.0.2.1",), Visitor(app, PHONE_ADDRESS)

    def knock():
        return phone.get("/j", base_url="http://192.0.2.1").status_code

    assert "Let phones in" in coach.page(f"/w/{workshop_id}/phones") and knock() == 421
    coach.send(door, open=1)
    assert "No phone has got through" in coach.page(f"/w/{workshop_id}/phones")
    assert knock() == 200 and "192.0.2.1" in projected(app, workshop_id)
    assert "A phone has got through" in coach.page(f"/w/{workshop_id}/phones")
    network.addresses = ("192.0.2.99",)
    assert "address has changed" in coach.page(f"/w/{workshop_id}/notes")
    coach.send(door, open="")
    assert knock() == 421 and "192.0.2" not in projected(app, workshop_id)


def test_the_wi_fi_comes_before_cables_and_made_up_networks(monkeypatch):
    adapters = {
        "bridge100": ("192.168.64.1", True),
        "Ethernet": ("192.168.1.20", False),
        "Ethernet 2": ("192.168.56.1", True),
        "Ethernet 3": ("172.16.0.9", True),
        "vEthernet (WSL)": ("172.20.0.2", True),
        "Wi-Fi": ("10.0.0.7", True),
        "lo": ("127.0.0.1", True),
    }
    listed = {
        n: [SimpleNamespace(family=socket.AF_INET, address=a[0])] for n, a in adapters.items()
    }
    states = {name: SimpleNamespace(isup=up) for name, (_, up) in adapters.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert lan_addresses() == [
        "10.0.0.7",
        "172.16.0.9",
        "192.168.56.1",
        "172.20.0.2",
        "192.168.64.1",
    ]


@pytest.mark.parametrize("jump", [-3600, -9000 * DAY, 900 * DAY])
def test_a_clock_that_jumps_signs_nobody_out(app, coach, workshop_id, monkeypatch, jump):
    phone, now = join(app, workshop_id, "Ana"), time.time()
    monkeypatch.setattr(time, "time", lambda: now + jump)
    coach.send(f"/w/{workshop_id}/notes", text="Still here")
    assert "Ana" in phone.page(f"/me/{workshop_id}/")


def test_a_host_who_lost_their_window_is_back_with_one_yes(app, coach, workshop_id):
    table, code = open_cards(coach, workshop_id), stored(app, Workshop, workshop_id).join_code
    again, asking = Visitor(app, PHONE_ADDRESS), f"/j/{code}/host/{table}"
    assert again.post(asking).status_code == 409  # nobody has run it yet
    coach.invite_host(workshop_id, table)
    assert "I was running a table" in again.page(f"/j/{code}")
    for agreed, status in (("", 403), (1, 200)):
        again.send(asking)
        assert again.get(f"/t/{table}/").status_code == 403
        request = re.search(r"passes-\d+", coach.page(f"/w/{workshop_id}/"))[0]
        coach.send(f"/w/{workshop_id}/consent", request=request, agreed=agreed)
        assert again.get(f"/t/{table}/").status_code == status
    assert "Lay a card" in again.page(asking)


def test_one_yes_gives_a_whole_room_its_names_back(app, coach, workshop_id):
    code, phones = stored(app, Workshop, workshop_id).join_code, []
    for number, name in enumerate(("Ana", "Bo", "Cy"), 1):
        join(app, workshop_id, name)
        phones.append(Visitor(app, PHONE_ADDRESS))
        phones[-1].send(f"/j/{code}/claim", participant=number)
    form = coach.page(f"/w/{workshop_id}/").partition("all-requests")[2].partition("</form>")[0]
    coach.send(f"/w/{workshop_id}/consent", request=re.findall(r"passes-\d+", form), agreed=1)
    assert [phone.get(f"/me/{workshop_id}/").status_code for phone in phones] == [200] * 3


@pytest.mark.parametrize(
    ("folder", "service"),
    [
        (PureWindowsPath("C:/Users/Ana/OneDrive - Acme/Bureau/workshop"), "OneDrive"),
        (PurePosixPath("/Users/ana/Library/Mobile Documents/com~apple~CloudDocs/w"), "iCloud"),
        (PureWindowsPath("C:/Users/Ana/AppData/Local/agile-workshop"), None),
    ],
)
def test_a_synced_data_folder_is_recognised(app, coach, folder, service):
    assert synced_by(folder) == service
    app.config["DATA"] = folder
    assert ("keeps in sync" in coach.page("/")) == bool(service)
