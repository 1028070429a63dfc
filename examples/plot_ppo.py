"""Draws the curves that train_ppo.py saved: the mean of the seeds, and their range.

pip install matplotlib
python examples/plot_ppo.py build/ppo docs/ppo.svg
"""

import json
import sys
from pathlib import Path
from statistics import fmean

from matplotlib import pyplot
from matplotlib.ticker import EngFormatter, PercentFormatter

BLUE, GREY = "#1f6fb2", "#777777"


def main(folder, out):
    runs = [json.loads(path.read_text()) for path in sorted(Path(folder).glob("seed*.json"))]
    if not runs:
        sys.exit(f"There is no seed*.json in {folder}. Run train_ppo.py first.")
    rounds = list(zip(*(run["curve"] for run in runs), strict=False))
    steps = [points[0]["steps"] for points in rounds]
    chance = runs[0]["random play"]
    pyplot.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "ppo"}
    figure, [panels] = pyplot.subplots(
        1, len(chance), figsize=(9, 3), sharey=True, squeeze=False, layout="constrained"
    )
    for panel, name in zip(panels, chance, strict=True):
        rates = [[point["success"][name] for point in points] for points in rounds]
        low, mean, high = (list(map(figure_of, rates)) for figure_of in (min, fmean, max))
        panel.fill_between(steps, low, high, color=BLUE, alpha=0.2, linewidth=0)
        panel.plot(steps, mean, color=BLUE, label="masked PPO")
        panel.axhline(chance[name], color=GREY, linestyle="--", label="random play")
        panel.set(title=name.capitalize(), xlabel="training steps", ylim=(-0.03, 1.03))
        panel.xaxis.set_major_formatter(EngFormatter(sep=""))
        panel.yaxis.set_major_formatter(PercentFormatter(1))
        panel.grid(axis="y", alpha=0.3)
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("solved")
    panels[-1].legend(frameon=False, loc="upper right")
    figure.savefig(out, metadata={"Date": None})


if __name__ == "__main__":
    main(*sys.argv[1:])
