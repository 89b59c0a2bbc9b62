"""No row is lost without evidence, and what a format declares beats any guess."""

import bz2
import gzip
import io
import lzma
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from engine.api import Experiment, Problem, load_dataset
from engine.data.choosing import choose, dataset_from
from engine.data.pictures import read_picture
from engine.data.reading import limits
from engine.data.table import Role
from engine.data.target import Target
from tests.engine.test_reading import cells, read

CASES = Path(__file__).parents[1] / "fixtures" / "cases"


def dataset(text, need=Target.CLASSES, columns=(), **reading):
    table = read(text, **reading)
    return dataset_from(table, choose(table, need, columns), need)


def said(data):
    return " ".join(map(str, data.notes))


@pytest.mark.parametrize(
    ("name", "need", "rows", "inputs", "classes"),
    [
        ("class_named_average.csv", "classes", 425, "a b", 3),
        ("quotes_late.tsv", "text", 600, None, 2),
        ("hashtag_first_no_header.tsv", "text", 40, None, 2),
        ("class_named_NA.csv", "classes", 60, "a b", ("AS", "EU", "NA")),
        ("two_classes_gbk.csv", "classes", None, None, ("女", "男")),
        ("index_saved_thrice.csv", "classes", 60, "a b", 2),
        ("codes_with_letters.csv", "number", 40, "father mother", 0),
        ("declared_classes.arff", "classes", 21, "a b", ("AS", "EU", "NA")),
        ("flags_with_attributes.tab", "classes", None, "a b", ("no", "yes")),
        ("merged_labels.xlsx", "classes", 30, "a b", 3),
        ("far_empty_cell.xlsx", "classes", 20, "a b", 2),
        ("hidden_rows.xlsx", "number", 20, "x", 0),
        ("table.csv.gz", "classes", 60, None, 2),
        ("table.csv.zip", "classes", 60, None, 2),
    ],
)
def test_a_case_gives_its_right_value(name, need, rows, inputs, classes):
    data = load_dataset(CASES / name, need)
    assert (data.rows_skipped, data.rows_left_out) == (0, 0)
    assert rows in (None, len(data)) and inputs in (None, " ".join(data.columns))
    assert classes in (data.classes, len(data.classes))


def test_the_row_names_that_r_leaves_after_a_filter():
    data = load_dataset(CASES / "r_rownames_after_filter.csv", "number")
    run = Experiment("regression", data, solver="exact", test_share=0)
    run.advance()
    assert run.report()["weights"] == pytest.approx([1, 2])
    assert cells(read("a b\n3 1.5 2\n7 2.5 4\n9 1 1\n"))["a"] == ["1.5", "2.5", "1"]


GRADES = "grade,a,b\n" + "Good,1,10\nPoor,2,30\nGood,4,20\nPoor,6,40\n" * 3


@pytest.mark.parametrize(
    ("foot", "rows"),
    [
        ("Average,3,7\nAverage,3.25,25\n", 14),
        ("Total,3,7\nGood,1,1\nTotal,40,300\n", 15),
        ("Average,3,7\n", 13),
        ("Total,3,7\n", 13),
        ("Average,3.3,25\n", 12),
        ("Total,39,300\n", 12),
        ("Median,3,25\n", 12),
        ("Total,39,300\nSource: a book\n", 12),
        ("Source: a book\n\nTotal,39,300\n", 12),
    ],
)
def test_among_classes_a_summary_must_add_up(foot, rows):
    assert len(read(GRADES + foot)) == rows


def test_a_row_that_may_be_a_summary_is_named():
    assert "Line 14 may be a summary" in said(read(GRADES + "Average,3,7\n"))


def test_a_cut_last_row_is_no_remark():
    with pytest.raises(Problem, match="Line 5 is too short"):
        read("name,a,b,c,d\nAda,1,2,3,4\nBo,1,2,3,5\nCy,1,2,3,6\nDi,1\n")


@pytest.mark.parametrize("mark", ["#", "%", "//"])
@pytest.mark.parametrize("labels", [("1", "0"), ("up", "down")])
@pytest.mark.parametrize("top", ["", "text\tlabel\n", "# made today\ntext\tlabel\n"])
@pytest.mark.parametrize("every", [1, 3])
def test_a_line_with_the_tables_shape_is_no_comment(mark, labels, top, every):
    texts = [f"{mark * (row % every == 0)}tag is number {row} today" for row in range(12)]
    table = read(top + "".join(f"{text}\t{labels[at % 2]}\n" for at, text in enumerate(texts)))
    assert (table.columns[0].levels, table.left_out) == (tuple(texts), top.count("#"))


