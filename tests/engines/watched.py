"""The real server, whose pages run watch.js first, and come late if their address ends in ?slow."""

import time
from pathlib import Path

from flask import request, request_finished

from workshop.cli import main

WATCH = Path(__file__).with_name("watch.js").read_bytes()
SLOW_SECONDS = 1.2  # long enough for the page that is leaving to try to reconnect


@request_finished.connect
def alter(app, response):
    if request.path.endswith("/htmx.min.js") and response.status_code == 200:
        response.direct_passthrough = False
        response.set_data(WATCH + response.get_data())
    if "slow" in request.args and "text/html" in request.headers.get(
        "Accept", ""
    ):  # not its stream
        time.sleep(SLOW_SECONDS)


if __name__ == "__main__":
    main()
