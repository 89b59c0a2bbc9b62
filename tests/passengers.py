"""A made-up table with columns of every kind. Who survives depends on `sex`, and then `pclass`."""

import numpy as np
import pandas as pd


def passengers(rows=300):
    random = np.random.default_rng(1)
    pclass, is_male = random.integers(1, 4, rows), random.random(rows) < 0.6

    def with_gaps(values, share):
        return pd.Series(values).mask(random.random(rows) < share)

    return pd.DataFrame(
        {
            "id": np.arange(rows) + 1,
            "survived": (3.5 - 3 * is_male - 1.2 * pclass + random.logistic(size=rows) / 2 > -0.8)
            * 1,
            "pclass": pclass,
            "name": [f"Passenger {row}" for row in range(rows)],
            "sex": np.where(is_male, "male", "female"),
            "age": with_gaps(random.integers(1, 70, rows), 0.2),
            "fare": (random.exponential(20, rows) + 20 / pclass).round(2),
            "deck": with_gaps(random.choice(list("ABC"), rows), 0.8),
            "port": with_gaps(random.choice(list("CQSS"), rows), 0.02),
            "alone": random.random(rows) < 0.5,
            "booked": (np.datetime64("1912-01-01") + random.integers(0, 99, rows)).astype(str),
        }
    )


def without_complete_rows():
    """Each row lacks `age`, `fare` or `sex`."""
    table = passengers()
    for first, name in enumerate(("age", "fare", "sex")):
        table.loc[first::3, name] = None
    return table