@pytest.mark.parametrize("labels", [("1", "0"), ("up", "down")])
@pytest.mark.parametrize("first", [0, 5, 400])
def test_two_stray_quotation_marks_swallow_no_rows(labels, first):
    texts = [f"day {row} was fine" for row in range(420)]
    texts[first], texts[first + 3] = '"so it began', 'and ended"'
    text = "text\tlabel\n" + "".join(f"{each}\t{labels[at % 2]}\n" for at, each in enumerate(texts))
    assert cells(table := read(text))["text"] == texts and f"Line {first + 2} " in said(table)
    with pytest.raises(Problem, match=f"Line {first + 2} has a quot.* up to line {first + 5}"):
        read(text.replace("\t", ","), separator=",")


def test_a_review_of_two_lines_with_commas_is_one_row():
    rows = '"Well, well\nit was good",up\n"Oh, no\nit was bad",down\n' * 9
    assert len(read("text,label\n" + rows)) == 18


def test_na_is_a_name_in_quotes_or_by_choice():
    rows = '1,"EU"\n2,"NA"\nNA,"AS"\n4,NA\n5,"AS"\n'
    assert cells(read("a,b\n" + rows))["b"] == ["EU", "NA", "AS", "", "AS"]
    assert cells(read('a,b\n"1","EU"\n"NA","NA"\n"3","AS"\n'))["b"] == ["EU", "", "AS"]
    bare = "a,class\n" + rows.replace('"', "")
    assert "“NA” in “class” is read as missing" in said(dataset(bare))
    kept = dataset(bare, keep=("NA",))
    assert (kept.classes, kept.rows_skipped) == (("AS", "EU", "NA"), 1)


@pytest.mark.parametrize("names", [",Unnamed: 0.1,Unnamed: 0", '"",X.1,X', "level_0,index,n"])
def test_no_row_counter_is_an_input(names):
    rows = "".join(f"{n},{n},{n},{n * 7 % 5},{n % 3}.5,{'xy'[n // 10]}\n" for n in range(20))
    assert dataset(f"{names},a,b,label\n{rows}").columns == ("a", "b")


def measurements(*odd):
    firsts = [*odd, *range(30, 30 + 2 * (60 - len(odd)), 2)]
    return "a;b;c\n" + "".join(f"{a};{at % 7};{at * at}\n" for at, a in enumerate(firsts))


@pytest.mark.parametrize(
    ("odd", "inputs", "skipped"),
    [(["136A"], "b", 0), (["lost"], "a b", 1), (["inf"], "a b", 1), (["1", *["<5"] * 9], "b", 0)],
)
def test_a_column_that_nobody_chose_refuses_nothing(odd, inputs, skipped):
    data = dataset(measurements(*odd), Target.NUMBER)
    assert (" ".join(data.columns), data.rows_skipped) == (inputs, skipped)
    assert f"“{odd[-1]}” on line" in said(data)
    with pytest.raises(Problem, match="in the column “a”"):
        dataset(measurements(*odd), Target.NUMBER, ["a"])


def test_nor_does_a_huge_number_an_unclear_one_or_a_lack_of_rows():
    assert dataset(measurements("1e200"), Target.NUMBER).columns == ("b",)
    assert len(dataset(measurements("1,234"), Target.NUMBER, ["b"])) == 60
    assert dataset("a,b,c\n1.5,,3\n,2,5\n4,,1\n,3,9\n", Target.OPTIONAL).columns == ("a", "c")


ARFF = "@relation r % one\n@attribute a real\n@attribute s string\n"
ARFF += "@attribute c {no,No,'?'}%two\n@data\n"


def test_arff_declares_its_values():
    table = read(ARFF + "1,007,no%x\n2,NA,No\n?,?,'?'\n4,8,?\n5,9,other\n")
    assert cells(table) == {
        "a": ["1", "2", "", "4", "5"],
        "s": ["007", "NA", "", "8", "9"],
        "c": ["no", "No", "?", "", "other"],
    }
    assert dataset(ARFF + "1,a,no\n2,b,No\n" * 3).classes == ("No", "no")
    assert "“x” is no declared value" in said(dataset(ARFF + "1,a,no\n2,b,x\n" * 3))


