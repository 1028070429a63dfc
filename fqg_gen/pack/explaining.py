"""Shows each effective setting of a pack, and where it was set."""

from fqg_gen.pack.settings import Layer
from fqg_gen.pack.spec import PackSpec

_UNSET = {
    "domains": "any",
    "per_family": "auto",
    "min_tools": "any",
    "max_tools": "any",
    "solver": "none",
}


def explain(spec: PackSpec) -> str:
    """For a single challenge, only what differs from its level is shown."""
    lines = [
        f"tier {spec.tier}",
        *_rows({"eval_fraction": spec.levels[0].settings["eval_fraction"]}),
    ]
    for level in spec.levels:
        own = {key: value for key, value in level.settings.items() if key != "eval_fraction"}
        own["count"] = own["count"]._replace(value=level.count)
        lines += ["", f"level{level.number}", *_rows(own)]
        for id, layer in level.challenges.items():
            differing = {key: value for key, value in layer.items() if value != level.settings[key]}
            lines += [f"level{level.number}/{id}", *_rows(differing)]
    return "\n".join(lines)


def _rows(layer: Layer) -> list[str]:
    rows = []
    for key, (value, origin) in layer.items():
        text = ", ".join(map(str, value)) if isinstance(value, list) else value
        rows.append(f"  {key:<18}{_UNSET.get(key, 'auto') if text is None else text:<24} {origin}")
    return rows
