import pytest


@pytest.mark.parametrize(
    ("rows", "subject"),
    [
        ("May,1,5|,2,6|June,1,7|,2,8", "Column 'a'"),
        ("2023,Q1,5|,Q2,6|,Q3,6|2024,Q1,7", "Column 'a'"),
        ("2024-01-31,x,5|,y,6|2024-02-29,x,7|,y,8", "Column 'a'"),
        ("N,x,1|,,2|,y,3|,,4|S,y,5|,,6", "Each of 2 columns ('a', 'b')"),
        ("N,late,1|,,2|,odd,3|S,,5|,,6", "Column 'a'"),
        (",1,5|May,2,6|,1,7|June,2,8", None),
        ("Ann,1,5|Bo,2,6|,3,7|Cy,4,8", None),
        ("yes,1,5|,2,6|yes,3,7|,4,8", None),
        ("1.5,1,5|,2,6|2.5,3,7|,4,8", None),
        ("new,1,5|,2,6|,3,7", None),
    ],
)
def test_labels_on_the_first_row_of_each_group_are_pointed_out(read, rows, subject):
    notes = []
    table = read("a,b,c\n" + rows.replace("|", "\n"), notes=notes)
    assert table["a"].hasnans
    assert [note.split(" seems")[0] for note in notes if "ffill" in note] == [subject] * bool(
        subject
    )
