import io
import zipfile
from contextlib import suppress
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import somviz
from somviz.tables.options import Reading
from somviz.tables.reading import Sheet

VALUES = [[1234.5, -0.25], [17, 3.5], [2500, 0.125]]
CLEAN = "name,size,tilt\nÉva,1234.5,-0.25\nBo,17,3.5\nCy,2500,0.125\n"
SEMICOLONS = CLEAN.replace(",", ";")


def read(content, **options):
    return Sheet(
        content.encode() if isinstance(content, str) else content, Reading(**options)
    ).table


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


ROWS = [
    ["name", "size", "tilt"],
    *([n, *v] for n, v in zip(["Éva", "Bo", "Cy"], VALUES, strict=True)),
]
SAVED = {
    "plain": CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "windows-1252": CLEAN.encode("cp1252"),
    "spaces": CLEAN.replace(",", "   "),
    "padded": CLEAN.replace(",", " , "),
    "bars": CLEAN.replace(",", "|"),
    "trailing commas": CLEAN.replace("\n", ",,\n"),
    "decimal commas": SEMICOLONS.replace(".", ","),
    "german thousands": SEMICOLONS.replace(".", ",")
    .replace("1234", "1.234")
    .replace("2500", "2.500"),
    "english thousands": CLEAN.replace("1234.5", '"1,234.5"').replace("2500", '"2,500"'),
    "french thousands": SEMICOLONS.replace(".", ",").replace("1234", "1\u202f234"),
    "sep line": "sep=;\n" + SEMICOLONS,
    "titles": "My survey\nExported,2024,\n\n" + CLEAN,
    "blank rows": CLEAN.replace("\n", "\n\n,,\n"),
    "totals": CLEAN + "Total,3751.5,3.375\nSource: me\n",
    "repeated header": CLEAN.replace("Bo", "name,size,tilt\nBo"),
    "persian": CLEAN.translate(str.maketrans("0123456789.-", "۰۱۲۳۴۵۶۷۸۹٫−")),
    "xlsx": workbook([["Notes"]], [["My survey"], [], *ROWS]),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_table_reads_alike_however_it_was_saved(way):
    table = read(SAVED[way])
    assert table.values.tolist() == VALUES
    assert (table.columns, table.labels) == (("size", "tilt"), {"name": ["Éva", "Bo", "Cy"]})


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("1,2,3\n4,5,7\n", [[1, 2, 3], [4, 5, 7]]),
        ("1.5\n2.5\n3\n", [[1.5], [2.5], [3]]),
        ("3\n1\n2\n", [[3], [1], [2]]),
        ("a,1.5,2\nb,3,4\n", [[1.5, 2], [3, 4]]),
        ("0,1,2\n0.5,0.1,0.2\n0.3,0.4,0.6\n", [[0.5, 0.1, 0.2], [0.3, 0.4, 0.6]]),
        ("land,2019,2020,2021\na,1,2,4\nb,5,6,9\n", [[1, 2, 4], [5, 6, 9]]),
        ("# x y\n1.5 2\n3 4\n", [[1.5, 2], [3, 4]]),
        ("x y\n1,5 2,25\n3,5 4,75\n", [[1.5, 2.25], [3.5, 4.75]]),
        ("x,y\n5%,$1.50\n12%,-$2\n", [[5, 1.5], [12, -2]]),
        ("x,y\ncm,kg\n1,2\n3,4\n", [[1, 2], [3, 4]]),
    ],
)
def test_no_row_of_data_is_taken_for_a_header_and_no_header_for_data(text, values):
    assert read(text).values.tolist() == values


@pytest.mark.parametrize("gap", ["", "NA", "n/a", "NaN", "null", "?", "-", "#N/A"])
def test_a_row_with_a_gap_is_left_out_and_counted(gap):
    table = read(CLEAN.replace("17", gap))
    assert (table.values.tolist(), table.row_numbers.tolist()) == (VALUES[::2], [2, 4])
    assert table.notes == ("Left out 1 of 3 rows for missing values: row 3.",)


@pytest.mark.parametrize("name", ["", "id", "Sample ID", "patient_id", "Unnamed: 0", "rank"])
def test_row_numbers_and_identifiers_are_not_features(name):
    rows = "".join(f"{n},{n % 3}.5,{n * n}\n" for n in range(1, 9))
    assert read(f"{name},width,acid\n{rows}").columns == ("width", "acid")


