"""How this server can be reached, and from where a request comes."""

import ipaddress
import time
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

import ifaddr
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
VIRTUAL_NAMES = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "tailscale")


@dataclass(frozen=True)
class Network:
    port: int = 80
    lan: bool = False
    public_url: str | None = None

    @property
    def laptop_url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def open_to_phones(self) -> bool:
        return self.lan or self.public_url is not None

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
    """The laptop's IPv4 addresses, those most likely to be the room's Wi-Fi first."""
    return _addresses_during(int(time.monotonic()))


@lru_cache(maxsize=1)
def _addresses_during(second: int) -> list[str]:
    """Cached for a second: each phone request needs the list, and Windows is slow to give it."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in VIRTUAL_NAMES)
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not (address := ipaddress.ip_address(ip.ip)).is_loopback:
                ranked.append((address.is_link_local, virtual, not ip.ip.startswith("192."), ip.ip))
    return [address for *_, address in sorted(ranked)]


def room_url() -> str:
    """Where a phone reaches the app, as the QR codes give it."""
    served = network()
    if served.public_url:
        return served.public_url
    addresses = lan_addresses() if served.lan else []
    if not addresses:
        return served.laptop_url
    return served.lan_url(chosen if (chosen := setting("address")) in addresses else addresses[0])


def joining_url(workshop: Workshop) -> str | None:
    """The address that the projector shows, or None if phones can't connect or aren't wanted."""
    return room_url() if network().open_to_phones and workshop.uses_phones else None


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
        or (network().lan and name in lan_addresses())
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
