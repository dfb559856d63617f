"""Where the seats go around the table."""

from itertools import accumulate, pairwise


def ring(seats: int) -> dict[str, range]:
    """The places along each side, clockwise from the top left corner."""
    end = (seats + 1) // 4
    bottom = (seats - 2 * end) // 2
    counts = {"top": seats - 2 * end - bottom, "right": end, "bottom": bottom, "left": end}
    bounds = pairwise(accumulate(counts.values(), initial=0))
    return {side: range(*places) for side, places in zip(counts, bounds, strict=True)}