@pytest.mark.parametrize("row", ["1,a,no,{5}", "{0 1, 1 a}, {0.5}"])
def test_arff_row_weights_are_named(row):
    with pytest.raises(Problem, match=r"Line 6 .* row weights"):
        read(ARFF + row + "\n")


def test_orange_declares_its_flags_values_and_gaps():
    head = "w\ta\tn\tk\tg\nc\tcontinuous\tstring\tNA E\\ U\td\nweight\tunit=cm\t\tclass x=1\n"
    table = read(head + "1\t2\t007\tNA\t~\n1\t~\t8\tE U\n2\t3\n")
    assert cells(table) == {
        "w": ["1", "1", "2"],
        "a": ["2", "", "3"],
        "n": ["007", "8", ""],
        "k": ["NA", "E U", ""],
        "g": ["", "", ""],
    }
    assert [table.columns[at].role for at in (0, 1, 3)] == [Role.ASIDE, Role.UNSTATED, Role.TARGET]
    data = dataset("w#w,C#a,b,Dc#k,mC#m\n1,2,3,0,5\n2,~,4,1,6\n2,5,4,1\n3,1,1,0,2\n")
    assert (data.columns, data.target, len(data)) == (("a", "b"), "k", 3)


@pytest.mark.parametrize("word", [" Total", " subtotal", " 汇总", "小计"])
def test_a_spreadsheets_subtotals_are_left_out_with_a_note(word):
    groups = "".join(f"{name},1,2\n{name},3,4\n{name}{word},4,6\n" for name in ("Mint", "Sage"))
    table = read(f"herb,a,b\n{groups}Grand Total,8,12\n")
    assert cells(table)["herb"] == ["Mint", "Mint", "Sage", "Sage"]
    assert table.left_out == 3 and f"Mint{word}" in " ".join(map(str, table.notes))


def test_a_class_that_only_ends_like_a_subtotal_is_data():
    rows = "Tea,1,2\nFresh Total,3,4\nFresh,5,6\nFresh Total,7,9\nTea,2,2\n" * 3
    assert len(read("brand,a,b\n" + rows)) == 15


def test_merged_cells_fill_down_wherever_the_table_starts():
    book = openpyxl.Workbook()
    for at, row in enumerate([["Study"], ["k", "a"], ["p", 1], [None, 2], ["q", 3], [None, 4]], 3):
        for place, value in enumerate(row, 2):
            book.active.cell(at, place, value)
    for span in ("B3:C3", "B5:B6", "B7:B8"):
        book.active.merge_cells(span)
    book.active["XFD900000"].number_format = "0.0"
    book.save(file := io.BytesIO())
    assert cells(read(file.getvalue())) == {"k": list("ppqq"), "a": list("1234")}


