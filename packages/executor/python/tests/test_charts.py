import matplotlib
import matplotlib.pyplot as plt
import pandas as pd
import pytest
import seaborn as sns
from pyvet_runtime.cell import figures
from pyvet_runtime.cell.charts import describe_figure

matplotlib.use("agg")
figures.watch_matplotlib()

DAYS = pd.date_range("2024-03-01", periods=2)
TABLE = pd.DataFrame({"k": ["a", "b"], "n": [3, 5], "m": [1, 2], "g": ["u", "v"]})
BY_KEY = [("a", 3), ("b", 5)]
BY_DAY = [("2024-03-01", 3), ("2024-03-02", 5)]

CASES = {
    "line": (lambda: plt.plot([1, 2], [3, None], label="n"), [("line", "n", [(1, 3), (2, None)])]),
    "dates": (lambda: plt.plot(DAYS, [3, 5]), [("line", "", BY_DAY)]),
    "pandas dates": (lambda: pd.Series([3, 5], DAYS).plot(label="n"), [("line", "n", BY_DAY)]),
    "pandas labels": (lambda: TABLE.plot(x="k", y="n"), [("line", "n", BY_KEY)]),
    "bar": (lambda: plt.bar(["a", "b"], [3, 5], yerr=1), [("bar", "", BY_KEY)]),
    "years": (lambda: plt.bar([2020, 2021], [3, 5]), [("bar", "", [(2020, 3), (2021, 5)])]),
    "barh": (lambda: plt.barh(["a", "b"], [3, 5]), [("barh", "", [(3, "a"), (5, "b")])]),
    "stacked": (
        lambda: TABLE.plot.bar(x="k", stacked=True),
        [("bar", "n", BY_KEY), ("bar", "m", [("a", 1), ("b", 2)])],
    ),
    "grouped": (
        lambda: TABLE.plot.bar(x="k"),
        [("bar", "n", BY_KEY), ("bar", "m", [("a", 1), ("b", 2)])],
    ),
    "seaborn hue": (
        lambda: sns.barplot(TABLE, x="k", y="n", hue="g"),
        [("bar", "u", [("a", 3)]), ("bar", "v", [("b", 5)])],
    ),
    "scatter": (lambda: plt.scatter([1], [2]), [("scatter", "", [(1, 2)])]),
    "histogram": (lambda: plt.hist([0, 0, 4], 2), [("histogram", "", [(1, 2), (3, 1)])]),
    "pie": (lambda: plt.pie([3, 5], labels=["a", "b"]), [("pie", "", BY_KEY)]),
    "area": (lambda: plt.fill_between([1, 2], [3, 5]), [("area", "", [(1, 3), (2, 5)])]),
    "box": (
        lambda: sns.boxplot(x=["a"] * 5, y=[1, 2, 3, 4, 5]),
        [("box", "", [("a", n) for n in range(1, 6)])],
    ),
    "image": (lambda: plt.imshow([[7], [8]]), [("heatmap", "", [(0, 0, 7), (0, 1, 8)])]),
    "heatmap": (
        lambda: sns.heatmap(TABLE.set_index("k")[["n"]]),
        [("heatmap", "", [("n", "a", 3), ("n", "b", 5)])],
    ),
}


@pytest.fixture(autouse=True)
def _close():
    yield
    plt.close("all")


@pytest.mark.parametrize("name", CASES)
def test_series(name):
    draw, expected = CASES[name]
    draw()
    series = describe_figure(plt.gcf())["series"]
    found = [(s["kind"], s["label"], [tuple(p.values()) for p in s["points"]]) for s in series]
    assert found == expected


def test_texts_of_twin_axes():
    figure, left = plt.subplots()
    left.bar(["a"], [1], label="revenue")
    left.set(title="Year", xlabel="product", ylabel="EUR")
    right = left.twinx()
    right.plot(["a"], [2], label="margin")
    right.set_ylabel("%")
    figure.legend()
    chart = describe_figure(figure)
    assert (chart["title"], chart["xLabel"], chart["yLabel"]) == ("Year", "product", "EUR")
    assert chart["legend"] == ["revenue", "margin"]
    assert [chart["axes"][s["axes"]]["yLabel"] for s in chart["series"]] == ["EUR", "%"]
    assert chart["series"][1]["points"] == [{"x": "a", "y": 2}]


def test_a_long_series_is_thinned_and_says_so():
    plt.plot(range(50_000))
    [series] = describe_figure(plt.gcf())["series"]
    assert (series["pointCount"], len(series["points"])) == (50_000, 10_000)
    assert series["points"][-1] == {"x": 49_999, "y": 49_999}


def test_empty_axes_are_blank():
    assert describe_figure(plt.subplots()[0]) is None
