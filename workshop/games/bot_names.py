"""A bot's name ends in " (bot)", so every screen, story and report shows that it is a bot."""

MARK = " (bot)"  # the same word in French

# Names for the bots that fill empty seats: enough for the largest table.
NAMES = (
    *("Ampère", "Binaire", "Boulon", "Cobalt", "Diode", "Écrou", "Fusible", "Giga"),
    *("Hertz", "Ion", "Joule", "Kelvin", "Laser", "Modem", "Néon", "Octet"),
    *("Piston", "Quartz", "Radar", "Sonar", "Turbo", "Volt", "Watt", "Zinc"),
)
LONGEST_IN_A_TITLE = 28


def marked(name: str, bot: bool) -> str:
    return name.removesuffix(MARK) + (MARK if bot else "")


def shortened(name: str) -> str:
    """The name, cut so that the rest of a title still fits. A bot keeps its mark."""
    bare = name.removesuffix(MARK)
    if len(bare) > LONGEST_IN_A_TITLE:
        bare = bare[: LONGEST_IN_A_TITLE - 1].rstrip() + "…"
    return marked(bare, name.endswith(MARK))
