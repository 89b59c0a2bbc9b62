"""A run's model as a scikit-learn pipeline, with its rows in a CSV file beside it."""

import re
from collections.abc import Sequence
from math import comb
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from engine.data.splitting import Split
from engine.data.table import distinct_names
from engine.maths.features import Code, Feature, Indicator, Monomial
from engine.steppers.trainer.design import column_features
from engine.steppers.trainer.learner import call
from engine.steppers.trainer.state import TrainerState
from engine.words import Message, Problem
from engine.workspace.atomic import replacing
from engine.workspace.experiment import Experiment
from engine.workspace.spreadsheet import write_table

_LINE = 84
_SCRIPT = '''"""A model of ML Playground as a scikit-learn pipeline, on the same training rows.

Its figures may differ where training draws random numbers, breaks ties or stops early.
"""

from pathlib import Path

import pandas as pd
from sklearn import {modules}
{preamble}
{lists}inputs, target = {inputs}, {target!r}

table = pd.read_csv(
    Path(__file__).with_name({file!r}),
    header=0,
    names=[*inputs, target, {split!r}],
    dtype=dict.fromkeys({words}, str),
    keep_default_na=False,
    na_values=[""],
)
train, test = (table[table[{split!r}] == part] for part in ("train", "test"))

columns = compose.make_column_transformer(
{parts}    sparse_threshold=0,
)
model = pipeline.make_pipeline(
    columns,
    {estimator},
)
model.fit(train[inputs], train[target])

for name, rows in (("train", train), ("test", test)):
    if len(rows):
        print(name, "{metric}", metrics.{function}(rows[target], model.predict(rows[inputs])))
'''


class _Group(NamedTuple):
    """Columns of the file, by name, that go through the same steps."""

    name: str
    columns: dict[str, Any]
    steps: list[str]


def _listed(names: Sequence[str]) -> str:
    """Through `repr`, so that no name can become code."""
    if len(line := repr(list(names))) < _LINE - 12:
        return line
    lines = [""]
    for name in map(repr, names):
        lines += [""] * (len(lines[-1]) + len(name) > _LINE)
        lines[-1] += f" {name},"
    return "[\n" + "".join(f"   {line}\n" for line in lines if line) + "]"


def _is_column(feature: Feature) -> bool:
    return isinstance(feature, Monomial) and len(feature.columns) == 1 and not feature.centres


def _degree(plain: list[Feature], derived: list[Feature]) -> int:
    """Of the polynomial whose terms these are; 1 if they are not."""
    degree = max((len(each.columns) for each in derived), default=1)
    are_products = all(isinstance(each, Monomial) and not each.centres for each in derived)
    is_whole = len(plain) + len(derived) == comb(len(plain) + degree, degree) - 1
    used = {column for each in derived for column in each.columns}
    return degree if are_products and is_whole and used <= {e.columns[0] for e in plain} else 1


