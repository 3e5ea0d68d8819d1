import datetime as dt
import re
import zipfile

import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet
import pytest
from pyvet_runtime.tables import TableError, read_input

TABLE = pa.table({"id": [2**53 + 1, None], "day": [dt.date(2024, 3, 1), None], "t": [" 01", "NA"]})


def read(path, notes=None, **options):
    return read_input({"kind": "file", "path": str(path), **options}, notes)


def write_ipc(writer):
    def write(table, path):
        with writer(str(path), table.schema) as file:
            file.write(table)

    return write


@pytest.mark.parametrize(
    "write", [pa.parquet.write_table, write_ipc(pa.ipc.new_file), write_ipc(pa.ipc.new_stream)]
)
def test_typed_formats_keep_their_values_whatever_their_name(tmp_path, write):
    path = tmp_path / "table.bin"
    write(TABLE, path)
    assert read(path).to_dict("list")["t"] == [" 01", "NA"]
    assert read(path).iloc[0, :2].tolist() == [2**53 + 1, pd.Timestamp("2024-03-01")]
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(TableError, match=r"not (a )?whole"):
        read(path)


@pytest.fixture
def workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sales = book.create_sheet("Sales")
    for row in (
        ["Sales in 2024"],
        [],
        [None, "id ", "day", "amount"],
        [None, 123, dt.datetime(2024, 1, 2), 1.5],
        [],
        [None, "00124", "15/03/2024", "2.5"],
    ):
        sales.append(row)
    sales["B4"].number_format = "00000"
    costs = book.create_sheet("Costs")
    costs.append(["a", "b"])
    costs.append([1, 2])
    book.save(tmp_path / "book.xlsx")
    return tmp_path / "book.xlsx"


def test_the_first_sheet_with_a_table_is_read(workbook):
    notes = []
    assert read(workbook, notes).to_dict("list") == {
        "id": ["00123", "00124"],
        "day": [pd.Timestamp("2024-01-02"), pd.Timestamp("2024-03-15")],
        "amount": [1.5, 2.5],
    }
    assert notes == ["Sheet 'Sales' was read, not 'Costs'."]


@pytest.mark.parametrize("sheet", ["Costs", "costs", 3, "3"])
def test_a_sheet_can_be_named(workbook, sheet):
    assert read(workbook, sheet=sheet).to_dict("list") == {"a": [1], "b": [2]}


def test_a_wrong_sheet_lists_the_right_ones(workbook):
    with pytest.raises(TableError, match="'Sheet', 'Sales', 'Costs'") as raised:
        read(workbook, sheet="Cost")
    assert raised.value.option == "sheet"


@pytest.mark.parametrize(
    ("kind", "saved", "note"),
    [
        ("", "<v />", "Formulas without a saved value are missing (B2 and 1 more)."),
        ("", "", "Formulas without a saved value are missing (B2 and 1 more)."),
        ("", "<v>0</v>", "Formulas that were not calculated are 0 (B2 and 1 more)."),
        ("", "<v>4</v>", None),
        (' t="str"', "<v></v>", None),
    ],
)
def test_formulas_that_were_never_calculated_are_noted(tmp_path, kind, saved, note):
    book = openpyxl.Workbook()
    for row in (["n", "twice"], [1, "=A2*2"], [2, "=A3*2"]):
        book.active.append(row)
    book.save(tmp_path / "draft.xlsx")
    with (
        zipfile.ZipFile(tmp_path / "draft.xlsx") as draft,
        zipfile.ZipFile(tmp_path / "book.xlsx", "w") as final,
    ):
        for name in draft.namelist():
            text = draft.read(name).decode()
            final.writestr(name, re.sub(r"(><f>.*?</f>).*?</c>", rf"{kind}\1{saved}</c>", text))
    notes = []
    assert len(read(tmp_path / "book.xlsx", notes)) == 2
    assert [found.split(" Open")[0] for found in notes] == ([note] if note else [])
