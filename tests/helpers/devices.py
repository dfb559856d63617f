"""A device that talks to the real server over loopback, with no browser."""

import re
from contextlib import closing
from http.client import HTTPConnection
from itertools import islice
from urllib.parse import urlencode, urlsplit


class Device:
    def __init__(self, server, host=None):
        self.server, self.cookie, self.csrf = server, "", ""
        self.host = host or f"127.0.0.1:{server.port}"

    def connect(self):
        return HTTPConnection("127.0.0.1", self.server.port, timeout=30)

    def headers(self):
        return {"Host": self.host, "Cookie": self.cookie}

    def request(self, method, url, body=None, **headers):
        with closing(self.connect()) as connection:
            connection.request(method, url, body, self.headers() | headers)
            response = connection.getresponse()
            response.text = response.read().decode(errors="replace")
        self.cookie = response.getheader("Set-Cookie", self.cookie).partition(";")[0]
        return response

    def get(self, url):
        return self.request("GET", url)

    def post(self, url, /, **fields):
        self.csrf = self.csrf or re.search('name="csrf" content="(.*?)"', self.get("/j").text)[1]
        headers = {
            "HX-Request": "true",
            "X-CSRFToken": self.csrf,
            "Content-Type": "application/x-www-form-urlencoded",
        }
        return self.request("POST", url, urlencode(fields, doseq=True), **headers)

    def as_coach(self):
        self.get(urlsplit(self.server.coach_link).path)
        return self

    def stream(self, url):
        return closing(Stream(self, url))


def fragments(response):
    """Each slot's name and HTML as it is pushed, until the stream ends."""
    for line in islice(response, 200):  # heartbeats would go on for ever
        if line.startswith(b"event: "):
            html = response.readline().decode().removeprefix("data: ").removesuffix("\n")
            yield line.split()[1].decode(), html.replace("\x1e", "\n")


class Stream:
    def __init__(self, device, url):
        self.connection = device.connect()
        self.connection.request("GET", f"/live{url}", headers=device.headers())
        self.response = self.connection.getresponse()
        self.status = self.response.status

    def fragments(self):
        return fragments(self.response)

    def until(self, text):
        """The fragments before the first that holds that text."""
        before = []
        for _, html in self.fragments():
            if text in html:
                return before
            before.append(html)
        raise AssertionError(f"{text} never came")

    def close(self):
        self.response.close()
        self.connection.close()