def _groups(state: TrainerState, names: Sequence[str]) -> list[_Group]:
    design, data, given = state.design, state.data, state.data.given()
    takes_codes = state.settings.family.sklearn_takes_codes
    features = design.features or column_features(data, data.x)  # which a constant model ignores
    coded = [each for each in features if isinstance(each, Indicator | Code)]
    plain = [each for each in features if _is_column(each)]
    derived = [each for each in features if each not in coded and not _is_column(each)]

    def filling(strategy: str) -> list[str]:
        return [call("impute.SimpleImputer", strategy=strategy)] * (data.gaps is not None)

    numbers = {names[each.columns[0]]: each(given) for each in plain}
    steps = filling("median")
    if (degree := _degree(plain, derived)) > 1:
        steps.append(call("preprocessing.PolynomialFeatures", degree=degree, include_bias=False))
    else:  # the pipeline gets these ready made
        numbers |= {each.name(names): each(data.x) for each in derived}
    if design.scaling.mean.any() or (design.scaling.scale != 1).any():
        centring = {} if design.scaling.mean.any() else {"with_mean": False}
        steps.append(call("preprocessing.StandardScaler", **centring))

    switches, categories, has_reference = {}, {}, False
    for at in dict.fromkeys(each.columns[0] for each in coded):
        own, column = [each for each in coded if each.columns[0] == at], given[:, at]
        if data.kind(at).key == "yes_no" and not takes_codes:
            switches[names[at]] = column
            continue
        words = np.array([*data.categories(at), ""], dtype=object)
        categories[names[at]] = words[np.nan_to_num(column, nan=-1).astype(np.intp)]
        seen = np.unique(data.x[design.rows[Split.TRAIN], at])
        has_reference |= isinstance(own[0], Indicator) and len(own) < len(seen)
    dropping = {"drop": "first"} if has_reference else {}
    encoder = call("preprocessing.OneHotEncoder", **dropping, handle_unknown="ignore")
    if takes_codes:
        unseen = {"handle_unknown": "use_encoded_value", "unknown_value": -1}
        encoder = call("preprocessing.OrdinalEncoder", **unseen)
    groups = [
        _Group("numbers", numbers, steps),
        _Group("yes_no", switches, filling("most_frequent")),
        _Group("categories", categories, [*filling("most_frequent"), encoder]),
    ]
    return [group for group in groups if group.columns]


def _part(group: _Group) -> str:
    if len(group.steps) < 2:
        return f"    ({next(iter(group.steps), repr('passthrough'))}, {group.name}),\n"
    steps = "".join(f"            {step},\n" for step in group.steps)
    chain = f"        pipeline.make_pipeline(\n{steps}        ),\n"
    return f"    (\n{chain}        {group.name},\n    ),\n"


def pipeline_state(experiment: Experiment) -> tuple[TrainerState, str]:
    """And its estimator. Raises Problem if scikit-learn has none like it."""
    state = experiment.runnable()
    if not isinstance(state, TrainerState):
        raise Problem("This needs a model of the Classifier or the Regression tab.")
    estimator = state.settings.family.sklearn(state)
    if estimator is None:
        model = Message(state.settings.family.label)
        raise Problem("scikit-learn has nothing like {model} with these settings.", model=model)
    return state, estimator


def export_pipeline(experiment: Experiment, path: Path, replace_data: bool = False) -> None:
    """The rows go to NAME.data.csv. Raises FileExistsError, as `export_script` does."""
    (state, estimator), companion = pipeline_state(experiment), path.with_suffix(".data.csv")
    if companion.exists() and not replace_data:
        raise FileExistsError(companion.name)
    data, is_numeric = state.data, state.settings.predicts_numbers
    *names, target, split = distinct_names([*data.columns, data.target or "y", "split"])
    groups = _groups(state, names)
    columns = {name: cells for group in groups for name, cells in group.columns.items()}
    columns[target] = data.values if is_numeric else np.array(data.classes, object)[data.labels]
    columns[split] = np.array([each.key for each in Split])[state.design.split]
    words = ["*categories"] * (groups[-1].name == "categories") + ["target"] * (not is_numeric)
    lists = [f"{group.name} = {_listed(list(group.columns))}\n" for group in groups]
    parts, (preamble, _, made) = "".join(map(_part, groups)), estimator.rpartition("\n")
    modules = set(re.findall(r"\b([a-z_]+)\.[A-Z]", parts + estimator))
    script = _SCRIPT.format(
        modules=", ".join(sorted(modules | {"compose", "metrics", "pipeline"})),
        file=companion.name,
        lists="".join(lists),
        inputs=" + ".join(group.name for group in groups),
        words=f"[{', '.join(words)}]",
        split=split,
        parts=parts,
        preamble=preamble and f"{preamble}\n",
        estimator=made,
        target=target,
        metric="MSE" if is_numeric else "accuracy",
        function="mean_squared_error" if is_numeric else "accuracy_score",
    )
    with replacing(path) as file:
        file.write(script.encode())
        write_table(columns.items(), companion)  # in here, so that both are written or neither
