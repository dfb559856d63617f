"""`workshop serve`"""

import sqlite3
import threading
import webbrowser
from pathlib import Path

import click

from workshop.app import create_app
from workshop.content.texts import system_translator
from workshop.server import listen, serve
from workshop.store.backups import back_up
from workshop.store.lock import AlreadyServed, lock_data_folder
from workshop.web.network import Network, checked_public_url, lan_addresses


@click.command("serve")
@click.option("--lan", is_flag=True, help="Let the room's phones in.")
@click.option("--port", type=click.IntRange(0, 65535), help="By default 8421, or a free one.")
@click.option("--no-browser", is_flag=True, help="Print the coach's link without opening it.")
@click.option("--public-url", metavar="URL", help="The address of your own HTTPS proxy.")
@click.pass_obj
def command(
    data: Path, lan: bool, port: int | None, no_browser: bool, public_url: str | None
) -> None:
    """Serve the app, and open the coach's link."""
    public_url = checked_public_url(public_url) if public_url else None
    try:
        with lock_data_folder(data) as leave_link, listen(port, lan) as listener:
            network = Network(listener.getsockname()[1], lan, public_url)
            app = create_app(data, network)
            link = f"{network.laptop_url}/coach/{app.config['COACH_KEY']}"
            try:
                leave_link(link)
                back_up(data, "start")
            except (OSError, sqlite3.Error) as error:
                # A full disk must not keep the coach from what is already saved.
                click.echo(system_translator()("storage.no_backup", cause=str(error)), err=True)
            serve(app, listener, lambda: announce(data, network, link, not no_browser))
    except AlreadyServed as running:
        if running.link and not no_browser:
            webbrowser.open(running.link)
        raise


def announce(data: Path, network: Network, link: str, browser: bool) -> None:
    t = system_translator()
    lines = [t("serve.coach_link", link=link)]
    if network.public_url:
        lines.append(t("serve.room_link", link=network.public_url))
    elif network.lan:
        urls = map(network.lan_url, lan_addresses())
        lines += [t("serve.room_link", link=url) for url in urls]
    else:
        lines.append(t("serve.no_phones"))
    click.echo("\n".join([*lines, t("serve.data", folder=str(data))]))
    if browser:
        # With some browsers, `webbrowser.open` blocks until the browser is closed.
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