def test_each_guess_can_be_changed():
    text = "id;kind;x\n1;7;1.250\n2;8;2.500\n3;8;oops\n"
    table = read(text, decimal="comma", features=[0, 2], labels=[1], skip_strays=True)
    assert (table.values.tolist(), table.labels) == ([[1, 1250], [2, 2500]], {"kind": ["7", "8"]})
    assert read("1,2\n3,4\n5,7\n", header=1).columns == ("1", "2")
    assert read("имя,x\nЯ,1\nЮ,2".encode("cp1251"), code_page="cp1251").labels == {
        "имя": ["Я", "Ю"]
    }
    assert read(workbook([[1], [2], [4]], [[5], [7]]), sheet=2).values.tolist() == [[5], [7]]


def zip_bomb():
    with zipfile.ZipFile(
        file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(210_000_000))
    return file.getvalue()


def far_corner():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1000000"] = 1
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("17", "abc"), "row 3, column 'size': 'abc' is not a number"),
        (CLEAN.replace("17", "17%"), "row 3, column 'size'"),
        (CLEAN.replace("17", "inf"), "row 3, column 'size'"),
        (CLEAN.replace("17,", "1,7,"), "row 3 has 4 cells, but the table has 3"),
        (CLEAN.replace("Bo", '"Bo'), "unclosed quote"),
        (
            'x,y\n"1,250",3\n"2,500",4\n',
            "row 2, column 'x': '1,250' could have decimals or thousands",
        ),
        ("x;y\n1.250;3\n2.500;4\n", "could have decimals or thousands"),
        ("x\n1,5\n2,25\n3,5\n", "could be one number or two"),
        ("a,b\nc,d\n", "no column holds numbers"),
        ("\n\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\x01\x81", "not a workbook, nor text|NUL character"),
        (b"PK\x03\x04 and no more", "not a workbook"),
        (lambda: "1,2\n" * 1_000_200, "limit of 1,000,000 rows"),
        (lambda: ("1," * 1001 + "1\n") * 3, "limit of 1,000 columns"),
        (lambda: bytes(51 * 2**20), "limit of 50 MB"),
        (zip_bomb, "unpacks to 210 MB"),
        (far_corner, "too far out"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(content, message):
    with pytest.raises(ValueError, match=message):
        read(content() if callable(content) else content)


FORMATS = {
    "som_pak": "2 hexa 4 4 bubble\n#n a b\n1.5 2 cat\nx 9 owl\n3 4 red fox\n",
    "lrn": "# mine\n% 2\n% 3\n% 9\t1\t1\n% Key\ta\tb\n7\t1.5\t2\n9\t3\t4\n",
    "arff": "% mine\n@RELATION r\n@attribute a real\n@attribute 'b' NUMERIC\n@attribute c {1,2}\n"
    "@data\n1.5,2,1\n?,9,1\n3, 4, 2\n",
    "tsplib": "NAME: t\nDIMENSION : 2\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n"
    "1 1.5 2\n 2 3e0 4\nEOF\n",
}


@pytest.mark.parametrize("name", FORMATS)
def test_the_fields_own_formats(name):
    assert read(FORMATS[name]).values.tolist() == [[1.5, 2], [3, 4]]


@given(st.sampled_from([CLEAN, SEMICOLONS, *FORMATS.values()]), st.data())
def test_a_damaged_file_gives_a_message_or_a_finite_table(text, data):
    for _ in range(3):
        at = data.draw(st.integers(0, len(text)))
        text = (
            text[:at]
            + data.draw(st.text('\n,;\t "%#@1.', max_size=3))
            + text[at + data.draw(st.integers(0, 9)) :]
        )
    with suppress(ValueError):
        table = read(text)
        assert np.isfinite(table.values).all()
        assert table.values.shape == (len(table.row_numbers), len(table.columns))


@pytest.mark.parametrize(
    ("name", "shape", "labels"),
    [
        ("penguins.csv", (342, 5), ["species", "island", "sex"]),
        ("iris.data", (150, 4), ["label"]),
        ("animals13.dat", (16, 13), ["label"]),
        ("Hepta.lrn", (212, 3), []),
        ("twodiamonds.arff", (800, 2), ["class"]),
        ("berlin52.tsp", (52, 2), []),
    ],
)
def test_public_files_read_as_their_makers_meant(name, shape, labels):
    if not (file := Path(__file__).parents[2] / "shared" / "data" / name).exists():
        pytest.skip("needs the public sample files beside the project")
    table = somviz.read_table(file)
    assert (table.values.shape, list(table.labels)) == (shape, labels)
    if name == "berlin52.tsp":
        assert 7542 <= somviz.tours(table, seeds=20)[0].length <= 1.05 * 7542
