import pytest

from somviz.data.typed import read_rows


@pytest.mark.parametrize(
    "text",
    [
        "0.5, -1\n2, 3",
        "0.5,-1\r\n\r\n2,3\r\n",
        "  .5   −1\n+2\xa03.",
        "0.5\t-1\n2\t3",
        "0.5; -1\n2;3",
        "(.5,-1), (2,3)",
        "[[5e-1, -1],\n [2, 3]]",
    ],
)
def test_rows_read_alike_however_they_are_typed(text):
    assert read_rows(text, "inputs").tolist() == [[0.5, -1], [2, 3]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "inputs is empty"),
        ("1, 2\n3, , 4", "2nd row's 2nd value is empty"),
        ("1\t2\n\t4", "2nd row's 1st value is empty"),
        ("1 2 3\n4 5", "2nd row has a length of 2, but the 1st of 3"),
        ("1 two", "2nd value is 'two', not a number"),
        ("1 nan", "not a number"),
        ("1 1e999", "2nd value is inf"),
        ("0,5 0,3", "'0,5', which could be one number or two"),
        ("0,5;0,3", "one number or two"),
        ("0,5, 0,3", "one number or two"),
        ("1 2; 3 4", "put one row on a line"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(text, message):
    with pytest.raises(ValueError, match=message):
        read_rows(text, "inputs")
