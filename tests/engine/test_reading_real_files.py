"""Tables as spreadsheets, Weka and the app itself save them."""

import numpy as np
import pytest

from engine.data.dataset import Dataset
from engine.data.reading import read_table
from engine.workspace.experiment import Experiment
from playground.export.tables import POINTS, export_table
from tests.engine.test_reading import cells, read

CHINESE = (
    "身高,体重,类别 年龄,收入,标签 x,y,类别 长,宽,高 面积,房间数,价格 温度,湿度,风速 语,数,外 "
    "时间(s),速度(m/s),组 学号,成绩,等级 特征1,特征2,标签 a,b,是否 温度℃,压力,产量 GDP,人口,省份"
)
WESTERN = (
    "température,x,y café,prix,n Größe,Gewicht,Klasse price(€),area,n "
    "area(m²),rooms,price preço,área,região vægt,højde,køn città,età,n größe,maß,n"
)


@pytest.mark.parametrize(("encoding", "headers"), [("gbk", CHINESE), ("cp1252", WESTERN)])
def test_a_short_header_over_numbers_keeps_its_names(encoding, headers):
    for header in headers.split():
        table = read((header + "\r\n" + "170.5,65.2,1\r\n" * 40).encode(encoding))
        assert list(cells(table)) == header.split(",")


@pytest.mark.xfail(strict=True, reason="charset-normalizer takes so few letters for another code")
@pytest.mark.parametrize(
    ("encoding", "name", "word"),
    [("cp1252", name, "y") for name in ("T(°C)", "año", "µg")]
    + [("utf-8", "a", word) for word in ("да", "Łódź", "✓")],
)
def test_a_lone_short_word_keeps_its_letters(encoding, name, word):
    table = read((f"{name},b\n" + f"1.5,{word}\n2.5,x\n" * 20).encode(encoding))
    assert list(cells(table)) == [name, "b"] and cells(table)["b"][0] == word


@pytest.mark.parametrize(
    ("encoding", "classes"),
    [(each, "男 女") for each in ("utf-8", "utf-16", "utf-16-le", "gbk")]
    + [("gbk", "是 否"), ("gbk", "好瓜 坏瓜"), ("cp1252", "süß sauer"), ("cp1252", "Größe a")],
)
@pytest.mark.parametrize("plain_rows", [0, 50_000])
def test_two_class_names_are_enough_wherever_they_stand(encoding, classes, plain_rows):
    words = ["a"] * plain_rows + classes.split() * 20
    table = read(("x,kind\n" + "".join(f"1.5,{word}\n" for word in words)).encode(encoding))
    assert cells(table)["kind"] == words


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("gbk", "男"), *(("cp1252", name) for name in ("Größe", "T(°C)", "año", "µg"))],
)
def test_a_name_that_is_valid_in_two_encodings_is_quoted_and_the_numbers_hold(encoding, name):
    raw = (f"{name},b\n" + "1.5,1\n2.5,2\n" * 20).encode(encoding)
    table = read(raw)
    assert table.columns[0].values.tolist() == [1.5, 2.5] * 20
    assert f"“{table.columns[0].name}” looks garbled" in str(table.notes[0])
    chosen = read(raw, encoding=encoding)
    assert list(cells(chosen)) == [name, "b"] and not chosen.notes
    assert not read(raw.decode(encoding)).notes


@pytest.mark.parametrize(
    "written",
    [
        ['"$1,234.50 "', "($4.00)", " $-   "],
        ['" $ 1,234.50 "', " $ (4.00)", " $ -   "],
        ["CHF 1'234.50", "CHF -4.00", "CHF 0.00"],
        ["R$ 1.234,50", "-R$ 4,00", "R$ 0,00"],
        ["1.234,50 €", "-4,00 €", " -   € "],
    ],
)
def test_money(written):
    table = read("n;price\n" + "".join(f"1;{cell}\n" for cell in written))
    assert cells(table)["price"] == ["1234.5", "-4", "0"]


@pytest.mark.parametrize(
    ("foot", "kept"),
    [
        ("Average,3\nMax,5\nMin,1\n", []),
        ("Min,1\nMax,5\nMean,3\n", []),
        ("Mittelwert,3\n", []),
        ("Total (4 rows),9\nStd dev,2\n", []),
        ("Max,5\n", ["Max"]),
        ("Max,5\nTotal,9\n", ["Max"]),
    ],
)
def test_statistics_at_the_foot_are_no_rows(foot, kept):
    table = read("name,score\nAda,1\nBo,3\nCy,5\nDi,3\n" + foot)
    assert cells(table)["name"] == ["Ada", "Bo", "Cy", "Di", *kept]
    assert table.left_out == foot.count("\n") - len(kept)


def test_a_header_with_merged_cells():
    table = read("Sepal,,Petal,,kind\nlength,width,length,width,\n" + "5.1,3.5,1.4,0.2,a\n" * 4)
    assert ",".join(cells(table)) == "Sepal length,Sepal width,Petal length,Petal width,kind"


def test_a_header_with_cells_merged_downward_too():
    table = read("kind,Leaf,,height\nkind,length,width,height\n" + "a,5.1,3.5,1.4\n" * 4)
    assert ",".join(cells(table)) == "kind,Leaf length,Leaf width,height" and not table.left_out


def test_a_remark_after_an_arff_row():
    head = "@relation r\n@attribute a real\n@attribute c {x,'5 %'}\n@data\n"
    assert cells(read(head + "1,x % checked\n2,'5 %'\n"))["c"] == ["x", "5 %"]


def test_an_exported_table_reads_back(tmp_path):
    x, names, classes = np.arange(24.0).reshape(12, 2) / 7, ("=1+1", "-x"), ("@a", "+")
    data = Dataset(x, names, labels=np.arange(12) % 2, classes=classes, target="<b>x</b>")
    export_table(Experiment("classifier", data), POINTS, tmp_path / "points.csv")
    columns = {column.name: column for column in read_table(tmp_path / "points.csv").columns}
    np.testing.assert_allclose(np.transpose([columns[name].values for name in names]), x, 1e-14)
    assert tuple(map(columns["<b>x</b>"].cell, (0, 1))) == classes


def test_the_tabs_that_guard_exported_text_are_no_separators():
    table = read('"\t=1+1","\t=2"\r\n"\t=a","\t=c"\r\n"\t=d","\t+"\r\n')
    assert cells(table) == {"=1+1": ["=a", "=d"], "=2": ["=c", "+"]}


LETTER = "Dear Sir or Madam\n\nwe have 3 offers, and 2 are new; see\tbelow\n1 2 3\n-----\nBye"


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("place", [0, 1, 2])
@pytest.mark.parametrize(("text", "count"), [("red\nripe", 3), (LETTER, 99), (LETTER * 30, 30)])
def test_every_row_may_hold_line_breaks(separator, place, text, count):
    names, row = ["a", "b"], ["1.5", "2"]
    names.insert(place, "text")
    row.insert(place, f'"{text}"')
    table = read(separator.join(names) + "\n" + (separator.join(row) + "\n") * count)
    assert cells(table) == {"a": ["1.5"] * count, "b": ["2"] * count, "text": [text] * count}
