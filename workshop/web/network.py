"""How this server can be reached, and from where a request comes."""

import ipaddress
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

from flask import current_app, request

from workshop.games.contract import Refusal
from workshop.store.models import Workshop
from workshop.store.models.setting import setting

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
PROXY_HEADERS = (
    "Forwarded",
    "X-Forwarded-For",
    "X-Forwarded-Host",
    "X-Forwarded-Proto",
    "X-Real-IP",
    "Via",
)
VIRTUAL_NAMES = (
    *("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "virtual"),
    *("tun", "tailscale", "vpn", "wg"),
)
WIRELESS_NAMES = ("wi-fi", "wl", "en0")  # how they start on Windows, Linux and macOS


@dataclass
class Network:
    """Kept in memory alone, so that each start is closed to phones."""

    port: int = 80
    lan: bool = False  # whether phones are let in
    public_url: str | None = None
    addresses: tuple[str, ...] = ()  # where the server listens for them, the likeliest first
    reached_at: str | None = None  # the address by which another device last came

    @property
    def laptop_url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def open_to_phones(self) -> bool:
        return self.lan or self.public_url is not None

    @property
    def has_moved(self) -> bool:
        """Whether the phones that had come are looking for an address that is gone."""
        return self.lan and self.reached_at not in (None, *self.addresses)

    def lan_url(self, address: str) -> str:
        return f"http://{address}:{self.port}"


def network() -> Network:
    served: Network = current_app.config["NETWORK"]
    return served


def checked_public_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        bare = not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
        if parts.scheme == "https" and parts.hostname and parts.port != 0 and bare:
            return f"https://{parts.netloc.lower()}"
    except ValueError:
        pass
    raise Refusal("serve.bad_public_url", url=url)


def lan_addresses() -> list[str]:
    """The IPv4 addresses of the adapters that are plugged in, the room's likeliest Wi-Fi first."""
    import psutil  # here, as most starts never need it

    states = psutil.net_if_stats()
    ranked = [
        (_unlikelihood(name.lower(), ip), str(ip))
        for name, addresses in psutil.net_if_addrs().items()
        if name in states and states[name].isup
        for each in addresses
        if each.family == socket.AF_INET
        and not (ip := ipaddress.IPv4Address(each.address)).is_loopback
    ]
    return [address for _, address in sorted(ranked)]


def _unlikelihood(adapter: str, ip: ipaddress.IPv4Address) -> tuple[bool, ...]:
    virtual = any(word in adapter for word in VIRTUAL_NAMES)
    # A laptop is seldom its network's first host, unless it made that network itself.
    return ip.is_link_local, virtual, not adapter.startswith(WIRELESS_NAMES), ip.packed[-1] == 1


def note_arrival() -> None:
    """Remember that a device got through, and by which of the laptop's addresses."""
    served = network()
    is_another_device = request.remote_addr not in (*LOOPBACK_NAMES, *served.addresses)
    if is_another_device and (address := host_name()) in served.addresses:
        served.reached_at = address


def room_url() -> str:
    """Where a phone reaches the app, as the QR codes give it."""
    served = network()
    if served.public_url:
        return served.public_url
    if not (served.lan and served.addresses):
        return served.laptop_url
    preferred = (setting("address"), served.reached_at, *served.addresses)
    return served.lan_url(next(each for each in preferred if each and each in served.addresses))


def joining_url(workshop: Workshop) -> str | None:
    """The address that the projector shows, or None if phones can't connect or aren't wanted."""
    served = network()
    reachable = served.public_url or (served.lan and served.addresses)
    return room_url() if reachable and workshop.uses_phones else None


def host_name() -> str:
    try:
        return urlsplit(f"//{request.headers.get('Host', '')}").hostname or ""
    except ValueError:
        return ""


def host_is_ours() -> bool:
    """Guards against DNS rebinding: a web page could point its own name at this laptop."""
    name = host_name()
    return (
        name in LOOPBACK_NAMES
        or through_public_url()
        or (network().lan and name in network().addresses)
    )


def through_public_url() -> bool:
    public_url = network().public_url
    if public_url is None:
        return False
    name = host_name()
    # Some proxies replace the public Host with the loopback address that they forward to.
    return _proxied() if name in LOOPBACK_NAMES else name == urlsplit(public_url).hostname


def from_laptop() -> bool:
    local = request.remote_addr in LOOPBACK_NAMES and host_name() in LOOPBACK_NAMES
    return local and not _proxied()


def _proxied() -> bool:
    # With no settings nginx adds no header, but it speaks HTTP/1.0, which no browser does.
    http_1_0 = request.environ.get("SERVER_PROTOCOL") == "HTTP/1.0"
    return http_1_0 or any(header in request.headers for header in PROXY_HEADERS)
