"""The answer to the 1995 Challenge: the games that can't be won."""

from retro.engine.solitude.rules import Mode

# Regenerate with `retro solve solitude 1-30000` and `retro solve solitude 1-30000 --hard`.
UNWINNABLE: dict[Mode, tuple[int, ...]] = {
    Mode.NORMAL: (),
    Mode.HARD: (11468, 19574, 22070, 23611),
}
