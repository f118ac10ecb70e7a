"""The command that starts the browser app."""

import gc
from ipaddress import IPv4Address
from pathlib import Path

import click


@click.command()
@click.argument("lessons", metavar="[FILE]...", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8765,
    show_default=True,
    metavar="N",
    help="The port to listen on; 0 takes any free one.",
)
@click.option("--share", is_flag=True, help="Let devices on this network open the explorer.")
@click.option(
    "--address",
    type=IPv4Address,
    metavar="IP",
    help="With --share: this computer's address on the students' network.",
)
@click.option(
    "--classes",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Keep class records here. Default: your user data folder.",
)
@click.option("--open/--no-open", "browse", default=True, help="Open the browser. Default: yes.")
def serve(
    lessons: tuple[Path, ...],
    port: int,
    share: bool,
    address: IPv4Address | None,
    classes: Path | None,
    browse: bool,
) -> None:
    """Print, write and explore lessons in the browser.

    Each FILE is a spec of your own, to offer beside the bundled lessons.
    """
    if address and not share:
        raise click.UsageError("--address needs --share.")
    import segno

    from worksheets.web.server import App, network_addresses

    gc.set_threshold(20_000)  # unlike a build, a server lives long enough to need collecting
    addresses = [address] if address else network_addresses() if share else []
    app = App(port, addresses[0] if addresses else None, lessons, classes)
    click.echo(f"The app is at {app.link}")
    if app.class_link:
        click.echo(f"Students open {app.class_link}")
        segno.make_qr(app.class_link).terminal(compact=True)
        for other in addresses[1:]:
            click.echo(f"If their devices cannot reach it, try --address {other}")
    click.echo("Keep this window open while you use it. Press Ctrl+C to stop.")
    app.run(browse)
