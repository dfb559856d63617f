"""`workshop serve`"""

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import click

from workshop.app import create_app
from workshop.content.texts import system_translator
from workshop.games.contract import Refusal
from workshop.server import listen, serve
from workshop.store.backups import backing_up
from workshop.store.lock import AlreadyServed, lock_data_folder
from workshop.store.models import new_token
from workshop.web.network import Network, checked_public_url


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
        with lock_data_folder(data) as leave_link, listen(port) as listener:
            network = Network(listener.getsockname()[1], lan, public_url)
            key, browser = new_token(), not no_browser
            link = f"{network.laptop_url}/coach/{key}"
            try:
                app = create_app(data, network)
            except Refusal as refusal:
                # Whoever asks for no browser is a script, or has a terminal: they get the message.
                if no_browser or not refusal.code.startswith("storage.damaged"):
                    raise
                from workshop.commands.rescue import rescue

                leave_link(link)
                rescue(data, listener, key, lambda: announce(data, network, link, browser=True))
                app, browser = create_app(data, network), False
            app.config["COACH_KEY"] = key
            # A full disk must not keep the coach from what is already saved.
            with suppress(OSError):
                leave_link(link)
            with backing_up(data, on_failure=warn_of_no_backup):
                serve(app, listener, lambda: announce(data, network, link, browser))
    except AlreadyServed as running:
        if running.link and not no_browser:
            webbrowser.open(running.link)
        raise


def warn_of_no_backup(error: Exception) -> None:
    click.echo(system_translator()("storage.no_backup", cause=str(error)), err=True)


def announce(data: Path, network: Network, link: str, browser: bool) -> None:
    t = system_translator()
    lines = [t("serve.coach_link", link=link)]
    if network.public_url:
        lines.append(t("serve.room_link", link=network.public_url))
    elif network.lan:
        urls = map(network.lan_url, network.addresses)
        lines += [t("serve.room_link", link=url) for url in urls]
    else:
        lines.append(t("serve.no_phones"))
    click.echo("\n".join([*lines, t("serve.data", folder=str(data))]))
    if browser:
        # With some browsers, `webbrowser.open` blocks until the browser is closed.
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
