"""A lab by clicks alone: open a table, compare the families, adopt the best, and predict."""

import csv
import runpy

import pandas as pd
import pytest
from scipy.io import arff

from engine.studies import comparing
from tests.loans import INPUTS, loans
from tests.playground.test_compare import rows_of

MOST_FRAMES = 100_000


def lab(user, table, applicants, folder, folds):
    """Gives the comparison's means by family. The applicants' file has no target."""
    user.menu("File", "Open data…", dialogs=[table])
    user.click(user.window.importer.dialog.use)
    compare = user.open_panel("Compare")
    user.pick(compare.folds, f"{folds} folds")
    user.wait(MOST_FRAMES)
    means = {each.name: each.mean for each in compare.result.standings}
    assert None not in means.values() and "best" in compare.verdict.text()
    assert len(rows_of(compare)) == len(user.state.settings.families) + 1
    user.click(compare.use_best)
    user.wait(MOST_FRAMES)
    run = user.session.experiment
    assert run.settings.model == max(means, key=means.get)

    predict = user.open_panel("Predict")
    for field, name in zip(predict.one.fields, run.data.columns, strict=True):
        cell = applicants[name][0]
        if run.data.categories(field.column):
            user.pick(field.choice, cell)
        else:
            user.type_into(field.box, f"{cell:g}")
    typed = predict.one.answer.text()
    assert user.tab.lower_deck.current.sheet.text().splitlines()[-1].startswith(typed)

    applicants[applicants.columns[::-1]].to_csv(folder / "applicants.csv", index=False)
    user.answering(predict.open.click, folder / "applicants.csv")
    user.wait()
    user.answering(predict.many.export.click, folder / "answers.csv")
    rows = list(csv.DictReader((folder / "answers.csv").open(encoding="utf-8-sig")))
    assert [row["prediction"] for row in rows] == run.predict(applicants)["predictions"]
    assert rows[0]["prediction"] == typed and len(rows) == len(applicants)

    user.menu("File", "Export as Python with scikit-learn…", dialogs=[folder / "model.py"])
    assert len(runpy.run_path(str(folder / "model.py"))["table"]) == len(run.data)
    return means | {"baseline": compare.result.baseline.mean}


def test_a_lab_on_made_up_loans(open_app, tmp_path, monkeypatch):
    monkeypatch.setattr(comparing, "USUAL_UPDATES", 200)
    loans()[[*INPUTS, "risk"]].to_csv(tmp_path / "loans.csv", index=False)
    user = open_app("classifier")
    means = lab(user, tmp_path / "loans.csv", loans(12, 1)[INPUTS], tmp_path, 2)
    assert means["linear"] > means["baseline"] + 0.2


def test_a_lab_on_german_credit(open_app, tmp_path, real_files):
    table = pd.DataFrame(arff.loadarff(real_files / "credit-g.arff")[0][:12]).drop(columns="class")
    applicants = table.map(
        lambda cell: cell.decode().strip("'") if isinstance(cell, bytes) else cell
    )
    means = lab(open_app("classifier"), real_files / "credit-g.arff", applicants, tmp_path, 5)
    assert means["linear"] == pytest.approx(0.750, abs=0.02)
    assert means["baseline"] == pytest.approx(0.700)
