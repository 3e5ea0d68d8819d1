"""A large file is looked at in pieces, which must show what the whole would."""

import random
from itertools import pairwise

import pandas as pd
import pytest
from pyvet_runtime.tables import TableError, quotes, scan
from pyvet_runtime.tables.totals import find_totals

CELLS = [
    ["1", "20", "-3", "0"],
    ["0.5", "1e3", "0.1234567890123456789"],
    ["2024-01-02", "2023-12-31"],
    ["2024-01-02 03:04:05", "2024-01-02 13:00:00"],
    ["North", "South East", "é"],
    ["007", "123"],
]
ODD_CELLS = ["", "NA", "007", " 08", '"09"', '"a, b"', '"a\nb"', '5" nail', '"open', "Total", "\0"]


def messy_file(draw):
    """Its odd cells come after the lines from which the reader makes its plan."""
    kinds = draw.choices(CELLS, k=draw.randint(2, 4))
    rows = [[draw.choice(kind) for kind in kinds] for _ in range(230)]
    for odd in draw.choices(ODD_CELLS, k=draw.randint(1, 2)):
        draw.choice(rows[205:])[draw.randrange(len(kinds))] = odd
    names = ["size", "weight", "height", "depth"][: len(kinds)]
    return draw.choice(["\n", "\r\n"]).join(map(draw.choice(",;\t").join, [names, *rows]))


def test_a_scan_in_small_chunks_on_a_thread_gives_the_same_table(read, monkeypatch):
    def outcome(text):
        notes = []
        try:
            table = read(text, notes=notes)
        except TableError as error:
            return str(error)
        return repr(table.to_dict("list")), list(table.dtypes), table.attrs, notes

    draw = random.Random(0)
    files = [messy_file(draw) for _ in range(40)]
    expected = list(map(outcome, files))
    monkeypatch.setattr(scan, "_WORTH_A_THREAD", 0)
    for text, whole in zip(files, expected, strict=True):
        for module in (scan, quotes):
            monkeypatch.setattr(module, "_CHUNK", draw.randint(5, 60))
        assert outcome(text) == whole, text


@pytest.mark.parametrize("seed", range(8))
def test_a_subtotal_far_from_both_ends_is_found_in_any_piece_of_a_column(seed):
    draw = random.Random(seed)
    labels = draw.choices(["nails", "screws", "bolts"], k=1000)
    amounts = [draw.choice([-1, 1] if seed % 2 else [0.5]) * draw.randint(1, 99) for _ in labels]
    row = draw.randrange(300, 700)
    amounts[0] *= 1000
    labels[row], amounts[row] = "Subtotal", sum(amounts[:row])
    cuts = sorted([0, *draw.sample(range(1000), 4), row + draw.randint(0, 1), 1000])
    whole = pd.Series(labels)
    pieces = pd.concat([whole[start:end] for start, end in pairwise(cuts)])
    assert find_totals({"item": pieces, "amount": pd.Series(amounts)}, []) == [row]
