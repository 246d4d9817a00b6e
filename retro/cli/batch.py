"""The loop of the commands that work through a range of games and print a line for each."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from typing import Protocol, TypeVar

from tqdm import tqdm

from retro.cli.output import ReaderLeftError, remark, say
from retro.cli.pool import all_cores, in_order


class Printable(Protocol):
    @property
    def text(self) -> str: ...

    @property
    def fields(self) -> dict[str, object]: ...


A = TypeVar("A", bound=Printable)


def print_each(
    work: Callable[[int], A],
    numbers: range,
    args: Namespace,
    take: Callable[[int, A], None],
    so_far: Callable[[], str],
    largest_batch: int = 16,
) -> None:
    """`take` is given each answer before it is printed, and `so_far` sums them up on Ctrl-C."""
    done = 0
    try:
        with (
            closing(in_order(work, numbers, args.jobs or all_cores(), largest_batch)) as answers,
            # `disable=None` shows the bar only on a terminal.
            tqdm(total=len(numbers), unit=" games", leave=False, disable=None) as bar,
        ):
            for number, answer in zip(numbers, answers, strict=True):
                take(number, answer)
                done += 1
                if sys.stdout and sys.stdout.isatty():
                    bar.clear()
                if not say(json.dumps(answer.fields) if args.json else answer.text):
                    raise ReaderLeftError
                bar.update()
    except KeyboardInterrupt:
        remark(f"Stopped after {done:,} of {len(numbers):,}: {so_far()}.")
        raise
