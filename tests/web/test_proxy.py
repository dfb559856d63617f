"""`--public-url` behind a real nginx with TLS, set up as docs/remote.md says, all on loopback."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from functools import partial
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.helpers.devices import Device
from tests.helpers.servers import ROOT, Server
from tests.helpers.visitors import projector_url, stored
from workshop.store.models import Workshop
from workshop.web.templating import qr

pytestmark = pytest.mark.slow

NAME = "games.example.org"  # only ever written in headers: sockets go to 127.0.0.1
SKIPPED = "The proxy test was skipped: it needs nginx and openssl."
AROUND = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t;
    scgi_temp_path t;
    %s
}
"""


class Remote(Device):
    """A device that comes through the proxy."""

    def __init__(self, server, port, certificate, host=None):
        super().__init__(server, host or f"{NAME}:{port}")
        self.port, self.tls = port, ssl.create_default_context(cafile=certificate)

    def connect(self):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        connection.connect()
        connection.sock = self.tls.wrap_socket(connection.sock, server_hostname=NAME)
        return connection


@pytest.fixture
def proxied(request, data, tmp_path):
    """The server, and a way to make devices that come through its proxy."""
    nginx = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if not (nginx and shutil.which("openssl")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(SKIPPED)
    certify = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -keyout games.key"
    options = ["-out", "games.crt", "-addext", f"subjectAltName=DNS:{NAME}"]
    subprocess.run([*certify.split(), *options], cwd=tmp_path, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = Server(data, "--public-url", f"https://{NAME}:{port}").start()
    request.addfinalizer(server.kill)

    block = re.search(r"```nginx(.*?)```", (ROOT / "docs/remote.md").read_text("utf-8"), re.S)[1]
    block = block.replace("8421", str(server.port)).replace("/etc/ssl/", "")
    block, listens = re.subn("listen 443", f"listen 127.0.0.1:{port}", block)
    assert listens == block.count("listen") == 1
    if request.param == "bare":
        block = re.sub("proxy_set_header.*", "", block).replace("version 1.1", "version 1.0")
    (tmp_path / "nginx.conf").write_text(AROUND % block)
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
        try:
            # nginx writes this once it listens.
            while not (tmp_path / "nginx.pid").exists():
                assert proxy.poll() is None
                time.sleep(0.01)
            yield server, partial(Remote, server, port, tmp_path / "games.crt")
        finally:
            proxy.kill()


@pytest.mark.parametrize("proxied", ["as documented", "bare"], indirect=True)
def test_a_remote_group_joins_and_follows_live_but_is_never_the_coach(app, workshop_id, proxied):
    server, remote = proxied
    code = stored(app, Workshop, workshop_id).join_code
    coach, phone, link = Device(server), remote(), urlsplit(server.coach_link).path
    for visitor in (remote(), remote(coach.host)):
        assert visitor.get(link).status == 403
    assert "Secure" not in coach.get(link).getheader("Set-Cookie")
    # What a proxy that hides itself would look like.
    assert Device(server).get(link).status == 403
    assert coach.get(f"/w/{workshop_id}/").status == 200

    assert qr(f"https://{phone.host}/j/{code}") in phone.get(projector_url(app, workshop_id)).text
    joined = phone.post(f"/j/{code}", name="Ana Li")
    assert joined.status == 204
    assert {"Secure", "HttpOnly"} <= set(joined.getheader("Set-Cookie").split("; "))
    assert phone.get(f"/j/{code}").getheader("Location").startswith("/me/")

    # A buffering proxy would hold these few bytes back, and the read would time out.
    with phone.stream(projector_url(app, workshop_id)) as stream:
        assert b"now" in stream.response.readline()
        assert coach.post(f"/w/{workshop_id}/timer", minutes=5).status == 204
        stream.until("projector-timer")

    for visitor in (remote(), remote(coach.host)):
        visitor.cookie = coach.cookie
        assert visitor.get(f"/w/{workshop_id}/").status == 403
    assert Device(server, "other.example.org").get("/j").status == 421