def zipped(**files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def open_document(**sheets):
    """Each sheet is a list of rows, and each row the XML of its cells."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table")
    )
    tables = "".join(
        f'<table:table table:name="{name}">{"".join(rows)}</table:table>'
        for name, rows in sheets.items()
    )
    files = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f"<office:document-content {spaces}>{tables}</office:document-content>",
    }
    return zipped(**files)


ODS_ROW = "<table:table-row>{}</table:table-row>".format
ODS_CELL = '<table:table-cell office:value-type="float" office:value="{}" {}/>'.format


def test_an_opendocument_sheet_is_no_packed_table():
    rows = [ODS_ROW(ODS_CELL(n, "") + ODS_CELL(n * n, "")) for n in (2, 3, 5)]
    assert cells(read(open_document(One=rows)))["Column 2"] == ["4", "9", "25"]


def test_merged_cells_fill_down_in_an_opendocument_sheet():
    margin, covered = (
        '<table:table-cell table:number-columns-repeated="2"/>',
        "<table:covered-table-cell/>",
    )
    above = '<table:table-row table:number-rows-repeated="3"><table:table-cell/></table:table-row>'
    firsts = [ODS_CELL(7, 'table:number-rows-spanned="3"'), covered, covered, ODS_CELL(8, "")]
    rows = [
        ODS_ROW(margin + first + ODS_CELL(n / 2, ""))
        for n, first in enumerate([*firsts, "<table:table-cell/>"])
    ]
    cover = [ODS_ROW(margin + ODS_CELL(1, 'table:number-rows-spanned="99"'))]
    table = read(open_document(Cover=cover, Data=[above, *rows]))
    assert np.array_equal(table.columns[0].values, [7, 7, 7, 8, np.nan], equal_nan=True)


def zipped_on_a_mac(raw):
    return zipped(**{"a/": "", "a/t.csv": raw, "__MACOSX/a/._t.csv": "x"})


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress, lzma.compress, zipped_on_a_mac])
def test_a_packed_table_opens_within_the_limits(pack, monkeypatch):
    raw = pack(GRADES.encode() + b"Good,1,1\n" * 999)
    assert len(read(raw)) == 1011
    with pytest.raises(Problem, match="cannot be unpacked"):
        read(raw[:-30])
    monkeypatch.setattr(limits, "MOST_BYTES", 2000)
    with pytest.raises(Problem, match="unpacks to more"):
        read(raw)


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        ((CASES / "libsvm.txt").read_bytes(), "LIBSVM"),
        (b"+1 3:1\n-1 2:0.5 10:1e-3\n+1 4:1 7:1\n", "LIBSVM"),
        (b'[\n {"a": 1, "b": 2}\n]', "JSON"),
        (zipped(a="1,2", b="3,4"), "holds 2 files"),
    ],
)
def test_another_format_is_named(raw, words):
    with pytest.raises(Problem, match=words):
        read(raw)


def test_times_of_day_are_no_libsvm():
    assert len(read("1 08:30 17:00\n2 09:15 17:30\n3 10:00 18:00\n")) == 3


@pytest.mark.parametrize(
    ("name", "levels"), [("float32.tif", range(0, 256, 17)), ("grey16_big_endian.tif", [40, 200])]
)
def test_deep_pictures_keep_their_grey_levels(name, levels):
    assert np.unique(read_picture(CASES / name).x).tolist() == list(levels)


@pytest.mark.parametrize(
    ("kind", "given", "levels"),
    [
        ("f4", [0, 100, 255], [0, 100, 255]),
        ("f4", [-1, np.nan, 4], [0, 0, 255]),
        ("i4", [0, 2**30, 2**28], [0, 255, 64]),
        ("u2", [0, 257, 65_535], [0, 1, 255]),
    ],
)
def test_other_depths(tmp_path, kind, given, levels):
    Image.fromarray(np.array([given], kind)).save(tmp_path / "a.tif")
    data = read_picture(tmp_path / "a.tif")
    assert data.x[:, 0].tolist() == levels and "Grey levels from" in said(data)


def test_the_cells_stay_as_they_are_written():
    table = read('a,b\n007,"NA"\n 1.50 ,2024-01-02\nTotal,9\n'.replace("Total,9", "Source"))
    assert [each.written() for each in table.columns] == [["007", "1.50"], ["NA", "2024-01-02"]]


NUMBERS = st.sampled_from(["1", "2.5", "-3", "40", "7", "8.25", "", "NA", "oops", "12A"])
LABELS = st.sampled_from(["a", "b", "Average", "Total", "Max", "#tag", "% up", "NA", "", "x y"])
ROWS = st.tuples(LABELS, NUMBERS, NUMBERS) | st.sampled_from([("# part",), ("Source: a book",), ()])


@settings(max_examples=300, derandomize=True)
@given(
    st.lists(st.sampled_from([("Study",), ("# made", "today"), ()]), max_size=2),
    st.sampled_from([[], [("kind", "u", "v")], [("kind", "u", "v"), ("", "cm", "kg")]]),
    st.lists(ROWS, max_size=40),
    st.sampled_from(",;\t"),
)
def test_rows_used_skipped_and_left_out_add_up_to_the_file(top, header, rows, separator):
    rows = [*top, *header, *[("a", "1", "2"), ("b", "3", "5")] * 4, *rows]
    try:
        table = read("".join(separator.join(row) + "\n" for row in rows))
    except Problem as problem:
        assert rows[problem.message.values["line"] - 1] == ("Source: a book",)
        return
    data = dataset_from(table, choose(table, Target.OPTIONAL), Target.OPTIONAL)
    filled = {line for line, row in enumerate(rows, 1) if any(row)}
    assert len(data) + data.rows_skipped + data.rows_left_out == len(filled) - bool(header)
    unsaid = filled - set(table.lines) - {note.values.get("line") for note in data.notes}
    assert len(unsaid) == bool(header) or data.rows_left_out > 20
    assert bool(data.rows_skipped) == ("Rows skipped" in said(data))
