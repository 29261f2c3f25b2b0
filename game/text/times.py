"""Times and splits, as speedrunners write them."""

from game.text.templates import messages, say


def clock(ms: int, *, tenths: bool = True) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    text = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    return f"{text}.{ms // 100 % 10}" if tenths else text


def gap(ms: int) -> str:
    """A gain is negative."""
    return ("-" if ms < 0 else "+") + clock(abs(ms)).removeprefix("0:").removeprefix("0")


def split_name(name: str) -> str:
    sort, _, depth = name.partition("-")
    return say(f"split.{sort}", depth=depth) if sort in messages()["split"] else name
