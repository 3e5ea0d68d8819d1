import io

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import seaborn as sns
from PIL import Image, ImageFilter
from pyvet_runtime.cell.pictures import picture_of

matplotlib.use("agg")

TABLE = pd.DataFrame({"k": ["a", "b", "c"], "n": [3, 5, 4], "m": [1e7, 2e7, 4e7]})

# Each with its settings, and how often it is drawn.
CASES = {
    "bar": (lambda: TABLE.plot.bar(x="k", title="Units"), {}, 1),
    "pie": (lambda: plt.pie([3, 5], labels=["a", "b"]), {}, 1),
    "colour bar": (lambda: sns.heatmap(TABLE[["n", "m"]], annot=True), {}, 1),
    "three dimensions": (lambda: plt.subplot(projection="3d").plot([1, 2], [3, 4], [5, 6]), {}, 1),
    "animated": (lambda: plt.bar([1], [2], animated=True), {}, 1),
    "margin past the edge": (
        lambda: (plt.figure(facecolor="pink"), plt.plot([1, 2]), plt.tight_layout(pad=0.3)),
        {},
        1,
    ),
    "finer": (lambda: plt.plot([1, 2]), {"figure.dpi": 144, "savefig.pad_inches": 0.5}, 1),
    "legend outside": (lambda: TABLE.plot().legend(loc=(1.2, 0.5)), {}, 2),
    "dense": (lambda: plt.plot(range(20_000)), {}, 2),
    "constrained": (lambda: plt.subplots(2, layout="constrained")[1][0].plot([1, 2]), {}, 2),
    "framed": (lambda: plt.figure(linewidth=9, edgecolor="red").gca().plot([1, 2]), {}, 2),
    "finer when saved": (lambda: plt.plot([1, 2]), {"savefig.dpi": 150}, 2),
    "coloured when saved": (lambda: plt.plot([1, 2]), {"savefig.facecolor": "red"}, 2),
    "transparent": (lambda: plt.plot([1, 2]), {"savefig.transparent": True}, 2),
}


def blurred(png):
    """Leaves what the eye sees, which is not a shift by part of a pixel."""
    return np.asarray(Image.open(io.BytesIO(png)).filter(ImageFilter.BoxBlur(8)), dtype=int)


@pytest.mark.parametrize(("plot", "settings", "times"), CASES.values(), ids=CASES)
def test_a_picture_looks_as_savefig_would_cut_it(plot, settings, times):
    drawings = []
    with matplotlib.rc_context(settings):
        plt.close("all")
        plot()
        plt.gcf().savefig(saved := io.BytesIO(), format="png", bbox_inches="tight")
        plt.close("all")
        plot()
        plt.gcf().canvas.mpl_connect("draw_event", drawings.append)
        picture = picture_of(plt.gcf())
        plt.close("all")
    ours, theirs = blurred(picture), blurred(saved.getvalue())
    assert ours.shape == theirs.shape
    assert np.abs(ours - theirs).max() < 40
    assert len(drawings) == times
